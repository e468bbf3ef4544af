// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @op_cluster_id_x(
llvm.func @op_cluster_id_x() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cluster.id.x()
  %res = rocdl.cluster.id.x : i32
  llvm.return
}

// CHECK-LABEL: @op_cluster_id_y(
llvm.func @op_cluster_id_y() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cluster.id.y()
  %res = rocdl.cluster.id.y : i32
  llvm.return
}

// CHECK-LABEL: @op_cluster_id_z(
llvm.func @op_cluster_id_z() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cluster.id.z()
  %res = rocdl.cluster.id.z : i32
  llvm.return
}

// CHECK-LABEL: @op_cluster_workgroup_id_x(
llvm.func @op_cluster_workgroup_id_x() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cluster.workgroup.id.x()
  %res = rocdl.cluster.workgroup.id.x : i32
  llvm.return
}

// CHECK-LABEL: @op_cluster_workgroup_id_y(
llvm.func @op_cluster_workgroup_id_y() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cluster.workgroup.id.y()
  %res = rocdl.cluster.workgroup.id.y : i32
  llvm.return
}

// CHECK-LABEL: @op_cluster_workgroup_id_z(
llvm.func @op_cluster_workgroup_id_z() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.cluster.workgroup.id.z()
  %res = rocdl.cluster.workgroup.id.z : i32
  llvm.return
}

// CHECK-LABEL: @op_grid_dim_x(
llvm.func @op_grid_dim_x() {
  // CHECK-NEXT: call i64 @__ockl_get_num_groups(i32 0)
  %res = rocdl.grid.dim.x : i64
  llvm.return
}

// CHECK-LABEL: @op_grid_dim_y(
llvm.func @op_grid_dim_y() {
  // CHECK-NEXT: call i64 @__ockl_get_num_groups(i32 1)
  %res = rocdl.grid.dim.y : i64
  llvm.return
}

// CHECK-LABEL: @op_grid_dim_z(
llvm.func @op_grid_dim_z() {
  // CHECK-NEXT: call i64 @__ockl_get_num_groups(i32 2)
  %res = rocdl.grid.dim.z : i64
  llvm.return
}

// CHECK-LABEL: @op_wave_id(
llvm.func @op_wave_id() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.wave.id()
  %res = rocdl.wave.id : i32
  llvm.return
}

// CHECK-LABEL: @op_wavefrontsize(
llvm.func @op_wavefrontsize() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.wavefrontsize()
  %res = rocdl.wavefrontsize : i32
  llvm.return
}

// CHECK-LABEL: @op_workgroup_dim_x(
llvm.func @op_workgroup_dim_x() {
  // CHECK-NEXT: call i64 @__ockl_get_local_size(i32 0)
  %res = rocdl.workgroup.dim.x : i64
  llvm.return
}

// CHECK-LABEL: @op_workgroup_dim_y(
llvm.func @op_workgroup_dim_y() {
  // CHECK-NEXT: call i64 @__ockl_get_local_size(i32 1)
  %res = rocdl.workgroup.dim.y : i64
  llvm.return
}

// CHECK-LABEL: @op_workgroup_dim_z(
llvm.func @op_workgroup_dim_z() {
  // CHECK-NEXT: call i64 @__ockl_get_local_size(i32 2)
  %res = rocdl.workgroup.dim.z : i64
  llvm.return
}

// CHECK-LABEL: @op_workgroup_id_x(
llvm.func @op_workgroup_id_x() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.workgroup.id.x()
  %res = rocdl.workgroup.id.x : i32
  llvm.return
}

// CHECK-LABEL: @op_workgroup_id_y(
llvm.func @op_workgroup_id_y() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.workgroup.id.y()
  %res = rocdl.workgroup.id.y : i32
  llvm.return
}

// CHECK-LABEL: @op_workgroup_id_z(
llvm.func @op_workgroup_id_z() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.workgroup.id.z()
  %res = rocdl.workgroup.id.z : i32
  llvm.return
}

// CHECK-LABEL: @op_workitem_id_x(
llvm.func @op_workitem_id_x() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.workitem.id.x()
  %res = rocdl.workitem.id.x : i32
  llvm.return
}

// CHECK-LABEL: @op_workitem_id_y(
llvm.func @op_workitem_id_y() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.workitem.id.y()
  %res = rocdl.workitem.id.y : i32
  llvm.return
}

// CHECK-LABEL: @op_workitem_id_z(
llvm.func @op_workitem_id_z() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.workitem.id.z()
  %res = rocdl.workitem.id.z : i32
  llvm.return
}

// CHECK-LABEL: @op_ballot(
llvm.func @op_ballot(%pred: i1) {
  // CHECK-NEXT: call i64 @llvm.amdgcn.ballot.i64(i1 %0)
  %res = rocdl.ballot %pred : i64
  llvm.return
}

