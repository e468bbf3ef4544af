// RUN: gpu-translate --strict %s | FileCheck %s
// RUN: gpu-translate --emit mlir %s | gpu-translate | FileCheck %s

llvm.func @work() {
  llvm.return
}
llvm.mlir.alias external @other : !llvm.ptr {
  %p = llvm.mlir.addressof @work : !llvm.ptr
  llvm.return %p : !llvm.ptr
}
// CHECK-LABEL: define void @through_an_alias(
// CHECK-NEXT: call void @other()
llvm.func @through_an_alias() {
  llvm.call @other() : () -> ()
  llvm.return
}

// The IR has an integer for each byte type.
llvm.func @bytes(%word: !llvm.byte<32>, %address: !llvm.byte<64>, %table: !llvm.ptr) {
  // CHECK: %[[POINTER:[0-9]+]] = inttoptr i64 %1 to ptr
  %p = llvm.bitcast %address : !llvm.byte<64> to !llvm.ptr
  // CHECK-NEXT: store i32 %0, ptr %[[POINTER]], align 4
  llvm.store %word, %p : !llvm.byte<32>, !llvm.ptr
  // CHECK-NEXT: load [2 x i8], ptr %2, align 1
  %pair = llvm.load %table : !llvm.ptr -> !llvm.array<2 x byte<8>>
  // CHECK-NEXT: getelementptr inbounds i32, ptr %2, i32 1
  %entry = llvm.getelementptr inbounds inrange <i64, -4, 8> %table[1] : (!llvm.ptr) -> !llvm.ptr, i32
  // CHECK-NEXT: call i1 @llvm.coro.alloc(token none)
  %none = llvm.mlir.none : token
  %needed = llvm.intr.coro.alloc %none : (token) -> i1
  llvm.return
}

// A promise about part of the memory is left out.
// CHECK: define float @update(ptr %0, ptr dead_on_return %1, float %2) !kind ![[FIRST:[0-9]+]] !kind ![[SECOND:[0-9]+]]
// CHECK-NEXT: atomicrmw fadd ptr %0, float %2 monotonic, align 4, !amdgpu.ignore.denormal.mode
// CHECK-DAG: ![[FIRST]] = !{!"a", ptr addrspace(3) null}
// CHECK-DAG: ![[SECOND]] = !{ptr addrspace(1) addrspacecast (ptr @update to ptr addrspace(1))}
// CHECK-DAG: !{i32 7, !"amdgpu.buffer.oob.mode", i32 2}
// CHECK-DAG: !{ptr @update, null, i64 5}
llvm.func @update(%p: !llvm.ptr {llvm.dead_on_return = 8 : i64}, %q: !llvm.ptr {llvm.dead_on_return = -1 : i64}, %x: f32) -> f32
    attributes {function_metadata = [
      #llvm.func_metadata<"kind", <#llvm.md_string<"a">, #llvm.md_null<3>>>,
      #llvm.func_metadata<"kind", <#llvm.md_addrspacecast<#llvm.md_global_value<@update>, 1>>>]} {
  %old = llvm.atomicrmw ignore_denormal_mode fadd %p, %x monotonic : !llvm.ptr, f32
  llvm.return %old : f32
}
llvm.module_flags [
  #llvm.mlir.module_flag<max, "amdgpu.buffer.oob.mode", #rocdl.buffer_oob_mode<strict>>,
  #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @update, to = @deleted, count = 5>]>]
