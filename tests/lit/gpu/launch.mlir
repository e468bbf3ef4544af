// RUN: gpu-translate --strict %s | FileCheck %s
// RUN: gpu-translate --emit mlir %s | gpu-translate | FileCheck %s
// RUN: gpu-translate --emit generic-mlir %s | gpu-translate | FileCheck %s

module attributes {gpu.container_module} {
  // CHECK: %0 = type { ptr, float }
  // CHECK: @text_binary = internal constant [4 x i8] c"ptx\00", section "code", align 8
  gpu.binary @text [#gpu.object<#nvvm.target, properties = {O = 3 : i32, section = "code"}, assembly = "ptx">]
  // CHECK: @picked_binary = internal constant [3 x i8] c"\00\FF\22", align 8
  gpu.binary @picked <#gpu.select_object<#rocdl.target<chip = "gfx950">>> [
    #gpu.object<#rocdl.target<chip = "gfx942">, "other">,
    #gpu.object<#rocdl.target<chip = "gfx950">, bin = "\00\FF\"">]
  // CHECK: @llvm.global_ctors = {{.*}} ptr @text_load, {{.*}} ptr @picked_load,
  // CHECK: @text_k_name = private unnamed_addr constant [2 x i8] c"k\00"

  // CHECK-LABEL: define void @waits(
  // CHECK: %[[FUNCTION:[0-9]+]] = call ptr @mgpuModuleGetFunction(ptr %{{[0-9]+}}, ptr @text_k_name)
  // CHECK-NEXT: %[[STREAM:[0-9]+]] = call ptr @mgpuStreamCreate()
  // CHECK-NEXT: call void @mgpuLaunchKernel(ptr %[[FUNCTION]], i64 %0, i64 1, i64 1, i64 1, i64 %0, i64 1, i32 %1, ptr %[[STREAM]], {{.*}}, i64 2)
  // CHECK-NEXT: call void @mgpuStreamSynchronize(ptr %[[STREAM]])
  // CHECK-NEXT: call void @mgpuStreamDestroy(ptr %[[STREAM]])
  llvm.func @waits(%n: i64, %bytes: i32, %p: !llvm.ptr, %x: f32) {
    %one = llvm.mlir.constant(1 : i64) : i64
    gpu.launch_func @text::@k blocks in (%n, %one, %one) threads in (%one, %n, %one) : i64
      dynamic_shared_memory_size %bytes args(%p : !llvm.ptr, %x : f32)
    llvm.return
  }

  // Sizes are widened to what the wrappers take.
  // CHECK-LABEL: define void @queues(
  // CHECK: call void @mgpuLaunchClusterKernel(ptr %{{[0-9]+}}, i64 2, i64 2, i64 2, i64 4, i64 4, i64 4, i64 8, i64 8, i64 8, i32 0, ptr %0,
  // CHECK: call void @mgpuLaunchKernelCooperative(ptr %{{[0-9]+}}, i64 4, i64 4, i64 4, i64 0, i64 0, i64 0, i64 8, i64 8, i64 8, i32 0, ptr %0,
  // CHECK-NEXT: ret void
  llvm.func @queues(%stream: !llvm.ptr) {
    %c = llvm.mlir.constant(2 : i32) : i32
    %g = llvm.mlir.constant(4 : i32) : i32
    %b = llvm.mlir.constant(8 : i32) : i32
    gpu.launch_func <%stream : !llvm.ptr> @picked::@k clusters in (%c, %c, %c) blocks in (%g, %g, %g) threads in (%b, %b, %b) : i32
    gpu.launch_func <%stream : !llvm.ptr> @picked::@k blocks in (%g, %g, %g) threads in (%b, %b, %b) : i32 cooperative
    llvm.return
  }
  // CHECK: call ptr @mgpuModuleLoadJIT(ptr @text_binary, i32 3)
  // CHECK: call ptr @mgpuModuleLoad(ptr @picked_binary, i64 3)
}
