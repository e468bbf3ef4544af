// RUN: gpu-translate --strict %s | FileCheck %s

// CHECK-LABEL: @memory(
func.func @memory(%m: memref<?xf32>, %i: index, %n: index) {
  // CHECK: load <4 x float>, ptr %{{.*}}, align 4
  %0 = vector.load %m[%i] : memref<?xf32>, vector<4xf32>
  // CHECK: store <4 x float> %{{.*}}, align 16, !nontemporal
  vector.store %0, %m[%n] {alignment = 16, nontemporal = true} : memref<?xf32>, vector<4xf32>
  // CHECK: %[[MASK:.*]] = icmp slt <4 x i32> <i32 0, i32 1, i32 2, i32 3>,
  %mask = vector.create_mask %n : vector<4xi1>
  // CHECK: @llvm.masked.load.v4f32.p0(ptr align 4 %{{.*}}, <4 x i1> %[[MASK]],
  %1 = vector.maskedload %m[%i], %mask, %0 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %three = vector.constant_mask [3] : vector<4xi1>
  // CHECK: @llvm.masked.store.v4f32.p0({{.*}} <i1 true, i1 true, i1 true, i1 false>)
  vector.maskedstore %m[%n], %three, %1 : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}

// Each element of a memref has whole bytes of its own, as memref.load finds it.
// CHECK-LABEL: @padded(
// CHECK: load <8 x i32>, ptr %{{.*}}, align 4
// CHECK: trunc <8 x i32> %{{.*}} to <8 x i24>
func.func @padded(%m: memref<16xi24>, %i: index) -> vector<8xi24> {
  %0 = vector.load %m[%i] : memref<16xi24>, vector<8xi24>
  return %0 : vector<8xi24>
}

// CHECK-LABEL: @lanes(
func.func @lanes(%x: f32, %v: vector<4xf32>, %i: index) -> vector<8xi16> {
  // CHECK: insertelement <4 x float> poison, float %0, i64 0
  // CHECK: shufflevector {{.*}} zeroinitializer
  %0 = vector.broadcast %x : f32 to vector<4xf32>
  // CHECK: extractelement <4 x float> %1, i64 %2
  %1 = vector.extract %v[%i] : f32 from vector<4xf32>
  // CHECK: insertelement <4 x float> %{{.*}}, i64 2
  %2 = vector.insert %1, %0 [2] : f32 into vector<4xf32>
  // CHECK: shufflevector {{.*}} <2 x i32> <i32 7, i32 poison>
  %3 = vector.shuffle %2, %v [7, -1] : vector<4xf32>, vector<4xf32>
  %4:2 = vector.to_elements %3 : vector<2xf32>
  // CHECK: insertelement <3 x float> %{{.*}}, float %0, i64 2
  %5 = vector.from_elements %1, %4#0, %x : vector<3xf32>
  // CHECK: shufflevector {{.*}} <2 x i32> <i32 1, i32 2>
  %6 = vector.extract_strided_slice %5 {offsets = [1], sizes = [2], strides = [1]} : vector<3xf32> to vector<2xf32>
  // CHECK: shufflevector {{.*}} <4 x i32> <i32 4, i32 0, i32 1, i32 7>
  %7 = vector.insert_strided_slice %6, %v {offsets = [1], strides = [1]} : vector<2xf32> into vector<4xf32>
  // CHECK: @llvm.fmuladd.v4f32(
  %8 = vector.fma %7, %2, %v : vector<4xf32>
  // CHECK: bitcast <4 x float> %{{.*}} to <8 x i16>
  %9 = vector.bitcast %8 : vector<4xf32> to vector<8xi16>
  return %9 : vector<8xi16>
}

// CHECK-LABEL: @reductions(
func.func @reductions(%v: vector<4xf32>, %x: f32, %i: index) -> (f32, f32, index) {
  // CHECK: call reassoc float @llvm.vector.reduce.fadd.v4f32(float %1, <4 x float> %0)
  %0 = vector.reduction <add>, %v, %x fastmath<reassoc> : vector<4xf32> into f32
  // CHECK: @llvm.vector.reduce.fmaximum.v4f32(
  %1 = vector.reduction <maximumf>, %v : vector<4xf32> into f32
  %steps = vector.step : vector<3xindex>
  // CHECK: @llvm.vector.reduce.umin.v3i64(<3 x i64> <i64 0, i64 1, i64 2>)
  // CHECK: @llvm.umin.i64(
  %2 = vector.reduction <minui>, %steps, %i : vector<3xindex> into index
  return %0, %1, %2 : f32, f32, index
}

// CHECK-LABEL: @scalable(
func.func @scalable(%x: f32) -> (vector<[4]xf32>, vector<[4]xi1>) {
  // CHECK: shufflevector <vscale x 4 x float>
  %0 = vector.broadcast %x : f32 to vector<[4]xf32>
  // CHECK: @llvm.vscale.i64()
  %n = vector.vscale
  // CHECK: @llvm.stepvector.nxv4i32()
  %1 = vector.create_mask %n : vector<[4]xi1>
  return %0, %1 : vector<[4]xf32>, vector<[4]xi1>
}

// CHECK-LABEL: define <1 x float> @no_dimensions(<1 x float> %0, float %1)
func.func @no_dimensions(%v: vector<f32>, %x: f32) -> vector<f32> {
  // CHECK: fadd <1 x float> %0, splat (float 2.0
  %two = arith.constant dense<2.0> : vector<f32>
  %sum = arith.addf %v, %two : vector<f32>
  // CHECK: extractelement <1 x float> %{{.*}}, i64 0
  %lane = vector.extract %sum[] : f32 from vector<f32>
  // CHECK: shufflevector <4 x float>
  %wide = vector.broadcast %sum : vector<f32> to vector<4xf32>
  // CHECK: insertelement <1 x float> %0, float %1, i64 0
  %new = vector.insert %x, %v[] : f32 into vector<f32>
  return %new : vector<f32>
}
