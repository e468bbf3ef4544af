"""What a GPU's address spaces and atomics allow. LLVM would abort on these faults, or compile them wrongly."""

from __future__ import annotations

from collections.abc import Iterator

from translator.ir.data_layout import is_sized, layout_of
from translator.ir.types import PointerType, Type
from translator.lowering.module import ModuleBuilder
from translator.support.problems import Problem, brief
from translator.targets import Target, ptx, sm

GENERIC, GLOBAL, SHARED, CONSTANT, PRIVATE = 0, 1, 3, 4, 5  # both vendors number these alike
_TENSOR_MEMORY = 6
_BUFFER_SPACES = (8, 9)
_STATIC_SHARED_BYTES = 48 << 10
_DYNAMIC_STACK = sm(52) & ptx(73)
_WIDE_ATOMICS = sm(90) & ptx(83)


def check_stack(module: ModuleBuilder, target: Target, space: int, *, is_static: bool) -> Iterator[Problem]:
    vendor = target.chip.vendor
    if space != PRIVATE and (vendor == "amd" or (vendor == "nvidia" and space != GENERIC)):
        message = f"on {target} the stack is in address space {PRIVATE}, not {space}"
        hint = f"allocate a {PointerType(PRIVATE)} and llvm.addrspacecast it"
        if space == SHARED:
            hint = f"for shared memory, use an llvm.mlir.global with addr_space = {SHARED}"
        yield Problem(message, code="wrong-chip", hint=hint)
    if not is_static:
        module.needs.append(_DYNAMIC_STACK)  # no error on an older target: the alloca may be optimised away


def check_space(target: Target, space: int, *, writes: bool) -> Iterator[Problem]:
    """Check that the target can load from, or write to, this address space."""
    vendor = target.chip.vendor
    if vendor == "nvidia" and space == _TENSOR_MEMORY:
        message = f"address space {space} is tensor memory, which plain loads and stores cannot reach"
        yield Problem(message, code="wrong-chip", hint="use nvvm.tcgen05.ld or nvvm.tcgen05.st")
    elif vendor == "amd" and space in _BUFFER_SPACES:
        message = f"on {target} a {PointerType(space)} describes a buffer, and is no address"
        hint = f"use the rocdl.raw.ptr.buffer ops, or cast a {PointerType(8)} to {PointerType(7)}"
        yield Problem(message, code="wrong-chip", hint=hint)
    elif vendor != "host" and space == CONSTANT and writes:
        message = f"address space {space} is constant memory, which a kernel cannot write"
        hint = f"use global memory, {PointerType(GLOBAL)}"
        yield Problem(
            message, code="wrong-chip", hint=hint, level="error" if vendor == "nvidia" else "warning"
        )


def check_atomic(
    module: ModuleBuilder, target: Target, type: Type, alignment: int | None
) -> Iterator[Problem]:
    """A CPU falls back on a library for what it cannot do in one step, but a GPU has none."""
    if target.chip.vendor == "host":
        return
    size = layout_of(target.chip.data_layout).stored_size(type)
    widest = 16 if target.chip.vendor == "nvidia" else 8
    if size > widest:
        message = f"{target} has no atomics of {size} bytes, as {brief(type)} needs"
        yield Problem(message, code="wrong-chip", hint="split it into parts of up to 8 bytes")
    elif alignment and alignment < size:
        message = f"on {target} an atomic access must be aligned to its size, not to {alignment}"
        yield Problem(message, code="wrong-chip", hint=f"use alignment = {size}", at="alignment")
    elif size == 16:
        module.needs.append(_WIDE_ATOMICS)
        if not _WIDE_ATOMICS.met_by(target):
            phrase, hint = _WIDE_ATOMICS.explain(target)
            yield Problem(f"an atomic access of 16 bytes {phrase}", code="wrong-chip", hint=hint)


def check_variable(target: Target, space: int, type: Type, *, is_defined: bool) -> Iterator[Problem]:
    if target.chip.vendor != "nvidia":
        return
    if space not in (GENERIC, GLOBAL, SHARED, CONSTANT, PRIVATE) and is_defined:
        hint = f"use {GLOBAL} for global, {SHARED} for shared or {CONSTANT} for constant memory"
        message = f"{target} has no variables in address space {space}"
        yield Problem(message, code="wrong-chip", hint=hint, at="addr_space")
    elif space == SHARED and is_defined and is_sized(type) and not target.chip.suffix:
        size = layout_of(target.chip.data_layout).size(type)
        if size > _STATIC_SHARED_BYTES:
            message = f"it takes {size:,} bytes, but static shared memory on {target} ends at {_STATIC_SHARED_BYTES:,}"
            hint = "make it an external array of length 0, and give the size at launch"
            yield Problem(message, code="resources", hint=hint, level="warning")
