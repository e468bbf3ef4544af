// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK: $pick = comdat largest
llvm.comdat @groups {
  llvm.comdat_selector @pick largest
}

// CHECK: @declared = external global i32
llvm.mlir.global @declared() : i32
// CHECK: @optional = extern_weak global i32
llvm.mlir.global extern_weak @optional(3 : i32) : i32
// CHECK: @tile = internal addrspace(3) global [64 x half] undef, align 16
llvm.mlir.global internal @tile() {addr_space = 3 : i32, alignment = 16} : !llvm.array<64 x f16>
// CHECK: @"a name" = private unnamed_addr constant [3 x i8] c"hi\00"
llvm.mlir.global private unnamed_addr constant @"a name"("hi\00")
// CHECK: @all = weak_odr hidden thread_local local_unnamed_addr externally_initialized global i64 5, section "hot", comdat($pick), align 32 #0
llvm.mlir.global weak_odr hidden thread_local local_unnamed_addr @all(5) comdat(@groups::@pick) {
  externally_initialized, section = "hot", alignment = 32, target_specific_attrs = [["bank", "2"]]
} : i64
// CHECK: @near = dso_local thread_local(localexec) global i8 0
llvm.mlir.global thread_local(localexec) @near(0 : i8) {dso_local} : i8
// CHECK: @generic = thread_local global i8 1
"llvm.mlir.global"() <{global_type = i8, linkage = #llvm.linkage<external>, sym_name = "generic", tls_mode = 1 : i64, value = 1 : i8}> ({}) : () -> ()
// CHECK: @tied = global i8 0, !associated ![[TIED:[0-9]+]]
llvm.mlir.global @tied(0 : i8) {associated = @tile} : i8
// CHECK: @low = external global i8, !absolute_symbol ![[LOW:[0-9]+]]
llvm.mlir.global @low() {absolute_symbol = [0, 64]} : i8
llvm.mlir.global @unified(0 : i8) {nvvm.managed, addr_space = 1 : i32} : i8
// CHECK: @pairs = global [2 x { i8, i8 }] [{ i8, i8 } { i8 1, i8 2 }, { i8, i8 } { i8 3, i8 4 }]
llvm.mlir.global @pairs(dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i8>>) : !llvm.array<2 x struct<(i8, i8)>>

// CHECK: @node = global { ptr, i32 } { ptr getelementptr inbounds nuw (i8, ptr @node, i64 8), i32 trunc (i64 sub (i64 ptrtoint (ptr dso_local_equivalent @start to i64), i64 ptrtoint (ptr @node to i64)) to i32) }
llvm.mlir.global @node() : !llvm.struct<(ptr, i32)> {
  %self = llvm.mlir.addressof @node : !llvm.ptr
  %field = llvm.getelementptr %self[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32)>
  %function = llvm.dso_local_equivalent @start : !llvm.ptr
  %from = llvm.ptrtoint %self : !llvm.ptr to i64
  %to = llvm.ptrtoint %function : !llvm.ptr to i64
  %distance = llvm.sub %to, %from : i64
  %short = llvm.trunc %distance : i64 to i32
  %empty = llvm.mlir.undef : !llvm.struct<(ptr, i32)>
  %half = llvm.insertvalue %field, %empty[0] : !llvm.struct<(ptr, i32)>
  %whole = llvm.insertvalue %short, %half[1] : !llvm.struct<(ptr, i32)>
  llvm.return %whole : !llvm.struct<(ptr, i32)>
}

// The second list is spelt as MLIR 20 spells it, and joins the first.
// CHECK: @llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @start, ptr @all }, { i32, ptr, ptr } { i32 9, ptr @start, ptr null }]
llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [@all]
llvm.mlir.global_ctors {ctors = [@start], priorities = [9 : i32]}
// CHECK: @llvm.global_dtors = appending global [0 x { i32, ptr, ptr }] zeroinitializer
llvm.mlir.global_dtors dtors = [], priorities = [], data = []

// CHECK: @second = internal alias i8, getelementptr inbounds nuw (i8, ptr @pairs, i64 1)
llvm.mlir.alias internal @second : i8 {
  %0 = llvm.mlir.addressof @pairs : !llvm.ptr
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %1 : !llvm.ptr
}
// CHECK: @shared = protected alias half, ptr addrspace(3) @tile
llvm.mlir.alias protected @shared : f16 {
  %0 = llvm.mlir.addressof @tile : !llvm.ptr<3>
  llvm.return %0 : !llvm.ptr<3>
}
// CHECK: @chosen = weak ifunc void (), ptr @choose
llvm.mlir.ifunc weak @chosen : !llvm.func<void ()>, !llvm.ptr @choose

// CHECK: define void @start()
llvm.func @start() {
  %shared = llvm.mlir.addressof @shared : !llvm.ptr<3>
  %chosen = llvm.mlir.addressof @chosen : !llvm.ptr
  // CHECK: store ptr @chosen, ptr addrspace(3) @shared
  llvm.store %chosen, %shared : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}

llvm.func @choose() -> !llvm.ptr {
  %0 = llvm.mlir.addressof @start : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// CHECK: attributes #0 = { "bank"="2" }
// CHECK: !nvvm.annotations = !{![[MANAGED:[0-9]+]]}
// CHECK: ![[TIED]] = !{ptr addrspace(3) @tile}
// CHECK: ![[LOW]] = !{i64 0, i64 64}
// CHECK: ![[MANAGED]] = !{ptr addrspace(1) @unified, !"managed", i32 1}
