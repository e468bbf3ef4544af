"""What each rule of the grammar builds. Parts arrive in the rule's order, tokens as their text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from translator.ir import attributes, locations, types
from translator.ir.attributes import Attribute, Parameters, Word
from translator.ir.floats import FORMATS
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.types import StructType, Type
from translator.opdef.dialect import Registry
from translator.opdef.records import Record
from translator.support import limits
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief
from translator.syntax import literals
from translator.syntax.names import FileNames

_KEYWORD_TYPES = {
    type.mlir.removeprefix("!llvm."): type
    for type in (types.VOID, types.TOKEN, types.LABEL, types.METADATA, types.PPC_FP128, types.X86_AMX)
}
_COMMON_SCALARS = {
    type.mlir: type for type in (types.I1, types.I8, types.I32, types.I64, types.F16, types.F32, types.INDEX)
}
_GPU_ATTRIBUTES = frozenset(
    [
        "gpu",
        "gpu.address_space",
        "gpu.all_reduce_op",
        "gpu.barrier_scope",
        "gpu.broadcast",
        "gpu.dim",
        "gpu.mma_element_wise",
        "gpu.shuffle_mode",
        "gpu.object",
        "gpu.select_object",
    ]
)
StructBody = tuple[list[Type], bool]
BlockArgument = tuple[str, Type, Location, int]


def _invalid_type(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="invalid-type", hint=hint)


class ListActions:
    offset = 0  # where the rule that is being reduced starts

    def nothing(self) -> list[Any]:
        return []

    def first(self, item: Any) -> list[Any]:
        return [item]

    def more(self, items: list[Any], item: Any) -> list[Any]:
        items.append(item)
        return items

    def pair(self, left: Any, right: Any) -> tuple[Any, Any]:
        return left, right


class TypeActions(ListActions):
    names: FileNames
    registry: Registry

    def scalar_type(self, token: str) -> Type:
        if token in _COMMON_SCALARS:
            return _COMMON_SCALARS[token]
        sign, i, width = token.partition("i")
        if i and width.isdigit():
            return types.IntType(literals.integer(width), sign)
        if token in FORMATS:
            return types.FloatType(token)
        if token == "token":  # main's spelling of !llvm.token
            return types.TOKEN
        if token not in ("index", "none"):
            raise _invalid_type(f"there is no type '{token}'", did_you_mean(token, FORMATS))
        return Type(token)

    def shaped_type(self, opening: str, element: Type, rest: Sequence[Attribute] = ()) -> Type:
        kind, written = opening[:6], re.findall(r"\[?\s*[0-9?*]+", opening)
        scalable = [size.startswith("[") for size in written]
        sizes = [-1 if size in "?*" else literals.integer(size.lstrip("[").strip()) for size in written]
        if kind == "memref" and "*" not in written and not any(scalable):
            from translator.syntax.memref_types import memref_type

            return memref_type(sizes, element, rest)
        if kind == "memref" and written == ["*"]:
            from translator.syntax.memref_types import unranked_type

            return unranked_type(element, rest)
        if kind.startswith("!"):
            name = opening.partition("<")[0].strip()
            return self.dialect_type(name, Parameters("", (tuple(sizes), element, *rest)))
        if rest or kind == "memref":  # such as an encoded tensor, which no op of ours takes
            return Type(", ".join([f"{opening}{element}", *map(attributes.spell, rest)]) + ">")
        if any(scalable[:-1]):
            raise _invalid_type("only the last dimension of a vector can be scalable")
        if kind == "vector":
            return types.shaped_vector(sizes, element, any(scalable))
        return types.ShapedType(kind, sizes, element, any(scalable))

    def sequence_type(self, opening: str, element: Type) -> Type:
        length = literals.integer("".join(filter(str.isdigit, opening)))
        if opening.startswith("vec"):  # MLIR 20's vector of pointers
            return types.VectorType(length, element, "?" in opening)
        if "?" in opening:
            raise _invalid_type("an array needs a fixed length")
        return types.ArrayType(length, element)

    def complex_type(self, element: Type) -> Type:
        return types.ComplexType(element)

    def signature(self, inputs: list[Type], outputs: list[Type]) -> Type:
        return types.Signature(inputs, outputs)

    def signature_of_one(self, inputs: list[Type], output: Type) -> Type:
        return types.Signature(inputs, [output])

    def type_alias(self, token: str) -> Attribute:
        return self.dialect_type(token, Parameters("")) if "." in token else self.names.alias(token)

    def dialect_type(self, token: str, body: Parameters) -> Type:
        read = self.registry.find_type(token[1:])
        return read(body) if read else Type(token)

    def opaque_type(self, token: str) -> Type:
        return Type(token)

    def pointer_type(self, space: str = "0") -> Type:
        return types.PointerType(literals.integer(space))

    def byte_type(self, width: str) -> Type:
        return types.ByteType(literals.integer(width))

    def keyword_type(self, word: str) -> Type:
        if word not in _KEYWORD_TYPES:
            known = [*_KEYWORD_TYPES, "ptr", "array", "struct", "func", "target"]
            hint = "write it as array<LENGTH x TYPE>" if word == "array" else did_you_mean(word, known)
            raise _invalid_type(f"'{brief(word)}' is not an LLVM type", hint)
        return _KEYWORD_TYPES[word]

    def fields(self, fields: list[Type]) -> StructBody:
        return fields, False

    def packed_fields(self, fields: list[Type]) -> StructBody:
        return fields, True

    def literal_struct(self, body: StructBody) -> Type:
        return StructType(*body)

    def named_struct(self, name: str, body: StructBody) -> Type:
        return self.names.struct(StructType(*body, name=literals.string(name)), self.offset)

    def opaque_struct(self, name: str) -> Type:
        return self.names.struct(StructType(None, name=literals.string(name), opaque=True), self.offset)

    def struct_mention(self, name: str) -> Type:
        return self.names.struct(StructType(None, name=literals.string(name)), self.offset)

    def function_type(self, result: Type, parameters: list[Any]) -> Type:
        variadic = parameters[-1:] == ["..."]
        if "..." in parameters[:-1]:
            raise _invalid_type("'...' must come last")
        return types.FunctionType(result, parameters[: len(parameters) - variadic], variadic)

    def target_type(self, name: str, parameters: Sequence[Type | str] = ()) -> Type:
        inner = [each for each in parameters if isinstance(each, Type)]
        if inner != list(parameters[: len(inner)]):
            raise _invalid_type("a target type lists its types before its integers")
        numbers = [
            literals.number(each, types.IntType(32, "u")) for each in parameters if isinstance(each, str)
        ]
        return types.TargetType(literals.string(name), inner, numbers)


class AttributeActions(ListActions):
    names: FileNames
    registry: Registry

    def is_ours(self, name: str) -> bool:
        """Whether the grammar reads the body of the attribute `#name`."""
        return name.partition(".")[0] in self.registry.dialects and (
            not name.startswith("gpu") or name in _GPU_ATTRIBUTES
        )

    def true(self) -> bool:
        return True

    def false(self) -> bool:
        return False

    def unit(self) -> Attribute:
        return attributes.UNIT_ATTR

    def string(self, token: str) -> str:
        return literals.string(token)

    def integer(self, token: str) -> Attribute:
        return attributes.IntegerAttr(literals.integer(token))

    def float(self, token: str) -> Attribute:
        return self.typed_float(token, types.F64)

    def typed_integer(self, token: str, type: Type) -> Attribute:
        value = literals.number(token, type)
        if isinstance(type, types.FloatType):
            return attributes.FloatAttr(value, type)
        return bool(value) if type is types.I1 else attributes.IntegerAttr(value, type)

    typed_float = typed_integer

    def symbol(self, token: str) -> attributes.SymbolRef:
        return attributes.SymbolRef(literals.string(token[1:]) if token[1] == '"' else token[1:])

    def nested_symbol(self, outer: attributes.SymbolRef, token: str) -> Attribute:
        if len(outer.nested) > limits.NESTING:
            raise limits.exceeded("the depth of nesting", limits.NESTING)
        return attributes.SymbolRef(outer.name, (*outer.nested, self.symbol(token).name))

    def array(self, items: list[Attribute]) -> Attribute:
        return self.names.nested(tuple(items), items)

    def unit_entry(self, key: str) -> tuple[str, Attribute]:
        return key, attributes.UNIT_ATTR

    def dictionary(self, entries: list[tuple[Any, Attribute]]) -> dict[Any, Attribute]:
        found: dict[Any, Attribute] = {}
        for key, value in entries:
            if key in found:
                raise Problem(f"the key '{brief(key)}' is given twice", code="invalid-attribute")
            found[key] = value
        return self.names.nested(found, found.values())

    def dense_array(self, element: Type, tokens: Sequence[str | bool] = ()) -> Attribute:
        return attributes.DenseArray(element, [literals.number(token, element) for token in tokens])

    def dense(self, tokens: Any, type: Type) -> Attribute:
        return literals.dense(tokens, type)

    def empty_dense(self, type: Type) -> Attribute:
        return literals.dense([], type)

    def sparse(self, indices: Any, tokens: Any, type: Type) -> Attribute:
        filled = literals.sparse(indices, tokens, type)
        self.names.spend(len(filled.values) * len("0, "))
        return filled

    def empty_sparse(self, type: Type) -> Attribute:
        return self.sparse([], [], type)

    def dense_resource(self, name: str, type: Type) -> Attribute:
        return self.names.resource(name, type)

    def distinct(self, number: str, attribute: Attribute = attributes.UNIT_ATTR) -> Attribute:
        return self.names.distinct(literals.integer(number), attribute)

    def attribute_alias(self, token: str) -> Attribute:
        if "." not in token:
            return self.names.alias(token)
        return (
            Parameters(token[1:], offset=self.offset) if self.is_ours(token[1:]) else attributes.Opaque(token)
        )

    def opaque_attribute(self, token: str) -> Attribute:
        return attributes.Opaque(token)

    def dialect_attribute(self, token: str, body: Parameters) -> Attribute:
        name = token[1:]
        if (
            "." not in name and len(body.positional) == 1
        ):  # `#nvvm<shfl_kind bfly>` is `#nvvm.shfl_kind<bfly>`
            inner = body.positional[0]
            if isinstance(inner, Parameters) and not inner.name and inner.positional:
                first, *others = inner.positional  # in `#rocdl<mask valu|salu>`, the bar joined `mask valu`
                if isinstance(first, Parameters):
                    inner = Parameters(first.name, (*first.positional, *others))
            body = inner if isinstance(inner, Parameters) else Parameters(str(inner))
            name = f"{name}.{body.name}"
        return Parameters(name, body.positional, body.named, self.offset)

    def word(self, token: str) -> Attribute:
        return Word(token)

    def union(self, left: Attribute, word: str) -> Attribute:
        joined = left.positional if isinstance(left, Parameters) and not left.name else (left,)
        if len(joined) > limits.NESTING:
            raise limits.exceeded("the number of flags", limits.NESTING)
        return Parameters("", (*joined, Word(word)))

    def string_pair(self, left: str, right: str) -> Attribute:
        return Parameters("", (literals.string(left), literals.string(right)))

    def tagged(self, word: str, body: Parameters) -> Attribute:
        return Parameters(word, body.positional, body.named, self.offset)

    def applied(self, word: str, arguments: list[Attribute]) -> Attribute:
        return Parameters(word, arguments, offset=self.offset)

    def spaced(self, word: str, case: str) -> Attribute:
        return Parameters(word, [Word(case)], offset=self.offset)

    def positional(self, value: Attribute) -> tuple[None, Attribute]:
        return None, value

    def parameters(self, items: list[tuple[Attribute, Attribute]]) -> Parameters:
        positional: list[Attribute] = []
        named: list[tuple[Attribute, list[Attribute]]] = []
        for key, value in items:
            if key is None:
                (named[-1][1] if named else positional).append(value)
            elif isinstance(key, Word | Type | str):
                named.append((key, [value]))
            else:
                raise Problem(f"{attributes.describe(key)} cannot name a parameter", code="syntax")
        entries = [(key, values[0] if len(values) == 1 else tuple(values)) for key, values in named]
        return Parameters("", positional, self.dictionary(entries), self.offset)

    def typed(self, attribute: Attribute) -> Attribute:
        """The attribute as a `Record`, if a dialect defines one for it, and otherwise unchanged."""
        if isinstance(attribute, Parameters):
            dialect, mnemonic = self.registry.split(attribute.name)
            if dialect and (record := dialect.find_record(mnemonic)):
                made: Record = record.attr_kind.read(attribute)
                return made
        return attribute


class LayoutActions(ListActions):
    """Strided layouts and affine maps. An expression is a tuple of operator and operands until its map is read."""

    def strided_layout(self, strides: list[str], offset: str = "0") -> Attribute:
        from translator.syntax.memref_types import strided_layout

        return strided_layout(strides, offset)

    def affine_map(self, dimensions: list[str], symbols: list[str], results: list[Any]) -> Attribute:
        from translator.syntax.affine_maps import affine_map

        return affine_map(dimensions, symbols, results)

    def affine_constant(self, token: str) -> int:
        return literals.integer(token)

    def subtrahend(self, token: str) -> int:
        if not token.startswith("-"):
            raise Problem(f"expected an operator, but found '{brief(token)}'", code="syntax")
        return -literals.integer(token)

    def add(self, lhs: Any, rhs: Any) -> Any:
        return "+", lhs, rhs

    def subtract(self, lhs: Any, rhs: Any) -> Any:
        return "+", lhs, self.negate(rhs)

    def negate(self, operand: Any) -> Any:
        return "*", operand, -1

    def multiply(self, lhs: Any, rhs: Any) -> Any:
        return "*", lhs, rhs

    def divide(self, lhs: Any, operator: str, rhs: Any) -> Any:
        return operator, lhs, rhs


class Actions(TypeActions, AttributeActions, LayoutActions):
    """Adds locations and structure to the types and attributes."""

    def __init__(self, registry: Registry) -> None:
        self.registry, self.names = registry, FileNames()

    def unknown_location(self) -> Location:
        return locations.STATED_UNKNOWN

    def whole_file_location(self, token: str) -> Location:
        filename, line, column = token[5:-1].rsplit(":", 2)
        return locations.FileLocation(filename[:-1], int(line), int(column))

    def whole_name_location(self, token: str) -> Location:
        name, _, alias = token[5:-2].rpartition('"(')
        self.offset += token.rindex("#")  # a fault is the alias's
        return locations.NameLocation(name, self.names.location(alias))

    def file_location(
        self, filename: str, line: str, column: str = "0", range_end: object = None
    ) -> Location:
        numbers = [literals.number(token, types.IntType(32, "u")) for token in (line, column)]
        return locations.FileLocation(literals.string(filename), *numbers)

    def name_location(self, name: str, child: Location = UNKNOWN_LOCATION) -> Location:
        return locations.NameLocation(literals.string(name), child)

    def call_site_location(self, callee: Location, caller: Location) -> Location:
        location = locations.CallSiteLocation(callee, caller)
        if location.depth > limits.CHAIN:
            raise limits.exceeded("the length of this chain of call sites", limits.CHAIN)
        return location

    def fused_location(self, parts: list[Location]) -> Location:
        return locations.FusedLocation(parts)

    def tagged_fused_location(self, metadata: Attribute, parts: list[Location]) -> Location:
        return locations.FusedLocation(parts, self.typed(metadata))

    def location_alias(self, token: str) -> Location:
        return self.names.location(token)

    def deferred_location(self, token: str) -> Location:
        return self.names.deferred_location(token.removeprefix("loc(").removesuffix(")"), self.offset)

    def location_attribute(self, location: Location) -> Location:
        if isinstance(location, locations.DeferredLocation):
            raise Problem("this location's alias is not defined yet", code="undefined-alias")
        return location

    def block_argument(self, name: str, type: Type, location: Location = UNKNOWN_LOCATION) -> BlockArgument:
        return name, type, location, self.offset

    def block_header(
        self, name: str, arguments: Sequence[BlockArgument] = ()
    ) -> tuple[str, Sequence[BlockArgument]]:
        return name, arguments

    def numbered_use(self, name: str, number: str) -> str:
        return name + number

    def generic_head(
        self, name: str, uses: list[str], successors: list[str], properties: Any
    ) -> tuple[Any, ...]:
        return literals.string(name), uses, successors, dict(properties)
