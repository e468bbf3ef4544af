// RUN: gpu-translate --strict %s --target sm_90 | FileCheck %s --check-prefixes=CHECK,NVIDIA
// RUN: gpu-translate --strict %s --target gfx942 | FileCheck %s --check-prefixes=CHECK,AMD

#shared = #gpu.address_space<workgroup>

gpu.module @kernels {
  // CHECK-DAG: @__wg_memory_0 = internal addrspace(3) global [32 x float] undef, align 16
  // CHECK-DAG: @__dynamic_shmem__0 = external addrspace(3) global [0 x i8], align 16
  // CHECK-DAG: @printfFormat_0 = internal constant [7 x i8] c"%d %f\0A\00"
  memref.global "private" @counter : memref<i32, #shared>
  // CHECK-DAG: @counter = private addrspace(3) global i32 undef

  // NVIDIA-LABEL: define ptx_kernel void @ids(
  // AMD-LABEL: define amdgpu_kernel void @ids(
  gpu.func @ids() kernel attributes {known_block_size = array<i32: 64, 2, 1>, known_grid_size = array<i32: 9, 1, 1>} {
    // NVIDIA: call range(i32 0, 2) i32 @llvm.nvvm.read.ptx.sreg.tid.y()
    // AMD: call range(i32 0, 2) i32 @llvm.amdgcn.workitem.id.y()
    %0 = gpu.thread_id y
    // NVIDIA: call range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
    // AMD: @__ockl_get_local_size(i32 0)
    %1 = gpu.block_dim x
    // NVIDIA: call range(i32 0, 4) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
    // AMD: call range(i32 0, 4) i32 @llvm.amdgcn.workgroup.id.x()
    %2 = gpu.block_id x upper_bound 4
    // NVIDIA: @llvm.nvvm.read.ptx.sreg.nctaid.z()
    // AMD: @__ockl_get_num_groups(i32 2)
    %3 = gpu.grid_dim z
    // CHECK: mul i64
    // CHECK: add i64
    %4 = gpu.global_id x
    // NVIDIA: call range(i32 0, 32) i32 @llvm.nvvm.read.ptx.sreg.laneid()
    // AMD: @llvm.amdgcn.mbcnt.hi(i32 -1,
    %5 = gpu.lane_id
    // AMD: @llvm.amdgcn.wavefrontsize()
    %6 = gpu.subgroup_size : index
    // NVIDIA: udiv i64 %{{.*}}, 32
    // AMD: udiv i64 %{{.*}}, 64
    %7 = gpu.subgroup_id : index
    // NVIDIA: add i64 %{{.*}}, 31
    // AMD: add i64 %{{.*}}, 63
    %8 = gpu.num_subgroups : index
    gpu.return
  }

  // CHECK-LABEL: @memory(
  gpu.func @memory(%i: index, %x: f32, %k: i8)
      workgroup(%tile: memref<4x8xf32, #shared> {llvm.align = 16 : i64})
      private(%own: memref<2xf32, #gpu.address_space<private>>) kernel {
    // NVIDIA: alloca float, i64 2, align 4{{$}}
    // AMD: alloca float, i64 2, align 4, addrspace(5)
    // CHECK: store float %1, ptr addrspace(3)
    memref.store %x, %tile[%i, %i] : memref<4x8xf32, #shared>
    // NVIDIA: @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
    // AMD: fence syncscope("workgroup") release
    // AMD-NEXT: @llvm.amdgcn.s.barrier()
    gpu.barrier
    // AMD: alloca i32, i64 4, align 4, addrspace(5)
    // AMD-NEXT: addrspacecast ptr addrspace(5)
    %stack = memref.alloca() : memref<4xi32>
    // NVIDIA: @llvm.nvvm.read.ptx.sreg.dynamic_smem_size()
    // AMD: @llvm.amdgcn.dispatch.ptr()
    %bytes = gpu.dynamic_shared_memory : memref<?xi8, #shared>
    // CHECK: sext i8 %2 to i32
    // CHECK: fpext float %1 to double
    // NVIDIA: call i32 @vprintf(ptr @printfFormat_0,
    // AMD: @__ockl_printf_append_args(i64 %{{.*}}, i32 2, {{.*}}, i32 1)
    gpu.printf "%d %f\n", %k, %x : i8, f32
    gpu.return
  }

  // CHECK-LABEL: @shuffles(
  gpu.func @shuffles(%x: f32, %wide: f64, %by: i32) -> (f32, i1, f64) {
    %c16 = arith.constant 16 : i32
    // A lane is valid going up if it is not below lane 0.
    // NVIDIA: @llvm.nvvm.shfl.sync.up.f32p(i32 65535, float %0, i32 %2, i32 0)
    // AMD: %[[FIRST:.*]] = and i32 %{{.*}}, -16
    // AMD: icmp sge i32 %{{.*}}, %[[FIRST]]
    // AMD: @llvm.amdgcn.ds.bpermute(
    %0, %valid = gpu.shuffle up %x, %by, %c16 : f32
    // NVIDIA-COUNT-2: @llvm.nvvm.shfl.sync.bfly.i32p(i32 65535, i32 %{{.*}}, i32 %2, i32 15)
    // AMD-COUNT-2: @llvm.amdgcn.ds.bpermute(
    %1:2 = gpu.shuffle xor %wide, %by, %c16 : f64
    gpu.return %0, %valid, %1#0 : f32, i1, f64
  }

  // CHECK-LABEL: @reductions(
  gpu.func @reductions(%x: f32, %k: i32) -> (f32, i32) {
    // NVIDIA: @llvm.nvvm.shfl.sync.bfly.f32p(i32 -1, float %0, i32 2, i32 31)
    // NVIDIA: @llvm.nvvm.shfl.sync.bfly.f32p(i32 -1, float %{{.*}}, i32 4, i32 31)
    // AMD: @llvm.amdgcn.ds.swizzle(i32 %{{.*}}, i32 2079)
    // AMD: @llvm.amdgcn.ds.swizzle(i32 %{{.*}}, i32 4127)
    %0 = gpu.subgroup_reduce add %x uniform cluster(size = 4, stride = 2) : (f32) -> f32
    // NVIDIA: %[[PRESENT:.*]] = call i32 @llvm.nvvm.activemask()
    // NVIDIA: @llvm.nvvm.redux.sync.umax(i32 %1, i32 %[[PRESENT]])
    // AMD: @llvm.amdgcn.ballot.i64(i1 true)
    %1 = gpu.subgroup_reduce maxui %k : (i32) -> i32
    gpu.return %0, %1 : f32, i32
  }

  // As upstream, a func.func of a gpu.module has a C interface. A function of the device's library has none.
  // CHECK: declare float @__library_function(float)
  // CHECK: define void @_mlir_ciface_helper()
  func.func private @__library_function(f32) -> f32
  func.func @helper() {
    return
  }
}
// NVIDIA: "nvvm.maxntid"="64,2,1"
// AMD: "amdgpu-flat-work-group-size"="128,128"
