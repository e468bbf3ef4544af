"""The operations of the compiled subset that Python has no way to say. Each has its LLVM IR in place of a body."""

from __future__ import annotations

import os
import platform
from collections.abc import Callable
from typing import Any, TypeVar

from translator.simulator.native.records import Doubles

Function = TypeVar("Function", bound=Callable[..., Any])
BODIES: dict[Callable[..., Any], str] = {}


class Vector:
    """Eight doubles in the host's vector registers."""


def _primitive(*lines: str) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        BODIES[function] = "\n".join(lines)
        return function

    return register


_POINTER = "%p = inttoptr i64 %address to ptr"
_ELEMENT = "%base = inttoptr i64 %array to ptr\n%p = getelementptr double, ptr %base, i64 %index"


@_primitive(_POINTER, "%r = load i64, ptr %p, align 1", "ret i64 %r")
def read_word(address: int) -> int:
    raise NotImplementedError


@_primitive(_POINTER, "store i64 %value, ptr %p, align 1", "ret i64 0")
def write_word(address: int, value: int) -> None:
    raise NotImplementedError


@_primitive(_POINTER, "%r = load i8, ptr %p", "%wide = zext i8 %r to i64", "ret i64 %wide")
def read_byte(address: int) -> int:
    raise NotImplementedError


@_primitive(
    _POINTER, "%r = load float, ptr %p, align 1", "%wide = fpext float %r to double", "ret double %wide"
)
def read_single(address: int) -> float:
    raise NotImplementedError


@_primitive(_POINTER, "%r = fptrunc double %value to float", "store float %r, ptr %p, align 1", "ret i64 0")
def write_single(address: int, value: float) -> None:
    raise NotImplementedError


@_primitive(
    _POINTER,
    "%from = inttoptr i64 %source to ptr",
    "call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %from, i64 %size, i1 0)",
    "ret i64 0",
)
def move_bytes(address: int, source: int, size: int) -> None:
    raise NotImplementedError


@_primitive(_POINTER, "call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %size, i1 0)", "ret i64 0")
def clear_bytes(address: int, size: int) -> None:
    raise NotImplementedError


@_primitive(
    _POINTER,
    "%pair = cmpxchg ptr %p, i64 %expected, i64 %value seq_cst seq_cst",
    "%old = extractvalue {i64, i1} %pair, 0",
    "ret i64 %old",
)
def compare_exchange(address: int, expected: int, value: int) -> int:
    """The word that was there. Other threads of the host see the exchange as one step."""
    raise NotImplementedError


@_primitive("%r = call i64 @llvm.cttz.i64(i64 %bits, i1 0)", "ret i64 %r")
def lowest_bit(bits: int) -> int:
    raise NotImplementedError


@_primitive("%r = call i64 @llvm.ctpop.i64(i64 %bits)", "ret i64 %r")
def bit_count(bits: int) -> int:
    raise NotImplementedError


@_primitive("%r = bitcast double %value to i64", "ret i64 %r")
def bits_of(value: float) -> int:
    raise NotImplementedError


@_primitive("%r = bitcast i64 %bits to double", "ret double %r")
def from_bits(bits: int) -> float:
    raise NotImplementedError


@_primitive("%r = call double @llvm.fma.f64(double %a, double %b, double %c)", "ret double %r")
def fused(a: float, b: float, c: float) -> float:
    """`a * b + c`, rounded once."""
    raise NotImplementedError


@_primitive("%r = call double @llvm.sqrt.f64(double %value)", "ret double %r")
def square_root(value: float) -> float:
    raise NotImplementedError


@_primitive(_ELEMENT, "%r = load <8 x double>, ptr %p, align 8", "ret <8 x double> %r")
def read_vector(array: Doubles, index: int) -> Vector:
    raise NotImplementedError


@_primitive(_ELEMENT, "store <8 x double> %value, ptr %p, align 8", "ret i64 0")
def write_vector(array: Doubles, index: int, value: Vector) -> None:
    raise NotImplementedError


@_primitive(
    "%one = insertelement <8 x double> poison, double %a, i32 0",
    "%all = shufflevector <8 x double> %one, <8 x double> poison, <8 x i32> zeroinitializer",
    "%r = call <8 x double> @llvm.fma.v8f64(<8 x double> %all, <8 x double> %b, <8 x double> %c)",
    "ret <8 x double> %r",
)
def fused_vector(a: float, b: Vector, c: Vector) -> Vector:
    raise NotImplementedError


@_primitive(_POINTER, "call void %p(i64 %first, i64 %second)", "ret i64 0")
def call_address(address: int, first: int, second: int) -> None:
    raise NotImplementedError


# A fiber's stack holds the registers that a call must preserve, and above them the address to go on at. The first
# of those registers also serves as the first argument, which is how a new fiber gets its machine.
_X86_SAVED = ["%rbx", "%rbp", "%r12", "%r13", "%r14", "%r15"]
_X86_SWITCH = [
    *[f"push {register}" for register in reversed(_X86_SAVED)],
    "mov %rsp, (%rdi)",
    "mov %rsi, %rsp",
    *[f"pop {register}" for register in _X86_SAVED],
    "mov %rbx, %rdi",
    "ret",
]
_ARM_SAVED = [f"x{n}, x{n + 1}" for n in range(19, 31, 2)] + [f"d{n}, d{n + 1}" for n in range(8, 16, 2)]
_ARM_SWITCH = [
    "sub sp, sp, #160",
    *[f"stp {pair}, [sp, #{16 * index}]" for index, pair in enumerate(_ARM_SAVED)],
    "mov x2, sp",
    "str x2, [x0]",
    "mov sp, x1",
    *[f"ldp {pair}, [sp, #{16 * index}]" for index, pair in enumerate(_ARM_SAVED)],
    "add sp, sp, #160",
    "mov x0, x19",
    "ret",
]
IS_ARM = platform.machine() in ("aarch64", "arm64")
IS_SUPPORTED = os.name == "posix" and (IS_ARM or platform.machine() == "x86_64")
FIBER_FRAME_BYTES, FIBER_ENTRY_OFFSET = (160, 88) if IS_ARM else (64, 48)


@_primitive(
    'call void asm sideeffect "{}", "~{{memory}}"()'.format(
        "\\0A".join(_ARM_SWITCH if IS_ARM else _X86_SWITCH)
    ),
    "unreachable",
)
def switch_fiber(saved: int, stack: int) -> None:
    """Store this fiber's stack pointer at the address `saved`, and go on with the fiber that has `stack`."""
    raise NotImplementedError
