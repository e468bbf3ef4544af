// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// CHECK-LABEL: @operands(
llvm.func @operands(%x: f32, %i: i32, %p: i1, %shared: !llvm.ptr<3>, %global: !llvm.ptr<1>) {
  // CHECK: call float asm sideeffect "ex2.approx.f32 $0, $1;", "=f,f"(float %0)
  %r0 = nvvm.inline_ptx "ex2.approx.f32 {$w0}, {$r0};" ro(%x : f32) -> f32
  // CHECK: "@$2 ex2.approx.f32 $0, $1;", "=f,f,b"(float %0, i1 %2)
  %r1 = nvvm.inline_ptx "ex2.approx.f32 {$w0}, {$r0};" ro(%x : f32), predicate = %p -> f32
  // CHECK: "mov.u32 $0, %tid.x;", "=r"()
  %r2 = nvvm.inline_ptx "mov.u32 %0, %tid.x;" -> i32
  %seven = llvm.mlir.constant(7 : i32) : i32
  // CHECK: "st.shared.u32 [$0], $1;", "r,n,~{memory}"(ptr addrspace(3) %3, i32 7)
  nvvm.inline_ptx "st.shared.u32 [{$r0}], {$r1};" ro(%shared, %seven : !llvm.ptr<3>, i32) memory_clobber = true
  // CHECK: "{\0A@!$2 bra PREDICATE_IS_FALSE;\0Ast.global.u32 [$0], $1; membar.gl;\0APREDICATE_IS_FALSE:\0A}", "l,r,b"
  nvvm.inline_ptx "st.global.u32 [{$r0}], {$r1}; membar.gl;" ro(%global, %i : !llvm.ptr<1>, i32), predicate = %p
  // CHECK: "@$2 neg.s32 $0, $1;", "=r,r,b"(i32 %1, i1 %2)
  %r6 = nvvm.inline_ptx "neg.s32 $0, $1;" (%i), predicate = %p : i32, i1 -> i32
  llvm.return
}

// CHECK-LABEL: @updates(
llvm.func @updates(%step: i32, %again: i1) -> i32 {
  %sum = llvm.mlir.constant(5 : i32) : i32
  // CHECK: %3 = call { i32, i32 } asm sideeffect "mov.u32 $1, $0; add.s32 $0, $0, $2;", "=r,=r,r,0"(i32 %0, i32 5)
  // CHECK: %4 = extractvalue { i32, i32 } %3, 0
  // CHECK: %5 = extractvalue { i32, i32 } %3, 1
  %old = nvvm.inline_ptx "mov.u32 {$w0}, {$rw0}; add.s32 {$rw0}, {$rw0}, {$r0};" ro(%step : i32) rw(%sum : i32) -> i32
  llvm.br ^next
^next:
  // CHECK: %7 = call i32 asm sideeffect "@$1 neg.s32 $0, $0;", "=r,b,0"(i1 %1, i32 %4)
  nvvm.inline_ptx "neg.s32 {$rw0}, {$rw0};" rw(%sum : i32), predicate = %again
  // CHECK: sub i32 %7, %5
  %difference = llvm.sub %sum, %old : i32
  llvm.return %difference : i32
}
