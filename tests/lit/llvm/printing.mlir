// RUN: mlir-translate --emit mlir %s | FileCheck %s

// What other generations spell differently is printed so that MLIR 22 reads it.

// CHECK: #llvm.di_basic_type<tag = DW_TAG_base_type, name = "">
#type = #llvm.di_basic_type<tag = DW_TAG_base_type>
#variable = #llvm.di_global_variable<name = "g", file = <"a.c" in "">, line = 1, type = #type>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #variable>]} : i32

// CHECK: function_entry_count = 3 : i64
llvm.func @f(%p: !llvm.ptr, %x: f32) attributes {function_entry_count = #llvm.function_entry_count<entry_count = 3>} {
  // CHECK: "llvm.getelementptr"(%p)
  %0 = llvm.getelementptr %p[] : (!llvm.ptr) -> !llvm.ptr, i8
  // CHECK: llvm.fpext %x : f32 to f64
  %1 = llvm.fpext %x fastmath<none> : f32 to f64
  llvm.return
}
