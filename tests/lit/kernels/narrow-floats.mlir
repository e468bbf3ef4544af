// RUN: gpu-translate --strict %s --target sm_80 --emit asm | FileCheck %s --check-prefix=NONE
// RUN: gpu-translate --strict %s --target sm_89 --emit asm | FileCheck %s --check-prefixes=CHECK,ADA
// RUN: gpu-translate --strict %s --target sm_100a --emit asm | FileCheck %s --check-prefixes=CHECK,ADA,BLACKWELL
// RUN: gpu-translate --strict %s --target gfx942 --emit asm | FileCheck %s --check-prefixes=CHECK,GFX942
// RUN: gpu-translate --strict %s --target gfx950 --emit asm | FileCheck %s --check-prefixes=CHECK,OCP,GFX950
// RUN: gpu-translate --strict %s --target gfx1250 --emit asm | FileCheck %s --check-prefixes=CHECK,OCP,GFX1250

// NONE-NOT: {{e4m3|e5m2|e2m1|e2m3|ue8m0}}x2

// CHECK-LABEL: ocp_fp8{{[(:]}}
// ADA-COUNT-2: cvt.rn.f16x2.e5m2x2
// ADA-COUNT-2: cvt.rn.satfinite.e4m3x2.f32
// GFX942-NOT: v_cvt_pk_{{.*}}{{fp8|bf8}}
// OCP-COUNT-2: v_cvt_pk_f32_bf8
// OCP-COUNT-2: v_cvt_pk_fp8_f32
func.func @ocp_fp8(%bits: i32) -> vector<4xf8E4M3FN> {
  %word = vector.broadcast %bits : i32 to vector<1xi32>
  %codes = vector.bitcast %word : vector<1xi32> to vector<4xf8E5M2>
  %0 = arith.extf %codes : vector<4xf8E5M2> to vector<4xf32>
  %1 = arith.truncf %0 : vector<4xf32> to vector<4xf8E4M3FN>
  return %1 : vector<4xf8E4M3FN>
}

// CHECK-LABEL: fnuz_fp8{{[(:]}}
// GFX942: v_cvt_{{.*}}f32_fp8
// GFX942: v_cvt_pk_bf8_f32
// OCP-NOT: v_cvt_pk_{{.*}}{{fp8|bf8}}
func.func @fnuz_fp8(%code: f8E4M3FNUZ) -> f8E5M2FNUZ {
  %0 = arith.extf %code : f8E4M3FNUZ to f32
  %1 = arith.truncf %0 : f32 to f8E5M2FNUZ
  return %1 : f8E5M2FNUZ
}

// CHECK-LABEL: scaled_fp4{{[(:]}}
// BLACKWELL-COUNT-4: cvt.rn.f16x2.e2m1x2
// BLACKWELL-COUNT-4: cvt.rn.satfinite.e2m1x2.f32
// GFX950-DAG: v_cvt_scalef32_pk_f32_fp4
// GFX950-DAG: v_cvt_scalef32_pk_fp4_f32
// GFX1250: v_cvt_scale_pk8_f32_fp4 {{.*}}, 0x7f7f7f7f
// GFX1250: v_cvt_scalef32_pk8_fp4_f32
func.func @scaled_fp4(%bits: vector<1xi32>, %old: f8E8M0FNU, %new: f32) -> vector<1xi32> {
  %codes = vector.bitcast %bits : vector<1xi32> to vector<8xf4E2M1FN>
  %olds = vector.broadcast %old : f8E8M0FNU to vector<8xf8E8M0FNU>
  %news = vector.broadcast %new : f32 to vector<8xf32>
  %0 = arith.scaling_extf %codes, %olds : vector<8xf4E2M1FN>, vector<8xf8E8M0FNU> to vector<8xf32>
  %1 = arith.scaling_truncf %0, %news : vector<8xf32>, vector<8xf32> to vector<8xf4E2M1FN>
  %2 = vector.bitcast %1 : vector<8xf4E2M1FN> to vector<1xi32>
  return %2 : vector<1xi32>
}

// CHECK-LABEL: fp6{{[(:]}}
// BLACKWELL: cvt.rn.f16x2.e3m2x2
// BLACKWELL: cvt.rn.satfinite.e2m3x2.f32
// GFX950: v_cvt_scalef32_pk32_f32_bf6
// GFX950: v_cvt_scalef32_2xpk16_fp6_f32
// GFX1250: v_cvt_scale_pk16_f32_bf6 {{.*}}, 0x7f7f7f7f
// GFX1250: v_cvt_scalef32_pk16_fp6_f32
func.func @fp6(%bits: vector<6xi32>) -> vector<6xi32> {
  %codes = vector.bitcast %bits : vector<6xi32> to vector<32xf6E3M2FN>
  %0 = arith.extf %codes : vector<32xf6E3M2FN> to vector<32xf32>
  %1 = arith.truncf %0 : vector<32xf32> to vector<32xf6E2M3FN>
  %2 = vector.bitcast %1 : vector<32xf6E2M3FN> to vector<6xi32>
  return %2 : vector<6xi32>
}

// CHECK-LABEL: one_lane{{[(:]}}
func.func @one_lane(%code: vector<1xf8E5M2FNUZ>) -> vector<1xf8E5M2FNUZ> {
  %0 = arith.mulf %code, %code : vector<1xf8E5M2FNUZ>
  return %0 : vector<1xf8E5M2FNUZ>
}

// CHECK-LABEL: scales{{[(:]}}
// BLACKWELL: cvt.rp.ue8m0x2.f32
// BLACKWELL: cvt.rn.bf16x2.ue8m0x2
func.func @scales(%x: vector<2xf32>) -> vector<2xf32> {
  %0 = arith.truncf %x upward : vector<2xf32> to vector<2xf8E8M0FNU>
  %1 = arith.extf %0 : vector<2xf8E8M0FNU> to vector<2xf32>
  return %1 : vector<2xf32>
}
