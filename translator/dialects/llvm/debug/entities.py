"""The attributes that only full debug info has: variables, composite types, modules and the like."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.attributes import (
    NODE,
    SCOPE,
    TYPE,
    DIDerivedType,
    DIFile,
    DINullType,
    DISubroutineType,
)
from translator.dialects.llvm.debug.dwarf import ENCODING, TAG
from translator.dialects.llvm.debug.expressions import DIExpression
from translator.dialects.llvm.debug.fields import (
    NODE_FLAGS,
    DINode,
    DIScope,
    DIType,
    DIVariable,
    OneOf,
    Recursive,
    nodes,
    number,
    part,
    text,
    truth,
)
from translator.ir.attributes import IntegerAttr
from translator.opdef.fields import attr, optional_attr
from translator.opdef.kinds import STRING
from translator.support.escapes import quote

_NOMINAL_TAGS = ("DW_TAG_class_type", "DW_TAG_enumeration_type", "DW_TAG_structure_type", "DW_TAG_union_type")
_VECTOR = NODE_FLAGS.read("Vector")
_BOUND = OneOf("an integer, a variable or an expression", DIVariable, DIExpression, integers=True)
_DYNAMIC_BOUND = OneOf("a variable or an expression", DIVariable, DIExpression)


@llvm.record
class DICompositeType(Recursive, DIType, mnemonic="llvm.di_composite_type"):
    llvm_class = "DICompositeType"
    tags = "array_type structure_type class_type union_type enumeration_type variant_part variant namelist"
    tag = part(TAG, absent="0")
    name, file, line, scope, base_type = text(), part(DIFile), number(), part(SCOPE), part(TYPE)
    flags = part(NODE_FLAGS)
    size_in_bits, align_in_bits = number("size", 64), number("align")
    data_location, rank = part(DIExpression), part(DIExpression)
    allocated, associated = part(DIExpression), part(DIExpression)
    identifier, discriminator = text(), part(DIDerivedType)
    elements = nodes(NODE)

    @property
    def is_distinct(self) -> bool:
        return str(self.tag) in _NOMINAL_TAGS

    def faults(self) -> Iterator[str]:
        yield from super().faults()
        is_array = str(self.tag) == "DW_TAG_array_type"
        if is_array and (self.base_type is None or isinstance(self.base_type, DINullType)):
            yield "an array needs a 'baseType'"
        for key in () if is_array else ("dataLocation", "rank", "allocated", "associated"):
            if key in self.properties:
                yield f"only an array has '{key}'"
        if self.discriminator and str(self.tag) != "DW_TAG_variant_part":
            yield "only a variant part has a 'discriminator'"
        if any(isinstance(element, DINullType) for element in self.elements):
            yield "none of 'elements' can be #llvm.di_null_type"
        if (self.flags or 0) & _VECTOR and [type(each) for each in self.elements] != [DISubrange]:
            yield "a vector has one subrange as its 'elements'"


@llvm.record
class DIStringType(DIType, mnemonic="llvm.di_string_type"):
    llvm_class = "DIStringType"
    tags = "string_type"
    tag, name = part(TAG, absent="0"), text(required=True)
    size_in_bits, align_in_bits = number("size", 64), number("align")
    string_length = part(OneOf("a variable", DIVariable))
    string_length_exp = part(DIExpression, "stringLengthExpression")
    string_location_exp = part(DIExpression, "stringLocationExpression")
    encoding = part(ENCODING)
    char_type = optional_attr("charType", TYPE)  # read, and left out of the IR: LLVM 22 has no such field


class Extent(DINode):
    def faults(self) -> Iterator[str]:
        count = self.properties.get("count")
        if count is not None and "upperBound" in self.properties:
            yield "a subrange has a 'count' or an 'upperBound', not both"
        if isinstance(count, IntegerAttr) and count.value < -1:
            yield "the 'count' of a subrange cannot be negative, but for -1 where it is unknown"


@llvm.record
class DISubrange(Extent, mnemonic="llvm.di_subrange"):
    llvm_class = "DISubrange"
    count, lower_bound, upper_bound, stride = part(_BOUND), part(_BOUND), part(_BOUND), part(_BOUND)


@llvm.record
class DIGenericSubrange(Extent, mnemonic="llvm.di_generic_subrange"):
    llvm_class = "DIGenericSubrange"
    count, lower_bound = part(_DYNAMIC_BOUND), part(_DYNAMIC_BOUND, required=True)
    upper_bound, stride = part(_DYNAMIC_BOUND), part(_DYNAMIC_BOUND, required=True)


@llvm.record
class DILocalVariable(DIVariable, mnemonic="llvm.di_local_variable"):
    llvm_class = "DILocalVariable"
    scope, name, file, line = part(SCOPE, required=True), text(), part(DIFile), number()
    arg, align_in_bits, type, flags = number(bits=16), number("align"), part(TYPE), part(NODE_FLAGS)

    def faults(self) -> Iterator[str]:
        if isinstance(self.type, DISubroutineType):
            yield "a variable cannot have a subroutine type, only a pointer to one"


@llvm.record
class DILabel(DINode, mnemonic="llvm.di_label"):
    llvm_class = "DILabel"
    scope, name = part(SCOPE, required=True), text(absent='""')
    file, line = part(DIFile, absent="null"), number(absent="0")


@llvm.record
class DIGlobalVariable(DIVariable, mnemonic="llvm.di_global_variable"):
    llvm_class = "DIGlobalVariable"
    scope, name, linkage_name = part(SCOPE), text(), text()
    file, line, type = part(DIFile, required=True), number(required=True), part(TYPE, required=True)
    is_local_to_unit, is_defined, align_in_bits = truth("isLocal"), truth("isDefinition"), number("align")

    @property
    def is_distinct(self) -> bool:
        return True


@llvm.record
class DIGlobalVariableExpression(DINode, mnemonic="llvm.di_global_variable_expression"):
    llvm_class = "DIGlobalVariableExpression"
    var = part(DIGlobalVariable, required=True)
    expr = part(DIExpression, absent="!DIExpression()")


@llvm.record
class DIModule(DIScope, mnemonic="llvm.di_module"):
    llvm_class = "DIModule"
    file, scope, name = part(DIFile), part(SCOPE, absent="null"), text()
    config_macros, include_path, apinotes, line, is_decl = text(), text(), text(), number(), truth()

    def faults(self) -> Iterator[str]:
        if not self.name:
            yield "a module needs a 'name'"


@llvm.record
class DINamespace(DIScope, mnemonic="llvm.di_namespace"):
    llvm_class = "DINamespace"
    name, scope, export_symbols = text(), part(SCOPE, absent="null"), truth(required=True)


@llvm.record
class DICommonBlock(DIScope, mnemonic="llvm.di_common_block"):
    llvm_class = "DICommonBlock"
    scope, decl, name = part(SCOPE, required=True), part(DIGlobalVariable, "declaration"), text(required=True)
    file, line = part(DIFile), number()


@llvm.record
class DIImportedEntity(DINode, mnemonic="llvm.di_imported_entity"):
    llvm_class = "DIImportedEntity"
    tags = "imported_module imported_declaration"
    tag, scope, entity = part(TAG, absent="0"), part(SCOPE, required=True), part(NODE, required=True)
    file, line, name, elements = part(DIFile), number(), text(), nodes(NODE)


@llvm.record
class DIAnnotation(DINode, mnemonic="llvm.di_annotation"):
    """A plain pair of strings, so it has no `llvm_class`."""

    name, value = attr("name", STRING), attr("value", STRING)

    def further_parts(self) -> list[str]:
        return [f"!{quote(self.name)}", f"!{quote(self.value)}"]
