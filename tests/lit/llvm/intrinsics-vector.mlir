// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: define void @reductions(
llvm.func @reductions(%f: f32, %vf: vector<4xf32>, %vi: vector<4xi32>) {
  // CHECK: call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.mul"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.and"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.or"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.xor"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.smax"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.smin.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.smin"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.umax"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %2)
  "llvm.intr.vector.reduce.umin"(%vi) : (vector<4xi32>) -> i32
  // CHECK: call nnan float @llvm.vector.reduce.fmax.v4f32(<4 x float> %1)
  llvm.intr.vector.reduce.fmax(%vf) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<4xf32>) -> f32
  // CHECK: call nnan float @llvm.vector.reduce.fmin.v4f32(<4 x float> %1)
  llvm.intr.vector.reduce.fmin(%vf) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<4xf32>) -> f32
  // CHECK: call nnan float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %1)
  llvm.intr.vector.reduce.fmaximum(%vf) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<4xf32>) -> f32
  // CHECK: call nnan float @llvm.vector.reduce.fminimum.v4f32(<4 x float> %1)
  llvm.intr.vector.reduce.fminimum(%vf) {fastmathFlags = #llvm.fastmath<nnan>} : (vector<4xf32>) -> f32
  // CHECK: call reassoc float @llvm.vector.reduce.fadd.v4f32(float %0, <4 x float> %1)
  "llvm.intr.vector.reduce.fadd"(%f, %vf) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
  // CHECK: call reassoc float @llvm.vector.reduce.fmul.v4f32(float %0, <4 x float> %1)
  "llvm.intr.vector.reduce.fmul"(%f, %vf) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
  llvm.return
}

// CHECK-LABEL: define void @shapes(
llvm.func @shapes(%l: i64, %vi: vector<4xi32>, %s: vector<[4]xi32>, %v6: vector<6xf32>) {
  // CHECK: call <vscale x 4 x i32> @llvm.vector.insert.nxv4i32.v4i32(<vscale x 4 x i32> %2, <4 x i32> %1, i64 4)
  llvm.intr.vector.insert %vi, %s[4] : vector<4xi32> into vector<[4]xi32>
  // CHECK: call <2 x float> @llvm.vector.extract.v2f32.v6f32(<6 x float> %3, i64 2)
  llvm.intr.vector.extract %v6[2] : vector<2xf32> from vector<6xf32>
  // CHECK: call <vscale x 2 x i16> @llvm.stepvector.nxv2i16()
  llvm.intr.stepvector : vector<[2]xi16>
  // CHECK: call <8 x i1> @llvm.get.active.lane.mask.v8i1.i64(i64 %0, i64 %0)
  llvm.intr.get.active.lane.mask %l, %l : i64, i64 to vector<8xi1>
  // CHECK: call <vscale x 8 x i32> @llvm.vector.interleave2.nxv8i32(<vscale x 4 x i32> %2, <vscale x 4 x i32> %2)
  "llvm.intr.vector.interleave2"(%s, %s) : (vector<[4]xi32>, vector<[4]xi32>) -> vector<[8]xi32>
  // CHECK: call { <3 x float>, <3 x float> } @llvm.vector.deinterleave2.v6f32(<6 x float> %3)
  "llvm.intr.vector.deinterleave2"(%v6) : (vector<6xf32>) -> !llvm.struct<(vector<3xf32>, vector<3xf32>)>
  // CHECK: call i64 @llvm.vscale.i64()
  "llvm.intr.vscale"() : () -> i64
  llvm.return
}

// CHECK-LABEL: define void @matrices(
llvm.func @matrices(%i: i32, %l: i64, %p: !llvm.ptr, %vf: vector<4xf32>, %vl: vector<4xi64>, %v6: vector<6xf32>) {
  // CHECK: call <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %5, i32 2, i32 3)
  llvm.intr.matrix.transpose %v6 {rows = 2 : i32, columns = 3 : i32} : vector<6xf32> into vector<6xf32>
  // CHECK: call <6 x float> @llvm.matrix.multiply.v6f32.v6f32.v4f32(<6 x float> %5, <4 x float> %3, i32 3, i32 2, i32 2)
  llvm.intr.matrix.multiply %v6, %vf {lhs_rows = 3 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32} : (vector<6xf32>, vector<4xf32>) -> vector<6xf32>
  // CHECK: call <4 x double> @llvm.matrix.column.major.load.v4f64.i64(ptr align 8 %2, i64 %1, i1 true, i32 2, i32 2)
  llvm.intr.matrix.column.major.load %p, <stride = %l> {isVolatile = true, rows = 2 : i32, columns = 2 : i32} : vector<4xf64> from !llvm.ptr stride i64
  // CHECK: call void @llvm.matrix.column.major.store.v4i64.i32(<4 x i64> %4, ptr align 4 %2, i32 %0, i1 false, i32 1, i32 4)
  llvm.intr.matrix.column.major.store %vl, %p, <stride = %i> {isVolatile = false, rows = 1 : i32, columns = 4 : i32} : vector<4xi64> to !llvm.ptr stride i32
  llvm.return
}

