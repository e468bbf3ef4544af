"""Hopper's asynchronous matrix multiplication by a group of four warps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.checks import (
    check_pending,
)
from translator.dialects.nvvm.matrix.fragments import MMA_SHAPE, IntegerOverflow, Layout, spell_registers
from translator.dialects.nvvm.ptx_asm import register_class, register_list
from translator.dialects.nvvm.types import F16X2
from translator.ir.operation import Value
from translator.ir.types import F32, I32, I64, StructType, Type
from translator.ir.typesets import STRUCT
from translator.lowering.constants import i32, i64
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.lowering.table import Table
from translator.opdef.fields import attr, operand, optional_attr, result
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import Int
from translator.support.diagnostics import one_of
from translator.support.problems import Level, Problem
from translator.targets import Needs, ptx, sm_arch

_SM90A = sm_arch(90) & ptx(80)
_ROWS = 64


class GroupMmaType(Keyword, mnemonic="nvvm.wgmma_type"):
    F16, TF32, U8, S8, B1, BF16, E4M3, E5M2, F32, S32 = range(10)


class InputScale(Keyword, mnemonic="nvvm.wgmma_scale_in"):
    ONE, NEG = 1, -1


class OutputScale(Keyword, mnemonic="nvvm.wgmma_scale_out"):
    ZERO, ONE = range(2)


class _ElementGroup(NamedTuple):
    """Element types that A and B may mix, and what goes with them."""

    types: tuple[GroupMmaType, ...]
    accumulators: tuple[GroupMmaType, ...]
    k: int
    transposes: bool = False


_F16_OR_F32, _F32, _S32 = (GroupMmaType.F16, GroupMmaType.F32), (GroupMmaType.F32,), (GroupMmaType.S32,)
_ELEMENT_GROUPS = {
    type: group
    for group in (
        _ElementGroup((GroupMmaType.F16,), _F16_OR_F32, 16, transposes=True),
        _ElementGroup((GroupMmaType.BF16,), _F32, 16, transposes=True),
        _ElementGroup((GroupMmaType.TF32,), _F32, 8),
        _ElementGroup((GroupMmaType.E4M3, GroupMmaType.E5M2), _F16_OR_F32, 32),
        _ElementGroup((GroupMmaType.S8, GroupMmaType.U8), _S32, 32),
        _ElementGroup((GroupMmaType.B1,), _S32, 256),
    )
    for type in group.types
}
_REGISTERS = {GroupMmaType.F16: F16X2, GroupMmaType.F32: F32, GroupMmaType.S32: I32}


@nvvm.op("wgmma.mma_async", needs=_SM90A)
class GroupMma(LoweredOp):
    """Start D = A*B (+ D), where descriptors say how A and B lie in shared memory."""

    syntax = (
        "{a}, {b}, {accumulator}, {shape}, D [{d_element}, {d_scale} (, {overflow})?],"
        " A [{a_element}, {a_scale}, {a_layout}], B [{b_element}, {b_scale}, {b_layout}]"
        " {attrs} : {accumulator.type} -> {res.type}"
    )
    accumulator, a, b = operand(STRUCT), operand(I64), operand(I64)
    shape = attr("shape", MMA_SHAPE)
    a_element, b_element = attr("typeA", GroupMmaType), attr("typeB", GroupMmaType)
    d_element, d_scale = attr("typeD", GroupMmaType), attr("scaleD", OutputScale)
    a_scale, b_scale = attr("scaleA", InputScale), attr("scaleB", InputScale)
    a_layout, b_layout = attr("layoutA", Layout), attr("layoutB", Layout)
    overflow = optional_attr("satfinite", IntegerOverflow)
    res = result(STRUCT, same_as="accumulator")

    @property
    def registers(self) -> Sequence[Type]:
        assert isinstance(self.accumulator.type, StructType)
        return self.accumulator.type.fields

    @property
    def is_integer(self) -> bool:
        return self.d_element is GroupMmaType.S32

    def verify(self) -> Iterator[Problem]:
        a, b, d = self.a_element, self.b_element, self.d_element
        group = _ELEMENT_GROUPS.get(a)
        if group is None:
            raise Problem(f"it cannot multiply {a}", hint=f"use {one_of(_ELEMENT_GROUPS)}")
        if b not in group.types:
            raise Problem(f"it cannot multiply {a} by {b}", hint=f"B must be {one_of(group.types)}")
        if d not in group.accumulators:
            # MLIR 22 lets bf16 be summed in f16, though no chip does.
            level: Level = "hardware" if (a, d) == (GroupMmaType.BF16, GroupMmaType.F16) else "error"
            hint = f"use {one_of(group.accumulators)}"
            yield Problem(f"products of {a} cannot be summed in {d}", hint=hint, level=level)
            if level == "error":
                return
        yield from list(self._check_shape(group)) or self._check_registers()
        if not group.transposes and (self.a_layout, self.b_layout) != (Layout.ROW, Layout.COL):
            yield Problem(f"only f16 and bf16 can be transposed, not {a}", hint="use row for A and col for B")
        if self.overflow is IntegerOverflow.SATFINITE and (not self.is_integer or a is GroupMmaType.B1):
            yield Problem(f"only 8-bit integers saturate, not {a}", hint="leave it out", at="satfinite")
        if self.is_integer and InputScale.NEG in (self.a_scale, self.b_scale):
            yield Problem(f"{a} cannot be negated", hint="use the scale one", at="neg")

    def _check_shape(self, group: _ElementGroup) -> Iterator[Problem]:
        m, n, k = self.shape.m, self.shape.n, self.shape.k
        if m != _ROWS:
            yield Problem(f"m must be {_ROWS}, not {m}", code="out-of-range")
        if k != group.k:
            yield Problem(f"for {self.a_element}, k must be {group.k}, not {k}", code="out-of-range")
        if n not in range(8, 257, 8) or (self.is_integer and n > 32 and n % 16):
            legal = "8, 24 or a multiple of 16" if self.is_integer else "a multiple of 8"
            yield Problem(f"n cannot be {n}", code="out-of-range", hint=f"use {legal}, up to 256")

    def _check_registers(self) -> Iterator[Problem]:
        registers, count = self.registers, self.shape.n // (4 if self.d_element is GroupMmaType.F16 else 2)
        if len(registers) != count or len(set(registers)) > 1 or registers[0].bits != 32:
            expected = f"{count} x {_REGISTERS[self.d_element]}"
            message = (
                f"for n = {self.shape.n}, D must be a struct of {expected}, not {spell_registers(registers)}"
            )
            yield Problem(message, code="type-mismatch")

    def requirement(self) -> Needs:
        if self.is_integer and self.a_element is not self.b_element:
            return (_SM90A & ptx(84)).due_to(f"{self.a_element} by {self.b_element}")
        return _SM90A

    def lower(self, ir: Emitter) -> Value:
        count = len(self.registers)
        pairs = [] if self.is_integer else [(int(self.a_scale), int(self.b_scale))]
        if _ELEMENT_GROUPS[self.a_element].transposes:
            pairs.append((self.a_layout is Layout.COL, self.b_layout is Layout.ROW))
        immediates = [i32(self.d_scale), *(i32(value) for pair in pairs for value in pair)]
        constraints = [f"={register_class(self.registers[0])}"] * count
        constraints += [*map(str, range(count)), "l", "l", *"n" * len(immediates)]
        old = [ir.extract_value(self.accumulator, index) for index in range(count)]
        text = self._as_ptx(count, len(pairs))
        return ir.asm(text, ",".join(constraints), *old, self.a, self.b, *immediates, returns=self.res.type)

    def _as_ptx(self, count: int, pairs: int) -> str:
        """The operands are the new D, the old D, two descriptors, whether to add D, and pairs for A and B."""
        first = 2 * count
        options = ".and.popc" if self.a_element is GroupMmaType.B1 else ".satfinite" * bool(self.overflow)
        last = "".join(
            f", ${number},  ${number + 1}" for number in range(first + 3, first + 3 + 2 * pairs, 2)
        )
        return (
            f"{{\n.reg .pred p;\nsetp.ne.b32 p, ${first + 2}, 0;\n"
            f"wgmma.mma_async.sync.aligned.{self.shape.geometry}.{self.d_element}.{self.a_element}.{self.b_element}"
            f"{options} {register_list(0, count)}, ${first}, ${first + 1}, p{last};\n}}\n"
        )


_plain = Table(nvvm, "llvm.nvvm.", syntax="{attrs}", needs=_SM90A)
_plain(
    "wgmma.fence.aligned",
    (),
    None,
    "Order earlier accesses to the registers before the multiplications that follow.",
    intrinsic="llvm.nvvm.wgmma.fence.sync.aligned",
)
_plain(
    "wgmma.commit.group.sync.aligned",
    (),
    None,
    "Gather the multiplications that have been started into a group that can be waited for.",
    intrinsic="llvm.nvvm.wgmma.commit_group.sync.aligned",
)


@nvvm.op("wgmma.wait.group.sync.aligned", needs=_SM90A)
class GroupMmaWait(LoweredOp):
    """Wait until no more than `pending` of the latest groups are unfinished."""

    syntax = "{attrs} {pending}"
    pending = attr("group", Int(I64))

    def verify(self) -> Iterator[Problem]:
        return check_pending(self.pending)

    def lower(self, ir: Emitter) -> None:
        ir.intrinsic("llvm.nvvm.wgmma.wait_group.sync.aligned", i64(self.pending))
