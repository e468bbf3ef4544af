// RUN: mlir-translate --mlir-version 20 %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: mlir-translate %s | FileCheck %s --check-prefixes=CHECK,NEW

// MLIR 20 has no address space 7: there a pointer into space 3 may lead to any CTA of the cluster.
// CHECK-LABEL: @to_the_cluster(
llvm.func @to_the_cluster(%own: !llvm.ptr<3>, %global: !llvm.ptr<1>, %map: !llvm.ptr, %n: i32) {
  // CHECK-NEXT: %5 = call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %0, i32 %3)
  // CHECK-NEXT: %6 = addrspacecast ptr addrspace(7) %5 to ptr addrspace(3)
  %other = nvvm.mapa %own, %n : !llvm.ptr<3> -> !llvm.ptr<3>
  // CHECK-NEXT: %7 = addrspacecast ptr addrspace(3) %6 to ptr addrspace(7)
  // CHECK-NEXT: .shared.cta.to.cluster(ptr addrspace(7) %7,
  nvvm.cp.async.bulk.shared.cluster.shared.cta %other, %own, %own, %n : !llvm.ptr<3>, !llvm.ptr<3>
  // CHECK-NEXT: %8 = addrspacecast ptr addrspace(3) %6 to ptr addrspace(7)
  // CHECK-NEXT: .g2s.tile.1d(ptr addrspace(7) %8,
  nvvm.cp.async.bulk.tensor.shared.cluster.global %other, %map, %own, box[%n] : !llvm.ptr<3>, !llvm.ptr
  // OLD-NEXT: %9 = addrspacecast ptr addrspace(3) %6 to ptr addrspace(7)
  // OLD-NEXT: .global.to.shared.cluster(ptr addrspace(7) %9,
  // NEW-NEXT: .global.to.shared.cta(ptr addrspace(3) %6,
  nvvm.cp.async.bulk.shared.cluster.global %other, %global, %own, %n : !llvm.ptr<3>, !llvm.ptr<1>
  llvm.return
}
