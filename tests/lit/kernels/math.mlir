// RUN: gpu-translate --strict %s | FileCheck %s --check-prefixes=CHECK,LLVM,NONE
// RUN: gpu-translate --strict %s --target host | FileCheck %s --check-prefixes=CHECK,LLVM,HOST
// RUN: gpu-translate --strict %s --target sm_90 | FileCheck %s --check-prefixes=CHECK,NVIDIA
// RUN: gpu-translate --strict %s --target gfx942 | FileCheck %s --check-prefixes=CHECK,AMD

// CHECK-LABEL: define double @of_one_operand(
func.func @of_one_operand(%0: f64) -> f64 {
  // LLVM: @llvm.fabs.f64(
  // NVIDIA: @__nv_fabs(
  // AMD: @llvm.fabs.f64(
  %1 = math.absf %0 : f64
  // LLVM: @llvm.acos.f64(
  // NVIDIA: @__nv_acos(
  // AMD: @__ocml_acos_f64(
  %2 = math.acos %1 : f64
  // LLVM: @acosh(
  // NVIDIA: @__nv_acosh(
  // AMD: @__ocml_acosh_f64(
  %3 = math.acosh %2 : f64
  // LLVM: @llvm.asin.f64(
  // NVIDIA: @__nv_asin(
  // AMD: @__ocml_asin_f64(
  %4 = math.asin %3 : f64
  // LLVM: @asinh(
  // NVIDIA: @__nv_asinh(
  // AMD: @__ocml_asinh_f64(
  %5 = math.asinh %4 : f64
  // LLVM: @llvm.atan.f64(
  // NVIDIA: @__nv_atan(
  // AMD: @__ocml_atan_f64(
  %6 = math.atan %5 : f64
  // LLVM: @atanh(
  // NVIDIA: @__nv_atanh(
  // AMD: @__ocml_atanh_f64(
  %7 = math.atanh %6 : f64
  // LLVM: @cbrt(
  // NVIDIA: @__nv_cbrt(
  // AMD: @__ocml_cbrt_f64(
  %8 = math.cbrt %7 : f64
  // LLVM: @llvm.ceil.f64(
  // NVIDIA: @__nv_ceil(
  // AMD: @__ocml_ceil_f64(
  %9 = math.ceil %8 : f64
  // LLVM: @llvm.cos.f64(
  // NVIDIA: @__nv_cos(
  // AMD: @__ocml_cos_f64(
  %10 = math.cos %9 : f64
  // LLVM: @llvm.cosh.f64(
  // NVIDIA: @__nv_cosh(
  // AMD: @__ocml_cosh_f64(
  %11 = math.cosh %10 : f64
  // LLVM: @erf(
  // NVIDIA: @__nv_erf(
  // AMD: @__ocml_erf_f64(
  %12 = math.erf %11 : f64
  // LLVM: @erfc(
  // NVIDIA: @__nv_erfc(
  // AMD: @__ocml_erfc_f64(
  %13 = math.erfc %12 : f64
  // LLVM: @llvm.exp.f64(
  // NVIDIA: @__nv_exp(
  // AMD: @__ocml_exp_f64(
  %14 = math.exp %13 : f64
  // LLVM: @llvm.exp2.f64(
  // NVIDIA: @__nv_exp2(
  // AMD: @__ocml_exp2_f64(
  %15 = math.exp2 %14 : f64
  // LLVM: @llvm.floor.f64(
  // NVIDIA: @__nv_floor(
  // AMD: @__ocml_floor_f64(
  %16 = math.floor %15 : f64
  // LLVM: @llvm.log.f64(
  // NVIDIA: @__nv_log(
  // AMD: @__ocml_log_f64(
  %17 = math.log %16 : f64
  // LLVM: @llvm.log10.f64(
  // NVIDIA: @__nv_log10(
  // AMD: @__ocml_log10_f64(
  %18 = math.log10 %17 : f64
  // LLVM: @llvm.log2.f64(
  // NVIDIA: @__nv_log2(
  // AMD: @__ocml_log2_f64(
  %19 = math.log2 %18 : f64
  // LLVM: @llvm.round.f64(
  // NVIDIA: @__nv_round(
  // AMD: @llvm.round.f64(
  %20 = math.round %19 : f64
  // LLVM: @llvm.roundeven.f64(
  // NVIDIA: @__nv_rint(
  // AMD: @llvm.roundeven.f64(
  %21 = math.roundeven %20 : f64
  // LLVM: @llvm.sin.f64(
  // NVIDIA: @__nv_sin(
  // AMD: @__ocml_sin_f64(
  %22 = math.sin %21 : f64
  // LLVM: @llvm.sinh.f64(
  // NVIDIA: @__nv_sinh(
  // AMD: @__ocml_sinh_f64(
  %23 = math.sinh %22 : f64
  // LLVM: @llvm.sqrt.f64(
  // NVIDIA: @__nv_sqrt(
  // AMD: @llvm.sqrt.f64(
  %24 = math.sqrt %23 : f64
  // LLVM: @llvm.tan.f64(
  // NVIDIA: @__nv_tan(
  // AMD: @__ocml_tan_f64(
  %25 = math.tan %24 : f64
  // LLVM: @llvm.tanh.f64(
  // NVIDIA: @__nv_tanh(
  // AMD: @__ocml_tanh_f64(
  %26 = math.tanh %25 : f64
  // LLVM: @llvm.trunc.f64(
  // NVIDIA: @llvm.trunc.f64(
  // AMD: @llvm.trunc.f64(
  %27 = math.trunc %26 : f64
  return %27 : f64
}

