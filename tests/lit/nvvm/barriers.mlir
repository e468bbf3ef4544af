// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK-LABEL: @cta_barriers(
llvm.func @cta_barriers(%id: i32, %n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier0
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  nvvm.barrier loc("kernel.py":3:1)
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 %0)
  nvvm.barrier id = %id
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 %0, i32 %1)
  nvvm.barrier id = %id number_of_threads = %n
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.all(i32 0)
  nvvm.barrier {aligned = false}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.count(i32 %0, i32 %1)
  nvvm.barrier number_of_threads = %n aligned = false id = %id
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.count(i32 0, i32 %1)
  nvvm.barrier number_of_threads = %n {aligned = false}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.count(i32 0, i32 %0)
  nvvm.barrier number_of_threads = %id {aligned = false}
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 0, i32 %1)
  "nvvm.barrier"(%n) <{aligned = true, operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
  // CHECK-NEXT: call void asm sideeffect "bar.arrive 0, $0;", "r"(i32 %1)
  nvvm.barrier.arrive number_of_threads = %n
  // CHECK-NEXT: call void asm sideeffect "bar.arrive $0, $1;", "r,r"(i32 %0, i32 %1)
  nvvm.barrier.arrive id = %id number_of_threads = %n
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.arrive.count(i32 %0, i32 %1)
  nvvm.barrier.arrive id = %id number_of_threads = %n aligned = false
  // CHECK-NEXT: call void @llvm.nvvm.barrier.cta.arrive.aligned.count(i32 0, i32 %1)
  nvvm.barrier.arrive number_of_threads = %n {aligned = true}
  llvm.return
}

