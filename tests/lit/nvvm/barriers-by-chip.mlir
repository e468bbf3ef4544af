// RUN: gpu-translate --target sm_80 --features +ptx74 --emit asm %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: gpu-translate --target sm_90a --emit asm %s | FileCheck %s --check-prefixes=CHECK,NEW

// LLVM compiles the usual intrinsics of these ops only from sm_90 and PTX 8.0 on.
llvm.func @k(%bar: !llvm.ptr<3>, %next: !llvm.ptr<1>) attributes {nvvm.kernel} {
  // OLD: mbarrier.arrive_drop.shared.b64 {{.*}}];
  // NEW: mbarrier.arrive_drop.shared.b64 {{.*}}], %r
  nvvm.mbarrier.arrive_drop %bar : !llvm.ptr<3>
  // CHECK: prefetch.global.L2::evict_last
  nvvm.prefetch level = L2, evict_priority = evict_last, %next : !llvm.ptr<1>
  llvm.return
}
