"""An op while it is being put together, from either form of text or from Python."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from translator.ir.attributes import Attribute, IntegerAttr
from translator.ir.operation import Block, LiteralOperand, Op, Region
from translator.ir.types import UNKNOWN, Type
from translator.ir.values import Shape, Value
from translator.opdef.definition import Definition
from translator.opdef.fields import REQUIRED, Operand, ValueField, read_attribute
from translator.opdef.kinds import INT32_ARRAY
from translator.support.diagnostics import nearest
from translator.support.problems import Problem, brief, counted
from translator.targets import Target

Item = TypeVar("Item")
ALL_OPERANDS, ALL_RESULTS = "operands", "results"


class Draft:
    """`values` and `types` are keyed by field name, and `attributes` by MLIR key; the attributes may be raw.

    Values or types that the text gives as one list wait under `operands` or `results` until `assemble` assigns
    them to fields. `name` is the op's name as it was written, and `version` the MLIR release that the text is from.
    """

    def __init__(self, definition: Definition, name: str = "", version: int = 22) -> None:
        self.definition, self.name, self.version = definition, name or definition.name, version
        self.values: dict[str, list[Value]] = {}
        self.types: dict[str, list[Type]] = {}
        self.attributes: dict[str, Attribute] = {}
        self.successors: list[Block] = []
        self.regions: list[Region] = []
        self.target: Target | None = None  # the chip, where a builder knows it

    def get(self, name: str) -> Any:
        """The value that an attribute field, named as in the class, has so far."""
        field = self.definition.keys[getattr(self.definition.node, name).key]
        for key in (field.key, *field.formerly):
            if key in self.attributes:
                return read_attribute(field, self.attributes[key])
        if field.default is REQUIRED:
            raise _missing(field.key, field.kind.description)
        return field.default

    def type_of(self, name: str) -> Type | None:
        """The type of a field of one value, where the text states it for that field or the value is known."""
        types = self.types.get(name) or [value.type for value in self.values.get(name, ())]
        return types[0] if types and types[0] is not UNKNOWN else None

    def assemble(self) -> Op:
        """The op, with results that have no names yet. Operands not yet defined learn their types here."""
        definition = self.definition
        definition.node.prepare(self)
        self.deal_operands()
        if ALL_RESULTS in self.types:
            self.types |= _deal(self.types.pop(ALL_RESULTS), definition.results, "result")
        spans: dict[str, slice] = {}
        operands: list[Value] = []
        for field in definition.operands:
            values = self._typed_values(field)
            spans[field.name] = slice(len(operands), len(operands) + len(values))
            operands += values
        result_types: list[Type] = []
        for result in definition.results:
            types = self._result_types(result)
            spans[result.name] = slice(len(result_types), len(result_types) + len(types))
            result_types += types
        spare_regions = len(self.regions) - len(definition.regions)
        if spare_regions < 0 or (spare_regions and not definition.has_variadic_regions):
            raise Problem(f"it has {counted(len(definition.regions), 'region')}, not {len(self.regions)}")
        if len(self.successors) < len(definition.successors) or (
            self.successors and not definition.node.is_terminator
        ):
            raise Problem(
                f"it has {counted(len(definition.successors), 'successor')}, not {len(self.successors)}"
            )
        op: Op = definition.node()
        operand_types = tuple([value.type for value in operands])
        op.shared = Shape(
            definition, self._take_properties(), self.attributes, operand_types, tuple(result_types), spans
        )
        op.operands = tuple(operands)
        op.results = tuple([Value(type, "", op.shared) for type in result_types])
        op.successors, op.regions = self.successors, self.regions
        return op

    def deal_operands(self) -> None:
        """Assign the operands that came as one list to their fields. `prepare` may call this early."""
        fields = self.definition.operands
        for field in fields:
            if field.literal and field.name in self.attributes:
                self.values[field.name] = [literal_operand(field, self.attributes.pop(field.name))]
        sizes = self.attributes.pop("operandSegmentSizes", None) or self.attributes.pop(
            "operand_segment_sizes", None
        )
        stated = self.types.pop(ALL_OPERANDS, None)
        if ALL_OPERANDS in self.values:
            values = self.values.pop(ALL_OPERANDS)
            open_fields = [field for field in fields if field.name not in self.values]
            self.values |= _deal(values, open_fields, "operand", INT32_ARRAY.read(sizes) if sizes else None)
        if stated is not None:
            typed = [(field, value) for field in fields for value in self.values.get(field.name, ())]
            typed = [pair for pair in typed if not isinstance(pair[1], LiteralOperand)]
            if len(typed) != len(stated):
                raise Problem(
                    f"it has {counted(len(typed), 'operand')} but {counted(len(stated), 'operand type')}"
                )
            for at, (field, _) in enumerate(typed):
                self.types.setdefault(field.name, []).append(stated[at])

    def _implied_type(self, field: ValueField[Any]) -> Type | None:
        if field.same_as:
            return self.type_of(field.same_as)
        return field.types if isinstance(field.types, Type) else None

    def _typed_values(self, field: Operand[Any]) -> list[Value]:
        values = self.values.get(field.name, [])
        if len(values) != 1 and field.count != "variadic" and (values or field.count == "one"):
            raise Problem(
                f"the operand '{field.name}' takes one value, not {len(values)}", code="operand-count"
            )
        types: Sequence[Type | None] = self.types.get(field.name) or [self._implied_type(field)] * len(values)
        if len(types) != len(values):
            raise Problem(
                f"'{field.name}' has {counted(len(values), 'value')} but {counted(len(types), 'type')}"
            )
        for at, value in enumerate(values):
            type = types[at]
            if value.type is UNKNOWN:
                if type is None:
                    raise Problem(f"{value.name} is not defined yet", code="undefined-value", at=value.name)
                value.type = type
            elif type is not None and value.type is not type:
                if not value.name:
                    message = f"the operand '{field.name}' must be {brief(type)}, not {brief(value.type)}"
                    raise Problem(message, code="type-mismatch")
                message = f"{value.name} has the type {brief(value.type)}, but is used here as {brief(type)}"
                raise Problem(message, code="type-mismatch", at=value.name)
        return values

    def _result_types(self, field: ValueField[Any]) -> list[Type]:
        if field.name in self.types or field.count != "one":
            return self.types.get(field.name, [])
        type = self._implied_type(field)
        if type is None:
            alike = [other for other in self.definition.operands if other.same_as == field.name]
            type = self.type_of(alike[0].name) if alike else None
        if type is None:
            raise Problem(f"the type of the result '{field.name}' is missing", code="type-mismatch")
        return [type]

    def _take_properties(self) -> dict[str, Any]:
        properties = {}
        if self.attributes:
            keys = self.definition.keys
            for key in [key for key in self.attributes if key in keys]:
                field = keys[key]
                value = read_attribute(field, self.attributes.pop(key))
                if value != field.default or not (field.since > 22 or value is False):
                    properties[field.key] = value
        for field in self.definition.required_attrs:
            if field.key not in properties:
                raise _missing(field.key, field.kind.description, self.attributes)
        return properties


def _missing(key: str, description: str, given: Sequence[str] | dict[str, Attribute] = ()) -> Problem:
    misspelt = nearest(key, given) if given else None
    hint = f"did you mean '{key}' where it says '{misspelt}'?" if misspelt else f"it takes {description}"
    return Problem(f"the attribute '{key}' is missing", code="missing-attribute", hint=hint, at=misspelt)


def literal_operand(field: Operand[Any], raw: Attribute) -> LiteralOperand:
    """The operand that a later generation writes as an attribute."""
    if field.literal is None or not isinstance(field.types, Type):
        raise Problem(f"the operand '{field.name}' must be a %value")
    try:
        return LiteralOperand(field.types, field.literal.read(raw))
    except Problem as problem:
        problem.message = f"'{field.name}': {problem.message}"
        raise


def constant_attribute(value: Value) -> Attribute:
    """The attribute that an earlier generation passes as the result of a constant op."""
    if isinstance(value, LiteralOperand):
        return IntegerAttr(int(value.value))
    constant = value.origin.properties.get("value") if value.origin else None
    if not isinstance(constant, IntegerAttr | bool):
        raise Problem(f"{value.name} must be an integer constant", code="not-constant", at=value.name)
    return IntegerAttr(constant.value) if isinstance(constant, IntegerAttr) else constant


def _deal(
    items: list[Item], fields: Sequence[ValueField[Any]], noun: str, sizes: Sequence[int] | None = None
) -> dict[str, list[Item]]:
    """Share a flat list among fields: by `sizes`, or else with the spare ones going to the first that can."""
    if sizes is not None and sum(field.count != "one" for field in fields):
        # A later generation may have added operands at the end, and an earlier one may lack some.
        if sum(sizes) != len(items) or min(sizes, default=0) < 0 or any(sizes[len(fields) :]):
            raise Problem(
                f"'operandSegmentSizes' does not fit {counted(len(items), noun)}", code="operand-count"
            )
        sizes = [*sizes, *[0] * len(fields)]
    else:
        least = sum(field.count == "one" for field in fields)
        spare, sizes = len(items) - least, []
        for field in fields:
            extra = {"one": 0, "optional": min(spare, 1), "variadic": spare}[field.count] if spare > 0 else 0
            sizes.append(extra + (field.count == "one"))
            spare -= extra
        if spare:
            most = len(items) - spare
            bound = "" if least == len(fields) else "at least " if spare < 0 else "at most "
            hint = f"they are: {', '.join(field.name for field in fields)}" if fields else None
            raise Problem(
                f"it takes {bound}{counted(most, noun)}, not {len(items)}", code=f"{noun}-count", hint=hint
            )
    dealt, start = {}, 0
    for field, size in zip(fields, sizes, strict=False):
        dealt[field.name] = items[start : start + size]
        start += size
    return dealt
