"""Tree to MLIR 22 text, through the templates that read it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from translator.ir.attributes import DenseArray, DenseResource, abbreviator, spell
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Region, Repeat, Value
from translator.ir.report import Source
from translator.ir.source_lines import implied_locations_of
from translator.ir.types import I32, Signature
from translator.opdef.dialect import Registry
from translator.opdef.op import DefinedOp, defined
from translator.support import escapes
from translator.syntax.template import templates

_LONGEST_INLINE = 48  # a longer attribute gets an alias; debug info written out in place would be vast
_WORDY_NAME = re.compile(r"[%^][A-Za-z_$.\-][\w$.\-]*", re.ASCII)
_BLOB_ALIGNMENT = (16).to_bytes(4, "little")


def print_module(
    module: Op, source: Source, registry: Registry, *, generic: bool = False, locations: bool = True
) -> str:
    printer = _Printer(source, registry, generic, locations)
    token = abbreviator.set(printer.abbreviate)
    try:
        body = "\n".join(printer.op(module))
    finally:
        abbreviator.reset(token)
    aliases = [f"{name} = {text}" for text, name in printer.aliases.items()]
    return "\n".join([*aliases, body, *printer.resource_lines(), ""])


class _Names:
    """Names one region's values and blocks. A name that was a word in the source stays; the rest are numbered."""

    def __init__(self) -> None:
        self._given: dict[object, str] = {}
        self._taken: set[str] = set()
        self._counts = {"%": 0, "^bb": 0}

    def of(self, thing: Value | Block, prefix: str) -> str:
        if thing not in self._given:
            name = thing.name if _WORDY_NAME.fullmatch(thing.name) else ""
            while not name or name in self._taken:
                name = f"{prefix}{self._counts[prefix]}"
                self._counts[prefix] += 1
            self._given[thing] = name
            self._taken.add(name)
        return self._given[thing]

    def forget(self, value: Value) -> None:
        del self._given[value]


