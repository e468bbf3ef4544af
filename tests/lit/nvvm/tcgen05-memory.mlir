// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: define void @allocation(
llvm.func @allocation(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %t: !llvm.ptr<6>, %n: i32) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.cg1(ptr %0, i32 %3)
  nvvm.tcgen05.alloc %generic, %n : !llvm.ptr, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %1, i32 %3)
  nvvm.tcgen05.alloc %shared, %n {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.dealloc.cg1(ptr addrspace(6) %2, i32 %3)
  nvvm.tcgen05.dealloc %t, %n : !llvm.ptr<6>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.dealloc.cg2(ptr addrspace(6) %2, i32 %3)
  nvvm.tcgen05.dealloc %t, %n {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<6>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg1()
  nvvm.tcgen05.relinquish_alloc_permit
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.cta_group<cta_2>}
  // CHECK-NEXT: @llvm.nvvm.tcgen05.alloc.shared.cg2(ptr addrspace(3) %1, i32 %3)
  nvvm.tcgen05.alloc %shared, %n, group = <cta_2> exclusive = false : !llvm.ptr<3>, i32
  // CHECK-NEXT: @llvm.nvvm.tcgen05.relinq.alloc.permit.cg2()
  nvvm.tcgen05.relinquish_alloc_permit {group = #nvvm.tcgen05_group<cta_2>}
  llvm.return
}

// CHECK-LABEL: define void @ordering(
llvm.func @ordering(%generic: !llvm.ptr, %shared: !llvm.ptr<3>, %mask: i16) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.fence.before.thread.sync()
  nvvm.tcgen05.fence <before>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.fence.after.thread.sync()
  nvvm.tcgen05.fence #nvvm.tcgen05_fence<after>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.wait.ld()
  nvvm.tcgen05.wait <load>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.wait.st()
  nvvm.tcgen05.wait <store>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.cg1(ptr %0)
  nvvm.tcgen05.commit %generic : !llvm.ptr
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.shared.cg2(ptr addrspace(3) %1)
  nvvm.tcgen05.commit %shared {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<3>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.mc.cg2(ptr %0, i16 %2)
  nvvm.tcgen05.commit %generic, multicast_mask = %mask {group = #nvvm.cta_group<cta_2>} : !llvm.ptr, i16
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.commit.mc.shared.cg1(ptr addrspace(3) %1, i16 %2)
  nvvm.tcgen05.commit %shared, multicast_mask = %mask : !llvm.ptr<3>, i16
  llvm.return
}

// CHECK-LABEL: define void @copies(
llvm.func @copies(%t: !llvm.ptr<6>, %desc: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.128x256b.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc {shape = #nvvm.tcgen05_cp_shape<shape_128x256b>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.4x256b.cg2(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc {shape = #nvvm.tcgen05_cp_shape<shape_4x256b>, group = #nvvm.cta_group<cta_2>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc {shape = #nvvm.tcgen05_cp_shape<shape_128x128b>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b6x16_p32>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_02_13>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc {shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_01_23>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b4x16_p64>, group = #nvvm.cta_group<cta_2>}
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc {shape = #nvvm.tcgen05_cp_shape<shape_32x128b>, multicast = #nvvm.tcgen05_cp_multicast<warpx4>}
  // CHECK-NEXT: @llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1(ptr addrspace(6) %0, i64 %1)
  nvvm.tcgen05.cp %t, %desc, shape = shape_32x128b source_format = <b6x16_p32> multicast = warpx4
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.shift.down.cg1(ptr addrspace(6) %0)
  nvvm.tcgen05.shift %t : !llvm.ptr<6>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.shift.down.cg2(ptr addrspace(6) %0)
  nvvm.tcgen05.shift %t {group = #nvvm.cta_group<cta_2>} : !llvm.ptr<6>
  llvm.return
}

// CHECK-LABEL: define void @registers(
llvm.func @registers(%t: !llvm.ptr<6>, %one: i32, %four: vector<4xi32>, %lone: vector<1xi32>) {
  %half = llvm.mlir.constant(16 : i64) : i64
  // CHECK-NEXT: call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %0, i1 false)
  %r0 = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32
  // CHECK-NEXT: call <2 x i32> @llvm.nvvm.tcgen05.ld.16x64b.x2(ptr addrspace(6) %0, i1 true)
  %r1 = nvvm.tcgen05.ld %t pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : vector<2xi32>
  // CHECK-NEXT: call <8 x i32> @llvm.nvvm.tcgen05.ld.16x128b.x4(ptr addrspace(6) %0, i1 false)
  %r2 = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<8xi32>
  // CHECK-NEXT: call <128 x i32> @llvm.nvvm.tcgen05.ld.16x256b.x32(ptr addrspace(6) %0, i1 false)
  %r3 = nvvm.tcgen05.ld %t {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<128xi32>
  // CHECK-NEXT: call <4 x i32> @llvm.nvvm.tcgen05.ld.16x32bx2.x4(ptr addrspace(6) %0, i64 16, i1 true)
  %r4 = nvvm.tcgen05.ld %t, %half pack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<4xi32>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x64b.x1(ptr addrspace(6) %0, i32 %1, i1 false)
  nvvm.tcgen05.st %t, %one {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : i32
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x128b.x2(ptr addrspace(6) %0, <4 x i32> %2, i1 true)
  nvvm.tcgen05.st %t, %four unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<4xi32>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x256b.x1(ptr addrspace(6) %0, <4 x i32> %2, i1 false)
  nvvm.tcgen05.st %t, %four {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<4xi32>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.32x32b.x4(ptr addrspace(6) %0, <4 x i32> %2, i1 false)
  nvvm.tcgen05.st %t, %four {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<4xi32>
  // CHECK-NEXT: call void @llvm.nvvm.tcgen05.st.16x32bx2.x1(ptr addrspace(6) %0, i64 16, i32 %1, i1 true)
  nvvm.tcgen05.st %t, %one, %half unpack {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %0, i1 false)
  // CHECK-NEXT: bitcast i32 %{{[0-9]+}} to <1 x i32>
  %r10 = nvvm.tcgen05.ld %t shape = shape_32x32b : vector<1xi32>
  // CHECK-NEXT: bitcast <1 x i32> %3 to i32
  // CHECK-NEXT: @llvm.nvvm.tcgen05.st.32x32b.x1(ptr addrspace(6) %0, i32 %{{[0-9]+}}, i1 true)
  nvvm.tcgen05.st %t, %lone unpack shape = shape_32x32b : vector<1xi32>
  llvm.return
}

// CHECK-LABEL: define void @reductions(
llvm.func @reductions(%t: !llvm.ptr<6>) {
  %half = llvm.mlir.constant(4 : i64) : i64
  // CHECK-NEXT: %2 = call { <2 x float>, float } @llvm.nvvm.tcgen05.ld.red.32x32b.x2.f32(ptr addrspace(6) %0, i32 0, i1 true, i1 false)
  // CHECK-NEXT: extractvalue { <2 x float>, float } %2, 0
  // CHECK-NEXT: extractvalue { <2 x float>, float } %2, 1
  %r0:2 = nvvm.tcgen05.ld.red min %t {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>, abs} : vector<2xf32>, f32
  // CHECK-NEXT: %5 = call { <4 x i32>, i32 } @llvm.nvvm.tcgen05.ld.red.16x32bx2.x4.i32(ptr addrspace(6) %0, i64 4, i32 1)
  // CHECK-NEXT: extractvalue { <4 x i32>, i32 } %5, 0
  // CHECK-NEXT: extractvalue { <4 x i32>, i32 } %5, 1
  %r1:2 = nvvm.tcgen05.ld.red max %t, %half shape = shape_16x32bx2 : vector<4xi32>, i32
  llvm.return
}
