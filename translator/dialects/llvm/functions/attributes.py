"""The attributes of a function beyond its signature and linkage: their checks and LLVM's text."""

from __future__ import annotations

from collections.abc import Iterator

from translator.dialects.llvm.functions.fields import FunctionFields
from translator.dialects.llvm.functions.passthrough import check_printable, passed_through
from translator.dialects.llvm.functions.records import EntryCount
from translator.dialects.llvm.metadata.nodes import string, tuple_node
from translator.ir.attributes import spell
from translator.lowering.module import Site
from translator.opdef.scope import Scope
from translator.support import escapes
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief
from translator.targets.releases import LLVM_22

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
# In each group, only the first attribute that is set counts.
_ARM_STATES = (
    {
        "arm_streaming": "aarch64_pstate_sm_enabled",
        "arm_locally_streaming": "aarch64_pstate_sm_body",
        "arm_streaming_compatible": "aarch64_pstate_sm_compatible",
    },
    {f"arm_{use}_za": f"aarch64_{use}_za" for use in ("new", "in", "out", "inout", "preserves")},
)


def check_function_attributes(function: FunctionFields, scope: Scope) -> Iterator[Problem]:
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
        yield from _check_exception_types(function)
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


def _check_exception_types(function: FunctionFields) -> Iterator[Problem]:
    """A personality gives all exceptions one type."""
    types = {
        (op.results or op.operands)[0].type: None
        for op in function.walk()
        if op.name in ("llvm.landingpad", "llvm.resume")
    }
    if len(types) > 1:
        first, second, *_ = types
        message = (
            f"its landing pads and resumes must share one type, but have {brief(first)} and {brief(second)}"
        )
        yield Problem(message, code="type-mismatch")


def apply_function_attributes(function: FunctionFields, site: Site) -> str:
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
    if function.function_metadata:
        from translator.dialects.llvm.module.named_metadata import attach  # few functions have any

        attach(function.function_metadata, site)
    return " ".join(_trailing_words(function, site))


def _apply_settings(function: FunctionFields, site: Site) -> None:
    for name in _SETTINGS:
        if (value := getattr(function, name)) is not None:
            site.set_string(name.replace("_", "-"), value if isinstance(value, str) else spell(value))
    for states in _ARM_STATES:
        if state := next((text for name, text in states.items() if getattr(function, name)), None):
            site.set_string(state)
    if bounds := function.vscale_range:
        site.attributes["vscale_range"] = f"vscale_range({bounds.least},{bounds.most})"


def _attach_metadata(function: FunctionFields, site: Site) -> None:
    nodes: dict[str, list[str]] = {}
    if hint := function.vec_type_hint:
        nodes["vec_type_hint"] = [f"{hint.hint.llvm} undef", f"i32 {hint.is_signed:d}"]
    for name in ("work_group_size_hint", "reqd_work_group_size"):
        if (sizes := getattr(function, name)) is not None:
            nodes[name] = [f"i32 {size}" for size in sizes]
    if function.intel_reqd_sub_group_size is not None:
        nodes["intel_reqd_sub_group_size"] = [f"i32 {function.intel_reqd_sub_group_size}"]
    entered = None if function.entry_count is None else EntryCount.of(function.entry_count)
    if entered and (
        site.module.release is LLVM_22 or not entered.origin
    ):  # LLVM 24 refuses a synthetic count
        kind = f"{'synthetic_' * entered.origin}function_entry_count"
        nodes["prof"] = [string(kind), *(f"i64 {each}" for each in (entered.count, *(entered.imports or ())))]
    site.metadata |= {name: tuple_node(site.module, operands) for name, operands in nodes.items()}


def _trailing_words(function: FunctionFields, site: Site) -> Iterator[str]:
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
