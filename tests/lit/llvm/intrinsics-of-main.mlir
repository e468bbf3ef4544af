// RUN: gpu-translate --strict %s | FileCheck %s
// RUN: gpu-translate --emit mlir %s | gpu-translate | FileCheck %s

// CHECK-LABEL: define void @constrained(
llvm.func @constrained(%f: f32, %i: i32) {
  // CHECK-NEXT: .constrained.sqrt.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.sqrt %f upward strict : f32
  // CHECK-NEXT: .constrained.exp.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.exp %f upward strict : f32
  // CHECK-NEXT: .constrained.exp2.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.exp2 %f upward strict : f32
  // CHECK-NEXT: .constrained.log.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.log %f upward strict : f32
  // CHECK-NEXT: .constrained.log2.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.log2 %f upward strict : f32
  // CHECK-NEXT: .constrained.log10.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.log10 %f upward strict : f32
  // CHECK-NEXT: .constrained.sin.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.sin %f upward strict : f32
  // CHECK-NEXT: .constrained.cos.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.cos %f upward strict : f32
  // CHECK-NEXT: .constrained.tan.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.tan %f upward strict : f32
  // CHECK-NEXT: .constrained.asin.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.asin %f upward strict : f32
  // CHECK-NEXT: .constrained.acos.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.acos %f upward strict : f32
  // CHECK-NEXT: .constrained.atan.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.atan %f upward strict : f32
  // CHECK-NEXT: .constrained.sinh.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.sinh %f upward strict : f32
  // CHECK-NEXT: .constrained.cosh.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.cosh %f upward strict : f32
  // CHECK-NEXT: .constrained.tanh.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.tanh %f upward strict : f32
  // CHECK-NEXT: .constrained.rint.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.rint %f upward strict : f32
  // CHECK-NEXT: .constrained.nearbyint.f32(float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.nearbyint %f upward strict : f32
  // CHECK-NEXT: .constrained.ceil.f32(float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.ceil %f strict : f32
  // CHECK-NEXT: .constrained.floor.f32(float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.floor %f strict : f32
  // CHECK-NEXT: .constrained.trunc.f32(float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.trunc %f strict : f32
  // CHECK-NEXT: .constrained.round.f32(float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.round %f strict : f32
  // CHECK-NEXT: .constrained.roundeven.f32(float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.roundeven %f strict : f32
  // CHECK-NEXT: .constrained.fadd.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fadd %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.fsub.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fsub %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.fmul.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fmul %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.fdiv.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fdiv %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.frem.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.frem %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.pow.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.pow %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.atan2.f32(float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.atan2 %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.maxnum.f32(float %0, float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.maxnum %f, %f strict : f32
  // CHECK-NEXT: .constrained.minnum.f32(float %0, float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.minnum %f, %f strict : f32
  // CHECK-NEXT: .constrained.maximum.f32(float %0, float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.maximum %f, %f strict : f32
  // CHECK-NEXT: .constrained.minimum.f32(float %0, float %0, metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.minimum %f, %f strict : f32
  // CHECK-NEXT: .constrained.fma.f32(float %0, float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fma %f, %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.fmuladd.f32(float %0, float %0, float %0, metadata !"round.upward", metadata !"fpexcept.strict")
  llvm.intr.experimental.constrained.fmuladd %f, %f, %f upward strict : f32
  // CHECK-NEXT: .constrained.fptosi.i64.f32(float %0, metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.fptosi %f ignore : f32 to i64
  // CHECK-NEXT: .constrained.fptoui.i64.f32(float %0, metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.fptoui %f ignore : f32 to i64
  // CHECK-NEXT: .constrained.lround.i64.f32(float %0, metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.lround %f ignore : f32 to i64
  // CHECK-NEXT: .constrained.llround.i64.f32(float %0, metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.llround %f ignore : f32 to i64
  // CHECK-NEXT: .constrained.lrint.i64.f32(float %0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.lrint %f dynamic ignore : f32 to i64
  // CHECK-NEXT: .constrained.llrint.i64.f32(float %0, metadata !"round.dynamic", metadata !"fpexcept.ignore")
  llvm.intr.experimental.constrained.llrint %f dynamic ignore : f32 to i64
  // CHECK-NEXT: .constrained.powi.f32(float %0, i32 %1, metadata !"round.tonearest",
  llvm.intr.experimental.constrained.powi %f, %i tonearest strict : (f32, i32) -> f32
  // CHECK-NEXT: .constrained.ldexp.f32.i32(float %0, i32 %1, metadata !"round.tonearest",
  llvm.intr.experimental.constrained.ldexp %f, %i tonearest strict : (f32, i32) -> f32
  // CHECK-NEXT: call i1 @llvm.experimental.constrained.fcmp.f32(float %0, float %0, metadata !"ult", metadata !"fpexcept.maytrap")
  llvm.intr.experimental.constrained.fcmp ult %f, %f maytrap : f32
  // CHECK-NEXT: call i1 @llvm.experimental.constrained.fcmps.f32(float %0, float %0, metadata !"ult", metadata !"fpexcept.maytrap")
  llvm.intr.experimental.constrained.fcmps ult %f, %f maytrap : f32
  llvm.return
}

