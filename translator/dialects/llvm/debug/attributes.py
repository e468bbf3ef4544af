"""The debug-info attributes that line tables use. A field's key is its name in camel case."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.dwarf import CALLING_CONVENTION, ENCODING, LANGUAGE, LANGUAGE_NAME, TAG
from translator.dialects.llvm.debug.fields import (
    DEFINITION,
    IDENTITY,
    NODE_FLAGS,
    SUBPROGRAM_FLAGS,
    DILocalScope,
    DINode,
    DIScope,
    DIType,
    Emission,
    NameTable,
    OneOf,
    Recursive,
    nodes,
    number,
    part,
    text,
    truth,
)
from translator.ir.attributes import Attribute, Parameters, Word, spell
from translator.opdef.fields import optional_attr
from translator.opdef.kinds import ANY_ATTR, BOOL, STRING, AttrKind, Int
from translator.opdef.records import Record
from translator.support.problems import Problem

NODE, SCOPE, TYPE = OneOf("a debug-info node", DINode), OneOf("a scope", DIScope), OneOf("a type", DIType)
_UNSIGNED = Int(None, range(1 << 32))


@llvm.record
class DIFile(DIScope, mnemonic="llvm.di_file"):
    llvm_class = "DIFile"
    name, directory = text("filename", required=True), text(required=True)

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        match raw.positional:
            case [Parameters(positional=[name, directory])] if not raw.named:
                return cls(name=name, directory=directory)
        raise Problem('expected #llvm.di_file<"name" in "directory">', code="invalid-attribute")

    def spell_parameters(self) -> str:
        return f"{spell(self.name)} in {spell(self.directory)}"


@llvm.record
class DISourceLanguage(Record, mnemonic="llvm.di_source_language_name"):
    """Later generations' wrapper for a DWARF 5 `language`, or a DWARF 6 `name` and `version`."""

    language = optional_attr("language", LANGUAGE)
    name = optional_attr("name", LANGUAGE_NAME)
    version = optional_attr("version", _UNSIGNED)
    dialect = optional_attr("dialect", ANY_ATTR)  # read, and left out of the IR: LLVM 22 has no such field

    def verify(self) -> Iterator[Problem]:
        if (self.language is None) == (self.name is None):
            yield Problem("a source language has either a 'language' or a 'name'", code="invalid-attribute")


class _Language(AttrKind[Word | DISourceLanguage]):
    description = LANGUAGE.description

    def read(self, raw: Attribute) -> Word | DISourceLanguage:
        if not isinstance(raw, Parameters | Record):
            return LANGUAGE.read(raw)
        wrapped: DISourceLanguage = DISourceLanguage.attr_kind.read(raw)
        return wrapped.language or wrapped


@llvm.record
class DICompileUnit(Recursive, DIScope, mnemonic="llvm.di_compile_unit"):
    llvm_class = "DICompileUnit"
    implied = (("isOptimized", False), ("emissionKind", Emission.NONE))
    id = optional_attr("id", IDENTITY)
    source_language = optional_attr("sourceLanguage", _Language())
    file = part(DIFile)
    producer = text()
    is_optimized = part(BOOL)
    emission_kind = part(Emission)
    is_debug_info_for_profiling = truth("debugInfoForProfiling")
    name_table_kind = part(NameTable)
    split_debug_filename = text()
    imported_entities = nodes(NODE, "imports")

    def verify(self) -> Iterator[Problem]:
        for key in () if self.is_rec_self else ("id", "sourceLanguage", "file"):
            if key not in self.properties:
                yield Problem(f"#{self.mnemonic} needs the parameter '{key}'", code="invalid-attribute")

    def faults(self) -> Iterator[str]:
        if self.is_rec_self:
            yield "this compile unit has 'isRecSelf', but stands in none with its 'recId'"
        elif self.file and not self.file.name:
            yield "the file of a compile unit needs a name"

    def further_parts(self) -> list[str]:
        language = self.source_language
        if isinstance(language, DISourceLanguage):
            return [f"sourceLanguageName: {language.name}", f"sourceLanguageVersion: {language.version or 0}"]
        return [f"language: {language}"]

    @property
    def is_distinct(self) -> bool:
        return True


@llvm.record
class DINullType(DIType, mnemonic="llvm.di_null_type"):
    """No type, as the result of a function that returns nothing."""


