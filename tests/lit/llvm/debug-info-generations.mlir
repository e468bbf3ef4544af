// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s

// Parameters and spellings from after MLIR 22.

#file = #llvm.di_file<"a.rs" in "/src">
#itself = #llvm.di_compile_unit<recId = distinct[0]<>, isRecSelf = true>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #itself, entity = #llvm.di_module<name = "m">>
#unit = #llvm.di_compile_unit<recId = distinct[0]<>, id = distinct[1]<>, file = #file, emissionKind = Full,
    sourceLanguage = #llvm.di_source_language_name<name = DW_LNAME_C, version = 199901>,
    isDebugInfoForProfiling = true, importedEntities = #import>
#byte = #llvm.di_basic_type<tag = DW_TAG_base_type, sizeInBits = 8>
#tag = #llvm.di_derived_type<tag = DW_TAG_member, name = "tag", file = #file, line = 2, scope = #file, baseType = #byte,
                             flags = Public | BitField, extraData = 3 : i64>
#choice = #llvm.di_composite_type<tag = DW_TAG_variant_part, identifier = "choice", discriminator = #tag>
#self = #llvm.di_subprogram<recId = distinct[2]<>, isRecSelf = true>
#f = #llvm.di_subprogram<recId = distinct[2]<>, id = distinct[3]<>, compileUnit = #unit, name = "f", file = #file,
    subprogramFlags = Definition, type = #llvm.di_subroutine_type<types = #choice>,
    retainedNodes = [#llvm.di_local_variable<scope = #self, name = "x">]>

// CHECK: define void @f() !dbg ![[F:[0-9]+]]
llvm.func @f() {
  llvm.return loc("a.rs":1:1)
} loc(fused<#f>["a.rs":1:1])

// CHECK: !0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 199901, {{.*}}imports: !2, debugInfoForProfiling: true)
// CHECK: !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0,
// CHECK: !DICompositeType(tag: DW_TAG_variant_part, identifier: "choice", discriminator: !
// CHECK: !DIDerivedType(tag: DW_TAG_member, name: "tag", scope: !1, file: !1, line: 2, {{.*}}flags: DIFlagPublic | DIFlagBitField, extraData: i64 3)
// CHECK: !DILocalVariable(name: "x", scope: ![[F]])