// CHECK-LABEL: define void @maths(
llvm.func @maths(%f: f32, %i: i32, %v: vector<4xf32>, %m: vector<4xi1>) {
  // CHECK-NEXT: call i32 @llvm.clmul.i32(i32 %1, i32 %1)
  llvm.intr.clmul(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: call i32 @llvm.pdep.i32(i32 %1, i32 %1)
  llvm.intr.pdep(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: call i32 @llvm.pext.i32(i32 %1, i32 %1)
  llvm.intr.pext(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: call i32 @llvm.smulh.i32(i32 %1, i32 %1)
  llvm.intr.smulh(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: call i32 @llvm.umulh.i32(i32 %1, i32 %1)
  llvm.intr.umulh(%i, %i) : (i32, i32) -> i32
  // CHECK-NEXT: call nsz float @llvm.maximumnum.f32(float %0, float %0)
  llvm.intr.maximumnum(%f, %f) fastmath<nsz> : (f32, f32) -> f32
  // CHECK-NEXT: call float @llvm.vector.reduce.fmaximumnum.v4f32(<4 x float> %2)
  llvm.intr.vector.reduce.fmaximumnum(%v) : (vector<4xf32>) -> f32
  // CHECK-NEXT: call float @llvm.vp.reduce.fmaximum.v4f32(float %0, <4 x float> %2, <4 x i1> %3, i32 %1)
  "llvm.intr.vp.reduce.fmaximum"(%f, %v, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK-NEXT: call nsz float @llvm.minimumnum.f32(float %0, float %0)
  llvm.intr.minimumnum(%f, %f) fastmath<nsz> : (f32, f32) -> f32
  // CHECK-NEXT: call float @llvm.vector.reduce.fminimumnum.v4f32(<4 x float> %2)
  llvm.intr.vector.reduce.fminimumnum(%v) : (vector<4xf32>) -> f32
  // CHECK-NEXT: call float @llvm.vp.reduce.fminimum.v4f32(float %0, <4 x float> %2, <4 x i1> %3, i32 %1)
  "llvm.intr.vp.reduce.fminimum"(%f, %v, %m, %i) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
  // CHECK-NEXT: call { float, float } @llvm.modf.f32(float %0)
  llvm.intr.modf(%f) : (f32) -> !llvm.struct<(f32, f32)>
  // CHECK-NEXT: call float @llvm.arithmetic.fence.f32(float %0)
  llvm.intr.arithmetic.fence(%f) : (f32) -> f32
  // CHECK-NEXT: call <vscale x 4 x float> @llvm.vector.repeat.nxv4f32.v4f32(<4 x float> %2)
  llvm.intr.vector.repeat(%v) : (vector<4xf32>) -> vector<[4]xf32>
  llvm.return
}

// CHECK-LABEL: define void @coroutine(
llvm.func @coroutine(%p: !llvm.ptr) {
  %none = llvm.mlir.none : !llvm.token
  // CHECK-NEXT: call i1 @llvm.coro.alloc(token none)
  llvm.intr.coro.alloc %none : (!llvm.token) -> i1
  // CHECK-NEXT: call i1 @llvm.coro.done(ptr %0)
  llvm.intr.coro.done %p : (!llvm.ptr) -> i1
  // CHECK-NEXT: call void @llvm.coro.destroy(ptr %0)
  llvm.intr.coro.destroy %p : !llvm.ptr
  // CHECK-NEXT: call void @llvm.coro.dead(ptr %0)
  llvm.intr.coro.dead %p : !llvm.ptr
  // CHECK-NEXT: call ptr @llvm.coro.frame()
  llvm.intr.coro.frame : !llvm.ptr
  // CHECK-NEXT: call ptr @llvm.coro.noop()
  llvm.intr.coro.noop : !llvm.ptr
  // CHECK-NEXT: call i1 @llvm.coro.is_in_ramp()
  llvm.intr.coro.is_in_ramp : i1
  // CHECK-NEXT: call void @llvm.coro.await.suspend.void(ptr %0, ptr %0, ptr %0)
  llvm.intr.coro.await.suspend.void %p, %p, %p : !llvm.ptr, !llvm.ptr, !llvm.ptr
  // CHECK-NEXT: call void @llvm.coro.await.suspend.handle(ptr %0, ptr %0, ptr %0)
  llvm.intr.coro.await.suspend.handle %p, %p, %p : !llvm.ptr, !llvm.ptr, !llvm.ptr
  // CHECK-NEXT: call i1 @llvm.coro.await.suspend.bool(ptr %0, ptr %0, ptr %0)
  llvm.intr.coro.await.suspend.bool %p, %p, %p : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> i1
  llvm.return
}
