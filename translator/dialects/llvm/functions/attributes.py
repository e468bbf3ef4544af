"""The attributes of a function beyond its signature and linkage: their values, checks and LLVM's text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Self

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.passthrough import check_printable, passed_through
from translator.dialects.llvm.metadata.nodes import string, tuple_node
from translator.ir.attributes import Attribute, IntegerAttr, Parameters, spell
from translator.ir.types import I64
from translator.ir.typesets import FLOATS, INTEGERS
from translator.lowering.module import Site
from translator.opdef.fields import attr, optional_attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL, INT, INT64, STRING, TYPE, ArrayOf, Int
from translator.opdef.records import Record, Several
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief

if TYPE_CHECKING:
    from translator.dialects.llvm.functions.func import Function

_FLAGS = "convergent no_unwind will_return no_inline always_inline inline_hint".split()  # noqa: SIM905
# Fields that become string attributes, named with dashes, and only where the function has a body.
_SETTINGS = (
    "target_cpu",
    "tune_cpu",
    "prefer_vector_width",
    "reciprocal_estimates",
    "no_infs_fp_math",
    "no_nans_fp_math",
    "no_signed_zeros_fp_math",
    "denormal_fp_math",
    "denormal_fp_math_f32",
    "fp_contract",
    "instrument_function_entry",
    "instrument_function_exit",
)
# Of each group, the first that is set counts.
_ARM_STATES = (
    {
        "arm_streaming": "aarch64_pstate_sm_enabled",
        "arm_locally_streaming": "aarch64_pstate_sm_body",
        "arm_streaming_compatible": "aarch64_pstate_sm_compatible",
    },
    {f"arm_{use}_za": f"aarch64_{use}_za" for use in ("new", "in", "out", "inout", "preserves")},
)


class Access(Keyword):
    NONE, READ, WRITE, READWRITE = range(4)


@llvm.record
class MemoryEffects(Record, mnemonic="llvm.memory_effects"):
    """What a function may do to each kind of memory."""

    other = attr("other", Access)
    arguments, inaccessible = attr("argMem", Access), attr("inaccessibleMem", Access)
    errno = attr("errnoMem", Access)
    target0, target1 = attr("targetMem0", Access), attr("targetMem1", Access)

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        """Before MLIR 22 there were only the first three kinds."""
        named = {str(key): value for key, value in raw.named.items()}
        other = named.get("other")
        return cls(**{"errnoMem": Access.NONE, "targetMem0": other, "targetMem1": other} | named)

    @property
    def text(self) -> str:
        return (
            f"memory({self.other}, argmem: {self.arguments}, inaccessiblemem: {self.inaccessible}, "
            f"errnomem: {self.errno}, target_mem0: {self.target0}, target_mem1: {self.target1})"
        )


@llvm.record
class TargetFeatures(Record, mnemonic="llvm.target_features"):
    """Features to turn on or off, such as `+sve`."""

    positional = 1
    features = attr("features", ArrayOf(STRING), default=())

    def verify(self) -> Iterator[Problem]:
        for feature in self.features:
            if not feature.startswith(("+", "-")) or "," in feature:
                message = f"{brief(spell(feature))} is not one feature with '+' or '-' before it"
                yield Problem(message, code="invalid-attribute", hint='write them as ["+a", "-b"]')


@llvm.record
class VScaleRange(Record, mnemonic="llvm.vscale_range"):
    """The bounds of a scalable vector's multiplier. A `most` of 0 means no bound."""

    least, most = attr("minRange", Int(None, range(1 << 32))), attr("maxRange", Int(None, range(1 << 32)))


@llvm.record
class VecTypeHint(Record, mnemonic="llvm.vec_type_hint"):
    """The type that an OpenCL kernel mostly computes with."""

    hint, is_signed = attr("hint", TYPE), attr("is_signed", BOOL, default=False)

    def verify(self) -> Iterator[Problem]:
        if self.hint not in INTEGERS | FLOATS:
            yield Problem(
                f"the hint must be a number or a vector of them, not {brief(self.hint)}", code="type-mismatch"
            )


class CountOrigin(Keyword):
    REAL, SYNTHETIC = range(2)


@llvm.record
class EntryCount(Record, mnemonic="llvm.function_entry_count"):
    """How often a profile saw the function entered. Up to MLIR 22 it is a plain integer."""

    count = attr("entry_count", INT)
    origin = attr("count_type", CountOrigin, default=CountOrigin.REAL)
    imports = optional_attr("imports", Several(INT))

    @classmethod
    def of(cls, raw: Attribute) -> EntryCount:
        found: EntryCount = (
            cls.attr_kind.read(raw) if isinstance(raw, Parameters | Record) else cls(count=INT64.read(raw))
        )
        return found

    @property
    def plainest(self) -> Attribute:
        """MLIR 22's integer, where that says it all."""
        return self if self.origin or self.imports else IntegerAttr(self.count, I64)