class _Printer:
    def __init__(self, source: Source, registry: Registry, generic: bool, locations: bool) -> None:
        self._source, self._registry, self._generic, self._locations = source, registry, generic, locations
        self._implied: dict[Op | Repeat | Argument, Location] = {}
        self._names = _Names()
        self.aliases: dict[str, str] = {}
        self._abbreviated: dict[object, str] = {}
        self._resources: dict[str, bytes] = {}

    def abbreviate(self, attribute: object, stem: str, spell_out: Callable[[], str]) -> str:
        if attribute not in self._abbreviated:
            text = spell_out()
            if isinstance(attribute, DenseResource):
                self._resources |= {} if attribute.data is None else {attribute.name: attribute.data}
            elif len(text) > _LONGEST_INLINE:
                text = self.aliases.setdefault(text, f"#{stem}{len(self.aliases)}")
            self._abbreviated[attribute] = text
        return self._abbreviated[attribute]

    def resource_lines(self) -> list[str]:
        blobs = [
            f'{escapes.name(name)}: "0x{(_BLOB_ALIGNMENT + data).hex()}"'
            for name, data in self._resources.items()
        ]
        return [f"{{-# dialect_resources: {{ builtin: {{ {', '.join(blobs)} }} }} #-}}"] if blobs else []

    # What a template's elements use

    def value(self, value: Value) -> str:
        return self._names.of(value, "%")

    def block(self, block: Block) -> str:
        return self._names.of(block, "^bb")

    def location(self, location: Location) -> str:
        is_shown = self._locations and location.resolved() is not UNKNOWN_LOCATION
        return f" loc({location.resolved().reference()})" if is_shown else ""

    def region(self, region: Region, *, entry_header: bool = True) -> str:
        lines = []
        for index, block in enumerate(region.blocks):
            if index or (entry_header and (block.arguments or (self._generic and not block.ops))):
                arguments = ", ".join(map(self._argument, block.arguments))
                lines.append(f"{self.block(block)}{arguments and f'({arguments})'}:")
            lines += ["  " + line.replace("\n", "\n  ") for op in block.ops for line in self.op(op)]
        return "\n".join(["{", *lines, "}"])

    def dictionary(self, op: Op) -> str:
        placed = templates(defined(op).definition)[0].placed
        return _braced([*self._properties(defined(op), placed), *self._attributes(op)])

    # Ops

    def op(self, op: Op) -> Iterator[str]:
        for each in defined(op).stand_ins() or [op]:
            yield from self._statement(defined(each), self._implied.get(op, op.loc))

    def _statement(self, op: DefinedOp, location: Location) -> Iterator[str]:
        literals = [value for value in dict.fromkeys(op.operands) if isinstance(value, LiteralOperand)]
        for literal in literals:  # MLIR 22 takes these from constant ops
            value = f"{int(literal.value)} : {literal.type}"
            yield (
                f'{self.value(literal)} = "llvm.mlir.constant"() <{{value = {value}}}> : () -> {literal.type}'
                if self._generic
                else f"{self.value(literal)} = llvm.mlir.constant({value}) : {literal.type}"
            )
        results = ", ".join(map(self.value, op.results))
        outer = self._names
        if op.regions and op.is_isolated:
            self._names = _Names()
            if any(getattr(location, "metadata", None) for location in op.loc.walk()):
                # The printed text has other lines, so debug info needs the source's spelt out.
                self._implied |= implied_locations_of(op, self._source)
        forms = [] if self._generic or op.prints_generic else templates(op.definition)
        text = forms[0].write(op, self) if forms else self._generic_form(op)
        if forms:
            text = f"{'module' if op.name == 'builtin.module' else op.name}{'' if text.startswith('(') else ' '}{text}"
        self._names = outer
        for literal in literals:  # ops of one shape share them, but each needs constants of its own
            self._names.forget(literal)
        yield f"{results and f'{results} = '}{text.rstrip()}{self.location(location)}"

    def _generic_form(self, op: DefinedOp) -> str:
        shape, fields = op.shared, op.definition.operands
        discardable = [field.name for field in op.definition.attrs if field.is_discardable]
        inherent = [field.name for field in op.definition.attrs if not field.is_discardable]
        properties = list(self._properties(op, discardable))
        if sum(field.count != "one" for field in fields) > 1:
            sizes = [len(op.operands[shape.spans[field.name]]) for field in fields]
            properties.append(f"operandSegmentSizes = {DenseArray(I32, sizes)}")
        parts = [
            f'"{op.name}"({", ".join(map(self.value, op.operands))})'
            + (f"[{', '.join(map(self.block, op.successors))}]" if op.successors else ""),
            properties and f"<{_braced(properties)}>",
            op.regions and f"({', '.join(map(self.region, op.regions))})",
            _braced([*self._properties(op, inherent), *self._attributes(op)]),
            f": {Signature(shape.operand_types, shape.result_types)}",
        ]
        return " ".join(str(part) for part in parts if part)

    def _argument(self, argument: Argument) -> str:
        return f"{self.value(argument)}: {argument.type}{self.location(self._implied.get(argument, argument.loc))}"

    def _properties(self, op: DefinedOp, left_out: Sequence[str]) -> Iterator[str]:
        for field in op.definition.attrs:
            stated = field.key in op.properties or field.always_written
            if stated and field.name not in left_out and not field.is_foreign:
                yield _entry(field.key, field.kind.write(field.of(op)))

    def _attributes(self, op: Op) -> Iterator[str]:
        for key, raw in op.attributes.items():
            annotation = self._registry.find_annotation(key)
            yield _entry(key, annotation.kind.write(annotation.kind.read(raw)) if annotation else spell(raw))


def _entry(key: str, value: str) -> str:
    return escapes.name(key) + ("" if value == "unit" else f" = {value}")


def _braced(entries: list[str]) -> str:
    return f"{{{', '.join(sorted(entries))}}}" if entries else ""