// CHECK-LABEL: define float @of_several(
func.func @of_several(%a: f32, %b: f32, %n: i16) -> f32 {
  // LLVM: @llvm.atan2.f32(
  // NVIDIA: @__nv_atan2f(
  // AMD: @__ocml_atan2_f32(
  %0 = math.atan2 %a, %b : f32
  // LLVM: call afn float @llvm.pow.f32(
  // NVIDIA: @__nv_fast_powf(
  // AMD: @__ocml_pow_f32(
  %1 = math.powf %0, %b fastmath<afn> : f32
  // LLVM: @llvm.copysign.f32(
  // NVIDIA: @__nv_copysignf(
  %2 = math.copysign %1, %a : f32
  // LLVM: @llvm.fma.f32(
  // NVIDIA: @__nv_fmaf(
  %3 = math.fma %2, %a, %b : f32
  // CHECK: sext i16 %2 to i32
  // LLVM: @llvm.powi.f32.i32(
  // NVIDIA: @__nv_powif(
  // AMD: @__ocml_pown_f32(
  %4 = math.fpowi %3, %n : f32, i16
  // LLVM: @llvm.minimum.f32(float %{{.*}}, float %1)
  // LLVM: @llvm.maximum.f32(float %{{.*}}, float %0)
  // AMD: @llvm.amdgcn.fmed3.f32(
  %5 = math.clampf %4 to [%a, %b] fastmath<nnan> : f32
  // LLVM: @llvm.sincos.f32(
  // NVIDIA: call void @__nv_sincosf(
  %sin, %cos = math.sincos %5 : f32
  %6 = arith.subf %sin, %cos : f32
  return %6 : f32
}

// CHECK-LABEL: @composed(
func.func @composed(%a: f32) -> f32 {
  // NONE: @llvm.exp.f32(
  // NONE-NEXT: fsub float %{{.*}}, 1.0
  // HOST: @expm1f(
  // NVIDIA: @__nv_expm1f(
  %0 = math.expm1 %a : f32
  // NONE: fadd float %{{.*}}, 1.0
  // NONE: @llvm.log.f32(
  // HOST: @log1pf(
  // AMD: @__ocml_log1p_f32(
  %1 = math.log1p %0 : f32
  // LLVM: @llvm.sqrt.f32(
  // LLVM-NEXT: fdiv float 1.0
  // NVIDIA: @__nv_rsqrtf(
  %2 = math.rsqrt %1 : f32
  return %2 : f32
}

// CHECK-LABEL: @halves(
func.func @halves(%a: vector<2xf16>, %b: bf16) -> (vector<2xf16>, bf16) {
  // LLVM: @llvm.tanh.v2f16(
  // NVIDIA-COUNT-2: @__nv_tanhf(
  // AMD-COUNT-2: @__ocml_tanh_f16(
  %0 = math.tanh %a : vector<2xf16>
  // CHECK: fpext bfloat %1 to float
  // LLVM: @erff(
  // AMD: @__ocml_erf_f32(
  // CHECK: fptrunc float %{{.*}} to bfloat
  %1 = math.erf %b : bf16
  return %0, %1 : vector<2xf16>, bf16
}

// CHECK-LABEL: @classes(
func.func @classes(%a: f32) -> (i1, i1, i1, i1) {
  // LLVM: @llvm.is.fpclass.f32(float %0, i32 3)
  // NVIDIA: @__nv_isnanf(
  %0 = math.isnan %a : f32
  // LLVM: @llvm.is.fpclass.f32(float %0, i32 516)
  %1 = math.isinf %a : f32
  // LLVM: @llvm.is.fpclass.f32(float %0, i32 504)
  // NVIDIA: @__nv_finitef(
  %2 = math.isfinite %a : f32
  // CHECK: @llvm.is.fpclass.f32(float %0, i32 264)
  %3 = math.isnormal %a : f32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: @of_integers(
func.func @of_integers(%a: i64, %b: i64) -> i64 {
  // CHECK: @llvm.abs.i64(i64 %0, i1 false)
  %0 = math.absi %a : i64
  // CHECK: @llvm.ctlz.i64(i64 %{{.*}}, i1 false)
  %1 = math.ctlz %0 : i64
  // CHECK: @llvm.cttz.i64(i64 %{{.*}}, i1 false)
  %2 = math.cttz %1 : i64
  // CHECK: @llvm.ctpop.i64(
  %3 = math.ctpop %2 : i64
  // CHECK-COUNT-3: phi i64
  %4 = math.ipowi %3, %b : i64
  return %4 : i64
}
