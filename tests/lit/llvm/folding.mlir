// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

module attributes {llvm.data_layout = "E-p3:32:32-i64:64"} {

llvm.mlir.global internal @pair() {addr_space = 3 : i32, alignment = 16} : !llvm.struct<(i8, i64)>
llvm.func @take(...)

// CHECK-LABEL: @integers
llvm.func @integers() {
  %least = llvm.mlir.constant(-128 : i8) : i8
  %minus = llvm.mlir.constant(-1 : i8) : i8
  %nine = llvm.mlir.constant(9 : i8) : i8
  %wrapped = llvm.add %least, %minus overflow<nsw> : i8
  %quotient = llvm.sdiv %least, %nine : i8
  %rest = llvm.srem %least, %nine : i8
  %overflow = llvm.sdiv %least, %minus : i8
  %far = llvm.shl %nine, %nine : i8
  %below = llvm.icmp "ult" %nine, %least : i8
  // CHECK-NEXT: @take(i8 127, i8 -14, i8 -2, i8 poison, i8 poison, i1 true)
  llvm.call @take(%wrapped, %quotient, %rest, %overflow, %far, %below) vararg(!llvm.func<void (...)>) : (i8, i8, i8, i8, i8, i1) -> ()
  %undef = llvm.mlir.undef : i8
  %odd = llvm.mul %undef, %nine : i8
  %even = llvm.mul %undef, %least : i8
  %ones = llvm.or %nine, %undef : i8
  // CHECK-NEXT: @take(i8 undef, i8 0, i8 -1)
  llvm.call @take(%odd, %even, %ones) vararg(!llvm.func<void (...)>) : (i8, i8, i8) -> ()
  llvm.return
}

// CHECK-LABEL: @floats
llvm.func @floats() {
  %one = llvm.mlir.constant(1.0 : f16) : f16
  %three = llvm.mlir.constant(3.0 : f16) : f16
  %signalling = llvm.mlir.constant(0xFC01 : f16) : f16
  %tiny = llvm.mlir.constant(0x0001 : f16) : f16
  %third = llvm.fdiv %one, %three : f16
  %quiet = llvm.fadd %one, %signalling : f16
  %wide = llvm.fpext %signalling : f16 to f64
  %unfit = llvm.fptosi %three : f16 to i2
  // Whether a subnormal is zero depends on the function's mode.
  // CHECK-NEXT: %1 = fcmp olt half 0xH0001, 0xH3C00
  %less = llvm.fcmp "olt" %tiny, %one : f16
  // CHECK-NEXT: @take(half 0xH3555, half 0xHFE01, double 0xFFF8040000000000, i2 poison, i1 %1)
  llvm.call @take(%third, %quiet, %wide, %unfit, %less) vararg(!llvm.func<void (...)>) : (f16, f16, f64, i2, i1) -> ()
  llvm.return
}

// CHECK-LABEL: @vectors
llvm.func @vectors() {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %byte = llvm.mlir.constant(5 : i8) : i8
  %bytes = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<2xi8>
  %big_endian = llvm.bitcast %bytes : vector<2xi8> to i16
  %odd = llvm.mlir.constant(dense<[1, 2]> : vector<2xi24>) : vector<2xi24>
  %regrouped = llvm.bitcast %odd : vector<2xi24> to vector<3xi16>
  // CHECK-NEXT: @take(<3 x i16> <i16 0, i16 256, i16 2>)
  llvm.call @take(%regrouped) vararg(!llvm.func<void (...)>) : (vector<3xi16>) -> ()
  %empty = llvm.mlir.poison : vector<2xi8>
  %half = llvm.insertelement %byte, %empty[%zero : i32] : vector<2xi8>
  %sum = llvm.add %half, %bytes : vector<2xi8>
  %mixed = llvm.shufflevector %half, %bytes [3, 0, 2] : vector<2xi8>
  %unknown = llvm.mlir.undef : vector<[2]xi8>
  %first = llvm.insertelement %byte, %unknown[%zero : i32] : vector<[2]xi8>
  %splat = llvm.shufflevector %first, %unknown [0, 0] : vector<[2]xi8>
  %square = llvm.mul %splat, %splat : vector<[2]xi8>
  // CHECK-NEXT: @take(i16 258, <2 x i8> <i8 6, i8 poison>, <3 x i8> <i8 2, i8 5, i8 1>, <vscale x 2 x i8> splat (i8 25))
  llvm.call @take(%big_endian, %sum, %mixed, %square) vararg(!llvm.func<void (...)>) : (i16, vector<2xi8>, vector<3xi8>, vector<[2]xi8>) -> ()
  llvm.return
}

// Each step of a chain keeps its own value, whichever is used first.
// CHECK-LABEL: @chain
llvm.func @chain() {
  %one = llvm.mlir.constant(1 : i8) : i8
  %row = llvm.mlir.zero : !llvm.array<2 x i8>
  %0 = llvm.mlir.undef : !llvm.array<1 x array<2 x i8>>
  %1 = llvm.insertvalue %one, %0[0, 0] : !llvm.array<1 x array<2 x i8>>
  %2 = llvm.insertvalue %row, %1[0] : !llvm.array<1 x array<2 x i8>>
  %3 = llvm.insertvalue %one, %2[0, 1] : !llvm.array<1 x array<2 x i8>>
  %last = llvm.extractvalue %3[0] : !llvm.array<1 x array<2 x i8>>
  %early = llvm.extractvalue %1[0] : !llvm.array<1 x array<2 x i8>>
  // CHECK-NEXT: @take([2 x i8] c"\00\01", [2 x i8] [i8 1, i8 undef])
  llvm.call @take(%last, %early) vararg(!llvm.func<void (...)>) : (!llvm.array<2 x i8>, !llvm.array<2 x i8>) -> ()
  llvm.return
}

// CHECK-LABEL: @addresses
llvm.func @addresses() {
  %pair = llvm.mlir.addressof @pair : !llvm.ptr<3>
  %field = llvm.getelementptr %pair[0, 1] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !llvm.struct<(i8, i64)>
  %outside = llvm.getelementptr %field[3] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i32
  // CHECK-NEXT: @take(ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @pair, i32 8), ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @pair, i32 20))
  llvm.call @take(%field, %outside) vararg(!llvm.func<void (...)>) : (!llvm.ptr<3>, !llvm.ptr<3>) -> ()
  %null = llvm.mlir.zero : !llvm.ptr
  %same = llvm.getelementptr %null[] : (!llvm.ptr) -> !llvm.ptr, i8
  %next = llvm.getelementptr %same[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i64)>
  %size = llvm.ptrtoint %next : !llvm.ptr to i64
  %start = llvm.ptrtoint %pair : !llvm.ptr<3> to i32
  %end = llvm.ptrtoint %outside : !llvm.ptr<3> to i32
  %distance = llvm.sub %end, %start : i32
  %mask = llvm.mlir.constant(15 : i32) : i32
  %low = llvm.and %end, %mask : i32
  %ordered = llvm.icmp "ugt" %field, %pair : !llvm.ptr<3>
  // CHECK-NEXT: %1 = mul i32 ptrtoint (ptr addrspace(3) @pair to i32), 15
  %scaled = llvm.mul %start, %mask : i32
  // CHECK-NEXT: @take(i64 16, i32 20, i32 4, i1 true, i32 %1)
  llvm.call @take(%size, %distance, %low, %ordered, %scaled) vararg(!llvm.func<void (...)>) : (i64, i32, i32, i1, i32) -> ()
  llvm.return
}

}
