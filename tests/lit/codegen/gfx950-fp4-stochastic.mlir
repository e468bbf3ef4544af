// Stochastic rounding to FP4 from each source type, into each byte of the result.
// RUN: mlir-translate %s --target gfx950 --emit asm | FileCheck %s
// RUN: not mlir-translate %s --target gfx942 --emit asm 2>&1 | FileCheck %s --check-prefix=GFX942

// GFX942: error: rocdl.cvt.scalef32.sr.pk.fp4.f16: it does not exist on gfx942

// CHECK-LABEL: from_f16_to_byte_0:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f16 {{v[0-9]+}}, v1, v2, v3{{$}}
llvm.func @from_f16_to_byte_0(%old: i32, %pair: vector<2xf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f16 %pair, %seed, %scale -> %old[0] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f16_to_byte_1:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f16 {{v[0-9]+}}, v1, v2, v3 op_sel:[0,0,1,0]
llvm.func @from_f16_to_byte_1(%old: i32, %pair: vector<2xf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f16 %pair, %seed, %scale -> %old[1] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f16_to_byte_2:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f16 {{v[0-9]+}}, v1, v2, v3 op_sel:[0,0,0,1]
llvm.func @from_f16_to_byte_2(%old: i32, %pair: vector<2xf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f16 %pair, %seed, %scale -> %old[2] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f16_to_byte_3:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f16 {{v[0-9]+}}, v1, v2, v3 op_sel:[0,0,1,1]
llvm.func @from_f16_to_byte_3(%old: i32, %pair: vector<2xf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f16 %pair, %seed, %scale -> %old[3] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_bf16_to_byte_0:
// CHECK: v_cvt_scalef32_sr_pk_fp4_bf16 {{v[0-9]+}}, v1, v2, v3{{$}}
llvm.func @from_bf16_to_byte_0(%old: i32, %pair: vector<2xbf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.bf16 %pair, %seed, %scale -> %old[0] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_bf16_to_byte_1:
// CHECK: v_cvt_scalef32_sr_pk_fp4_bf16 {{v[0-9]+}}, v1, v2, v3 op_sel:[0,0,1,0]
llvm.func @from_bf16_to_byte_1(%old: i32, %pair: vector<2xbf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.bf16 %pair, %seed, %scale -> %old[1] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_bf16_to_byte_2:
// CHECK: v_cvt_scalef32_sr_pk_fp4_bf16 {{v[0-9]+}}, v1, v2, v3 op_sel:[0,0,0,1]
llvm.func @from_bf16_to_byte_2(%old: i32, %pair: vector<2xbf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.bf16 %pair, %seed, %scale -> %old[2] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_bf16_to_byte_3:
// CHECK: v_cvt_scalef32_sr_pk_fp4_bf16 {{v[0-9]+}}, v1, v2, v3 op_sel:[0,0,1,1]
llvm.func @from_bf16_to_byte_3(%old: i32, %pair: vector<2xbf16>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.bf16 %pair, %seed, %scale -> %old[3] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f32_to_byte_0:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f32 {{v[0-9]+}}, v[{{[0-9]+:[0-9]+}}], {{v[0-9]+}}, {{v[0-9]+}}{{$}}
llvm.func @from_f32_to_byte_0(%old: i32, %pair: vector<2xf32>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f32 %pair, %seed, %scale -> %old[0] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f32_to_byte_1:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f32 {{v[0-9]+}}, v[{{[0-9]+:[0-9]+}}], {{v[0-9]+}}, {{v[0-9]+}} op_sel:[0,0,1,0]
llvm.func @from_f32_to_byte_1(%old: i32, %pair: vector<2xf32>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f32 %pair, %seed, %scale -> %old[1] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f32_to_byte_2:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f32 {{v[0-9]+}}, v[{{[0-9]+:[0-9]+}}], {{v[0-9]+}}, {{v[0-9]+}} op_sel:[0,0,0,1]
llvm.func @from_f32_to_byte_2(%old: i32, %pair: vector<2xf32>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f32 %pair, %seed, %scale -> %old[2] : i32
  llvm.return %new : i32
}

// CHECK-LABEL: from_f32_to_byte_3:
// CHECK: v_cvt_scalef32_sr_pk_fp4_f32 {{v[0-9]+}}, v[{{[0-9]+:[0-9]+}}], {{v[0-9]+}}, {{v[0-9]+}} op_sel:[0,0,1,1]
llvm.func @from_f32_to_byte_3(%old: i32, %pair: vector<2xf32>, %seed: i32, %scale: f32) -> i32 {
  %new = rocdl.cvt.scalef32.sr.pk.fp4.f32 %pair, %seed, %scale -> %old[3] : i32
  llvm.return %new : i32
}
