// RUN: gpu-translate --target gfx1250 --llvm-version 24 --strict %s | FileCheck %s
// RUN: gpu-translate --target gfx1250 --emit asm --strict %s | FileCheck %s --check-prefix=GCN
// RUN: gpu-translate --target gfx1250 --emit asm -O0 --strict %s | FileCheck %s --check-prefix=UNOPTIMISED
// RUN: gpu-translate --target gfx1250 %s | gpu-llc -mcpu=gfx1250 | FileCheck %s --check-prefix=GCN

// Ops in MLIR 22's spelling whose intrinsics LLVM 24 has changed, and does not upgrade rightly by itself.

!barrier = !llvm.target<"amdgcn.named.barrier", 0>
// CHECK: @barriers = internal addrspace(15) global
llvm.mlir.global internal @barriers() {addr_space = 3 : i32} : !llvm.array<4 x !barrier>

// The first named barrier has the number 1. M0 holds the number of members above the barrier's.
// GCN-LABEL: {{^}}named_barriers:
// GCN: s_mov_b32 m0, 0x50002
// GCN: s_barrier_init m0
// GCN: {{s_barrier_join 4|s_mov_b32 m0, 4}}
// GCN: .amdhsa_named_barrier_count 1
// UNOPTIMISED: s_barrier_init m0
// UNOPTIMISED: .amdhsa_named_barrier_count 1
llvm.func @named_barriers() attributes {rocdl.kernel} {
  %first = llvm.mlir.addressof @barriers : !llvm.ptr<3>
  %second = llvm.getelementptr %first[1] : (!llvm.ptr<3>) -> !llvm.ptr<3>, !barrier
  %fourth = llvm.getelementptr %first[48] : (!llvm.ptr<3>) -> !llvm.ptr<3>, i8
  rocdl.s.barrier.init %second member_cnt = 5 : !llvm.ptr<3>
  rocdl.s.barrier.join %fourth : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @negated_a(
// CHECK-NEXT: %[[A:[0-9]+]] = fneg <16 x half> %0
// CHECK-NEXT: @llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16(<16 x half> %[[A]], <16 x half> %1, i16 0,
// GCN-LABEL: {{^}}negated_a:
// GCN: v_xor_b32{{.*}} 0x80008000
// GCN: v_wmma_f32_16x16x32_f16
llvm.func @negated_a(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<8xf32>) -> vector<8xf32> {
  %d = rocdl.wmma.f32.16x16x32.f16 %a, %b, %c {signA = true} : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  llvm.return %d : vector<8xf32>
}

// CHECK-LABEL: @tensors(
// CHECK-NEXT: @llvm.amdgcn.tensor.load.to.lds({{.*}} %1, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer, <8 x i32> zeroinitializer, i32 0)
// CHECK-NEXT: @llvm.amdgcn.tensor.store.from.lds({{.*}} %1, <4 x i32> %0, <4 x i32> %0, <8 x i32> zeroinitializer, i32 0)
// GCN-LABEL: {{^}}tensors:
// GCN: tensor_load_to_lds s[{{[0-9:]+}}], s[{{[0-9:]+}}]{{$}}
// GCN: tensor_store_from_lds s[{{[0-9:]+}}], s[{{[0-9:]+}}], s[{{[0-9:]+}}], s[{{[0-9:]+}}]
llvm.func @tensors(%small: vector<4xi32>, %large: vector<8xi32>) attributes {rocdl.kernel} {
  rocdl.tensor.load.to.lds.d2 %small, %large cachepolicy 0 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds %small, %large, %small, %small cachepolicy 0 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// An intrinsic that LLVM 22 lacks may take metadata.
// GCN-LABEL: {{^}}with_metadata:
// GCN: global_load_b128 {{.*}} scope:SCOPE_DEV
llvm.func @with_metadata(%p: !llvm.ptr<1>) -> vector<4xi32> {
  %scope = llvm.mlir.metadata_as_value #llvm.md_node<#llvm.md_string<"agent">>
  %v = llvm.call_intrinsic "llvm.amdgcn.av.load.b128"(%p, %scope) : (!llvm.ptr<1>, !llvm.metadata) -> vector<4xi32>
  llvm.return %v : vector<4xi32>
}
