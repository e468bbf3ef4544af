// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK-LABEL: @integers
llvm.func @integers(%a: i32, %b: i32) {
  // CHECK-NEXT: add nuw nsw i32 %0, %1
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  // CHECK-NEXT: sub nsw i32 %0, %1
  %1 = llvm.sub %a, %b overflow<nsw> : i32
  // CHECK-NEXT: mul i32 %0, %1
  %2 = llvm.mul %a, %b : i32
  // CHECK-NEXT: shl nuw i32 %0, %1
  %3 = "llvm.shl"(%a, %b) <{overflowFlags = 2 : i32}> : (i32, i32) -> i32
  // CHECK-NEXT: udiv exact i32 %0, %1
  %4 = llvm.udiv exact %a, %b : i32
  // CHECK-NEXT: sdiv i32 %0, %1
  %5 = llvm.sdiv %a, %b : i32
  // CHECK-NEXT: lshr i32 %0, %1
  %6 = llvm.lshr %a, %b : i32
  // CHECK-NEXT: ashr exact i32 %0, %1
  %7 = llvm.ashr exact %a, %b : i32
  // CHECK-NEXT: urem i32 %0, %1
  %8 = llvm.urem %a, %b : i32
  // CHECK-NEXT: srem i32 %0, %1
  %9 = llvm.srem %a, %b : i32
  // CHECK-NEXT: and i32 %0, %1
  %10 = llvm.and %a, %b : i32
  // CHECK-NEXT: or disjoint i32 %0, %1
  %11 = llvm.or disjoint %a, %b : i32
  // CHECK-NEXT: xor i32 %0, %1
  %12 = llvm.xor %a, %b : i32
  // CHECK-NEXT: %[[LESS:[0-9]+]] = icmp ult i32 %0, %1
  %less = llvm.icmp "ult" %a, %b : i32
  // CHECK-NEXT: select i1 %[[LESS]], i32 %0, i32 %1
  %13 = llvm.select %less, %a, %b : i1, i32
  // CHECK-NEXT: freeze i32 %0
  %14 = llvm.freeze %a : i32
  llvm.return
}

// CHECK-LABEL: @floats
llvm.func @floats(%a: vector<2xf32>, %b: vector<2xf32>) {
  // CHECK-NEXT: fadd fast <2 x float> %0, %1
  %0 = llvm.fadd %a, %b {fastmathFlags = #llvm.fastmath<fast>} : vector<2xf32>
  // CHECK-NEXT: fsub nnan contract <2 x float> %0, %1
  %1 = llvm.fsub %a, %b fastmath<contract, nnan> : vector<2xf32>
  // CHECK-NEXT: fmul <2 x float> %0, %1
  %2 = llvm.fmul %a, %b : vector<2xf32>
  // CHECK-NEXT: fdiv <2 x float> %0, %1
  %3 = llvm.fdiv %a, %b : vector<2xf32>
  // CHECK-NEXT: frem <2 x float> %0, %1
  %4 = llvm.frem %a, %b : vector<2xf32>
  // CHECK-NEXT: fneg nsz <2 x float> %0
  %5 = llvm.fneg %a {fastmathFlags = #llvm.fastmath<nsz>} : vector<2xf32>
  // CHECK-NEXT: %[[ODD:[0-9]+]] = fcmp uno <2 x float> %0, %1
  %odd = llvm.fcmp "uno" %a, %b : vector<2xf32>
  // CHECK-NEXT: select ninf <2 x i1> %[[ODD]], <2 x float> %0, <2 x float> %1
  %6 = llvm.select %odd, %a, %b {fastmathFlags = #llvm.fastmath<ninf>} : vector<2xi1>, vector<2xf32>
  llvm.return
}

// CHECK-LABEL: @casts
llvm.func @casts(%i: i32, %x: f32, %p: !llvm.ptr) {
  // CHECK-NEXT: trunc nuw i32 %0 to i8
  %0 = llvm.trunc %i overflow<nuw> : i32 to i8
  // CHECK-NEXT: zext nneg i32 %0 to i64
  %1 = llvm.zext nneg %i : i32 to i64
  // CHECK-NEXT: sext i32 %0 to i64
  %2 = llvm.sext %i : i32 to i64
  // CHECK-NEXT: fptrunc afn float %1 to bfloat
  %3 = llvm.fptrunc %x fastmath<afn> : f32 to bf16
  // CHECK-NEXT: fpext float %1 to double
  %4 = llvm.fpext %x : f32 to f64
  // CHECK-NEXT: uitofp nneg i32 %0 to half
  %5 = llvm.uitofp nneg %i : i32 to f16
  // CHECK-NEXT: sitofp i32 %0 to half
  %6 = llvm.sitofp %i : i32 to f16
  // CHECK-NEXT: fptoui float %1 to i8
  %7 = llvm.fptoui %x : f32 to i8
  // CHECK-NEXT: fptosi float %1 to i8
  %8 = llvm.fptosi %x : f32 to i8
  // CHECK-NEXT: ptrtoint ptr %2 to i32
  %9 = llvm.ptrtoint %p : !llvm.ptr to i32
  // CHECK-NEXT: ptrtoaddr ptr %2 to i64
  %10 = llvm.ptrtoaddr %p : !llvm.ptr to i64
  // CHECK-NEXT: inttoptr i32 %0 to ptr addrspace(1), !dereferenceable_or_null ![[BYTES:[0-9]+]]
  %11 = llvm.inttoptr %i dereferenceable<bytes = 12, mayBeNull = true> : i32 to !llvm.ptr<1>
  // CHECK-NEXT: addrspacecast ptr %2 to ptr addrspace(3)
  %12 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  // CHECK-NEXT: bitcast i32 %0 to <2 x half>
  %13 = llvm.bitcast %i : i32 to vector<2xf16>
  // A cast to the same type is no instruction.
  // CHECK-NEXT: ret void
  %14 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  %15 = llvm.trunc %i : i32 to i32
  llvm.return
}

// CHECK-LABEL: @parts
llvm.func @parts(%v: vector<2xi8>, %s: !llvm.struct<(f32, array<2 x i8>)>, %i: i8) {
  // CHECK-NEXT: extractelement <2 x i8> %0, i8 %2
  %0 = llvm.extractelement %v[%i : i8] : vector<2xi8>
  // CHECK-NEXT: insertelement <2 x i8> %0, i8 %2, i8 %2
  %1 = llvm.insertelement %i, %v[%i : i8] : vector<2xi8>
  // CHECK-NEXT: shufflevector <2 x i8> %0, <2 x i8> %0, <3 x i32> <i32 3, i32 poison, i32 0>
  %2 = llvm.shufflevector %v, %v [3, -1, 0] : vector<2xi8>
  // CHECK-NEXT: extractvalue { float, [2 x i8] } %1, 1, 0
  %3 = llvm.extractvalue %s[1, 0] : !llvm.struct<(f32, array<2 x i8>)>
  // CHECK-NEXT: insertvalue { float, [2 x i8] } %1, i8 %2, 1, 1
  %4 = llvm.insertvalue %i, %s[1, 1] : !llvm.struct<(f32, array<2 x i8>)>
  llvm.return
}

// CHECK: ![[BYTES]] = !{i64 12}
