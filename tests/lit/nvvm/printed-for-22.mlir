// RUN: mlir-translate --mlir-version 20 --emit mlir %s | FileCheck %s

// What MLIR 22 would refuse, or take for something else, is printed as ops that mean the same to it.

// CHECK-LABEL: @cluster_pointers_of_20
llvm.func @cluster_pointers_of_20(%own: !llvm.ptr<3>, %global: !llvm.ptr<1>, %map: !llvm.ptr, %n: i32) {
  // CHECK-NEXT: %0 = nvvm.mapa %own, %n : !llvm.ptr<3> -> !llvm.ptr<7>
  // CHECK-NEXT: %other = llvm.addrspacecast %0 : !llvm.ptr<7> to !llvm.ptr<3>
  %other = nvvm.mapa %own, %n : !llvm.ptr<3> -> !llvm.ptr<3>
  // CHECK-NEXT: %1 = llvm.addrspacecast %other : !llvm.ptr<3> to !llvm.ptr<7>
  // CHECK-NEXT: nvvm.cp.async.bulk.shared.cluster.global %1, %global, %own, %n : !llvm.ptr<7>, !llvm.ptr<1>
  nvvm.cp.async.bulk.shared.cluster.global %other, %global, %own, %n : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: %2 = llvm.addrspacecast %other : !llvm.ptr<3> to !llvm.ptr<7>
  // CHECK-NEXT: nvvm.cp.async.bulk.shared.cluster.shared.cta %2, %own, %own, %n : !llvm.ptr<7>, !llvm.ptr<3>
  nvvm.cp.async.bulk.shared.cluster.shared.cta %other, %own, %own, %n : !llvm.ptr<3>, !llvm.ptr<3>
  // CHECK-NEXT: %3 = llvm.addrspacecast %other : !llvm.ptr<3> to !llvm.ptr<7>
  // CHECK-NEXT: nvvm.cp.async.bulk.tensor.shared.cluster.global %3, %map, %own, box[%n] : !llvm.ptr<7>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %other, %map, %own, box[%n] : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @predicated_copies_take_either_space
llvm.func @predicated_copies_take_either_space(%own: !llvm.ptr<3>, %map: !llvm.ptr, %n: i32, %h: i16, %p: i1) {
  // CHECK-NEXT: predicate = %p {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  nvvm.cp.async.bulk.tensor.shared.cluster.global %own, %map, %own, box[%n, %n, %n] im2col[%h] predicate = %p {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @barriers_of_23
llvm.func @barriers_of_23(%id: i32, %n: i32) {
  // CHECK-NEXT: llvm.call_intrinsic "llvm.nvvm.barrier.cta.sync.count"(%id, %n)
  nvvm.barrier id = %id number_of_threads = %n {aligned = false}
  // CHECK-NEXT: "nvvm.barrier"(%id) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  nvvm.barrier id = %id {aligned = true}
  // CHECK-NEXT: %0 = llvm.mlir.constant(0 : i32) : i32
  // CHECK-NEXT: llvm.call_intrinsic "llvm.nvvm.barrier.cta.arrive.aligned.count"(%0, %n)
  nvvm.barrier.arrive number_of_threads = %n {aligned = true}
  // CHECK-NEXT: "nvvm.barrier"() {{.*}} loc("k.py":3:1)
  nvvm.barrier loc("k.py":3:1)
  llvm.return
}

// CHECK-LABEL: @vectors_of_one_register
llvm.func @vectors_of_one_register(%t: !llvm.ptr<6>) {
  // CHECK-NEXT: %0 = nvvm.tcgen05.ld %t {{.*}} : i32
  // CHECK-NEXT: %lone = llvm.bitcast %0 : i32 to vector<1xi32>
  %lone = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<1xi32>
  // CHECK-NEXT: %1 = llvm.bitcast %lone : vector<1xi32> to i32
  // CHECK-NEXT: nvvm.tcgen05.st %t, %1 {{.*}} : i32
  nvvm.tcgen05.st %t, %lone {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<1xi32>
  llvm.return
}
