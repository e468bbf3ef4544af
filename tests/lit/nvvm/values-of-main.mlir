// RUN: gpu-translate --target sm_107a --emit asm --strict %s | FileCheck %s
// RUN: gpu-translate --emit mlir %s | gpu-translate --target sm_107a --emit asm | FileCheck %s
// RUN: gpu-translate --target sm_107a --llvm-version 24 %s | gpu-llc -mcpu=sm_107a | FileCheck %s
// RUN: not gpu-translate %s 2>&1 | FileCheck %s --check-prefix=FOR-22
// RUN: not gpu-translate --target sm_100a --emit asm %s 2>&1 | FileCheck %s --check-prefix=OLD-CHIP

// CHECK: .version 9.4
// CHECK: .target sm_107a
// FOR-22: error: nvvm.tcgen05.mma: LLVM 22 lacks a collector for matrix B
// FOR-22: hint: use --llvm-version 24
// OLD-CHIP: error: nvvm.tcgen05.mma: it does not exist on sm_100a with a collector for B
// OLD-CHIP: hint: it exists on sm_107a or sm_107f

llvm.func @tensor_cores(%t: !llvm.ptr<6>, %s: !llvm.ptr<3>, %desc: i64, %i: i32, %e: i1) {
  // CHECK: tcgen05.mma.cta_group::1.kind::f16.collector::a::discard.collector::b::fill
  nvvm.tcgen05.mma %t, %desc, %desc, %i, %e, kind = f16, cta_group = <cta_1> collector_b = fill : (!llvm.ptr<6>, i64, i64, i32, i1)
  // CHECK: tcgen05.mma.ws.cta_group::1.kind::ti16
  nvvm.tcgen05.mma.ws %t, %desc, %desc, %i, %e kind = ti16 : (!llvm.ptr<6>, i64, i64, i32, i1)
  // CHECK: tcgen05.alloc.exclusive.cta_group::1
  nvvm.tcgen05.alloc %s, %i exclusive = true : !llvm.ptr<3>, i32
  // CHECK: tcgen05.commit{{.*}}read::mma::a{{.*}}multicast::cluster::32b
  nvvm.tcgen05.commit %s, multicast_mask = %i smem_a_read = true : !llvm.ptr<3>, i32
  llvm.return
}

llvm.func @barriers(%own: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %count: i32, %mask: i32, %e: i1) {
  // CHECK-DAG: ld.param{{.*}} [[COUNT:%r[0-9]+]], [barriers_param_2]
  // CHECK-DAG: ld.param{{.*}} [[MASK:%r[0-9]+]], [barriers_param_3]
  // CHECK: mbarrier.expect_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 [{{.*}}], [[COUNT]], [[MASK]];
  nvvm.mbarrier.expect_tx %remote, %count multicast_mask = %mask : !llvm.ptr<7>, i32, i32
  // CHECK: mbarrier.arrive.{{.*}}cluster.shared::cluster.multicast::cluster::32b.b64 _, [{{.*}}], %r{{[0-9]+}}, [[MASK]];
  nvvm.mbarrier.arrive %remote multicast_mask = %mask scope = cluster : !llvm.ptr<7>
  // CHECK: mbarrier.arrive_drop.expect_tx.{{.*}}multicast::cluster::32b.b64 _, [{{.*}}], [[COUNT]], [[MASK]];
  nvvm.mbarrier.arrive_drop.expect_tx %remote, %count multicast_mask = %mask : !llvm.ptr<7>, i32, i32
  // CHECK: mbarrier.arrive.expect_tx.{{.*}}multicast::cluster::32b.b64 _, [{{.*}}], [[COUNT]], [[MASK]];
  nvvm.mbarrier.arrive.expect_tx %remote, %count multicast_mask = %mask : !llvm.ptr<7>, i32, i32
  // CHECK: mbarrier.init.layout::v1.shared.b64
  nvvm.mbarrier.init %own, %count layout = 1 : !llvm.ptr<3>, i32
  // CHECK: @%p{{[0-9]+}} mbarrier.init.layout::v1.shared.b64
  nvvm.mbarrier.init %own, %count layout = 1, predicate = %e : !llvm.ptr<3>, i32, i1
  llvm.return
}

llvm.func @conversions(%out: !llvm.ptr<1>, %x: f32, %h: vector<2xf16>, %scale: i8, %scales: i16, %bytes: vector<2xi8>) {
  // CHECK: cvt.rz.satfinite.pzo.scaled::n1::ue8m0.e2m1x2.f32
  %0 = nvvm.convert.f32x2.to.f4x2 %x, %x, %scale rnd = <rz> pzo = true : i8 (f4E2M1FN)
  llvm.store volatile %0, %out : i8, !llvm.ptr<1>
  // CHECK: cvt.rp.ue5m3x2.f32
  %1 = nvvm.convert.f32x2.to.f8x2 %x, %x rnd = <rp> : i16 (f8E5M3FNU)
  llvm.store volatile %1, %out : i16, !llvm.ptr<1>
  // CHECK: cvt.rn.satfinite.scaled::n1::ue8m0.ue5m3x2.f16x2
  %2 = nvvm.convert.f16x2.to.f8x2 %h, %scale sat = <satfinite> : vector<2xf16> -> i16 (f8E5M3FNU)
  llvm.store volatile %2, %out : i16, !llvm.ptr<1>
  // CHECK: cvt.rn.f16x2.ue5m3x2
  %3 = nvvm.convert.f8x2.to.f16x2 %bytes : vector<2xi8> (f8E5M3FNU) -> vector<2xf16>
  llvm.store volatile %3, %out : vector<2xf16>, !llvm.ptr<1>
  // CHECK: cvt.rn.scaled::n2::ue8m0.bf16x2.ue5m3x2
  %4 = nvvm.convert.f8x2.to.bf16x2 %bytes scale_factor = %scales : vector<2xi8> (f8E5M3FNU) -> vector<2xbf16>
  llvm.store volatile %4, %out : vector<2xbf16>, !llvm.ptr<1>
  llvm.return
}

llvm.func @loads(%s: !llvm.ptr<3>) -> i32 {
  // CHECK: ldmatrix.sync.aligned.m8n16.x1.shared.s8.s4
  %0 = nvvm.ldmatrix %s, num = 1, layout = <row>, shape = <m = 8, n = 16>, element_type = <s8.s4> : (!llvm.ptr<3>) -> i32
  llvm.return %0 : i32
}

llvm.func @halves(%h: f16, %b: vector<2xbf16>, %out: !llvm.ptr<1>) {
  %rn = llvm.mlir.constant(1 : i32) : i32
  // CHECK: add.rn.ftz.f16
  %0 = llvm.call_intrinsic "llvm.nvvm.fadd.ftz"(%h, %h, %rn) : (f16, f16, i32) -> f16
  // CHECK: mul.rn.sat.f16
  %1 = llvm.call_intrinsic "llvm.nvvm.mul.rn.sat.f16"(%0, %h) : (f16, f16) -> f16
  llvm.store volatile %1, %out : f16, !llvm.ptr<1>
  // CHECK: fma.rn.relu.bf16x2
  %2 = llvm.call_intrinsic "llvm.nvvm.fma.relu.v2bf16"(%b, %b, %b, %rn) : (vector<2xbf16>, vector<2xbf16>, vector<2xbf16>, i32) -> vector<2xbf16>
  llvm.store volatile %2, %out : vector<2xbf16>, !llvm.ptr<1>
  llvm.return
}
