// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s --check-prefixes=CHECK,V22
// RUN: mlir-translate --mlir-to-llvmir --strict --mlir-version 23 %s | FileCheck %s --check-prefixes=CHECK,V23

#scope = #llvm.alias_scope<id = distinct[0]<>, domain = <id = distinct[1]<>>>

// CHECK: define amdgpu_kernel void @required() #0 !reqd_work_group_size [[SIZES:![0-9]+]]
llvm.func @required() attributes {rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 32, 2, 1>} {
  llvm.return
}

// CHECK: define amdgpu_kernel void @tuned() #1
llvm.func @tuned() attributes {rocdl.kernel, rocdl.max_flat_work_group_size = 512 : index, rocdl.waves_per_eu = 3 : i32,
                               rocdl.unsafe_fp_atomics = true, rocdl.uniform_work_group_size = false} {
  llvm.return
}

// CHECK: define amdgpu_kernel void @passed_through() #2
llvm.func @passed_through() attributes {rocdl.kernel, passthrough = [["amdgpu-flat-work-group-size", "1,640"]]} {
  llvm.return
}

// CHECK: define i32 @helper({{.*}}) #3
llvm.func @helper(%g: !llvm.ptr<1>, %l: !llvm.ptr<3>, %x: f32) -> i32 attributes {rocdl.flat_work_group_size = "64,128"} {
  // CHECK-NEXT: load i32, ptr addrspace(1) %0, align 4, !amdgpu.last.use
  %0 = llvm.load %g {rocdl.last_use} : !llvm.ptr<1> -> i32
  // CHECK-NEXT: atomicrmw fadd {{.*}} !amdgpu.ignore.denormal.mode {{.*}} !amdgpu.no.fine.grained.memory {{.*}} !amdgpu.no.remote.memory
  %1 = llvm.atomicrmw fadd %g, %x monotonic {rocdl.ignore_denormal_mode, rocdl.no_fine_grained_memory, rocdl.no_remote_memory} : !llvm.ptr<1>, f32
  // CHECK-NEXT: ds.read.tr16.b64.v4f16(ptr addrspace(3) %1), !alias.scope
  %2 = rocdl.ds.read.tr16.b64 %l {alias_scopes = [#scope]} : <3> -> vector<4xf16>
  // CHECK-NEXT: call noundef i32 @llvm.amdgcn.mbcnt.lo(
  %3 = rocdl.mbcnt.lo %0, %0 {res_attrs = [{llvm.noundef}]} : (i32, i32) -> i32
  // CHECK-NEXT: call range(i32 0, 128) i32 @llvm.amdgcn.workitem.id.x()
  %4 = rocdl.workitem.id.x range <i32, 0, 128> : i32
  // CHECK-NEXT: [[SIZE:%[0-9]+]] = call range(i64 1, 129) i64 @__ockl_get_local_size(i32 1)
  // CHECK-NEXT: [[NARROW:%[0-9]+]] = trunc i64 [[SIZE]] to i32
  // CHECK-NEXT: ret i32 [[NARROW]]
  %5 = rocdl.workgroup.dim.y range <i32, 1, 129> : i32
  llvm.return %5 : i32
}

// V22: #0 = { "amdgpu-flat-work-group-size"="1,256" "uniform-work-group-size"="true" }
// V23: #0 = { "amdgpu-flat-work-group-size"="64,64" "uniform-work-group-size"="true" }
// CHECK: #1 = { "amdgpu-flat-work-group-size"="1,512" "amdgpu-unsafe-fp-atomics"="true" "amdgpu-waves-per-eu"="3" "uniform-work-group-size"="false" }
// CHECK: #2 = { "amdgpu-flat-work-group-size"="1,640" "uniform-work-group-size"="true" }
// CHECK: #3 = { "amdgpu-flat-work-group-size"="64,128" }
// CHECK: [[SIZES]] = !{i32 32, i32 2, i32 1}
