"""The `dlti` dialect's description of a data layout, which becomes LLVM's layout string."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.dialects.dlti import dlti
from translator.ir.attributes import Attribute, DenseElements, Parameters, describe, spell
from translator.ir.data_layout import layout_of
from translator.ir.operation import Op
from translator.ir.report import Report
from translator.ir.types import I64, INDEX, FloatType, IntType, PointerType, StructType, Type
from translator.lowering.module import Site
from translator.opdef.fields import attr
from translator.opdef.kinds import BOOL, INT, INT32_ARRAY, STRING, AttrKind
from translator.opdef.records import Record
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem

Entries = dict[str | Type, Attribute]

# The letter that comes before each key's number in LLVM's string. Zero is the default, and is left out.
_NUMBER_LETTERS = {
    "dlti.alloca_memory_space": "A",
    "dlti.global_memory_space": "G",
    "dlti.program_memory_space": "P",
    "dlti.stack_alignment": "S",
}
_OTHER_KEYS = (
    "dlti.endianness",
    "dlti.mangling_mode",
    "dlti.legal_int_widths",
    "dlti.function_pointer_alignment",
)


@dlti.record
class FunctionPointerAlignment(Record, mnemonic="dlti.function_pointer_alignment"):
    positional = 1
    alignment, function_dependent = attr("alignment", INT), attr("function_dependent", BOOL)


def _fault(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="invalid-attribute", hint=hint)


def _pairs(spec: Parameters) -> Iterator[Sequence[Attribute]]:
    """Each entry, whether it is written `key = value` or `#dlti.dl_entry<key, value>`."""
    listed = list(spec.positional)
    for key, value in spec.named.items():
        first, *following = value if isinstance(value, tuple) and value else [value]
        listed += [Parameters("dlti.dl_entry", (key, first)), *following]
    for entry in listed:
        if not isinstance(entry, Parameters) or entry.name != "dlti.dl_entry" or len(entry.positional) != 2:
            raise _fault(f"expected #dlti.dl_entry<key, value>, but found {describe(entry)}")
        yield entry.positional


def _bit_counts(type: Type, raw: Attribute) -> list[int]:
    """The entry of a type: a pointer's size, the alignment, the preferred one, and a pointer's index width."""
    is_pointer = isinstance(type, PointerType)
    least = 3 if is_pointer else 1
    lengths = [(least,), (least + 1,)]
    if not isinstance(raw, DenseElements) or raw.type.element is not I64 or raw.type.sizes not in lengths:
        hint = (
            "list the size, the alignment, the preferred alignment and the index width"
            if is_pointer
            else None
        )
        raise _fault(f"the entry for {type} must be a dense vector of {least} or {least + 1} i64", hint)
    counts = [INT.read(value) for value in raw.values] * (raw.type.sizes[0] if raw.is_splat else 1)
    alignments = counts[is_pointer:][:2]
    if alignments[-1] < alignments[0]:
        raise _fault(f"the entry for {type} prefers less alignment than it requires")
    return counts


class _Spec(AttrKind[Entries]):
    description = "#dlti.dl_spec<...>"

    def read(self, raw: Attribute) -> Entries:
        if not isinstance(raw, Parameters) or raw.name != "dlti.dl_spec":
            raise self.mismatch(raw)
        entries: Entries = {}
        for key, value in _pairs(raw):
            if not isinstance(key, str | Type):
                raise _fault(f"a key must be a string or a type, not {describe(key)}")
            if key in entries:
                raise _fault(f"{describe(key)} has two entries")
            if isinstance(key, StructType) and key is not StructType([]):
                raise _fault(f"{describe(key)} cannot have a layout of its own")
            if isinstance(key, IntType | FloatType | PointerType | StructType):
                _bit_counts(key, value)
            elif key is INDEX:
                INT.read(value)
            elif key == "dlti.endianness" and value not in ("big", "little"):
                raise _fault(f'the endianness must be "big" or "little", not {describe(value)}')
            entries[key] = value
        return entries

    def write(self, value: Entries) -> str:
        listed = ", ".join(f"#dlti.dl_entry<{spell(key)}, {spell(entry)}>" for key, entry in value.items())
        return f"#dlti.dl_spec<{listed}>"


def index_type(modules: Sequence[Op], report: Report) -> Type:
    """The integer that `index` becomes, by the first of these modules whose data layout says."""
    for module in (each for each in modules if "dlti.dl_spec" in each.attributes):
        try:
            if INDEX in (entries := _Spec().read(module.attributes["dlti.dl_spec"])):
                return IntType(max(INT.read(entries[INDEX]), 0))
        except Problem as problem:
            problem.message = f"'dlti.dl_spec': {problem.message}"
            report.add(problem, module)
    return I64


def _setting_part(key: str, value: Attribute) -> str:
    if key in _NUMBER_LETTERS:
        number = INT.read(value)
        return f"{_NUMBER_LETTERS[key]}{number}" if number else ""
    if key == "dlti.endianness":
        return "E" if value == "big" else "e"
    if key == "dlti.mangling_mode":
        return f"m:{STRING.read(value)}"
    if key == "dlti.legal_int_widths":
        return f"n{':'.join(map(str, INT32_ARRAY.read(value)))}"
    if key == "dlti.function_pointer_alignment":
        pointers = FunctionPointerAlignment.attr_kind.read(value)
        return (
            f"F{'n' if pointers.function_dependent else 'i'}{pointers.alignment}"
            if pointers.alignment
            else ""
        )
    hint = did_you_mean(key, [*_NUMBER_LETTERS, *_OTHER_KEYS])
    raise _fault(f"LLVM's data layout has nothing for the key {describe(key)}", hint)


def _type_part(type: Type, value: Attribute) -> str:
    if type is INDEX:  # no index is left by now
        return ""
    if isinstance(type, PointerType):
        counts = _bit_counts(type, value)
        return ":".join(map(str, [f"p{type.space}", *counts, counts[0]][:5]))
    if not isinstance(type, IntType | FloatType) or not type.llvm or type.mlir == "bf16":
        hint = "it covers pointers, signless integers, f16, f32, f64, f80 and f128"
        raise _fault(f"LLVM's data layout has nothing for the type {describe(type)}", hint)
    return ":".join([type.mlir, *map(str, dict.fromkeys(_bit_counts(type, value)))])


@dlti.annotation("dl_spec", _Spec(), "module")
def _dl_spec(entries: Entries, site: Site) -> None:
    """The data layout, entry by entry. `llvm.data_layout` wins over it."""
    if "llvm.data_layout" in site.op.attributes:
        return
    try:
        parts = [_setting_part(key, value) for key, value in entries.items() if isinstance(key, str)]
        parts += [_type_part(key, value) for key, value in entries.items() if isinstance(key, Type)]
        site.module.data_layout = "-".join(filter(None, parts))
        layout_of(site.module.data_layout)
    except Problem as problem:
        problem.message, problem.at = f"'dlti.dl_spec': {problem.message}", "dlti.dl_spec"
        site.module.data_layout = ""
        site.report(problem)
