// RUN: gpu-translate --target gfx942 --strict %s | FileCheck %s
// RUN: gpu-translate --target gfx942 --strict --emit asm %s | FileCheck %s --check-prefix=GCN

// A result may be declared with another type of its size. A bitcast of it starts from the intrinsic's own type.
// CHECK-LABEL: define <2 x i32> @cast_result(
// CHECK-NEXT: %[[PAIR:[0-9]+]] = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %0, i1 false)
// CHECK-NEXT: %[[LANES:[0-9]+]] = bitcast <2 x float> %[[PAIR]] to <2 x i32>
// CHECK-NEXT: ret <2 x i32> %[[LANES]]
// GCN-LABEL: cast_result:
// GCN: v_cvt_pk_f32_fp8
llvm.func @cast_result(%packed: i32) -> vector<2xi32> {
  %pair = rocdl.cvt.pk.f32.fp8 %packed[false] : i64
  %lanes = llvm.bitcast %pair : i64 to vector<2xi32>
  llvm.return %lanes : vector<2xi32>
}

// CHECK-LABEL: define i64 @read_result(
// CHECK-NEXT: %[[PAIR:[0-9]+]] = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %0, i1 true)
// CHECK-NEXT: %[[BITS:[0-9]+]] = bitcast <2 x float> %[[PAIR]] to i64
// CHECK-NEXT: add i64 %[[BITS]], %[[BITS]]
llvm.func @read_result(%packed: i32) -> i64 {
  %pair = rocdl.cvt.pk.f32.fp8 %packed[true] : i64
  %twice = llvm.add %pair, %pair : i64
  llvm.return %twice : i64
}

// GCN-LABEL: immediates:
// GCN: s_waitcnt vmcnt(0){{$}}
// GCN: s_setprio 10
llvm.func @immediates(%p: !llvm.ptr<1>, %i: i32) {
  llvm.store %i, %p : i32, !llvm.ptr<1>
  rocdl.s.waitcnt -49168
  rocdl.s.setprio 10
  llvm.return
}