// CHECK-LABEL: define void @predicated(
llvm.func @predicated(%f: f32, %i: i32, %l: i64, %p: !llvm.ptr, %g: !llvm.ptr<1>, %vf: vector<4xf32>, %vd: vector<4xf64>, %vi: vector<4xi32>, %vl: vector<4xi64>, %m: vector<4xi1>, %vp: vector<4x!llvm.ptr>) {
  // CHECK: call <4 x i32> @llvm.vp.add.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.add"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.sub.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.sub"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.mul.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.mul"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.sdiv.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.sdiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.udiv.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.udiv"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.srem.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.srem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.urem.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.urem"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.shl.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.shl"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.ashr.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.ashr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.lshr.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.lshr"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.and.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.and"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.or.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.or"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.xor.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.xor"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.smax.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.smax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.smin.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.smin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.umax.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.umax"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.umin.v4i32(<4 x i32> %7, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.umin"(%vi, %vi, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x float> @llvm.vp.fadd.v4f32(<4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fadd"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.fsub.v4f32(<4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fsub"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.fmul.v4f32(<4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fmul"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.fdiv.v4f32(<4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fdiv"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.frem.v4f32(<4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.frem"(%vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.fneg.v4f32(<4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fneg"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.fma.v4f32(<4 x float> %5, <4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fma"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.fmuladd.v4f32(<4 x float> %5, <4 x float> %5, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fmuladd"(%vf, %vf, %vf, %m, %i) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x i32> @llvm.vp.trunc.v4i32.v4i64(<4 x i64> %8, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.trunc"(%vl, %m, %i) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i64> @llvm.vp.zext.v4i64.v4i32(<4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.zext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK: call <4 x i64> @llvm.vp.sext.v4i64.v4i32(<4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.sext"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK: call <4 x float> @llvm.vp.fptrunc.v4f32.v4f64(<4 x double> %6, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fptrunc"(%vd, %m, %i) : (vector<4xf64>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fpext"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
  // CHECK: call <4 x i32> @llvm.vp.fptosi.v4i32.v4f32(<4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fptosi"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x i32> @llvm.vp.fptoui.v4i32.v4f32(<4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.fptoui"(%vf, %m, %i) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
  // CHECK: call <4 x float> @llvm.vp.sitofp.v4f32.v4i32(<4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.sitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.uitofp.v4f32.v4i32(<4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.uitofp"(%vi, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr> %10, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.ptrtoint"(%vp, %m, %i) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
  // CHECK: call <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64> %8, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.inttoptr"(%vl, %m, %i) : (vector<4xi64>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  // CHECK: call i32 @llvm.vp.reduce.add.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.add"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.mul.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.mul"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.and.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.and"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.or.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.or"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.xor.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.xor"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.smax.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.smax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.smin.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.smin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.umax.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.umax"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call i32 @llvm.vp.reduce.umin.v4i32(i32 %1, <4 x i32> %7, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.umin"(%i, %vi, %m, %i) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
  // CHECK: call float @llvm.vp.reduce.fadd.v4f32(float %0, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.fadd"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: call float @llvm.vp.reduce.fmul.v4f32(float %0, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.fmul"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: call float @llvm.vp.reduce.fmax.v4f32(float %0, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.fmax"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: call float @llvm.vp.reduce.fmin.v4f32(float %0, <4 x float> %5, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.reduce.fmin"(%f, %vf, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK: call <4 x float> @llvm.vp.select.v4f32(<4 x i1> %9, <4 x float> %5, <4 x float> %5, i32 %1)
  "llvm.intr.vp.select"(%m, %vf, %vf, %i) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.merge.v4f32(<4 x i1> %9, <4 x float> %5, <4 x float> %5, i32 %1)
  "llvm.intr.vp.merge"(%m, %vf, %vf, %i) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  // CHECK: call <4 x float> @llvm.vp.load.v4f32.p1(ptr addrspace(1) %4, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.load"(%g, %m, %i) : (!llvm.ptr<1>, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call void @llvm.vp.store.v4f32.p1(<4 x float> %5, ptr addrspace(1) %4, <4 x i1> %9, i32 %1)
  "llvm.intr.vp.store"(%vf, %g, %m, %i) : (vector<4xf32>, !llvm.ptr<1>, vector<4xi1>, i32) -> ()
  // CHECK: call <4 x float> @llvm.experimental.vp.strided.load.v4f32.p0.i64(ptr %3, i64 %2, <4 x i1> %9, i32 %1)
  "llvm.intr.experimental.vp.strided.load"(%p, %l, %m, %i) : (!llvm.ptr, i64, vector<4xi1>, i32) -> vector<4xf32>
  // CHECK: call void @llvm.experimental.vp.strided.store.v4f32.p0.i64(<4 x float> %5, ptr %3, i64 %2, <4 x i1> %9, i32 %1)
  "llvm.intr.experimental.vp.strided.store"(%vf, %p, %l, %m, %i) : (vector<4xf32>, !llvm.ptr, i64, vector<4xi1>, i32) -> ()
  llvm.return
}
