// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK-LABEL: @small(
llvm.func @small(%to: !llvm.ptr<3>, %from: !llvm.ptr<1>, %valid: i32, %bar: !llvm.ptr) {
  // CHECK-NEXT: @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %0, ptr addrspace(1) %1)
  nvvm.cp.async.shared.global %to, %from, 4, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  // CHECK-NEXT: @llvm.nvvm.cp.async.cg.shared.global.16.s(ptr addrspace(3) %0, ptr addrspace(1) %1, i32 %2)
  nvvm.cp.async.shared.global %to, %from, 16, cache = cg, %valid : !llvm.ptr<3>, !llvm.ptr<1>, i32
  // CHECK-NEXT: @llvm.nvvm.cp.async.commit.group()
  nvvm.cp.async.commit.group
  // CHECK-NEXT: @llvm.nvvm.cp.async.wait.group(i32 2)
  nvvm.cp.async.wait.group 2
  // CHECK-NEXT: @llvm.nvvm.cp.async.mbarrier.arrive(ptr %3)
  nvvm.cp.async.mbarrier.arrive %bar : !llvm.ptr
  // CHECK-NEXT: @llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared(ptr addrspace(3) %0)
  nvvm.cp.async.mbarrier.arrive %to noinc = true : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @bulk(
llvm.func @bulk(%own: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %global: !llvm.ptr<1>, %bar: !llvm.ptr<3>, %n: i32, %mask: i16, %wide: i64) {
  // CHECK-NEXT: .global.to.shared.cluster(ptr addrspace(7) %1, ptr addrspace(3) %3, ptr addrspace(1) %2, i32 %4, i16 %5, i64 0, i1 true, i1 false)
  nvvm.cp.async.bulk.shared.cluster.global %remote, %global, %bar, %n multicast_mask = %mask : !llvm.ptr<7>, !llvm.ptr<1>
  // CHECK-NEXT: .global.to.shared.cta(ptr addrspace(3) %0, ptr addrspace(3) %3, ptr addrspace(1) %2, i32 %4, i64 %6, i1 true)
  nvvm.cp.async.bulk.shared.cluster.global %own, %global, %bar, %n l2_cache_hint = %wide : !llvm.ptr<3>, <1>
  // CHECK-NEXT: .shared.cta.to.cluster(ptr addrspace(7) %1, ptr addrspace(3) %3, ptr addrspace(3) %0, i32 %4)
  nvvm.cp.async.bulk.shared.cluster.shared.cta %remote, %own, %bar, %n : !llvm.ptr<7>, !llvm.ptr<3>
  // CHECK-NEXT: .shared.cta.to.global(ptr addrspace(1) %2, ptr addrspace(3) %0, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.global.shared.cta %global, %own, %n : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK-NEXT: .shared.cta.to.global.bytemask(ptr addrspace(1) %2, ptr addrspace(3) %0, i32 %4, i64 0, i1 false, i16 %5)
  nvvm.cp.async.bulk.global.shared.cta %global, %own, %n byte_mask = %mask : !llvm.ptr<1>, !llvm.ptr<3>
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.prefetch.L2(ptr addrspace(1) %2, i32 %4, i64 %6, i1 true)
  nvvm.cp.async.bulk.prefetch %global, %n l2_cache_hint = %wide : !llvm.ptr<1>
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.commit.group()
  nvvm.cp.async.bulk.commit.group
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.wait.group(i32 0)
  nvvm.cp.async.bulk.wait_group 0
  // CHECK-NEXT: @llvm.nvvm.cp.async.bulk.wait.group.read(i32 1)
  nvvm.cp.async.bulk.wait_group 1 read
  // CHECK-NEXT: @llvm.nvvm.st.bulk.shared.cta(ptr addrspace(3) %0, i64 %6, i64 0)
  nvvm.st.bulk %own, size = %wide, init = 0 : !llvm.ptr<3>, i64
  llvm.return
}

// CHECK-LABEL: @tensor_loads(
llvm.func @tensor_loads(%to: !llvm.ptr<7>, %map: !llvm.ptr, %bar: !llvm.ptr<3>, %x: i32, %y: i32, %h: i16, %hint: i64, %p: i1) {
  // CHECK-NEXT: .g2s.tile.2d(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr %1, i32 %3, i32 %4, i16 0, i64 %6, i1 false, i1 true, i32 0)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x, %y] l2_cache_hint = %hint : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .g2s.tile.1d(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr %1, i32 %3, i16 %5, i64 0, i1 true, i1 false, i32 2)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x] group = cta_2 multicast_mask = %h : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .g2s.im2col.3d(ptr addrspace(7) %0, ptr addrspace(3) %2, ptr %1, i32 %3, i32 %4, i32 %3, i16 %5, i16 0,
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x, %y, %x] im2col[%h] : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .g2s.im2col.w.3d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x, %y, %x] im2col[%h, %h] mode = im2col_w : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .g2s.im2col.w.128.3d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x, %y, %x] im2col[%h, %h] mode = im2col_w_128 : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .g2s.tile.gather4.2d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x, %y, %y, %y, %y] mode = tile_gather4 : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .g2s.cta.tile.1d(ptr addrspace(3) %2, ptr addrspace(3) %2, ptr %1, i32 %3, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.shared.cluster.global %bar, %map, %bar, box[%x] {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: .g2s.cta.im2col.3d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %bar, %map, %bar, box[%x, %y, %x] im2col[%h] mode = im2col cta_only = true : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: .g2s.cta.im2col.w.3d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %bar, %map, %bar, box[%x, %y, %x] im2col[%h, %h] mode = im2col_w cta_only = true : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: .g2s.cta.im2col.w.128.3d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %bar, %map, %bar, box[%x, %y, %x] im2col[%h, %h] mode = im2col_w_128 cta_only = true : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: .g2s.cta.tile.gather4.2d(
  nvvm.cp.async.bulk.tensor.shared.cluster.global %bar, %map, %bar, box[%x, %y, %y, %y, %y] mode = tile_gather4 cta_only = true : !llvm.ptr<3>, !llvm.ptr
  // CHECK-NEXT: "@$7 cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.im2col [$0], [$1, {$2,$3,$4} ], [$5],{$6};"
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x, %y, %x] im2col[%h] predicate = %p mode = im2col : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: bytes.multicast::cluster.cta_group::2.L2::cache_hint [$0], [$1, {$2} ], [$3], $4, $5;", "l,l,r,r,h,l,b"
  nvvm.cp.async.bulk.tensor.shared.cluster.global %to, %map, %bar, box[%x] multicast_mask = %h l2_cache_hint = %hint predicate = %p group = cta_2 : !llvm.ptr<7>, !llvm.ptr
  // CHECK-NEXT: .prefetch.tile.2d(ptr %1, i32 %3, i32 %4, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y] : !llvm.ptr
  // CHECK-NEXT: .prefetch.im2col.3d(ptr %1, i32 %3, i32 %4, i32 %3, i16 %5, i64 %6, i1 true)
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %x] im2col[%h] l2_cache_hint = %hint : !llvm.ptr
  // CHECK-NEXT: .prefetch.im2col.w.3d(
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %x] im2col[%h, %h] mode = im2col_w : !llvm.ptr
  // CHECK-NEXT: .prefetch.im2col.w.128.3d(
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %x] im2col[%h, %h] mode = im2col_w_128 : !llvm.ptr
  // CHECK-NEXT: .prefetch.tile.gather4.2d(
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%x, %y, %y, %y, %y] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @tensor_stores(
llvm.func @tensor_stores(%map: !llvm.ptr, %from: !llvm.ptr<3>, %x: i32, %y: i32, %hint: i64, %p: i1, %global_map: !llvm.ptr<1>) {
  // CHECK-NEXT: .s2g.tile.2d(ptr addrspace(3) %1, ptr %0, i32 %2, i32 %3, i64 %4, i1 true)
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %from, box[%x, %y] l2_cache_hint = %hint : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: .s2g.im2col.3d(
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %from, box[%x, %y, %x] mode = im2col : !llvm.ptr, <3>
  // CHECK-NEXT: .s2g.tile.scatter4.2d(
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %from, box[%x, %y, %y, %y, %y] mode = tile_scatter4 : !llvm.ptr, <3>
  // CHECK-NEXT: "@$4 cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [$0, {$2, $3} ], [$1];", "l,r,r,r,b"
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %from, box[%x, %y], predicate = %p : !llvm.ptr, !llvm.ptr<3>, i32, i32, i1
  // CHECK-NEXT: "@$3 cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [$0, {$2} ], [$1];", "l,r,r,b"
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%map, %from, %x, %p) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> : (!llvm.ptr, !llvm.ptr<3>, i32, i1) -> ()
  // CHECK-NEXT: .reduce.add.tile.1d(ptr addrspace(3) %1, ptr %0, i32 %2, i64 0, i1 false)
  nvvm.cp.async.bulk.tensor.reduce %map, %from, box[%x] {redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, !llvm.ptr<3>
  // CHECK-NEXT: %8 = addrspacecast ptr addrspace(1) %6 to ptr
  // CHECK-NEXT: .reduce.max.im2col.3d(ptr addrspace(3) %1, ptr %8,
  nvvm.cp.async.bulk.tensor.reduce %global_map, %from, box[%x, %y, %x], reduction = max mode = im2col : !llvm.ptr<1>, <3>
  llvm.return
}

// CHECK-LABEL: @prefetches(
llvm.func @prefetches(%generic: !llvm.ptr, %global: !llvm.ptr<1>, %constant: !llvm.ptr<4>, %local: !llvm.ptr<5>, %p: i1) {
  // CHECK-NEXT: @llvm.nvvm.prefetch.L1(ptr %0)
  nvvm.prefetch level = L1, %generic : !llvm.ptr
  // CHECK-NEXT: @llvm.nvvm.prefetch.local.L2(ptr addrspace(5) %3)
  nvvm.prefetch level = L2, %local : !llvm.ptr<5>
  // CHECK-NEXT: @llvm.nvvm.prefetchu.L1(ptr %0)
  nvvm.prefetch level = L1 uniform, %generic : !llvm.ptr
  // CHECK-NEXT: @llvm.nvvm.prefetch.global.L2.evict.last(ptr addrspace(1) %1)
  nvvm.prefetch level = L2, evict_priority = evict_last, %global : !llvm.ptr<1>
  // CHECK-NEXT: @llvm.nvvm.prefetch.global.L2.evict.normal(ptr addrspace(1) %1)
  nvvm.prefetch level = L2, %global, evict_priority = evict_normal : !llvm.ptr<1>
  // CHECK-NEXT: @llvm.nvvm.prefetch.tensormap.p4(ptr addrspace(4) %2)
  nvvm.prefetch tensormap, %constant : !llvm.ptr<4>
  // CHECK-NEXT: %6 = addrspacecast ptr %0 to ptr addrspace(101)
  // CHECK-NEXT: @llvm.nvvm.prefetch.tensormap.p101(ptr addrspace(101) %6)
  nvvm.prefetch tensormap in_param_space, %generic : !llvm.ptr
  // CHECK-NEXT: "@$1 prefetch.tensormap [$0];", "l,b"(ptr %0, i1 %4)
  nvvm.prefetch.tensormap %generic, predicate = %p : !llvm.ptr, i1
  // CHECK-NEXT: "@$1 prefetch.const.tensormap [$0];", "l,b"(ptr addrspace(4) %2, i1 %4)
  nvvm.prefetch tensormap, %constant, predicate = %p : !llvm.ptr<4>, i1
  llvm.return
}

// CHECK-LABEL: @tensor_maps(
llvm.func @tensor_maps(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %n: i32, %wide: i64) {
  // CHECK-NEXT: @llvm.nvvm.tensormap.replace.global.address.p1(ptr addrspace(1) %0, i64 %3)
  nvvm.tensormap.replace field = global_address, new_value = %wide in %global : !llvm.ptr<1>, i64
  // CHECK-NEXT: .replace.rank.p3(ptr addrspace(3) %1, i32 %2)
  "nvvm.tensormap.replace"(%shared, %n) <{field = #nvvm<tensormap_field rank>}> : (!llvm.ptr<3>, i32) -> ()
  // CHECK-NEXT: .replace.box.dim.p3(ptr addrspace(3) %1, i32 0, i32 %2)
  nvvm.tensormap.replace field = box_dim[0], new_value = %n in %shared : !llvm.ptr<3>, i32
  // CHECK-NEXT: .replace.global.dim.p3(ptr addrspace(3) %1, i32 1, i32 %2)
  nvvm.tensormap.replace field = global_dim[1], new_value = %n in %shared : !llvm.ptr<3>, i32
  // CHECK-NEXT: .replace.global.stride.p3(ptr addrspace(3) %1, i32 2, i64 %3)
  nvvm.tensormap.replace field = global_stride[2], new_value = %wide in %shared : !llvm.ptr<3>, i64
  // CHECK-NEXT: .replace.element.stride.p3(ptr addrspace(3) %1, i32 4, i32 %2)
  nvvm.tensormap.replace field = element_stride[4], new_value = %n in %shared : !llvm.ptr<3>, i32
  // CHECK-NEXT: .replace.elemtype.p3({{.*}} i32 12)
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<tf32.ftz> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.elemtype.p3({{.*}} i32 6)
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<f16> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.elemtype.p3({{.*}} i32 13)
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<b4x16> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.interleave.layout.p3({{.*}} i32 2)
  nvvm.tensormap.replace field = interleave_layout, new_value = #nvvm.tensormap_interleave_layout<b32> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.swizzle.mode.p3({{.*}} i32 3)
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b128> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.swizzle.mode.p3({{.*}} i32 4)
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b96> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.swizzle.atomicity.p3({{.*}} i32 2)
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b32_flip_b8> in %shared : !llvm.ptr<3>
  // CHECK-NEXT: .replace.fill.mode.p3({{.*}} i32 0)
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_fill_mode<zero> in %shared : !llvm.ptr<3>
  llvm.return
}