// CHECK-LABEL: @reductions(
llvm.func @reductions(%id: i32, %vote: i32) {
  // CHECK-NEXT: %3 = icmp ne i32 %1, 0
  // CHECK-NEXT: %4 = call i1 @llvm.nvvm.barrier.cta.red.and.aligned.all(i32 0, i1 %3)
  // CHECK-NEXT: zext i1 %4 to i32
  %all = nvvm.barrier #nvvm.reduction<and> %vote -> i32
  // CHECK: call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 %6)
  %count = nvvm.barrier.reduction #nvvm.reduction<popc> %vote -> i32
  // CHECK: call i1 @llvm.nvvm.barrier.cta.red.or.all(i32 %0, i1 %8)
  %any = nvvm.barrier.reduction #nvvm.reduction<or> %vote id = %id -> i32 aligned = false
  // CHECK: %11 = icmp ne i32 %1, 0
  // CHECK: call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 %0, i1 %11)
  %generic = "nvvm.barrier.reduction"(%id, %vote) <{reductionOp = #nvvm.reduction<or>}> : (i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @mbarrier_life(
llvm.func @mbarrier_life(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %n: i32, %leader: i1) {
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %0, i32 %2)
  nvvm.mbarrier.init %shared, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.init(ptr %1, i32 %2)
  nvvm.mbarrier.init %generic, %n layout = 0 : !llvm.ptr, i32
  // CHECK-NEXT: asm sideeffect "@$2 mbarrier.init.shared.b64 [$0], $1;", "r,r,b"(ptr addrspace(3) %0, i32 %2, i1 %3)
  nvvm.mbarrier.init.shared %shared, %n, predicate = %leader : !llvm.ptr<3>, i32, i1
  // CHECK-NEXT: asm sideeffect "@$2 mbarrier.init.b64 [$0], $1;", "l,r,b"(ptr %1, i32 %2, i1 %3)
  nvvm.mbarrier.init %generic, %n layout = 0, predicate = %leader : !llvm.ptr, i32, i1
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.inval.shared(ptr addrspace(3) %0)
  nvvm.mbarrier.inval %shared : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @mbarrier_arrivals(
llvm.func @mbarrier_arrivals(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %remote: !llvm.ptr<7>, %n: i32, %leader: i1) {
  // CHECK-NEXT: %6 = addrspacecast ptr %1 to ptr addrspace(3)
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.shared(ptr addrspace(3) %6)
  %s0 = nvvm.mbarrier.arrive %generic : !llvm.ptr -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.scope.cta.space.cta(ptr addrspace(3) %0, i32 %3)
  nvvm.mbarrier.arrive %shared, %n : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster(ptr addrspace(7) %2, i32 1)
  nvvm.mbarrier.arrive %remote : !llvm.ptr<7>
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster(ptr addrspace(7) %2, i32 1)
  nvvm.mbarrier.arrive %remote scope = cluster relaxed = true : !llvm.ptr<7>
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta(ptr addrspace(3) %0, i32 1)
  %s1 = nvvm.mbarrier.arrive_drop %shared : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta(ptr addrspace(3) %0, i32 %3)
  %s2 = nvvm.mbarrier.arrive_drop %shared, %n {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3> -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.noComplete(ptr %1, i32 %3)
  %s3 = nvvm.mbarrier.arrive.nocomplete %generic, %n : !llvm.ptr, i32 -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.noComplete.shared(ptr addrspace(3) %0, i32 %3)
  %s4 = nvvm.mbarrier.arrive_drop.nocomplete %shared, %n : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %3)
  %s5 = nvvm.mbarrier.arrive.expect_tx %shared, %n : !llvm.ptr<3>, i32 -> i64
  // CHECK-NEXT: "@$2 mbarrier.arrive.expect_tx.shared.b64 _, [$0], $1;", "r,r,b"(ptr addrspace(3) %0, i32 %3, i1 %4)
  nvvm.mbarrier.arrive.expect_tx %shared, %n, predicate = %leader : !llvm.ptr<3>, i32, i1
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster(ptr addrspace(7) %2, i32 %3)
  nvvm.mbarrier.arrive_drop.expect_tx %remote, %n : !llvm.ptr<7>, i32
  // CHECK-NEXT: call i64 @llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta(
  nvvm.mbarrier.arrive_drop.expect_tx %shared, %n {relaxed = true} : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta(ptr addrspace(3) %0, i32 %3)
  nvvm.mbarrier.expect_tx %shared, %n : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster(ptr addrspace(7) %2, i32 %3)
  nvvm.mbarrier.complete_tx %remote, %n scope = cluster : !llvm.ptr<7>, i32
  llvm.return
}

// CHECK-LABEL: @mbarrier_waits(
llvm.func @mbarrier_waits(%bar: !llvm.ptr<3>, %state: i64, %parity: i32, %ticks: i32) {
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta(ptr addrspace(3) %0, i64 %1)
  %d0 = nvvm.mbarrier.test.wait %bar, %state : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta(ptr addrspace(3) %0, i32 %2)
  %d1 = nvvm.mbarrier.test.wait %bar, %parity : !llvm.ptr<3>, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.scope.cluster.space.cta(
  %d2 = nvvm.mbarrier.test.wait %bar, %state scope = cluster : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta(
  %d3 = nvvm.mbarrier.test.wait %bar, %parity relaxed = true : !llvm.ptr<3>, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta(ptr addrspace(3) %0, i64 %1)
  %d4 = nvvm.mbarrier.try_wait %bar, %state : !llvm.ptr<3>, i64 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta(ptr addrspace(3) %0, i32 %2, i32 %3)
  %d5 = nvvm.mbarrier.try_wait %bar, %parity, %ticks : !llvm.ptr<3>, i32, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta(
  %d6 = nvvm.mbarrier.try_wait %bar, %parity scope = cluster : !llvm.ptr<3>, i32 -> i1
  // CHECK-NEXT: call i1 @llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta(
  %d7 = nvvm.mbarrier.try_wait %bar, %state, %ticks {relaxed = true} : !llvm.ptr<3>, i64, i32 -> i1
  // CHECK-NEXT: mbarrier.try_wait.parity.shared.b64 P1, [$0], $1, $2;
  // CHECK-SAME: "r,r,r"(ptr addrspace(3) %0, i32 %2, i32 %3)
  nvvm.mbarrier.try_wait.parity %bar, %parity, %ticks : !llvm.ptr<3>, i32, i32
  llvm.return
}

// CHECK-LABEL: @fences(
llvm.func @fences(%map: !llvm.ptr) {
  // CHECK-NEXT: @llvm.nvvm.fence.sc.cluster()
  nvvm.fence.sc.cluster
  // CHECK-NEXT: @llvm.nvvm.membar.cta()
  nvvm.memory.barrier #nvvm.mem_scope<cta>
  // CHECK-NEXT: @llvm.nvvm.fence.sc.cluster()
  nvvm.memory.barrier cluster
  // CHECK-NEXT: @llvm.nvvm.membar.gl()
  nvvm.memory.barrier <gpu>
  // CHECK-NEXT: @llvm.nvvm.membar.sys()
  nvvm.memory.barrier sys
  // CHECK-NEXT: @llvm.nvvm.fence.mbarrier_init.release.cluster()
  nvvm.fence.mbarrier.init
  // CHECK-NEXT: @llvm.nvvm.fence.proxy.alias()
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>}
  // CHECK-NEXT: @llvm.nvvm.fence.proxy.async.global()
  nvvm.fence.proxy <{kind = #nvvm.proxy_kind<async.global>}>
  // CHECK-NEXT: @llvm.nvvm.fence.proxy.async.shared_cta()
  nvvm.fence.proxy <async.shared>, space = <cta>
  // CHECK-NEXT: @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()
  nvvm.fence.proxy.release <gpu> from_proxy = <generic> to_proxy = <tensormap>
  %size = llvm.mlir.constant(128 : i32) : i32
  // CHECK-NEXT: @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr %0, i32 128)
  nvvm.fence.proxy.acquire sys %map, %size
  // CHECK-NEXT: @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  nvvm.fence.sync_restrict {order = #nvvm.mem_order<acquire>}
  // CHECK-NEXT: @llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster()
  nvvm.fence.proxy.sync_restrict <release> to_proxy = <async>
  llvm.return
}

// CHECK-LABEL: @clusters(
llvm.func @clusters(%shared: !llvm.ptr<3>, %generic: !llvm.ptr, %bar: !llvm.ptr<3>, %rank: i32, %answer: i128) {
  // CHECK-NEXT: @llvm.nvvm.barrier.cluster.arrive()
  nvvm.cluster.arrive
  // CHECK-NEXT: @llvm.nvvm.barrier.cluster.arrive.relaxed.aligned()
  nvvm.cluster.arrive.relaxed aligned
  // CHECK-NEXT: @llvm.nvvm.barrier.cluster.wait.aligned()
  nvvm.cluster.wait {aligned}
  // CHECK-NEXT: call ptr @llvm.nvvm.mapa(ptr %1, i32 %3)
  %m0 = nvvm.mapa %generic, %rank : !llvm.ptr -> !llvm.ptr
  // CHECK-NEXT: call ptr addrspace(7) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %0, i32 %3)
  %m1 = nvvm.mapa %shared, %rank : !llvm.ptr<3> -> !llvm.ptr<7>
  // CHECK-NEXT: @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared(ptr addrspace(3) %0, ptr addrspace(3) %2)
  nvvm.clusterlaunchcontrol.try.cancel %shared, %bar
  // CHECK-NEXT: @llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared(
  nvvm.clusterlaunchcontrol.try.cancel multicast, %shared, %bar
  // CHECK-NEXT: call i1 @llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled(i128 %4)
  %taken = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %answer : i1
  // CHECK-NEXT: call i32 @llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y(i128 %4)
  %y = nvvm.clusterlaunchcontrol.query.cancel query = get_first_cta_id_y, %answer : i32
  llvm.return
}

// CHECK-LABEL: @execution(
llvm.func @execution(%time: i32) {
  // CHECK-NEXT: @llvm.nvvm.griddepcontrol.wait()
  nvvm.griddepcontrol wait
  // CHECK-NEXT: @llvm.nvvm.griddepcontrol.launch.dependents()
  nvvm.griddepcontrol.launch.dependents
  // CHECK-NEXT: @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 232)
  nvvm.setmaxregister increase 232
  // CHECK-NEXT: @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 40)
  nvvm.setmaxregister decrease 40
  // CHECK-NEXT: @llvm.nvvm.nanosleep(i32 %0)
  nvvm.nanosleep %time
  // CHECK-NEXT: @llvm.nvvm.pm.event.mask(i16 8)
  nvvm.pmevent id = 3
  // CHECK-NEXT: @llvm.nvvm.pm.event.mask(i16 6)
  nvvm.pmevent mask = 6
  // CHECK-NEXT: @llvm.debugtrap()
  nvvm.breakpoint
  // CHECK-NEXT: @llvm.nvvm.exit()
  nvvm.exit
  llvm.return
}
