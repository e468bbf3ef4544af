"""Float arithmetic with PTX's own rounding, flushing and clamping, and its fast approximations."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from translator.dialects.nvvm import nvvm
from translator.dialects.nvvm.chips import (
    AMPERE,
    BLACKWELL,
    CLUSTERS,
)
from translator.dialects.nvvm.convert.rounding import Rounding, Saturation
from translator.dialects.nvvm.ptx_asm import call_later_intrinsic
from translator.ir.operation import Value
from translator.ir.types import BF16, F16, F32, F64, Type, VectorType
from translator.ir.typesets import vector_of
from translator.lowering.constants import i32, poison
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.fields import attr, operand, result
from translator.opdef.kinds import BOOL
from translator.support.diagnostics import one_of
from translator.support.problems import Problem
from translator.targets import Needs, ptx, sm
from translator.targets.releases import LLVM_22

_FLOAT = F16 | BF16 | F32 | F64
_ONE_OR_TWO = _FLOAT | vector_of(_FLOAT, 2)
_DIRECTED = (Rounding.RN, Rounding.RZ, Rounding.RM, Rounding.RP)
_LETTERS: dict[Type, str] = {F32: "f", F64: "d"}
_HALF_MATH = (sm(53) & ptx(42)).due_to(F16)
# Where these types, and pairs of them, have instructions of their own.
_NATIVE: dict[Type, Needs] = {F16: _HALF_MATH, BF16: CLUSTERS, F32: BLACKWELL}
_ROUNDING_CODES = (Rounding.RZ, Rounding.RN, Rounding.RP, Rounding.RM)
_OUT_OF_BOUNDS = (sm(90) & ptx(81)).due_to("'oob'")


def _refuse(key: str, where: object) -> Problem:
    return Problem(f"'{key}' does not apply to {where}", hint="leave it out", at=key)


def _check_rounding(rounding: Rounding, type: Type, *, optional: bool = False) -> Iterator[Problem]:
    legal = _DIRECTED if type.scalar in _LETTERS else (Rounding.RN,)
    if rounding not in legal and not (optional and rounding is Rounding.NONE):
        message = "it needs a rounding mode" if not rounding else f"{type} cannot be rounded by {rounding}"
        yield Problem(message, hint=f"set 'rnd' to {one_of(legal)}", at="rnd")


def _by_lane(ir: Emitter, call: Callable[..., Value], *arguments: Value) -> Value:
    """Apply a call for scalars to scalars, or to each lane of vectors."""
    type = arguments[0].type
    if not isinstance(type, VectorType):
        return call(*arguments)
    vector: Value = poison(type)
    for lane in map(i32, range(type.length)):
        scalars = [ir.extract_element(argument, lane) for argument in arguments]
        vector = ir.insert_element(vector, call(*scalars), lane)
    return vector


def _call_by_lane(ir: Emitter, stem: str, *arguments: Value) -> Value:
    """Call the intrinsic for f32 or f64, of which there is none for a vector."""
    scalar = arguments[0].type.scalar
    name = f"llvm.nvvm.{stem}.{_LETTERS[scalar]}"
    return _by_lane(ir, lambda *scalars: ir.intrinsic(name, *scalars, returns=scalar), *arguments)


def _ptx_type(type: Type) -> str:
    return f"{type.scalar}{'x2' * isinstance(type, VectorType)}"


def _call_later(ir: Emitter, stem: str, *arguments: Value) -> Value:
    """The 16-bit forms whose intrinsics came after LLVM 22."""
    type = arguments[0].type
    text = f"{stem}.{_ptx_type(type)} {', '.join(f'${number}' for number in range(len(arguments) + 1))};"
    return call_later_intrinsic(ir, f"llvm.nvvm.{stem}", text, *arguments, returns=type, overloads=[type])


class FlushingOp(LoweredOp):
    """A float op. With `flush_to_zero`, subnormal operands and results count as zero."""

    syntax = "{operands} {attrs} : {a.type}"
    a = operand(F32)
    flush_to_zero = attr("ftz", BOOL, default=False)
    res = result(same_as="a")

    @property
    def flush_suffix(self) -> str:
        return ".ftz" * self.flush_to_zero


class ClampingOp(FlushingOp):
    a, b = operand(_ONE_OR_TWO), operand(same_as="a")
    rounding = attr("rnd", Rounding, default=Rounding.NONE)
    saturation = attr("sat", Saturation, default=Saturation.NONE)

    @property
    def modifiers(self) -> str:
        return f"{(self.rounding or Rounding.RN).suffix}{self.flush_suffix}{self.saturation.suffix}"

    def is_one_instruction(self, ir: Emitter) -> bool:
        """Whether it is a 16-bit or packed form for which both LLVM and the chip have an instruction."""
        scalar = self.a.type.scalar
        if ir.release is LLVM_22 or scalar is F64 or (scalar is F32 and self.saturation):
            return False
        return ir.target is None or _NATIVE[scalar].met_by(ir.target)

    def call_rounded(self, ir: Emitter, operation: str, *arguments: Value, relu: bool = False) -> Value:
        name = f"llvm.nvvm.{operation}{self.flush_suffix}{self.saturation.suffix}{'.relu' * relu}"
        mode = i32(_ROUNDING_CODES.index(self.rounding or Rounding.RN))
        return ir.intrinsic(name, *arguments, mode, returns=arguments[0].type, since=24)

    def check_modifiers(self) -> Iterator[Problem]:
        if self.saturation is Saturation.SATFINITE:
            yield Problem("arithmetic has no satfinite", hint="'sat' clamps to [0, 1]", at="satfinite")
        elif self.a.type.scalar in (BF16, F64) and (self.flush_to_zero or self.saturation):
            yield _refuse("ftz" if self.flush_to_zero else "sat", self.a.type)


class TwoOperands(ClampingOp):
    def verify(self) -> Iterator[Problem]:
        yield from _check_rounding(self.rounding, self.a.type, optional=True)
        yield from self.check_modifiers()

    def requirement(self) -> Needs:
        is_plain = not (self.saturation or self.flush_to_zero)
        return super().requirement() if is_plain or self.a.type.scalar is not F16 else _HALF_MATH

    def compute(self, ir: Emitter, operation: str, second: Value) -> Value:
        type = self.a.type
        if self.is_one_instruction(ir) or (self.flush_to_zero and not self.saturation and type.scalar is F16):
            return self.call_rounded(ir, f"f{operation}", self.a, second)
        if type.scalar in _LETTERS:
            return _by_lane(ir, lambda *lanes: self.call_rounded(ir, f"f{operation}", *lanes), self.a, second)
        if self.saturation:
            return _call_later(ir, f"{operation}{self.modifiers}", self.a, second)
        return ir.binary(f"f{operation}", self.a, second)


@nvvm.op("addf")
class Add(TwoOperands):
    """Add floats, or pairs of them."""

    def lower(self, ir: Emitter) -> Value:
        return self.compute(ir, "add", self.b)


@nvvm.op("subf")
class Subtract(TwoOperands):
    """Subtract floats, or pairs of them."""

    def lower(self, ir: Emitter) -> Value:
        return self.compute(ir, "add", ir.unary("fneg", self.b))


@nvvm.op("mulf")
class Multiply(TwoOperands):
    """Multiply floats, or pairs of them."""

    def lower(self, ir: Emitter) -> Value:
        return self.compute(ir, "mul", self.b)


@nvvm.op("fma")
class FusedMultiplyAdd(ClampingOp):
    """a * b + c, rounded once. With `oob`, the NaN that marks an out-of-bounds tensor element gives zero."""

    c = operand(same_as="a")
    rounding = attr("rnd", Rounding)
    relu = attr("relu", BOOL, default=False)
    out_of_bounds = attr("oob", BOOL, default=False)

    def verify(self) -> Iterator[Problem]:
        yield from _check_rounding(self.rounding, self.a.type)
        yield from self.check_modifiers()
        if self.a.type.scalar in _LETTERS and (self.relu or self.out_of_bounds):
            yield _refuse("relu" if self.relu else "oob", self.a.type)
        elif self.relu and self.saturation:
            yield _refuse("relu", "a result that 'sat' clamps")
        elif self.out_of_bounds and (self.saturation or self.flush_to_zero):
            yield _refuse("oob", "an op with 'sat' or 'ftz'")

    def requirement(self) -> Needs:
        if self.out_of_bounds:
            return _OUT_OF_BOUNDS
        if self.relu or self.a.type.scalar is BF16:
            return AMPERE.due_to("'relu'" if self.relu else BF16)
        return _HALF_MATH if self.a.type.scalar is F16 else super().requirement()

    def lower(self, ir: Emitter) -> Value:
        type = self.a.type
        stem = f"fma{self.modifiers}{'.oob' * self.out_of_bounds}{'.relu' * self.relu}"
        if self.is_one_instruction(ir) and not self.out_of_bounds:
            return self.call_rounded(ir, "fma", *self.operands, relu=self.relu)
        if type.scalar in _LETTERS:
            return _call_by_lane(ir, stem, *self.operands)
        if self.out_of_bounds:
            return _call_later(ir, stem, *self.operands)
        return ir.intrinsic(f"llvm.nvvm.{stem}.{_ptx_type(type)}", *self.operands, returns=type)


@nvvm.op("divf")
class Divide(FlushingOp):
    """Divide with exact rounding, or faster: `approx` over a limited range, `full` over all of it."""

    a, b = operand(F32 | F64), operand(same_as="a")
    rounding = attr("rnd", Rounding, default=Rounding.NONE)
    approximate = attr("approx", BOOL, default=False)
    full_range = attr("full", BOOL, default=False)

    def verify(self) -> Iterator[Problem]:
        fast = "approx" if self.approximate else "full" if self.full_range else ""
        if not fast:
            yield from _check_rounding(self.rounding, self.a.type)
        elif self.approximate and self.full_range:
            yield Problem("'approx' and 'full' are two ways to divide", hint="keep one of them", at="full")
        elif self.rounding:
            yield _refuse("rnd", f"a division with '{fast}'")
        if self.a.type is F64 and (fast or self.flush_to_zero):
            yield _refuse(fast or "ftz", F64)

    def lower(self, ir: Emitter) -> Value:
        if self.full_range:
            return ir.intrinsic(f"llvm.nvvm.div.full{self.flush_suffix}", *self.operands, returns=F32)
        return _call_by_lane(ir, f"div{self.rounding.suffix or '.approx'}{self.flush_suffix}", *self.operands)


@nvvm.op("sqrt")
class SquareRoot(FlushingOp):
    """The square root, exactly rounded."""

    a = operand(F32 | F64)
    rounding = attr("rnd", Rounding)

    def verify(self) -> Iterator[Problem]:
        yield from _check_rounding(self.rounding, self.a.type)
        if self.a.type is F64 and self.flush_to_zero:
            yield _refuse("ftz", F64)

    def lower(self, ir: Emitter) -> Value:
        return _call_by_lane(ir, f"sqrt{self.rounding.suffix}{self.flush_suffix}", self.a)


class Approximation(FlushingOp):
    def lower(self, ir: Emitter) -> Value:
        function = self.definition.mnemonic.removesuffix(".approx").replace("log2", "lg2")
        return _call_by_lane(ir, f"{function}.approx{self.flush_suffix}", self.a)


for _mnemonic, _doc in (
    ("sqrt.approx", "The square root"),
    ("sin", "The sine"),
    ("cos", "The cosine"),
    ("log2", "The logarithm to base two"),
):
    nvvm.add(_mnemonic, Approximation, doc=f"{_doc}, approximately.")


@nvvm.op("rsqrt")
class ReciprocalSquareRoot(Approximation):
    """One over the square root, approximately."""

    a = operand(F32 | F64)

    def requirement(self) -> Needs:
        return ptx(40) if self.a.type is F64 and self.flush_to_zero else super().requirement()


@nvvm.op("ex2")
class PowerOfTwo(FlushingOp):
    """Two to the power of a, approximately."""

    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic(f"llvm.nvvm.ex2.approx{self.flush_suffix}", self.a, returns=F32, overloads=[F32])


@nvvm.op("rcp.approx.ftz.f")
class Reciprocal(LoweredOp):
    """One over a, approximately, with subnormals counted as zero."""

    syntax = "{a} {attrs} : {res.type}"
    a, res = operand(F32), result(F32)

    def lower(self, ir: Emitter) -> Value:
        return ir.intrinsic("llvm.nvvm.rcp.approx.ftz.f", self.a, returns=F32)
