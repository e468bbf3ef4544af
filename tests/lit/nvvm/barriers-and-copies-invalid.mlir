// RUN: mlir-translate --split-input-file --verify-diagnostics %s

llvm.func @barriers(%i: i32) {
  // expected-error @below {{a thread count needs a barrier id}}
  nvvm.barrier number_of_threads = %i
  // expected-error @below {{it reduces only at barrier 0}}
  %a = nvvm.barrier id = %i #nvvm.reduction<and> %i -> i32
  // expected-error @below {{only a reduction has a result}}
  %b = nvvm.barrier -> i32
  // expected-error @below {{a reduction and the value to reduce must come together}}
  nvvm.barrier {reductionOp = #nvvm.reduction<or>}
  llvm.return
}

// -----

llvm.func @mbarriers(%own: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %i: i32, %p: i1) {
  // expected-error @below {{an mbarrier has no scope gpu}}
  nvvm.mbarrier.expect_tx %own, %i scope = gpu : !llvm.ptr<3>, i32
  // expected-error @below {{cannot return its state}}
  %a = nvvm.mbarrier.arrive %remote : !llvm.ptr<7> -> i64
  // expected-error @below {{a predicate does not go with 'relaxed'}}
  nvvm.mbarrier.arrive.expect_tx %own, %i, predicate = %p {relaxed = true} : !llvm.ptr<3>, i32, i1
  // expected-error @below {{a predicate does not go with a result}}
  %b = nvvm.mbarrier.arrive.expect_tx %own, %i, predicate = %p : !llvm.ptr<3>, i32, i1 -> i64
  llvm.return
}

// -----

llvm.func @only_in_main(%own: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %i: i32) {
  // expected-error @below {{LLVM 22 lacks other layouts of an mbarrier}}
  nvvm.mbarrier.init %own, %i layout = 1 : !llvm.ptr<3>, i32
  // expected-error @below {{LLVM 22 lacks multicast mbarriers}}
  nvvm.mbarrier.arrive %remote multicast_mask = %i : !llvm.ptr<7>
  llvm.return
}

// -----

llvm.func @fences() {
  // expected-error @below {{no two-way fence for the proxy tensormap}}
  nvvm.fence.proxy <tensormap>
  // expected-error @below {{async.shared needs a space}}
  nvvm.fence.proxy <async.shared>
  // expected-error @below {{the proxy async takes no space}}
  nvvm.fence.proxy <async>, space = <cta>
  // expected-error @below {{to_proxy cannot be async}}
  nvvm.fence.proxy.release cta to_proxy = <async>
  // expected-error @below {{to_proxy cannot be tensormap}}
  nvvm.fence.proxy.sync_restrict <acquire> to_proxy = <tensormap>
  // expected-error @below {{the order cannot be sc}}
  nvvm.fence.sync_restrict <sc>
  llvm.return
}

// -----

llvm.func @misspelt() {
  // expected-error @below {{did you mean 'async.global'?}}
  nvvm.fence.proxy <async.globl>
  // expected-error @below {{did you mean 'launch_dependents'?}}
  nvvm.griddepcontrol launch_dependants
  llvm.return
}

// -----

llvm.func @constants(%map: !llvm.ptr, %i: i32) {
  %c64 = llvm.mlir.constant(64 : i32) : i32
  // expected-error @below {{the size must be a constant}}
  nvvm.fence.proxy.acquire cta %map, %i
  // expected-error @below {{the size cannot be 64}}
  nvvm.fence.proxy.acquire cta %map, %c64
  // expected-warning @below {{the barrier's id cannot be 64}}
  nvvm.barrier id = %c64
  // expected-warning @below {{the number of pending groups cannot be -1}}
  nvvm.cp.async.wait.group -1
  llvm.return
}

// -----

llvm.func @copies(%own: !llvm.ptr<3>, %remote: !llvm.ptr<7>, %global: !llvm.ptr<1>, %map: !llvm.ptr, %i: i32, %h: i16, %l: i64, %p: i1) {
  // expected-error @below {{cg copies 16 bytes, not 8}}
  nvvm.cp.async.shared.global %own, %global, 8, cache = cg : !llvm.ptr<3>, !llvm.ptr<1>
  // expected-error @below {{a copy has no cache mode cv}}
  nvvm.cp.async.shared.global %own, %global, 8, cache = cv : !llvm.ptr<3>, !llvm.ptr<1>
  // expected-error @below {{--mlir-version 20}}
  nvvm.cp.async.bulk.shared.cluster.global %own, %global, %own, %i multicast_mask = %h : !llvm.ptr<3>, !llvm.ptr<1>
  // expected-error @below {{the mode im2col cannot take 2 coordinates}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%i, %i] mode = im2col : !llvm.ptr
  // expected-error @below {{takes 2 im2col offsets, not 1}}
  nvvm.cp.async.bulk.tensor.prefetch %map, box[%i, %i, %i, %i] im2col[%h] : !llvm.ptr
  // expected-error @below {{a copy to this CTA needs a destination in !llvm.ptr<3>}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %remote, %map, %own, box[%i] cta_only = true : !llvm.ptr<7>, !llvm.ptr
  // expected-error @below {{a copy to this CTA alone takes no group}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %own, %map, %own, box[%i] cta_only = true group = cta_1 : !llvm.ptr<3>, !llvm.ptr
  // expected-error @below {{a predicate does not go with a cache hint}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %own, box[%i] l2_cache_hint = %l predicate = %p : !llvm.ptr, <3>
  // expected-error @below {{a reduction has no mode tile_scatter4}}
  nvvm.cp.async.bulk.tensor.reduce %map, %own, box[%i], reduction = add mode = tile_scatter4 : !llvm.ptr, <3>
  llvm.return
}

// -----

llvm.func @destination(%own: !llvm.ptr<3>, %map: !llvm.ptr, %i: i32) {
  // expected-error @below {{a copy to the cluster needs a destination in !llvm.ptr<7>}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %own, %map, %own, box[%i] {isCTAOnly = false} : !llvm.ptr<3>, !llvm.ptr
  llvm.return
}

// -----

llvm.func @others(%own: !llvm.ptr<3>, %generic: !llvm.ptr, %i: i32, %answer: i128) {
  // expected-error @below {{a thread cannot own 100 registers}}
  nvvm.setmaxregister increase 100
  // expected-error @below {{either an id or a mask}}
  nvvm.pmevent id = 0 mask = 1
  // expected-error @below {{!llvm.ptr<3> maps to !llvm.ptr<7>, not !llvm.ptr}}
  %a = nvvm.mapa %own, %i : !llvm.ptr<3> -> !llvm.ptr
  // expected-error @below {{is_canceled gives i1, not i32}}
  %b = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i32
  // expected-error @below {{an eviction priority needs !llvm.ptr<1>}}
  nvvm.prefetch level = L2, evict_priority = evict_last, %generic : !llvm.ptr
  // expected-error @below {{box_dim needs a dimension}}
  nvvm.tensormap.replace field = box_dim, new_value = %i in %own : !llvm.ptr<3>, i32
  // expected-error @below {{rank takes no dimension}}
  nvvm.tensormap.replace field = rank[0], new_value = %i in %own : !llvm.ptr<3>, i32
  // expected-error @below {{global_address takes a %value of type i64}}
  nvvm.tensormap.replace field = global_address, new_value = %i in %own : !llvm.ptr<3>, i32
  // expected-error @below {{fill_mode takes a #nvvm.tensormap_fill_mode<...>}}
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_elemtype<u8> in %own : !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%map: !llvm.ptr, %own: !llvm.ptr<3>, %i: i32) {
  // expected-error @below {{LLVM 22 lacks the store mode im2col_w}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %own, box[%i, %i, %i] mode = im2col_w : !llvm.ptr, !llvm.ptr<3>
  llvm.return
}