// CHECK-LABEL: @op_ds_bpermute(
llvm.func @op_ds_bpermute(%index: i32, %src: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.ds.bpermute(i32 %0, i32 %1)
  %res = rocdl.ds_bpermute %index, %src : (i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_ds_swizzle(
llvm.func @op_ds_swizzle(%src: i32) {
  %pattern = llvm.mlir.constant(1055 : i32) : i32
  // CHECK-NEXT: call i32 @llvm.amdgcn.ds.swizzle(i32 %0, i32 1055)
  %res = rocdl.ds_swizzle %src, %pattern : (i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_mbcnt_hi(
llvm.func @op_mbcnt_hi(%in0: i32, %in1: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.mbcnt.hi(i32 %0, i32 %1)
  %res = rocdl.mbcnt.hi %in0, %in1 : (i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_mbcnt_lo(
llvm.func @op_mbcnt_lo(%in0: i32, %in1: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.mbcnt.lo(i32 %0, i32 %1)
  %res = rocdl.mbcnt.lo %in0, %in1 : (i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_permlane16_swap(
llvm.func @op_permlane16_swap(%old: i32, %src: i32) {
  // CHECK-NEXT: call { i32, i32 } @llvm.amdgcn.permlane16.swap(i32 %0, i32 %1, i1 true, i1 false)
  %res = rocdl.permlane16.swap %old, %src, true, false : (i32, i32) -> <(i32, i32)>
  llvm.return
}

// CHECK-LABEL: @op_permlane16_var(
llvm.func @op_permlane16_var(%old: i32, %src0: i32, %src1: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.permlane16.var(i32 %0, i32 %1, i32 %2, i1 true, i1 false)
  %res = rocdl.permlane16.var %old, %src0, %src1, true, false : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_permlane32_swap(
llvm.func @op_permlane32_swap(%old: i32, %src: i32) {
  // CHECK-NEXT: call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %0, i32 %1, i1 true, i1 false)
  %res = rocdl.permlane32.swap %old, %src, true, false : (i32, i32) -> <(i32, i32)>
  llvm.return
}

// CHECK-LABEL: @op_permlanex16(
llvm.func @op_permlanex16(%old: i32, %src0: i32, %src1: i32, %src2: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.permlanex16.i32(i32 %0, i32 %1, i32 %2, i32 %3, i1 true, i1 false)
  %res = rocdl.permlanex16 %old, %src0, %src1, %src2, true, false : i32, i32
  llvm.return
}

// CHECK-LABEL: @op_permlanex16_var(
llvm.func @op_permlanex16_var(%old: i32, %src0: i32, %src1: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.permlanex16.var(i32 %0, i32 %1, i32 %2, i1 true, i1 false)
  %res = rocdl.permlanex16.var %old, %src0, %src1, true, false : (i32, i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_readfirstlane(
llvm.func @op_readfirstlane(%src: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.readfirstlane.i32(i32 %0)
  %res = rocdl.readfirstlane %src : i32
  llvm.return
}

// CHECK-LABEL: @op_readlane(
llvm.func @op_readlane(%src0: i32, %src1: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.readlane.i32(i32 %0, i32 %1)
  %res = rocdl.readlane %src0, %src1 : (i32, i32) -> i32
  llvm.return
}

// CHECK-LABEL: @op_update_dpp(
llvm.func @op_update_dpp(%old: i32, %src: i32) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.update.dpp.i32(i32 %0, i32 %1, i32 287, i32 15, i32 3, i1 true)
  %res = rocdl.update.dpp %old, %src with 287, 15, 3, true : i32
  llvm.return
}

// CHECK-LABEL: @op_asyncmark(
llvm.func @op_asyncmark() {
  // CHECK-NEXT: call void @llvm.amdgcn.asyncmark()
  rocdl.asyncmark
  llvm.return
}

// CHECK-LABEL: @op_barrier(
llvm.func @op_barrier() {
  // CHECK-NEXT: fence syncscope("workgroup") release
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier()
  // CHECK-NEXT: fence syncscope("workgroup") acquire
  rocdl.barrier
  llvm.return
}

// CHECK-LABEL: @op_iglp_opt(
llvm.func @op_iglp_opt() {
  // CHECK-NEXT: call void @llvm.amdgcn.iglp.opt(i32 1)
  rocdl.iglp.opt 1
  llvm.return
}

// CHECK-LABEL: @op_s_barrier(
llvm.func @op_s_barrier() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier()
  rocdl.s.barrier
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_init(
llvm.func @op_s_barrier_init(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) %0, i32 4)
  rocdl.s.barrier.init %ptr member_cnt = 4 : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_join(
llvm.func @op_s_barrier_join(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) %0)
  rocdl.s.barrier.join %ptr : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_leave(
llvm.func @op_s_barrier_leave() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier.leave(i16 -1)
  rocdl.s.barrier.leave id = -1
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_signal(
llvm.func @op_s_barrier_signal() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  rocdl.s.barrier.signal id = -1
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_signal_isfirst(
llvm.func @op_s_barrier_signal_isfirst() {
  // CHECK-NEXT: call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 -1)
  %res = rocdl.s.barrier.signal.isfirst id = -1 -> i1
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_signal_var(
llvm.func @op_s_barrier_signal_var(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) %0, i32 4)
  rocdl.s.barrier.signal.var %ptr member_cnt = 4 : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_s_barrier_wait(
llvm.func @op_s_barrier_wait() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  rocdl.s.barrier.wait id = -1
  llvm.return
}

// CHECK-LABEL: @op_s_get_barrier_state(
llvm.func @op_s_get_barrier_state() {
  // CHECK-NEXT: call i32 @llvm.amdgcn.s.get.barrier.state(i32 -1)
  %res = rocdl.s.get.barrier.state id = -1 -> i32
  llvm.return
}

// CHECK-LABEL: @op_s_get_named_barrier_state(
llvm.func @op_s_get_named_barrier_state(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call i32 @llvm.amdgcn.s.get.named.barrier.state(ptr addrspace(3) %0)
  %res = rocdl.s.get.named.barrier.state %ptr : !llvm.ptr<3> -> i32
  llvm.return
}

// CHECK-LABEL: @op_s_nop(
llvm.func @op_s_nop() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.nop(i16 2)
  rocdl.s.nop 2
  llvm.return
}

// CHECK-LABEL: @op_s_setprio(
llvm.func @op_s_setprio() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.setprio(i16 3)
  rocdl.s.setprio 3
  llvm.return
}

// CHECK-LABEL: @op_s_sleep(
llvm.func @op_s_sleep() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.sleep(i32 2)
  rocdl.s.sleep 2
  llvm.return
}

// CHECK-LABEL: @op_s_wait_asynccnt(
llvm.func @op_s_wait_asynccnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wait.asynccnt(i16 2)
  rocdl.s.wait.asynccnt 2
  llvm.return
}

// CHECK-LABEL: @op_s_wait_dscnt(
llvm.func @op_s_wait_dscnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wait.dscnt(i16 2)
  rocdl.s.wait.dscnt 2
  llvm.return
}

// CHECK-LABEL: @op_s_wait_expcnt(
llvm.func @op_s_wait_expcnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wait.expcnt(i16 2)
  rocdl.s.wait.expcnt 2
  llvm.return
}

// CHECK-LABEL: @op_s_wait_loadcnt(
llvm.func @op_s_wait_loadcnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wait.loadcnt(i16 2)
  rocdl.s.wait.loadcnt 2
  llvm.return
}

// CHECK-LABEL: @op_s_wait_storecnt(
llvm.func @op_s_wait_storecnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wait.storecnt(i16 2)
  rocdl.s.wait.storecnt 2
  llvm.return
}

// CHECK-LABEL: @op_s_wait_tensorcnt(
llvm.func @op_s_wait_tensorcnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wait.tensorcnt(i16 2)
  rocdl.s.wait.tensorcnt 2
  llvm.return
}

// CHECK-LABEL: @op_s_waitcnt(
llvm.func @op_s_waitcnt() {
  // CHECK-NEXT: call void @llvm.amdgcn.s.waitcnt(i32 3952)
  rocdl.s.waitcnt 3952
  llvm.return
}

// CHECK-LABEL: @op_s_wakeup_barrier(
llvm.func @op_s_wakeup_barrier(%ptr: !llvm.ptr<3>) {
  // CHECK-NEXT: call void @llvm.amdgcn.s.wakeup.barrier(ptr addrspace(3) %0)
  rocdl.s.wakeup.barrier %ptr : !llvm.ptr<3>
  llvm.return
}

// CHECK-LABEL: @op_sched_barrier(
llvm.func @op_sched_barrier() {
  // CHECK-NEXT: call void @llvm.amdgcn.sched.barrier(i32 8)
  rocdl.sched.barrier 8
  llvm.return
}

// CHECK-LABEL: @op_sched_group_barrier(
llvm.func @op_sched_group_barrier() {
  // CHECK-NEXT: call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 4, i32 1)
  rocdl.sched.group.barrier 8, 4, 1
  llvm.return
}

// CHECK-LABEL: @op_wait_asyncmark(
llvm.func @op_wait_asyncmark() {
  // CHECK-NEXT: call void @llvm.amdgcn.wait.asyncmark(i16 2)
  rocdl.wait.asyncmark 2
  llvm.return
}

// CHECK-LABEL: @op_wave_barrier(
llvm.func @op_wave_barrier() {
  // CHECK-NEXT: call void @llvm.amdgcn.wave.barrier()
  rocdl.wave.barrier
  llvm.return
}
