// RUN: mlir-translate --mlir-to-llvmir --split-input-file %s | FileCheck %s

// Locations: plain, named, unknown, inlined, merged, and none at all.

#file = #llvm.di_file<"kernel.py" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Python, file = #file,
                              producer = "a \22quoted\22 name", isOptimized = true, emissionKind = LineTablesOnly>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#outer = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "outer", file = #file,
                             line = 3, scopeLine = 4, subprogramFlags = "Definition|Optimized", type = #type>
#inner = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "inner", file = #file,
                             line = 30, subprogramFlags = Definition, type = #type>
#block = #llvm.di_lexical_block<scope = #outer, file = #file, line = 7, column = 2>

// CHECK-LABEL: define void @outer(i32 %0) !dbg !3 {
llvm.func @outer(%a: i32) {
  // CHECK-NEXT: add i32 %0, %0, !dbg !6
  %0 = llvm.add %a, %a : i32 loc("x"("kernel.py":5:9))
  // CHECK-NEXT: sub i32 %0, %0{{$}}
  %1 = llvm.sub %a, %a : i32 loc(unknown)
  // CHECK-NEXT: mul i32 %0, %0, !dbg !7
  %2 = llvm.mul %a, %a : i32 loc(callsite(fused<#inner>["kernel.py":31:1] at "kernel.py":5:9))
  // CHECK-NEXT: and i32 %0, %0, !dbg !6
  %3 = llvm.and %a, %a : i32 loc(callsite("no-scope.py":1:1 at "kernel.py":5:9))
  // CHECK-NEXT: xor i32 %0, %0, !dbg !9
  %4 = llvm.xor %a, %a : i32 loc(fused<#block>["kernel.py":8:1, unknown, "kernel.py":8:5])
  // CHECK-NEXT: ret void, !dbg !11
  llvm.return
} loc(fused<#outer>["kernel.py":3:1])

// CHECK: !llvm.dbg.cu = !{!0}
// CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_Python, file: !1, producer: "a \22quoted\22 name", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
// CHECK: !1 = !DIFile(filename: "kernel.py", directory: "/src")
// CHECK: !3 = distinct !DISubprogram(name: "outer", scope: !1, file: !1, line: 3, type: !4, scopeLine: 4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
// CHECK: !6 = !DILocation(line: 5, column: 9, scope: !3)
// CHECK: !7 = !DILocation(line: 31, column: 1, scope: !8, inlinedAt: !6)
// CHECK: !8 = distinct !DISubprogram(name: "inner"
// CHECK: !9 = !DILocation(line: 8, scope: !10)
// CHECK: !10 = distinct !DILexicalBlock(scope: !3, file: !1, line: 7, column: 2)
// CHECK: !11 = !DILocation(line: 28, column: 3, scope: !3)

// -----

// Variables, labels, expressions, and a struct that points to itself.

#file = #llvm.di_file<"list.c" in "">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = false,
                              emissionKind = Full, nameTableKind = None, splitDebugFilename = "list.dwo">
#long = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "long", sizeInBits = 64, encoding = DW_ATE_signed>
#itself = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #itself, sizeInBits = 64, dwarfAddressSpace = 0>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #pointer, sizeInBits = 64>
#item = #llvm.di_derived_type<tag = DW_TAG_member, name = "item", baseType = #long, sizeInBits = 64, offsetInBits = 64>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", file = #file, line = 1,
                                flags = "Public|TypePassByValue", sizeInBits = 128, elements = #next, #item>
#walk = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "walk", file = #file,
                            subprogramFlags = "Definition", type = #llvm.di_subroutine_type<types = #llvm.di_null_type, #long>,
                            annotations = #llvm.di_annotation<name = "key", value = "text">>
#head = #llvm.di_local_variable<scope = #walk, name = "head", file = #file, line = 9, arg = 1, type = #node>
#done = #llvm.di_label<scope = #walk, name = "done", file = #file, line = 12>

// CHECK-LABEL: define void @walk(ptr %0, i16 %1)
llvm.func @walk(%p: !llvm.ptr, %part: i16) {
  // CHECK-NEXT: #dbg_declare(ptr %0, ![[HEAD:[0-9]+]], !DIExpression(), ![[AT:[0-9]+]])
  llvm.intr.dbg.declare #head = %p : !llvm.ptr loc("list.c":9:1)
  // CHECK-NEXT: #dbg_value(i16 %1, ![[HEAD]], !DIExpression(DW_OP_LLVM_convert, 16, DW_ATE_signed, DW_OP_LLVM_fragment, 80, 16), ![[AT]])
  llvm.intr.dbg.value #head #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_LLVM_fragment(16, 16), DW_OP_LLVM_fragment(64, 64)]> = %part : i16 loc("list.c":9:1)
  llvm.intr.dbg.value #head = %part : i16 loc(unknown)
  // CHECK-NEXT: #dbg_label(![[DONE:[0-9]+]], ![[AT]])
  llvm.intr.dbg.label #done loc("list.c":9:1)
  // CHECK-NEXT: ret void
  llvm.return loc("list.c":13:1)
} loc(fused<#walk>["list.c":9:1])

// CHECK: emissionKind: FullDebug, nameTableKind: None)
// CHECK: = !{null, !
// CHECK: = !{!"key", !"text"}
// CHECK: ![[HEAD]] = !DILocalVariable(name: "head", arg: 1, scope: !3, file: !1, line: 9, type: ![[NODE:[0-9]+]])
// CHECK: ![[NODE]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !1, line: 1, size: 128, flags: DIFlagPublic | DIFlagTypePassByValue, elements:
// CHECK: !DIDerivedType(tag: DW_TAG_pointer_type, baseType: ![[NODE]], size: 64, dwarfAddressSpace: 0)
// CHECK: ![[DONE]] = !DILabel(scope: !3, name: "done", file: !1, line: 12)

// -----

// Globals in modules, namespaces and common blocks, with arrays and strings of dynamic size.

#file = #llvm.di_file<"grid.f90" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#module = #llvm.di_module<file = #file, scope = #unit, name = "grids", configMacros = "-DX", includePath = "/inc", line = 2, isDecl = true>
#space = #llvm.di_namespace<name = "detail", scope = #unit, exportSymbols = true>
#deref = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>
#size = #llvm.di_global_variable<scope = #space, name = "size", file = #file, line = 3, type = #int>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, dataLocation = #deref, allocated = #deref,
    elements = #llvm.di_subrange<count = 4 : i64, lowerBound = -1 : i32>, #llvm.di_subrange<upperBound = #size>,
               #llvm.di_generic_subrange<count = #deref, lowerBound = #deref, stride = #size>>
#string = #llvm.di_string_type<tag = DW_TAG_string_type, name = "character(*)", stringLength = #size, stringLocationExp = #deref>
#self = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #self, entity = #module, file = #file, line = 7>
#main = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file,
                            subprogramFlags = "Definition|MainSubprogram", type = #llvm.di_subroutine_type<>, retainedNodes = #import>
#common = #llvm.di_common_block<scope = #main, name = "shared", file = #file, line = 8>
#cells = #llvm.di_global_variable<scope = #module, name = "cells", linkageName = "_cells", file = #file, line = 4, type = #array, isDefined = true>
#title = #llvm.di_global_variable<scope = #common, name = "title", file = #file, line = 8, type = #string, isLocalToUnit = true, alignInBits = 64>

// CHECK: @cells = external global i64, !dbg ![[CELLS:[0-9]+]], !dbg ![[TITLE:[0-9]+]]
llvm.mlir.global external @cells() {dbg_exprs = [#llvm.di_global_variable_expression<var = #cells>,
    #llvm.di_global_variable_expression<var = #title, expr = <[DW_OP_plus_uconst(4)]>>]} : i64

// CHECK-DAG: ![[CELLS]] = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
// CHECK-DAG: !1 = distinct !DIGlobalVariable(name: "cells", linkageName: "_cells", scope: !2, {{.*}}isLocal: false, isDefinition: true)
// CHECK-DAG: !2 = !DIModule(scope: !4, name: "grids", configMacros: "-DX", includePath: "/inc", file: !3, line: 2, isDecl: true)
// CHECK-DAG: emissionKind: FullDebug, globals: !5)
// CHECK-DAG: !5 = !{![[CELLS]], ![[TITLE]]}
// CHECK-DAG: !DICommonBlock(scope: !{{[0-9]+}}, declaration: null, name: "shared", file: !3, line: 8)
// CHECK-DAG: !DIImportedEntity(tag: DW_TAG_imported_module, scope: !{{[0-9]+}}, entity: !2, file: !3, line: 7)
// CHECK-DAG: !DINamespace(name: "detail", scope: !4, exportSymbols: true)
// CHECK-DAG: !DISubrange(count: 4, lowerBound: -1)
// CHECK-DAG: !DIGenericSubrange(count: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), lowerBound:
// CHECK-DAG: !DIStringType(name: "character(*)", stringLength: !
