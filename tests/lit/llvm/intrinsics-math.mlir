// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: define void @floats(
llvm.func @floats(%f: f32, %d: f64, %i: i32, %vf: vector<4xf32>, %vd: vector<4xf64>) {
  // CHECK: call float @llvm.sin.f32(float %0)
  llvm.intr.sin(%f) : (f32) -> f32
  // CHECK: call float @llvm.cos.f32(float %0)
  llvm.intr.cos(%f) : (f32) -> f32
  // CHECK: call float @llvm.tan.f32(float %0)
  llvm.intr.tan(%f) : (f32) -> f32
  // CHECK: call float @llvm.asin.f32(float %0)
  llvm.intr.asin(%f) : (f32) -> f32
  // CHECK: call float @llvm.acos.f32(float %0)
  llvm.intr.acos(%f) : (f32) -> f32
  // CHECK: call float @llvm.atan.f32(float %0)
  llvm.intr.atan(%f) : (f32) -> f32
  // CHECK: call float @llvm.sinh.f32(float %0)
  llvm.intr.sinh(%f) : (f32) -> f32
  // CHECK: call float @llvm.cosh.f32(float %0)
  llvm.intr.cosh(%f) : (f32) -> f32
  // CHECK: call float @llvm.tanh.f32(float %0)
  llvm.intr.tanh(%f) : (f32) -> f32
  // CHECK: call float @llvm.exp.f32(float %0)
  llvm.intr.exp(%f) : (f32) -> f32
  // CHECK: call float @llvm.exp2.f32(float %0)
  llvm.intr.exp2(%f) : (f32) -> f32
  // CHECK: call float @llvm.exp10.f32(float %0)
  llvm.intr.exp10(%f) : (f32) -> f32
  // CHECK: call float @llvm.log.f32(float %0)
  llvm.intr.log(%f) : (f32) -> f32
  // CHECK: call float @llvm.log2.f32(float %0)
  llvm.intr.log2(%f) : (f32) -> f32
  // CHECK: call float @llvm.log10.f32(float %0)
  llvm.intr.log10(%f) : (f32) -> f32
  // CHECK: call float @llvm.sqrt.f32(float %0)
  llvm.intr.sqrt(%f) : (f32) -> f32
  // CHECK: call float @llvm.fabs.f32(float %0)
  llvm.intr.fabs(%f) : (f32) -> f32
  // CHECK: call float @llvm.ceil.f32(float %0)
  llvm.intr.ceil(%f) : (f32) -> f32
  // CHECK: call float @llvm.floor.f32(float %0)
  llvm.intr.floor(%f) : (f32) -> f32
  // CHECK: call float @llvm.trunc.f32(float %0)
  llvm.intr.trunc(%f) : (f32) -> f32
  // CHECK: call float @llvm.round.f32(float %0)
  llvm.intr.round(%f) : (f32) -> f32
  // CHECK: call float @llvm.roundeven.f32(float %0)
  llvm.intr.roundeven(%f) : (f32) -> f32
  // CHECK: call float @llvm.rint.f32(float %0)
  llvm.intr.rint(%f) : (f32) -> f32
  // CHECK: call float @llvm.nearbyint.f32(float %0)
  llvm.intr.nearbyint(%f) : (f32) -> f32
  // CHECK: call nnan afn <4 x double> @llvm.sqrt.v4f64(<4 x double> %4)
  llvm.intr.sqrt(%vd) {fastmathFlags = #llvm.fastmath<nnan, afn>} : (vector<4xf64>) -> vector<4xf64>
  // CHECK: call float @llvm.atan2.f32(float %0, float %0)
  llvm.intr.atan2(%f, %f) : (f32, f32) -> f32
  // CHECK: call float @llvm.copysign.f32(float %0, float %0)
  llvm.intr.copysign(%f, %f) : (f32, f32) -> f32
  // CHECK: call float @llvm.pow.f32(float %0, float %0)
  llvm.intr.pow(%f, %f) : (f32, f32) -> f32
  // CHECK: call float @llvm.maxnum.f32(float %0, float %0)
  llvm.intr.maxnum(%f, %f) : (f32, f32) -> f32
  // CHECK: call float @llvm.minnum.f32(float %0, float %0)
  llvm.intr.minnum(%f, %f) : (f32, f32) -> f32
  // CHECK: call float @llvm.maximum.f32(float %0, float %0)
  llvm.intr.maximum(%f, %f) : (f32, f32) -> f32
  // CHECK: call float @llvm.minimum.f32(float %0, float %0)
  llvm.intr.minimum(%f, %f) : (f32, f32) -> f32
  // CHECK: call fast <4 x float> @llvm.fma.v4f32(<4 x float> %3, <4 x float> %3, <4 x float> %3)
  llvm.intr.fma(%vf, %vf, %vf) {fastmathFlags = #llvm.fastmath<fast>} : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  // CHECK: call fast <4 x float> @llvm.fmuladd.v4f32(<4 x float> %3, <4 x float> %3, <4 x float> %3)
  llvm.intr.fmuladd(%vf, %vf, %vf) {fastmathFlags = #llvm.fastmath<fast>} : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  // CHECK: call double @llvm.powi.f64.i32(double %1, i32 %2)
  llvm.intr.powi(%d, %i) : (f64, i32) -> f64
  // CHECK: call double @llvm.ldexp.f64.i32(double %1, i32 %2)
  llvm.intr.ldexp(%d, %i) : (f64, i32) -> f64
  // CHECK: call <4 x i32> @llvm.lrint.v4i32.v4f32(<4 x float> %3)
  llvm.intr.lrint(%vf) : (vector<4xf32>) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.lround.v4i32.v4f32(<4 x float> %3)
  llvm.intr.lround(%vf) : (vector<4xf32>) -> vector<4xi32>
  // CHECK: call i64 @llvm.llrint.i64.f64(double %1)
  llvm.intr.llrint(%d) : (f64) -> i64
  // CHECK: call i64 @llvm.llround.i64.f64(double %1)
  llvm.intr.llround(%d) : (f64) -> i64
  // CHECK: call afn { float, float } @llvm.sincos.f32(float %0)
  llvm.intr.sincos(%f) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> !llvm.struct<(f32, f32)>
  // CHECK: call { <4 x float>, <4 x i32> } @llvm.frexp.v4f32.v4i32(<4 x float> %3)
  llvm.intr.frexp(%vf) : (vector<4xf32>) -> !llvm.struct<(vector<4xf32>, vector<4xi32>)>
  // CHECK: call <4 x i1> @llvm.is.fpclass.v4f32(<4 x float> %3, i32 3)
  "llvm.intr.is.fpclass"(%vf) <{bit = 3 : i32}> : (vector<4xf32>) -> vector<4xi1>
  llvm.return
}

// CHECK-LABEL: define void @integers(
llvm.func @integers(%i: i32, %l: i64, %c: i8, %vi: vector<4xi32>) {
  // CHECK: call i32 @llvm.bitreverse.i32(i32 %0)
  llvm.intr.bitreverse(%i) : (i32) -> i32
  // CHECK: call i32 @llvm.ctpop.i32(i32 %0)
  llvm.intr.ctpop(%i) : (i32) -> i32
  // CHECK: call i32 @llvm.bswap.i32(i32 %0)
  llvm.intr.bswap(%i) : (i32) -> i32
  // CHECK: call <4 x i32> @llvm.ctlz.v4i32(<4 x i32> %3, i1 true)
  "llvm.intr.ctlz"(%vi) <{is_zero_poison = true}> : (vector<4xi32>) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.cttz.v4i32(<4 x i32> %3, i1 true)
  "llvm.intr.cttz"(%vi) <{is_zero_poison = true}> : (vector<4xi32>) -> vector<4xi32>
  // CHECK: call i64 @llvm.abs.i64(i64 %1, i1 false)
  "llvm.intr.abs"(%l) <{is_int_min_poison = false}> : (i64) -> i64
  // CHECK: call i32 @llvm.fshl.i32(i32 %0, i32 %0, i32 %0)
  llvm.intr.fshl(%i, %i, %i) : (i32, i32, i32) -> i32
  // CHECK: call i32 @llvm.fshr.i32(i32 %0, i32 %0, i32 %0)
  llvm.intr.fshr(%i, %i, %i) : (i32, i32, i32) -> i32
  // CHECK: call i8 @llvm.smax.i8(i8 %2, i8 %2)
  llvm.intr.smax(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.smin.i8(i8 %2, i8 %2)
  llvm.intr.smin(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.umax.i8(i8 %2, i8 %2)
  llvm.intr.umax(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.umin.i8(i8 %2, i8 %2)
  llvm.intr.umin(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.sadd.sat.i8(i8 %2, i8 %2)
  llvm.intr.sadd.sat(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.uadd.sat.i8(i8 %2, i8 %2)
  llvm.intr.uadd.sat(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.ssub.sat.i8(i8 %2, i8 %2)
  llvm.intr.ssub.sat(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.usub.sat.i8(i8 %2, i8 %2)
  llvm.intr.usub.sat(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.sshl.sat.i8(i8 %2, i8 %2)
  llvm.intr.sshl.sat(%c, %c) : (i8, i8) -> i8
  // CHECK: call i8 @llvm.ushl.sat.i8(i8 %2, i8 %2)
  llvm.intr.ushl.sat(%c, %c) : (i8, i8) -> i8
  // CHECK: call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %0, i32 %0)
  "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %0, i32 %0)
  "llvm.intr.ssub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %0, i32 %0)
  "llvm.intr.smul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %0, i32 %0)
  "llvm.intr.uadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %0, i32 %0)
  "llvm.intr.usub.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %0)
  "llvm.intr.umul.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  // CHECK: call i8 @llvm.scmp.i8.i64(i64 %1, i64 %1)
  llvm.intr.scmp(%l, %l) : (i64, i64) -> i8
  // CHECK: call i8 @llvm.ucmp.i8.i64(i64 %1, i64 %1)
  llvm.intr.ucmp(%l, %l) : (i64, i64) -> i8
  llvm.return
}

// CHECK-LABEL: define void @constrained(
llvm.func @constrained(%f: f32, %i: i32, %l: i64, %vd: vector<4xf64>) {
  // CHECK: call double @llvm.experimental.constrained.fpext.f64.f32(float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fpext %f strict : f32 to f64
  // CHECK: call <4 x half> @llvm.experimental.constrained.fptrunc.v4f16.v4f64(<4 x double> %3, metadata !"round.towardzero", metadata !"fpexcept.maytrap")
  llvm.intr.experimental.constrained.fptrunc %vd towardzero maytrap : vector<4xf64> to vector<4xf16>
  // CHECK: call float @llvm.experimental.constrained.sitofp.f32.i32(i32 %1, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.sitofp %i dynamic ignore : i32 to f32
  // CHECK: call float @llvm.experimental.constrained.uitofp.f32.i64(i64 %2, metadata !"round.tonearestaway", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.uitofp %l tonearestaway strict : i64 to f32
  llvm.return
}
