// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

!h = vector<2xf16>

// CHECK-LABEL: @fragments(
llvm.func @fragments(%p: !llvm.ptr<3>, %stride: i32, %h: !h, %f: f32, %i: i32, %d: f64) {
  // CHECK: @llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p3(ptr addrspace(3) %0, i32 %1)
  %r0 = nvvm.wmma.load %p, %stride {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>, frag = #nvvm.mma_frag<a>}
    : (!llvm.ptr<3>) -> !llvm.struct<(!h, !h, !h, !h, !h, !h, !h, !h)>
  // CHECK: @llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p3(ptr addrspace(3) %0, i32 %1)
  %r1 = nvvm.wmma.load %p, %stride {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<c>}
    : (!llvm.ptr<3>) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p3(ptr addrspace(3) %0, i32 %1)
  // CHECK: insertvalue { i32 } poison, i32 %{{[0-9]+}}, 0
  %r2 = nvvm.wmma.load %p, %stride {m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<b>}
    : (!llvm.ptr<3>) -> !llvm.struct<(i32)>
  // CHECK: @llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p3(ptr addrspace(3) %0, i32 %1)
  %r3 = nvvm.wmma.load %p, %stride {m = 8 : i32, n = 32 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s32>, frag = #nvvm.mma_frag<c>}
    : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p3(ptr addrspace(3) %0, i32 %1)
  %r4 = nvvm.wmma.load %p, %stride {m = 16 : i32, n = 16 : i32, k = 8 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<tf32>, frag = #nvvm.mma_frag<b>}
    : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p3(ptr addrspace(3) %0, i32 %1)
  %r5 = nvvm.wmma.load %p, %stride {m = 16 : i32, n = 16 : i32, k = 8 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<c>}
    : (!llvm.ptr<3>) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p3(ptr addrspace(3) %0, i32 %1)
  %r6 = nvvm.wmma.load %p, %stride {m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>}
    : (!llvm.ptr<3>) -> f64
  // CHECK: @llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p3(ptr addrspace(3) %0, <2 x half> %2, <2 x half> %2, <2 x half> %2, <2 x half> %2, i32 %1)
  nvvm.wmma.store %p, %stride, %h, %h, %h, %h {m = 16 : i32, n = 16 : i32, k = 16 : i32, layout = #nvvm.mma_layout<col>, eltype = #nvvm.mma_type<f16>}
    : !llvm.ptr<3>, !h, !h, !h, !h
  // CHECK: @llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32(
  %r8 = nvvm.wmma.mma %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %h, %f, %f, %f, %f, %f, %f, %f, %f
    m = 16, n = 16, k = 16, layout_a = <row>, layout_b = <col>, element_type_a = <f16>, element_type_b = <f32>
    : (!h, !h, !h, !h, !h, !h, !h, !h, !h, !h, !h, !h, !h, !h, !h, !h, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.wmma.m8n32k16.mma.row.col.u8(
  %r9 = nvvm.wmma.mma %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i, %i
    m = 8, n = 32, k = 16, layout_a = <row>, layout_b = <col>, element_type_a = <u8>, element_type_b = <s32>
    : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32)>
  // CHECK: @llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32(
  %r10 = nvvm.wmma.mma %i, %i, %i, %i, %i, %i, %i, %i, %f, %f, %f, %f, %f, %f, %f, %f
    m = 16, n = 16, k = 8, layout_a = <row>, layout_b = <col>, element_type_a = <tf32>, element_type_b = <f32>
    : (i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32, f32, f32, f32, f32)>
  // CHECK: @llvm.nvvm.wmma.m8n8k4.mma.row.col.f64(
  %r11 = nvvm.wmma.mma %d, %d, %d, %d
    m = 8, n = 8, k = 4, layout_a = <row>, layout_b = <col>, element_type_a = <f64>, element_type_b = <f64>
    : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.return
}
