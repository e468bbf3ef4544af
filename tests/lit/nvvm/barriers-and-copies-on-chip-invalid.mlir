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
