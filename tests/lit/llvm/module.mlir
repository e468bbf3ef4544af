// RUN: mlir-translate --mlir-to-llvmir --strict --split-input-file %s | FileCheck %s

// CHECK: target datalayout = "e-i64:64"
// CHECK: target triple = "x86_64-pc-windows-msvc"
// CHECK: module asm ".text"
// CHECK: module asm "nop"
// CHECK: !llvm.ident = !{!0}
// CHECK: !llvm.commandline = !{!1}
// CHECK: !llvm.dependent-libraries = !{!2}
// CHECK: !llvm.linker.options = !{!3}
// CHECK: !llvm.module.flags = !{!4, !5, !8, !9}
// CHECK: !0 = !{!"front 1.0"}
// CHECK: !1 = !{!"front -O2"}
// CHECK: !2 = !{!"m"}
// CHECK: !3 = !{!"-L", !"lib"}
// CHECK: !4 = !{i32 7, !"level", i32 2}
// CHECK: !5 = !{i32 5, !"CG Profile", !6}
// CHECK: !6 = distinct !{!7}
// CHECK: !7 = !{null, ptr @hot, i64 40}
// CHECK: !8 = !{i32 2, !"Debug Info Version", i32 3}
// CHECK: !9 = !{i32 2, !"CodeView", i32 1}
builtin.module attributes {
  llvm.data_layout = "e-i64:64", llvm.target_triple = "x86_64-pc-windows-msvc",
  llvm.ident = "front 1.0", llvm.commandline = "front -O2",
  llvm.dependent_libraries = ["m"], llvm.module_asm = [".text", "nop"]
} {
  llvm.linker_options ["-L", "lib"]
  llvm.module_flags [
    #llvm.mlir.module_flag<max, "level", 2 : i32>,
    #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<to = @hot, count = 40>]>]
  llvm.func @hot()
}

// -----

// CHECK: target datalayout = "e-A5-n32:64-i64:32:64-p3:32:32:32:32"
// CHECK: alloca i64, i32 %0, align 8, addrspace(5)
// CHECK: load i64, ptr addrspace(5) %2, align 4
module attributes {dlti.dl_spec = #dlti.dl_spec<
  i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr<3> = dense<32> : vector<3xi64>, index = 32,
  "dlti.endianness" = "little", #dlti.dl_entry<"dlti.alloca_memory_space", 5 : ui32>,
  "dlti.legal_int_widths" = array<i32: 32, 64>>
} {
  llvm.func @aligned(%n: i32) {
    %p = llvm.alloca %n x i64 : (i32) -> !llvm.ptr<5>
    %v = llvm.load %p : !llvm.ptr<5> -> i64
    llvm.return
  }
}

// -----

// CHECK: call i64 @llvm.read_register.i64(metadata !3)
// CHECK: !my\20kernels = !{!0}
// CHECK: !0 = !{ptr @stack_pointer, i16 -3, !"text", !1}
// CHECK: !1 = !{}
// CHECK: !3 = !{!"sp"}
llvm.named_metadata "my kernels" [#llvm.md_node<
  #llvm.md_global_value<@stack_pointer>, #llvm.md_const<-3 : i16>, #llvm.md_string<"text">, #llvm.md_node<>>]
llvm.func @stack_pointer() -> i64 {
  %name = llvm.mlir.metadata_as_value #llvm.md_node<#llvm.md_string<"sp">>
  %value = llvm.call_intrinsic "llvm.read_register.i64"(%name) : (!llvm.metadata) -> i64
  llvm.return %value : i64
}
