// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @below {{the part "p:32" of the data layout is malformed}}
module attributes {llvm.data_layout = "e-p:32"} {}

// -----

// expected-error @below {{has the alignment 24}}
module attributes {llvm.data_layout = "i32:24"} {}

// -----

// expected-error @below {{expected a string, but found 1}}
module attributes {llvm.module_asm = [1]} {}

// -----

// expected-error @below {{must align i8 to 8 bits}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<16> : vector<2xi64>>} {}

// -----

// expected-error @below {{prefers less alignment than it requires}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f64 = dense<[64, 32]> : vector<2xi64>>} {}

// -----

// expected-error @below {{must be a dense vector of 3 or 4 i64}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} {}

// -----

// expected-error @below {{nothing for the key "dlti.endianess"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianess" = "big">} {}

// -----

// expected-error @below {{nothing for the type si8}}
module attributes {dlti.dl_spec = #dlti.dl_spec<si8 = dense<8> : vector<2xi64>>} {}

// -----

// expected-error @below {{the flag "a" is given twice}}
llvm.module_flags [#llvm.mlir.module_flag<max, "a", 1>, #llvm.mlir.module_flag<max, "a", 2>]

// -----

// expected-error @below {{expected an integer or a string}}
llvm.module_flags [#llvm.mlir.module_flag<max, "a", 1.5>]

// -----

// expected-error @below {{@gone is not defined}}
llvm.named_metadata "list" [#llvm.md_node<#llvm.md_global_value<@gone>>]

// -----

llvm.func @f() {
  // expected-error @below {{it must stand directly in a module}}
  llvm.linker_options ["-s"]
  llvm.return
}

// -----

// expected-error @below {{pairs of a string and an integer}}
llvm.named_metadata "nvvm.annotations" [#llvm.md_node<#llvm.md_global_value<@f>, #llvm.md_string<"kernel">>]
llvm.func @f()

// -----

// expected-error @below {{is reserved}}
llvm.named_metadata "llvm.module.flags" [#llvm.md_node<>]

// -----

// expected-error @below {{is no list, so it cannot be merged by append}}
llvm.module_flags [#llvm.mlir.module_flag<append, "level", 3 : i32>]
