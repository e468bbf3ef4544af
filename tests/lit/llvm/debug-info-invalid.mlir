// RUN: mlir-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @below {{'DW_TAG_base_typ' is not a DW_TAG_ name}}
#type = #llvm.di_basic_type<tag = DW_TAG_base_typ, name = "int">

// -----

// expected-error @below {{there is no flag 'Optimised'}}
#f = #llvm.di_subprogram<subprogramFlags = "Definition|Optimised">

// -----

// expected-error @below {{"name" in "directory"}}
#file = #llvm.di_file<"a.c">

// -----

// expected-error @below {{expected a type, but found #llvm.di_file}}
#type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #llvm.di_file<"a.c" in "">>

// -----

// expected-error @below {{DW_OP_LLVM_fragment takes 2 arguments, not 1}}
#part = #llvm.di_expression<[DW_OP_LLVM_fragment(8)]>

// -----

#file = #llvm.di_file<"a.c" in "">
// expected-error @below {{the scope of a lexical block must be a subprogram or another block}}
#block = #llvm.di_lexical_block<scope = #file>
llvm.func @f() {
  llvm.return loc(fused<#block>["a.c":1:1])
}

// -----

#unit = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = true, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[0]<>, compileUnit = #unit, name = "f", subprogramFlags = Definition>
#g = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "g", subprogramFlags = Definition>
llvm.func @f(%x: i32) {
  // expected-error @below {{'x' belongs to another subprogram}}
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #g, name = "x"> = %x : i32
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

// expected-error @below {{needs a 'compileUnit'}}
#f = #llvm.di_subprogram<id = distinct[0]<>, subprogramFlags = Definition>
llvm.func @f() {
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

#f = #llvm.di_subprogram<name = "f">
// expected-error @below {{must have the flag Definition}}
llvm.func @f() {
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = true, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[0]<>, compileUnit = #unit, subprogramFlags = Definition>
llvm.func @f() {
  llvm.return
} loc(fused<#f>["a.c":1:1])
// expected-error @below {{@f has the same subprogram}}
llvm.func @g() {
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

// expected-error @below {{the tag of #llvm.di_basic_type must be DW_TAG_base_type}}
#int = #llvm.di_basic_type<tag = DW_TAG_member, name = "int">
#f = #llvm.di_subprogram<type = <types = #int>>
llvm.func @f() loc(fused<#f>["a.c":1:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = true, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[0]<>, compileUnit = #unit, subprogramFlags = Definition>
#g = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, subprogramFlags = Definition>
llvm.func @f() {
  // expected-error @below {{lies in another subprogram}}
  llvm.return loc(fused<#g>["a.c":2:1])
} loc(fused<#f>["a.c":1:1])

// -----

// expected-error @below {{a module needs a 'name'}}
#module = #llvm.di_module<line = 1>
llvm.func @f() loc(fused<#llvm.di_subprogram<scope = #module>>["a.c":1:1])

// -----

// expected-error @below {{a lexical block with a 'column' needs a 'line'}}
#block = #llvm.di_lexical_block<scope = #llvm.di_subprogram<name = "f">, column = 2>
llvm.func @f() {
  llvm.return loc(fused<#block>["a.c":1:1])
}

// -----

// expected-error @below {{an array needs a 'baseType'}}
#type = #llvm.di_composite_type<tag = DW_TAG_array_type>
#variable = #llvm.di_global_variable<name = "g", file = <"a.c" in "">, line = 1, type = #type>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #variable>]} : i32

// -----

// expected-error @below {{only an array has 'rank'}}
#type = #llvm.di_composite_type<tag = DW_TAG_union_type, rank = <[DW_OP_deref]>>
#variable = #llvm.di_global_variable<name = "g", file = <"a.c" in "">, line = 1, type = #type>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #variable>]} : i32

// -----

// expected-error @below {{not both}}
#type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">, elements = #llvm.di_subrange<count = 2, upperBound = 1>>
#variable = #llvm.di_global_variable<name = "g", file = <"a.c" in "">, line = 1, type = #type>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #variable>]} : i32

// -----

// expected-error @below {{only a pointer or a reference}}
#type = #llvm.di_derived_type<tag = DW_TAG_const_type, dwarfAddressSpace = 1>
#variable = #llvm.di_global_variable<name = "g", file = <"a.c" in "">, line = 1, type = #type>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #variable>]} : i32

// -----

#unit = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = true, emissionKind = Full>
#g = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, subprogramFlags = Definition>
// expected-error @below {{must belong to this subprogram}}
#f = #llvm.di_subprogram<id = distinct[0]<>, compileUnit = #unit, subprogramFlags = Definition, retainedNodes = #llvm.di_label<scope = #g, name = "l">>
llvm.func @f() {
  llvm.return
} loc(fused<#f>["a.c":1:1])

// -----

// A fault in a node that two functions share.
// expected-error @below {{needs a name}}
#unit = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = <"" in "">, isOptimized = true, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[0]<>, compileUnit = #unit, subprogramFlags = Definition>
llvm.func @f() {
  llvm.return
} loc(fused<#f>["a.c":1:1])
llvm.func @g() {
  llvm.return
} loc(fused<#f>["a.c":5:1])

// -----

#unit = #llvm.di_compile_unit<id = distinct[9]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = true, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[0]<>, compileUnit = #unit, subprogramFlags = Definition>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32>
#const = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #int>
#a = #llvm.di_local_variable<scope = #f, name = "a", arg = 1, type = #const>
#b = #llvm.di_local_variable<scope = #f, name = "b", arg = 1>
llvm.func @f(%x: i32) {
  llvm.intr.dbg.value #a #llvm.di_expression<[DW_OP_LLVM_fragment(16, 16)]> = %x : i32
  // expected-error @below {{a fragment of 16 bits at 24 is no part of a variable of 32 bits}}
  llvm.intr.dbg.value #a #llvm.di_expression<[DW_OP_LLVM_fragment(24, 16)]> = %x : i32
  // expected-error @below {{cannot use this DWARF expression}}
  llvm.intr.dbg.value #a #llvm.di_expression<[DW_OP_stack_value, DW_OP_deref]> = %x : i32
  // expected-error @below {{has arg = 1 too}}
  llvm.intr.dbg.value #b = %x : i32
  llvm.return
} loc(fused<#f>["a.c":1:1])
