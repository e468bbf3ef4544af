// RUN: gpu-translate %s --target host --device-target gfx942 --split-input-file --verify-diagnostics | FileCheck %s

// The slot of a byval parameter points at its bytes, and that of any other at a copy of the argument.
// CHECK-LABEL: define void @by_value(
// CHECK: %[[FIRST:.*]] = getelementptr ptr, ptr %{{.*}}, i32 0
// CHECK-NEXT: store ptr %0, ptr %[[FIRST]]
// CHECK-NEXT: %[[COPY:.*]] = getelementptr inbounds
// CHECK-NEXT: store ptr %1, ptr %[[COPY]]
gpu.module @device {
  llvm.func @kernel(%table: !llvm.ptr<4> {llvm.byref = !llvm.array<32 x i32>}, %out: !llvm.ptr) attributes {rocdl.kernel} {
    llvm.return
  }
}
llvm.func @by_value(%table: !llvm.ptr, %out: !llvm.ptr, %n: i64) {
  gpu.launch_func @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%table : !llvm.ptr, %out : !llvm.ptr)
  llvm.return
}

// -----

// The kernel's indexes have 32 bits, and the launch is queued on the token's stream.
// CHECK: = type { ptr, ptr, i32, i32, i32, i32 }
// CHECK-LABEL: define ptr @narrow_indexes(
// CHECK: call void @mgpuLaunchKernel({{.*}}, i32 0, ptr %6, ptr %{{.*}}, ptr null, i64 6)
// CHECK-NOT: mgpuStreamSynchronize
// CHECK: ret ptr %6
gpu.module @device attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  gpu.func @kernel(%m: memref<?xf32>, %n: index) kernel {
    gpu.return
  }
}
func.func @narrow_indexes(%m: memref<?xf32>, %n: index, %before: !gpu.async.token) -> !gpu.async.token {
  %after = gpu.launch_func async [%before] @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<?xf32>, %n : index)
  return %after : !gpu.async.token
}

// -----

gpu.module @device {
  gpu.func @kernel(%m: memref<?xf32>) kernel {
    gpu.return
  }
  gpu.func @helper() {
    gpu.return
  }
}
func.func @mismatches(%m: memref<?xi32>, %n: index) {
  // expected-error @below {{@kernel takes (memref<?xf32>), not (memref<?xi32>)}}
  gpu.launch_func @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<?xi32>)
  // expected-error @below {{@device has no kernel @helper}}
  gpu.launch_func @device::@helper blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

gpu.module @device {
  func.func @kernel(%m: memref<?xf32>) attributes {gpu.kernel} {
    return
  }
}
llvm.func @too_few(%p: !llvm.ptr, %n: i64) {
  // expected-error @below {{@kernel takes (ptr, ptr, i64, i64, i64), not (ptr)}}
  gpu.launch_func @device::@kernel blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64 args(%p : !llvm.ptr)
  llvm.return
}

// -----

func.func @divergent(%n: index, %x: f32, %c: i1) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    scf.if %c {
      // expected-error @below {{every thread of the block must reach it}}
      %0 = gpu.all_reduce add %x {} : (f32) -> f32
    }
    gpu.terminator
  }
  return
}
