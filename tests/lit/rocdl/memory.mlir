// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @op_cluster_load_async_to_lds_b128(
llvm.func @op_cluster_load_async_to_lds_b128(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>, %mask: i32) {
  // CHECK-NEXT: call void @llvm.amdgcn.cluster.load.async.to.lds.b128(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 2, i32 %2)
  rocdl.cluster.load.async.to.lds.b128 %globalPtr, %ldsPtr, 16, 2, %mask : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_cluster_load_async_to_lds_b32(
llvm.func @op_cluster_load_async_to_lds_b32(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>, %mask: i32) {
  // CHECK-NEXT: call void @llvm.amdgcn.cluster.load.async.to.lds.b32(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 2, i32 %2)
  rocdl.cluster.load.async.to.lds.b32 %globalPtr, %ldsPtr, 16, 2, %mask : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_cluster_load_async_to_lds_b64(
llvm.func @op_cluster_load_async_to_lds_b64(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>, %mask: i32) {
  // CHECK-NEXT: call void @llvm.amdgcn.cluster.load.async.to.lds.b64(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 2, i32 %2)
  rocdl.cluster.load.async.to.lds.b64 %globalPtr, %ldsPtr, 16, 2, %mask : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_cluster_load_async_to_lds_b8(
llvm.func @op_cluster_load_async_to_lds_b8(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>, %mask: i32) {
  // CHECK-NEXT: call void @llvm.amdgcn.cluster.load.async.to.lds.b8(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 2, i32 %2)
  rocdl.cluster.load.async.to.lds.b8 %globalPtr, %ldsPtr, 16, 2, %mask : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_ds_atomic_async_barrier_arrive_b64(
llvm.func @op_ds_atomic_async_barrier_arrive_b64(%barrierPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.ds.atomic.async.barrier.arrive.b64(ptr addrspace(3) %0)
  rocdl.ds.atomic.async.barrier.arrive.b64 %barrierPtr : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_ds_atomic_barrier_arrive_rtn_b64(
llvm.func @op_ds_atomic_barrier_arrive_rtn_b64(%barrierPtr: !llvm.ptr<3>, %val: i64) {
  // CHECK-NEXT: call i64 @llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64(ptr addrspace(3) %0, i64 %1)
  %res = rocdl.ds.atomic.barrier.arrive.rtn.b64 %barrierPtr, %val : !llvm.ptr<3>, i64 -> i64
  llvm.return
}

// CHECK-LABEL: @op_ds_load_tr16_b128(
llvm.func @op_ds_load_tr16_b128(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.ds.load.tr16.b128.v8f16(ptr addrspace(3) %0)
  %res = rocdl.ds.load.tr16.b128 %ptr : !llvm.ptr<3> -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_ds_load_tr4_b64(
llvm.func @op_ds_load_tr4_b64(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.ds.load.tr4.b64.v2i32(ptr addrspace(3) %0)
  %res = rocdl.ds.load.tr4.b64 %ptr : !llvm.ptr<3> -> vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_ds_load_tr6_b96(
llvm.func @op_ds_load_tr6_b96(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.ds.load.tr6.b96.v3i32(ptr addrspace(3) %0)
  %res = rocdl.ds.load.tr6.b96 %ptr : !llvm.ptr<3> -> vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_ds_load_tr8_b64(
llvm.func @op_ds_load_tr8_b64(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.ds.load.tr8.b64.v2i32(ptr addrspace(3) %0)
  %res = rocdl.ds.load.tr8.b64 %ptr : !llvm.ptr<3> -> vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_ds_read_tr16_b64(
llvm.func @op_ds_read_tr16_b64(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <4 x half> @llvm.amdgcn.ds.read.tr16.b64.v4f16(ptr addrspace(3) %0)
  %res = rocdl.ds.read.tr16.b64 %ptr : <3> -> vector<4xf16>
  llvm.return
}

// CHECK-LABEL: @op_ds_read_tr4_b64(
llvm.func @op_ds_read_tr4_b64(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.ds.read.tr4.b64.v2i32(ptr addrspace(3) %0)
  %res = rocdl.ds.read.tr4.b64 %ptr : <3> -> vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_ds_read_tr6_b96(
llvm.func @op_ds_read_tr6_b96(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.ds.read.tr6.b96.v3i32(ptr addrspace(3) %0)
  %res = rocdl.ds.read.tr6.b96 %ptr : <3> -> vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_ds_read_tr8_b64(
llvm.func @op_ds_read_tr8_b64(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.ds.read.tr8.b64.v2i32(ptr addrspace(3) %0)
  %res = rocdl.ds.read.tr8.b64 %ptr : <3> -> vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_flat_prefetch(
llvm.func @op_flat_prefetch(%ptr: !llvm.ptr) {
  // CHECK-NEXT: call void @llvm.amdgcn.flat.prefetch(ptr %0, i32 8)
  rocdl.flat.prefetch %ptr, scope 8 : !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @op_global_load_async_lds(
llvm.func @op_global_load_async_lds(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 16, i32 1)
  rocdl.global.load.async.lds %globalPtr, %ldsPtr, 4, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_load_async_to_lds_b128(
llvm.func @op_global_load_async_to_lds_b128(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.load.async.to.lds.b128(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.load.async.to.lds.b128 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_load_async_to_lds_b32(
llvm.func @op_global_load_async_to_lds_b32(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.load.async.to.lds.b32 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_load_async_to_lds_b64(
llvm.func @op_global_load_async_to_lds_b64(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.load.async.to.lds.b64(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.load.async.to.lds.b64 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_load_async_to_lds_b8(
llvm.func @op_global_load_async_to_lds_b8(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.load.async.to.lds.b8(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.load.async.to.lds.b8 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_load_lds(
llvm.func @op_global_load_lds(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 16, i32 1)
  rocdl.global.load.lds %globalPtr, %ldsPtr, 4, 16, 1
  llvm.return
}

// CHECK-LABEL: @op_global_load_tr_b128(
llvm.func @op_global_load_tr_b128(%ptr: !llvm.ptr<1>) {
  // CHECK-NEXT: call <8 x half> @llvm.amdgcn.global.load.tr.b128.v8f16(ptr addrspace(1) %0)
  %res = rocdl.global.load.tr.b128 %ptr : !llvm.ptr<1> -> vector<8xf16>
  llvm.return
}

// CHECK-LABEL: @op_global_load_tr_b64(
llvm.func @op_global_load_tr_b64(%ptr: !llvm.ptr<1>) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.global.load.tr.b64.v2i32(ptr addrspace(1) %0)
  %res = rocdl.global.load.tr.b64 %ptr : !llvm.ptr<1> -> vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_global_load_tr4_b64(
llvm.func @op_global_load_tr4_b64(%ptr: !llvm.ptr<1>) {
  // CHECK-NEXT: call <2 x i32> @llvm.amdgcn.global.load.tr4.b64.v2i32(ptr addrspace(1) %0)
  %res = rocdl.global.load.tr4.b64 %ptr : !llvm.ptr<1> -> vector<2xi32>
  llvm.return
}

// CHECK-LABEL: @op_global_load_tr6_b96(
llvm.func @op_global_load_tr6_b96(%ptr: !llvm.ptr<1>) {
  // CHECK-NEXT: call <3 x i32> @llvm.amdgcn.global.load.tr6.b96.v3i32(ptr addrspace(1) %0)
  %res = rocdl.global.load.tr6.b96 %ptr : !llvm.ptr<1> -> vector<3xi32>
  llvm.return
}

// CHECK-LABEL: @op_global_prefetch(
llvm.func @op_global_prefetch(%ptr: !llvm.ptr<1>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.prefetch(ptr addrspace(1) %0, i32 8)
  rocdl.global.prefetch %ptr, scope 8 : !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: @op_global_store_async_from_lds_b128(
llvm.func @op_global_store_async_from_lds_b128(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.store.async.from.lds.b128(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.store.async.from.lds.b128 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_store_async_from_lds_b32(
llvm.func @op_global_store_async_from_lds_b32(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.store.async.from.lds.b32(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.store.async.from.lds.b32 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_store_async_from_lds_b64(
llvm.func @op_global_store_async_from_lds_b64(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.store.async.from.lds.b64(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.store.async.from.lds.b64 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_global_store_async_from_lds_b8(
llvm.func @op_global_store_async_from_lds_b8(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.global.store.async.from.lds.b8(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 16, i32 1)
  rocdl.global.store.async.from.lds.b8 %globalPtr, %ldsPtr, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_load_async_to_lds(
llvm.func @op_load_async_to_lds(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.load.async.to.lds.p1(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 16, i32 1)
  rocdl.load.async.to.lds %globalPtr, %ldsPtr, 4, 16, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_load_to_lds(
llvm.func @op_load_to_lds(%globalPtr: !llvm.ptr<1>, %ldsPtr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.load.to.lds.p1(ptr addrspace(1) %0, ptr addrspace(3) %1, i32 4, i32 16, i32 1)
  rocdl.load.to.lds %globalPtr, %ldsPtr, 4, 16, 1 : <1>
  llvm.return
}

// CHECK-LABEL: @op_tensor_load_to_lds(
llvm.func @op_tensor_load_to_lds(%dgroup0: vector<4xi32>, %dgroup1: vector<8xi32>, %dgroup2: vector<4xi32>, %dgroup3: vector<4xi32>) {
  // CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %2, <4 x i32> %3, i32 8)
  rocdl.tensor.load.to.lds %dgroup0, %dgroup1, %dgroup2, %dgroup3 cachepolicy 8 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_tensor_load_to_lds_d2(
llvm.func @op_tensor_load_to_lds_d2(%dgroup0: vector<4xi32>, %dgroup1: vector<8xi32>) {
  // CHECK-NEXT: call void @llvm.amdgcn.tensor.load.to.lds.d2(<4 x i32> %0, <8 x i32> %1, i32 8)
  rocdl.tensor.load.to.lds.d2 %dgroup0, %dgroup1 cachepolicy 8 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_tensor_store_from_lds(
llvm.func @op_tensor_store_from_lds(%dgroup0: vector<4xi32>, %dgroup1: vector<8xi32>, %dgroup2: vector<4xi32>, %dgroup3: vector<4xi32>) {
  // CHECK-NEXT: call void @llvm.amdgcn.tensor.store.from.lds(<4 x i32> %0, <8 x i32> %1, <4 x i32> %2, <4 x i32> %3, i32 8)
  rocdl.tensor.store.from.lds %dgroup0, %dgroup1, %dgroup2, %dgroup3 cachepolicy 8 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_tensor_store_from_lds_d2(
llvm.func @op_tensor_store_from_lds_d2(%dgroup0: vector<4xi32>, %dgroup1: vector<8xi32>) {
  // CHECK-NEXT: call void @llvm.amdgcn.tensor.store.from.lds.d2(<4 x i32> %0, <8 x i32> %1, i32 8)
  rocdl.tensor.store.from.lds.d2 %dgroup0, %dgroup1 cachepolicy 8 : vector<4xi32>, vector<8xi32>
  llvm.return
}

// CHECK-LABEL: @op_make_buffer_rsrc(
llvm.func @op_make_buffer_rsrc(%base: !llvm.ptr<1>, %stride: i16, %numRecords: i64, %flags: i32) {
  // CHECK-NEXT: call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %0, i16 %1, i64 %2, i32 %3)
  %res = rocdl.make.buffer.rsrc %base, %stride, %numRecords, %flags : <1> to <8>
  llvm.return
}

// CHECK-LABEL: @op_ptr_s_buffer_load(
llvm.func @op_ptr_s_buffer_load(%rsrc: !llvm.ptr<8>, %soffset: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.ptr.s.buffer.load.i32(ptr addrspace(8) %0, i32 %1, i32 1)
  %res = rocdl.ptr.s.buffer.load %rsrc, %soffset, 1 : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_atomic_cmpswap(
llvm.func @op_raw_buffer_atomic_cmpswap(%src: i32, %cmp: i32, %rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.buffer.atomic.cmpswap.i32(i32 %0, i32 %1, <4 x i32> %2, i32 %3, i32 %4, i32 1)
  %res = rocdl.raw.buffer.atomic.cmpswap(%src, %cmp, %rsrc, %voffset, %soffset, %aux) : i32, vector<4xi32>
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_atomic_fadd(
llvm.func @op_raw_buffer_atomic_fadd(%vdata: f32, %rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call float @llvm.amdgcn.raw.buffer.atomic.fadd.f32(float %0, <4 x i32> %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.buffer.atomic.fadd %vdata, %rsrc, %voffset, %soffset, %aux : f32
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_atomic_fmax(
llvm.func @op_raw_buffer_atomic_fmax(%vdata: f32, %rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call float @llvm.amdgcn.raw.buffer.atomic.fmax.f32(float %0, <4 x i32> %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.buffer.atomic.fmax %vdata, %rsrc, %voffset, %soffset, %aux : f32
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_atomic_smax(
llvm.func @op_raw_buffer_atomic_smax(%vdata: i32, %rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.buffer.atomic.smax.i32(i32 %0, <4 x i32> %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.buffer.atomic.smax %vdata, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_atomic_umin(
llvm.func @op_raw_buffer_atomic_umin(%vdata: i32, %rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.buffer.atomic.umin.i32(i32 %0, <4 x i32> %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.buffer.atomic.umin %vdata, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_load(
llvm.func @op_raw_buffer_load(%rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %0, i32 %1, i32 %2, i32 1)
  %res = rocdl.raw.buffer.load %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_buffer_store(
llvm.func @op_raw_buffer_store(%vdata: i32, %rsrc: vector<4xi32>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call void @llvm.amdgcn.raw.buffer.store.i32(i32 %0, <4 x i32> %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.buffer.store %vdata, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_atomic_cmpswap(
llvm.func @op_raw_ptr_buffer_atomic_cmpswap(%src: i32, %cmp: i32, %rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap.i32(i32 %0, i32 %1, ptr addrspace(8) %2, i32 %3, i32 %4, i32 1)
  %res = rocdl.raw.ptr.buffer.atomic.cmpswap %src, %cmp, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_atomic_fadd(
llvm.func @op_raw_ptr_buffer_atomic_fadd(%vdata: f32, %rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call float @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.f32(float %0, ptr addrspace(8) %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.ptr.buffer.atomic.fadd %vdata, %rsrc, %voffset, %soffset, %aux : f32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_atomic_fmax(
llvm.func @op_raw_ptr_buffer_atomic_fmax(%vdata: f32, %rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call float @llvm.amdgcn.raw.ptr.buffer.atomic.fmax.f32(float %0, ptr addrspace(8) %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.ptr.buffer.atomic.fmax %vdata, %rsrc, %voffset, %soffset, %aux : f32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_atomic_smax(
llvm.func @op_raw_ptr_buffer_atomic_smax(%vdata: i32, %rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.smax.i32(i32 %0, ptr addrspace(8) %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.ptr.buffer.atomic.smax %vdata, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_atomic_umin(
llvm.func @op_raw_ptr_buffer_atomic_umin(%vdata: i32, %rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.umin.i32(i32 %0, ptr addrspace(8) %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.ptr.buffer.atomic.umin %vdata, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_load(
llvm.func @op_raw_ptr_buffer_load(%rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %0, i32 %1, i32 %2, i32 1)
  %res = rocdl.raw.ptr.buffer.load %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_load_async_lds(
llvm.func @op_raw_ptr_buffer_load_async_lds(%rsrc: !llvm.ptr<8>, %ldsPtr: !llvm.ptr<3>, %voffset: i32, %soffset: i32) {
  %size = llvm.mlir.constant(4 : i32) : i32
  %byteOffset = llvm.mlir.constant(16 : i32) : i32
  // CHECK-NEXT: call void @llvm.amdgcn.raw.ptr.buffer.load.async.lds(ptr addrspace(8) %0, ptr addrspace(3) %1, i32 4, i32 %2, i32 %3, i32 16, i32 1)
  rocdl.raw.ptr.buffer.load.async.lds %rsrc, %ldsPtr, %size, %voffset, %soffset, %byteOffset, 1
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_load_lds(
llvm.func @op_raw_ptr_buffer_load_lds(%rsrc: !llvm.ptr<8>, %ldsPtr: !llvm.ptr<3>, %voffset: i32, %soffset: i32) {
  %size = llvm.mlir.constant(4 : i32) : i32
  %byteOffset = llvm.mlir.constant(16 : i32) : i32
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %0, ptr addrspace(3) %1, i32 4, i32 %2, i32 %3, i32 16, i32 1)
  rocdl.raw.ptr.buffer.load.lds %rsrc, %ldsPtr, %size, %voffset, %soffset, %byteOffset, %aux
  llvm.return
}

// CHECK-LABEL: @op_raw_ptr_buffer_store(
llvm.func @op_raw_ptr_buffer_store(%vdata: i32, %rsrc: !llvm.ptr<8>, %voffset: i32, %soffset: i32) {
  %aux = llvm.mlir.constant(1 : i32) : i32
  // CHECK-NEXT: call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 %0, ptr addrspace(8) %1, i32 %2, i32 %3, i32 1)
  rocdl.raw.ptr.buffer.store %vdata, %rsrc, %voffset, %soffset, %aux : i32
  llvm.return
}