def check_function_attributes(function: Function, scope: Scope) -> Iterator[Problem]:
    if function.no_inline and function.always_inline:
        yield Problem("it cannot be both 'no_inline' and 'always_inline'", at="always_inline")
    if function.optimize_none and not function.no_inline:
        yield Problem("'optimize_none' needs 'no_inline' too", at="optimize_none")
    if (alignment := function.alignment) and (alignment & alignment - 1 or not 0 < alignment <= 1 << 32):
        message = f"the alignment {alignment} is no power of two up to 2^32"
        yield Problem(message, code="out-of-range", at="alignment")
    if function.comdat:
        from translator.dialects.llvm.module.comdats import check_comdat

        yield from check_comdat(scope, function.comdat)
    if function.personality is not None:
        from translator.dialects.llvm.instructions.exceptions import check_exception_types

        yield from check_exception_types(function)
        if not isinstance(scope.symbols.get(function.personality), type(function)):
            yield Problem(
                f"the personality @{brief(function.personality)} is no function of this module",
                code="undefined-symbol",
                hint=did_you_mean(function.personality, scope.symbols),
                at="personality",
            )
    if function.entry_count is not None:
        EntryCount.of(function.entry_count)
        if not function.body.blocks:
            yield Problem("with no body, it cannot have an entry count", at="function_entry_count")
    check_printable(function.garbage_collector or "", "a garbage collector")
    passed_through(function.passthrough or ())


def apply_function_attributes(function: Function, site: Site) -> str:
    """Set the function's attributes and metadata, and return the words that end its head."""
    for name in _FLAGS:
        if getattr(function, name):
            site.attributes[name.replace("_", "")] = name.replace("_", "")
    if function.optimize_none:
        site.attributes["optnone"] = "optnone"
    if function.target_features:
        site.set_string("target-features", ",".join(function.target_features.features))
    if function.frame_pointer is not None:
        site.set_string("frame-pointer", str(function.frame_pointer))
    if function.unwind_table:
        site.attributes["uwtable"] = f"uwtable({function.unwind_table})"
    if function.memory_effects:
        site.attributes["memory"] = function.memory_effects.text
    site.attributes |= passed_through(function.passthrough or ())
    if function.body.blocks:
        _apply_settings(function, site)
    _attach_metadata(function, site)
    return " ".join(_trailing_words(function, site))


def _apply_settings(function: Function, site: Site) -> None:
    for name in _SETTINGS:
        if (value := getattr(function, name)) is not None:
            site.set_string(name.replace("_", "-"), value if isinstance(value, str) else spell(value))
    for states in _ARM_STATES:
        if state := next((text for name, text in states.items() if getattr(function, name)), None):
            site.set_string(state)
    if bounds := function.vscale_range:
        site.attributes["vscale_range"] = f"vscale_range({bounds.least},{bounds.most})"


def _attach_metadata(function: Function, site: Site) -> None:
    nodes: dict[str, list[str]] = {}
    if hint := function.vec_type_hint:
        nodes["vec_type_hint"] = [f"{hint.hint.llvm} undef", f"i32 {hint.is_signed:d}"]
    for name in ("work_group_size_hint", "reqd_work_group_size"):
        if (sizes := getattr(function, name)) is not None:
            nodes[name] = [f"i32 {size}" for size in sizes]
    if function.intel_reqd_sub_group_size is not None:
        nodes["intel_reqd_sub_group_size"] = [f"i32 {function.intel_reqd_sub_group_size}"]
    if function.entry_count is not None:
        entered = EntryCount.of(function.entry_count)
        kind = f"{'synthetic_' * entered.origin}function_entry_count"
        nodes["prof"] = [string(kind), *(f"i64 {each}" for each in (entered.count, *(entered.imports or ())))]
    site.metadata |= {name: tuple_node(site.module, operands) for name, operands in nodes.items()}


def _trailing_words(function: Function, site: Site) -> Iterator[str]:
    if function.section and function.body.blocks:
        yield f"section {escapes.quote(function.section)}"
    if function.comdat:
        from translator.dialects.llvm.module.comdats import comdat_text

        yield comdat_text(site.module, function.comdat)
    if function.alignment:
        yield f"align {function.alignment}"
    if function.garbage_collector:
        yield f"gc {escapes.quote(function.garbage_collector)}"
    if function.personality is not None and function.body.blocks:
        yield f"personality ptr @{escapes.name(function.personality)}"
