// RUN: mlir-translate --mlir-to-llvmir --strict %s | FileCheck %s

// CHECK-LABEL: define void @natural_alignment(
llvm.func @natural_alignment(%p: !llvm.ptr) {
  // CHECK: load atomic i16, ptr %0 monotonic, align 2
  %0 = llvm.load %p atomic monotonic {alignment = 0 : i64} : !llvm.ptr -> i16
  llvm.return
}

// CHECK-LABEL: define void @stack
llvm.func @stack(%n: i32) {
  // CHECK: alloca double, i32 %0, align 8
  %a = llvm.alloca %n x f64 : (i32) -> !llvm.ptr
  // CHECK: alloca [3 x i16], i32 %0, align 32, addrspace(5)
  %b = llvm.alloca %n x !llvm.array<3 x i16> {alignment = 32 : i64} : (i32) -> !llvm.ptr<5>
  // CHECK: alloca inalloca i16, i32 %0, align 2
  %c = llvm.alloca inalloca %n x i16 {alignment = 0} : (i32) -> !llvm.ptr
  llvm.return
}

// CHECK-LABEL: define void @addresses
llvm.func @addresses(%p: !llvm.ptr<1>, %i: i64, %lanes: vector<2xi32>) {
  // CHECK: getelementptr half, ptr addrspace(1) %0, i32 -7
  %a = llvm.getelementptr %p[-7] : (!llvm.ptr<1>) -> !llvm.ptr<1>, f16
  // CHECK: getelementptr inbounds nuw { i8, [4 x float] }, ptr addrspace(1) %0, i64 %1, i32 1, i64 %1
  %b = llvm.getelementptr inbounds|nuw %p[%i, 1, %i]
      : (!llvm.ptr<1>, i64, i64) -> !llvm.ptr<1>, !llvm.struct<(i8, array<4 x f32>)>
  // CHECK: getelementptr nusw i8, ptr addrspace(1) %0, <2 x i32> %2
  %c = llvm.getelementptr nusw %p[%lanes] : (!llvm.ptr<1>, vector<2xi32>) -> vector<2x!llvm.ptr<1>>, i8
  // MLIR 20's generic form.
  // CHECK: getelementptr inbounds i32, ptr addrspace(1) %0, i64 %1
  %d = "llvm.getelementptr"(%p, %i) <{elem_type = i32, inbounds, rawConstantIndices = array<i32: -2147483648>}>
      : (!llvm.ptr<1>, i64) -> !llvm.ptr<1>
  llvm.return
}

// CHECK-LABEL: define void @transfers
llvm.func @transfers(%p: !llvm.ptr) {
  // CHECK: %2 = load <4 x float>, ptr %0, align 16
  %a = llvm.load %p : !llvm.ptr -> vector<4xf32>
  // CHECK: store volatile <4 x float> %2, ptr %0, align 4, !nontemporal [[ONE:![0-9]+]]
  llvm.store volatile %a, %p {alignment = 4 : i64, nontemporal} : vector<4xf32>, !llvm.ptr
  // CHECK: %3 = load atomic i32, ptr %0 syncscope("agent") acquire, align 4
  %b = llvm.load %p atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  // CHECK: store atomic i32 %3, ptr %0 release, align 8, !invariant.group [[EMPTY:![0-9]+]]
  llvm.store %b, %p atomic release invariant_group <alignment = 8> : i32, !llvm.ptr
  // CHECK: load ptr, ptr %0, align 8, !invariant.load [[EMPTY]], !dereferenceable_or_null [[BYTES:![0-9]+]]
  %c = llvm.load %p invariant dereferenceable<bytes = 24, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
  // CHECK: load i8, ptr %0, align 1, !range [[RANGE:![0-9]+]], !noundef [[EMPTY]]
  %d = llvm.load %p noundef range<i8, 2, 9> : !llvm.ptr -> i8
  llvm.return
}

