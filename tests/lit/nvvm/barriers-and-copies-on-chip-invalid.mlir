// RUN: mlir-translate --target sm_90 --split-input-file --verify-diagnostics %s

llvm.func @variants(%own: !llvm.ptr<3>, %global: !llvm.ptr<1>, %map: !llvm.ptr, %i: i32, %h: i16) {
  // expected-error @below {{use sm_90a}}
  nvvm.setmaxregister increase 232
  // expected-error @below {{does not exist on sm_90}}
  nvvm.cp.async.bulk.global.shared.cta %global, %own, %i byte_mask = %h : !llvm.ptr<1>, !llvm.ptr<3>
  // expected-error @below {{does not exist on sm_90}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%i, %i, %i, %i, %i] mode = tile_gather4 : !llvm.ptr
  llvm.return
}

// -----

llvm.func @constants(%own: !llvm.ptr<3>, %global: !llvm.ptr<1>, %id: i32) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c24 = llvm.mlir.constant(24 : i32) : i32
  %mega = llvm.mlir.constant(1048576 : i32) : i32
  // expected-error @below {{the barrier's id cannot be 24}}
  nvvm.barrier id = %c24
  // expected-warning @below {{the number of threads cannot be 24}}
  nvvm.barrier id = %id number_of_threads = %c24
  // expected-warning @below {{the number of threads cannot be 0}}
  nvvm.barrier.arrive number_of_threads = %c0
  // expected-warning @below {{the number of arrivals cannot be 0}}
  nvvm.mbarrier.init %own, %c0 : !llvm.ptr<3>, i32
  // expected-warning @below {{the number of bytes cannot be 1048576}}
  nvvm.mbarrier.arrive.expect_tx %own, %mega : !llvm.ptr<3>, i32
  // expected-warning @below {{the phase's parity cannot be 24}}
  %done = nvvm.mbarrier.try_wait %own, %c24 : !llvm.ptr<3>, i32 -> i1
  // expected-warning @below {{the size of the source cannot be 24}}
  nvvm.cp.async.shared.global %own, %global, 16, cache = cg, %c24 : !llvm.ptr<3>, !llvm.ptr<1>, i32
  // expected-warning @below {{use a multiple of 16}}
  nvvm.cp.async.bulk.prefetch %global, %c24 : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @the_variant_is_named(%other: !llvm.ptr<7>, %own: !llvm.ptr<3>, %map: !llvm.ptr, %i: i32, %f: f32) {
  // expected-error @below {{does not exist on sm_90 with a CTA group}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %other, %map, %own, box[%i] group = cta_2 : !llvm.ptr<7>, !llvm.ptr
  // expected-error @below {{does not exist on sm_90 with f32}}
  %most = nvvm.redux.sync fmax %f, %i : f32 -> f32
  llvm.return
}

// -----

llvm.func @masks_and_ranks(%other: !llvm.ptr<7>, %own: !llvm.ptr<3>, %global: !llvm.ptr<1>, %i: i32) {
  %nobody = llvm.mlir.constant(0 : i16) : i16
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c32 = llvm.mlir.constant(32 : i32) : i32
  %negative = llvm.mlir.constant(-16 : i32) : i32
  // expected-warning @below {{the multicast mask names no CTA}}
  nvvm.cp.async.bulk.shared.cluster.global %other, %global, %own, %i multicast_mask = %nobody : !llvm.ptr<7>, !llvm.ptr<1>
  // expected-warning @below {{the number of bytes cannot be -16}}
  nvvm.cp.async.bulk.prefetch %global, %negative : !llvm.ptr<1>
  // expected-warning @below {{a CTA's rank in its cluster cannot be 32}}
  %far = nvvm.mapa %own, %c32 : !llvm.ptr<3> -> !llvm.ptr<7>
  // expected-warning @below {{the mask names no lane}}
  nvvm.bar.warp.sync %c0 : i32
  // expected-warning @below {{the clamp 32 is cut to five bits}}
  %down = nvvm.shfl.sync down %i, %i, %i, %c32 : i32 -> i32
  %up = nvvm.shfl.sync up %i, %i, %i, %c0 : i32 -> i32
  llvm.return
}
