"""The attributes that functions and calls have in other generations, restated as LLVM's own by name."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.passthrough import NO_COUNT
from translator.dialects.llvm.functions.records import MemoryEffects
from translator.ir.attributes import UNIT_ATTR, Attribute, Parameters, spell
from translator.opdef.draft import Draft
from translator.opdef.fields import Attr, attr, read_attribute
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import ANY_ATTR, BOOL, DICTIONARY, INT32_ARRAY, STRING, UNIT, ArrayOf
from translator.opdef.records import Record
from translator.support.problems import Problem

Entries = Iterator[tuple[str, str]]
Restate = Callable[[str, Attribute], Entries]


class Denormals(Keyword):
    IEEE, PRESERVESIGN, POSITIVEZERO, DYNAMIC = range(4)

    @property
    def llvm(self) -> str:
        return ("ieee", "preserve-sign", "positive-zero", "dynamic")[self]


@llvm.record
class DenormalEnvironment(Record, mnemonic="llvm.denormal_fpenv"):
    """What becomes of denormal results and operands, for all types and then for f32."""

    output, input = attr("default_output_mode", Denormals), attr("default_input_mode", Denormals)
    f32_output, f32_input = attr("float_output_mode", Denormals), attr("float_input_mode", Denormals)


def _flag(key: str, raw: Attribute) -> Entries:
    if UNIT.read(raw):
        yield key, ""


def _dashed_flag(key: str, raw: Attribute) -> Entries:
    if UNIT.read(raw):
        yield key.replace("_", "-"), ""


def _true_flag(key: str, raw: Attribute) -> Entries:
    if UNIT.read(raw):
        yield key.replace("_", "-"), "true"


def _boolean(key: str, raw: Attribute) -> Entries:
    yield key.replace("_", "-"), spell(BOOL.read(raw))


def _string(key: str, raw: Attribute) -> Entries:
    yield key.replace("_", "-"), STRING.read(raw)


def _no_builtins(key: str, raw: Attribute) -> Entries:
    names = [f"no-builtin-{name}" for name in ArrayOf(STRING).read(raw)]
    return ((name, "") for name in names or ["no-builtins"])


def _allocation_size(key: str, raw: Attribute) -> Entries:
    positions = INT32_ARRAY.read(raw)
    if len(positions) not in (1, 2) or min(positions) < 0:
        raise Problem("expected the positions of one or two parameters", code="invalid-attribute")
    yield key, str(positions[0] << 32 | (positions[1] if positions[1:] else NO_COUNT))


def _by_name(key: str, raw: Attribute) -> Entries:
    for name, value in DICTIONARY.read(raw).items():
        yield name, "" if value is UNIT_ATTR else STRING.read(value)


def _denormals(key: str, raw: Attribute) -> Entries:
    modes: DenormalEnvironment = DenormalEnvironment.attr_kind.read(raw)
    if modes.output or modes.input:
        yield "denormal-fp-math", f"{modes.output.llvm},{modes.input.llvm}"
    if (modes.f32_output, modes.f32_input) != (modes.output, modes.input):
        yield "denormal-fp-math-f32", f"{modes.f32_output.llvm},{modes.f32_input.llvm}"


def _rows(*rows: tuple[str, Restate]) -> dict[str, Restate]:
    return {key: restate for keys, restate in rows for key in keys.split()}


_SHARED = _rows(
    ("noreturn returns_twice hot cold noduplicate nocallback optsize minsize", _flag),
    ("no_caller_saved_registers", _flag),
    ("save_reg_params", _dashed_flag),
    ("uniform_work_group_size", _true_flag),
    ("modular_format zero_call_used_regs", _string),
    ("nobuiltins", _no_builtins),
    ("allocsize", _allocation_size),
    ("default_func_attrs", _by_name),
)
_OF_FUNCTIONS = _SHARED | _rows(
    ("unsafe_fp_math approx_func_fp_math disable_tail_calls", _boolean),
    ("use_sample_profile", _dashed_flag),
    ("sample_profile_suffix_elision_policy", _string),
    ("denormal_fpenv", _denormals),
)
_OF_CALLS = _SHARED | _rows(("builtin nobuiltin", _flag), ("trap_func_name", _string))


def _take(draft: Draft, table: dict[str, Restate]) -> Entries:
    for key in [key for key in draft.attributes if key in table]:
        try:
            yield from table[key](key, draft.attributes.pop(key))
        except Problem as problem:
            problem.message, problem.at = f"'{key}': {problem.message}", key
            raise


def respell_function(draft: Draft) -> None:
    """Move other generations' attributes into `passthrough`, which means the same in every generation."""
    for key, raw in draft.attributes.items():
        # Under an unknown key it has no effect, but MLIR 22 reads it only with all of its parameters.
        if isinstance(raw, Parameters) and raw.name == MemoryEffects.mnemonic:
            draft.attributes[key] = MemoryEffects.attr_kind.read(raw)
    if entries := [(name, value) if value else name for name, value in _take(draft, _OF_FUNCTIONS)]:
        given = read_attribute(
            Attr("passthrough", ArrayOf(ANY_ATTR)), draft.attributes.get("passthrough", ())
        )
        draft.attributes["passthrough"] = (*given, *entries)


def respell_call(draft: Draft) -> None:
    """Move other generations' attributes into `default_func_attrs`, a call's equivalent of `passthrough`."""
    if entries := {name: value or UNIT_ATTR for name, value in _take(draft, _OF_CALLS)}:
        draft.attributes["default_func_attrs"] = entries