// CHECK-LABEL: define void @atomics
llvm.func @atomics(%p: !llvm.ptr<3>, %x: i64, %y: i64, %pair: vector<2xf16>) {
  // CHECK: atomicrmw volatile xor ptr addrspace(3) %0, i64 %1 seq_cst, align 8
  %a = llvm.atomicrmw volatile _xor %p, %x seq_cst : !llvm.ptr<3>, i64
  // CHECK: atomicrmw fadd ptr addrspace(3) %0, <2 x half> %3 syncscope("block") monotonic, align 16
  %b = llvm.atomicrmw fadd %p, %pair syncscope("block") monotonic <alignment = 16> : <3>, vector<2xf16>
  // CHECK: cmpxchg weak ptr addrspace(3) %0, i64 %1, i64 %2 acq_rel acquire, align 8
  %c = llvm.cmpxchg weak %p, %x, %y acq_rel acquire : !llvm.ptr<3>, i64
  // CHECK: fence syncscope("a\22b") release
  llvm.fence syncscope("a\"b") release
  // CHECK: fence seq_cst
  llvm.fence syncscope("") seq_cst
  llvm.return
}

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "kernel">
#input = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#output = #llvm.alias_scope<id = "out", domain = #domain, description = "results">
#group = #llvm.access_group<id = distinct[2]<>>
#root = #llvm.tbaa_root<id = "language">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
#second = #llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 4, constant = true>

// CHECK-LABEL: define void @promises
llvm.func @promises(%p: !llvm.ptr) {
  // CHECK: load i32, ptr %0, align 4, !alias.scope [[INS:![0-9]+]], !noalias [[OUTS:![0-9]+]]
  %a = llvm.load %p {alias_scopes = [#input], noalias_scopes = [#output]} : !llvm.ptr -> i32
  // CHECK: store i32 %2, ptr %0, align 4, !tbaa [[TAG:![0-9]+]], !llvm.access.group [[GROUP:![0-9]+]]
  llvm.store %a, %p {tbaa = [#second], access_groups = [#group]} : i32, !llvm.ptr
  // CHECK: fence acquire, !mmra [[MMRA:![0-9]+]]
  llvm.fence acquire {llvm.mmra = #llvm.mmra_tag<"space":"local">}
  // CHECK: fence release, !mmra [[BOTH:![0-9]+]]
  llvm.fence release {llvm.mmra = [#llvm.mmra_tag<"space":"local">, #llvm.mmra_tag<"space":"global">]}
  llvm.return
}

// CHECK: [[ONE]] = !{i32 1}
// CHECK: [[EMPTY]] = !{}
// CHECK: [[BYTES]] = !{i64 24}
// CHECK: [[RANGE]] = !{i8 2, i8 9}
// CHECK: [[INS]] = !{[[IN:![0-9]+]]}
// CHECK: [[IN]] = distinct !{[[IN]], [[DOMAIN:![0-9]+]]}
// CHECK: [[DOMAIN]] = distinct !{[[DOMAIN]], !"kernel"}
// CHECK: [[OUTS]] = !{[[OUT:![0-9]+]]}
// CHECK: [[OUT]] = !{!"out", [[DOMAIN]], !"results"}
// CHECK: [[TAG]] = !{[[PAIR:![0-9]+]], [[INT:![0-9]+]], i64 4, i64 1}
// CHECK: [[PAIR]] = !{!"pair", [[INT]], i64 0, [[INT]], i64 4}
// CHECK: [[INT]] = !{!"int", [[ROOT:![0-9]+]], i64 0}
// CHECK: [[ROOT]] = !{!"language"}
// CHECK: [[GROUP]] = distinct !{}
// CHECK: [[MMRA]] = !{!"space", !"local"}
// CHECK: [[BOTH]] = !{[[MMRA]], [[GLOBAL:![0-9]+]]}
// CHECK: [[GLOBAL]] = !{!"space", !"global"}