@llvm.record
class DIBasicType(DIType, mnemonic="llvm.di_basic_type"):
    llvm_class = "DIBasicType"
    implied = (("name", ""),)
    tags = "base_type unspecified_type string_type"
    tag = part(TAG, absent="0")
    name = part(STRING)
    size_in_bits = number("size", 64)
    encoding = part(ENCODING)


@llvm.record
class DIDerivedType(DIType, mnemonic="llvm.di_derived_type"):
    llvm_class = "DIDerivedType"
    tags = """pointer_type reference_type rvalue_reference_type ptr_to_member_type typedef const_type volatile_type
        restrict_type immutable_type atomic_type set_type member variable inheritance friend template_alias
        LLVM_ptrauth_type"""
    tag = part(TAG, absent="0")
    name, file, line, scope = text(), part(DIFile), number(), part(SCOPE)
    base_type = part(TYPE, absent="null")
    size_in_bits, align_in_bits, offset_in_bits = number("size", 64), number("align"), number("offset", 64)
    dwarf_address_space = part(_UNSIGNED)
    flags = part(NODE_FLAGS)
    extra_data = part(OneOf("a debug-info node or an integer", DINode, integers=True))

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if self.dwarf_address_space is not None and not str(self.tag).endswith(
            ("pointer_type", "reference_type")
        ):
            yield "only a pointer or a reference has a 'dwarfAddressSpace'"
        if str(self.tag) == "DW_TAG_ptr_to_member_type" and not isinstance(self.extra_data, DIType | None):
            yield "the 'extraData' of a pointer to a member must be a type"


@llvm.record
class DISubroutineType(DIType, mnemonic="llvm.di_subroutine_type"):
    llvm_class = "DISubroutineType"
    calling_convention = part(CALLING_CONVENTION, "cc")
    types = nodes(TYPE, absent="!{}")


@llvm.record
class DISubprogram(Recursive, DILocalScope, mnemonic="llvm.di_subprogram"):
    llvm_class = "DISubprogram"
    id = optional_attr("id", IDENTITY)
    scope = part(SCOPE)
    name, linkage_name, file, line, scope_line = text(), text(), part(DIFile), number(), number()
    subprogram_flags = part(SUBPROGRAM_FLAGS, "spFlags", absent="0")
    type = part(DISubroutineType)
    compile_unit = part(DICompileUnit, "unit")
    retained_nodes, annotations = nodes(NODE), nodes(NODE)

    @property
    def is_distinct(self) -> bool:
        return bool((self.subprogram_flags or 0) & DEFINITION)

    def faults(self) -> Iterator[str]:
        if self.is_distinct and not self.compile_unit:
            yield "a subprogram with the flag Definition needs a 'compileUnit'"
        if self.compile_unit and not self.is_distinct:
            yield "a subprogram with a 'compileUnit' needs the flag Definition"
        if self.line and not self.file:
            yield "a subprogram with a 'line' needs a 'file'"
        if not all(isinstance(node.properties.get("scope"), DILocalScope) for node in self.retained_nodes):
            yield "the scope of each of 'retainedNodes' must be a subprogram or a block"
        elif not all(map(self._holds, self.retained_nodes)):
            yield "each of 'retainedNodes' must belong to this subprogram: refer to it with its 'recId'"

    def _holds(self, node: DINode) -> bool:
        scope = node.properties["scope"]
        while isinstance(scope, DIBlock):
            scope = scope.scope
        return any(self.properties.get(key, False) == scope.properties.get(key) for key in ("recId", "id"))


class DIBlock(DILocalScope):
    scope = part(SCOPE, required=True)
    file = part(DIFile)

    @property
    def is_distinct(self) -> bool:
        return True

    def faults(self) -> Iterator[str]:
        if not isinstance(self.scope, DILocalScope):
            yield "the scope of a lexical block must be a subprogram or another block"


@llvm.record
class DILexicalBlock(DIBlock, mnemonic="llvm.di_lexical_block"):
    llvm_class = "DILexicalBlock"
    line, column = number(), number(bits=16)

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        if self.column and not self.line:
            yield "a lexical block with a 'column' needs a 'line'"


@llvm.record
class DILexicalBlockFile(DIBlock, mnemonic="llvm.di_lexical_block_file"):
    llvm_class = "DILexicalBlockFile"
    discriminator = number(required=True)
