// What MLIR 20, 21 and main write, and 22 does not.
// RUN: gpu-translate --strict %s --target sm_90 | FileCheck %s
// RUN: gpu-translate --strict %s --emit mlir | FileCheck %s --check-prefix=AS-22

gpu.module @kernels {
  // CHECK: @table = private constant [1 x float] [float 1.000000e+00], align 16
  // AS-22: dense<1.0> {alignment = 16 : i64}
  memref.global "private" constant @table : memref<1xf32> = dense<1.0> alignment = 16

  // CHECK-LABEL: define void @earlier(
  func.func @earlier(%m: memref<4xf32>, %x: f32, %k: i32) {
    // CHECK: @llvm.assume(
    memref.assume_alignment %m, 16 : memref<4xf32>
    // CHECK: shufflevector
    // AS-22: vector.broadcast %x : f32 to vector<4xf32>
    %0 = vector.splat %x : vector<4xf32>
    // CHECK: extractelement <4 x float> %{{.*}}, i32 %6
    // AS-22: %[[LANE:.*]] = arith.index_castui %k : i32 to index
    // AS-22: vector.extract %{{.*}}[%[[LANE]]] : f32 from vector<4xf32>
    %1 = vector.extractelement %0[%k : i32] : vector<4xf32>
    // CHECK: insertelement <4 x float> %{{.*}}, i32 %6
    %2 = vector.insertelement %1, %0[%k : i32] : vector<4xf32>
    // CHECK: extractelement <1 x float> %{{.*}}, i64 0
    // AS-22: vector.extract %{{.*}}[] : f32 from vector<f32>
    %3 = vector.splat %x : vector<f32>
    %4 = vector.extractelement %3[] : vector<f32>
    // CHECK: @vprintf(
    // AS-22: gpu.printf "%d", %k : i32
    gpu.printf "%d" %k : i32
    return
  }

  // CHECK-LABEL: define void @later(
  func.func @later(%m: memref<4xf32>, %x: f32, %k: i32, %i: index, %h: f16) {
    // CHECK: load float, ptr %{{.*}}, align 8, !invariant.load !{{.*}}, !nontemporal
    // AS-22: memref.load %m[%i] {alignment = 8 : i64, nontemporal = true} : memref<4xf32>
    %0 = memref.load %m[%i] alignment(8) nontemporal(true) invariant(true) : memref<4xf32>
    // CHECK: load <4 x float>, ptr %{{.*}}, align 16
    %1 = vector.load %m[%i] alignment = 16 nontemporal = false : memref<4xf32>, vector<4xf32>
    // CHECK: <2 x i32> <i32 1, i32 2>
    %2 = vector.extract_strided_slice %1 offsets = [1], sizes = [2], strides = [1] : vector<4xf32> to vector<2xf32>
    // CHECK: fadd fast float
    // AS-22: arith.addf %x, %x fastmath<fast> : f32
    %3 = arith.addf %x, %x to_nearest_even fastmath<fast> : f32
    // CHECK: zext i32 %6 to i64
    // AS-22: arith.extui %k : i32 to i64
    %4 = arith.extui %k nneg : i32 to i64
    // CHECK: fptrunc float %{{.*}} to bfloat
    %5 = arith.convertf %h : f16 to bf16
    // CHECK: @llvm.usub.with.overflow.i32(
    %6:2 = arith.subui_extended %k, %k : i32, i1
    // CHECK: icmp ult i32 %{{.*}}, 8388607
    %7 = arith.flush_denormals %x : f32
    // CHECK: fcmp uno
    // CHECK: @llvm.maximum.f32(
    %8 = arith.maximumnumf %x, %0 : f32
    // CHECK: @llvm.minimum.f32(
    %9 = arith.minimumnumf %x, %0 : f32
    // CHECK: @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
    gpu.barrier memfence [#gpu.address_space<workgroup>]
    // CHECK: @llvm.nvvm.bar.warp.sync(i32 -1)
    gpu.barrier memfence [] scope <subgroup>
    // CHECK: @llvm.nvvm.read.ptx.sreg.tid.y()
    %10 = "gpu.thread_id"() <{dimension = #gpu.dim<y>}> : () -> index
    // CHECK: call void @earlier({{.*}}) #
    call @earlier(%m, %x, %k) <no_inline> : (memref<4xf32>, f32, i32) -> ()
    return
  }

  // CHECK: define ptx_kernel void @generic()
  "gpu.func"() <{function_type = () -> (), kernel, sym_name = "generic", workgroup_attributions = 0 : i64}> ({
    "gpu.return"() : () -> ()
  }) : () -> ()
}
