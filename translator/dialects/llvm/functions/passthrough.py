"""LLVM's function attributes given by name, as `passthrough = ["cold", ["key", "value"]]` gives them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from translator.ir.attributes import Attribute, describe
from translator.support.escapes import quote
from translator.support.problems import Problem, brief

# Any name that is in none of these sets is a string attribute.
_FLAGS = frozenset(
    """alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize
    mustprogress naked nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate
    nofree noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn
    nosanitize_bounds nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone
    optsize presplitcoroutine returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress
    sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking
    sanitize_thread sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp
    sspreq sspstrong strictfp willreturn""".split()  # noqa: SIM905
)
_FOR_PARAMETERS = frozenset(
    """align allocalign allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable
    dereferenceable_or_null elementtype immarg inalloca initializes inreg nest noalias noext nofpclass nonnull
    noundef preallocated range readnone readonly returned signext sret swiftasync swifterror swiftself writable
    writeonly zeroext""".split()  # noqa: SIM905
)
NO_COUNT = 0xFFFFFFFF  # in the low half of `allocsize`, where no parameter gives a number of elements


def _memory(bits: int) -> str:
    kinds = ("argmem: ", "inaccessiblemem: ", "errnomem: ", "", "target_mem0: ", "target_mem1: ")
    accesses = [("none", "read", "write", "readwrite")[bits >> 2 * index & 3] for index in range(len(kinds))]
    pairs = sorted(zip(kinds, accesses, strict=True))  # the default has to come first
    return ", ".join(kind + access for kind, access in pairs)


def _stack_alignment(bytes: int) -> str:
    if bytes > 256 or bytes & bytes - 1:
        raise _refusal(f"the stack alignment {bytes} is no power of two up to 256")
    return str(bytes)


def _allocation_kind(bits: int) -> str:
    kinds = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")
    return quote(",".join(kind for index, kind in enumerate(kinds) if bits >> index & 1))


# The value of these is the number that LLVM packs their arguments into.
_NUMBERED: dict[str, Callable[[int], str]] = {
    "alignstack": _stack_alignment,
    "allockind": _allocation_kind,
    "allocsize": lambda bits: f"{bits >> 32}{'' if bits & NO_COUNT == NO_COUNT else f', {bits & NO_COUNT}'}",
    "memory": _memory,
    "uwtable": lambda kind: "sync" if kind == 1 else "async",
    "vscale_range": lambda bits: f"{bits >> 32}, {bits & NO_COUNT}",
}


def passed_through(entries: Iterable[Attribute]) -> dict[str, str]:
    """LLVM's text for each entry, by name."""
    texts = {}
    for entry in entries:
        match entry:
            case str(name):
                texts[name] = attribute_text(name, "")
            case (str(name), str(value)):
                texts[name] = attribute_text(name, value)
            case _:
                hint = 'write "name" or ["name", "value"]'
                raise _refusal(
                    f"an entry of 'passthrough' is {describe(entry)}, not a name or a pair of strings", hint
                )
    return texts


def attribute_text(name: str, value: str) -> str:
    if name in _FLAGS:
        if value:
            raise _refusal(f"LLVM's attribute '{name}' takes no value")
        return name
    if name in _FOR_PARAMETERS:
        hint = "use 'memory_effects'" if name in ("readnone", "readonly", "writeonly") else None
        raise _refusal(f"LLVM's attribute '{name}' belongs on a parameter, not on a function", hint)
    if name in _NUMBERED:
        if not value:
            raise _refusal(f"LLVM's attribute '{name}' needs a value", f'write ["{name}", "NUMBER"]')
        if re.fullmatch(r"0|[1-9][0-9]{0,19}|0[xX][0-9a-fA-F]{1,16}", value):
            number = int(value, 0)
            return f"{name}({_NUMBERED[name](number)})" if number or name in ("memory", "allocsize") else ""
    check_printable(name, "an attribute")
    return f"{quote(name)}={quote(value)}" if value else quote(name)


def check_printable(name: str, noun: str) -> None:
    """LLVM prints some names without escapes, so a quote in one would end it."""
    if quote(name) != f'"{name}"':
        message = f"LLVM cannot print {noun} named {brief(quote(name))}"
        raise Problem(
            message, code="invalid-attribute", hint="use plain ASCII, with no quotes or backslashes"
        )


def _refusal(message: str, hint: str | None = None) -> Problem:
    return Problem(message, code="invalid-attribute", hint=hint, at="passthrough")
