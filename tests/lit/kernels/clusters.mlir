// RUN: gpu-translate --strict %s | FileCheck %s
// RUN: gpu-translate --strict %s --target gfx1250 | FileCheck %s --check-prefix=AMD
// RUN: not gpu-translate %s --target sm_80 2>&1 | FileCheck %s --check-prefix=OLDER

gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
  gpu.func @clusters() kernel attributes {known_cluster_size = array<i32: 2, 1, 1>} {
    // CHECK: @llvm.nvvm.read.ptx.sreg.clusterid.x()
    // OLDER: clusters.mlir:[[@LINE+1]]:10: error: gpu.cluster_id: it does not exist on sm_80
    %0 = gpu.cluster_id x
    // CHECK: @llvm.nvvm.read.ptx.sreg.nclusterid.y()
    // AMD: %[[LAST:.*]] = call i32 @llvm.amdgcn.cluster.workgroup.max.id.y()
    // AMD: add i32 %[[LAST]], 1
    // AMD: %[[BLOCKS:.*]] = call {{.*}}@__ockl_get_num_groups(i32 1)
    // AMD: udiv i64 %[[BLOCKS]],
    %1 = gpu.cluster_dim y
    // CHECK: call range(i32 0, 2) i32 @llvm.nvvm.read.ptx.sreg.cluster.ctaid.x()
    %2 = gpu.cluster_block_id x
    // CHECK: call range(i32 1, 2) i32 @llvm.nvvm.read.ptx.sreg.cluster.nctaid.z()
    // AMD: @llvm.amdgcn.cluster.workgroup.max.id.z()
    %3 = gpu.cluster_dim_blocks z
    gpu.return
  }
}
// CHECK: "nvvm.cluster_dim"="2,1,1"
