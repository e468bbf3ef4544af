"""Arithmetic and selection on constants other than plain integers: floats, vectors, undef and addresses."""

from __future__ import annotations

from translator.ir.types import I1, PPC_FP128, FloatType, IntType, Type, VectorType
from translator.lowering import constants
from translator.lowering.constants import POISON, UNDEF, ZERO, Constant, SymbolAddress, poison, repeated_lane
from translator.lowering.folding import floats
from translator.lowering.folding.addresses import distance, mask_address
from translator.lowering.folding.expressions import Expression, expression, operands_of
from translator.lowering.folding.folder import Folder
from translator.lowering.folding.vectors import lanewise

_COMMUTATIVE = frozenset({"add", "mul", "and", "or", "xor", "fadd", "fmul"})
_DIVISIONS = frozenset({"udiv", "sdiv", "urem", "srem"})
_SHIFTS = frozenset({"shl", "lshr", "ashr"})
_HAVE_EXPRESSIONS = frozenset({"add", "sub", "xor"})  # LLVM has dropped the others' constant forms


def _filled(type: Type, bits: int) -> Constant:
    return constants.splat(type, constants.integer(type.scalar, bits))


def _bits(constant: Constant) -> int | None:
    """The bits of a number, or of each lane of a splat."""
    lane = repeated_lane(constant) if isinstance(constant.type, VectorType) else constant
    return lane.value if lane and isinstance(lane.value, int) else None


def negate(value: Constant) -> Constant | None:
    if value.is_undefined:
        return value
    if isinstance(value.type, VectorType):
        return lanewise(negate, value.type, value)
    if isinstance(value.value, int) and isinstance(value.type, FloatType):
        return Constant(value.type, value.value ^ value.type.format.sign_bit)
    return None


def _identity(opcode: str, scalar: Type) -> int | None:
    """The right operand that leaves the left one as it is."""
    if isinstance(scalar, FloatType):
        one = scalar.format.from_ratio(False, 1, 1)
        return {"fadd": scalar.format.sign_bit, "fsub": 0, "fmul": one, "fdiv": one}.get(opcode)
    if opcode in ("urem", "srem"):
        return None
    return (1 << scalar.bits) - 1 if opcode == "and" else int(opcode in ("mul", "udiv", "sdiv"))


def binary(opcode: str, left: Constant, right: Constant, folder: Folder) -> Constant | None:
    if (
        opcode == "and"
        and Expression in (type(left), type(right))
        and isinstance(left.type, IntType)
        and (masked := mask_address(left, right, folder))
    ):
        return masked
    folded = _simplify(opcode, left, right, folder)
    if folded or opcode not in _HAVE_EXPRESSIONS:
        return folded
    if opcode == "sub" and (apart := distance(left, right, folder)):
        return apart
    return expression(opcode, left.type, left, right)


def _simplify(opcode: str, left: Constant, right: Constant, folder: Folder) -> Constant | None:
    type = left.type
    if type.scalar is not PPC_FP128 and (identity := _identity(opcode, type.scalar)) is not None:
        if opcode in _COMMUTATIVE and _bits(left) == identity:
            return right
        if _bits(right) == identity:
            return left
    if POISON in (left.value, right.value):
        return poison(type)
    if UNDEF in (left.value, right.value) and not (isinstance(type, VectorType) and not type.scalable):
        return _with_undef(opcode, left, right)
    if isinstance(type, VectorType):
        if opcode in _DIVISIONS and right.is_zero:
            return poison(type)
        folded = lanewise(lambda a, b: folder.binary(opcode, a, b), type, left, right)
        return folded or _regroup(opcode, left, right, folder)
    if isinstance(type, IntType):
        return _with_address(opcode, left, right, folder)
    if isinstance(type, FloatType) and isinstance(left.value, int) and isinstance(right.value, int):
        return Constant(type, floats.arithmetic(opcode, type.format, left.value, right.value))
    return None


def _with_undef(opcode: str, left: Constant, right: Constant) -> Constant | None:
    """Each undef stands for whichever value makes the result simplest."""
    type, scalar, both = left.type, left.type.scalar, left.value == right.value
    if opcode in _DIVISIONS or opcode in _SHIFTS:
        is_undefined = right.value == UNDEF or (right.is_zero and opcode in _DIVISIONS)
        return poison(type) if is_undefined else constants.zero(type)
    if opcode == "xor" and both:
        return constants.zero(type)
    if both or opcode in ("add", "sub", "xor"):
        return constants.undef(type)
    if opcode == "mul":
        is_odd = (_bits(left) or _bits(right) or 0) & 1
        return constants.undef(type) if is_odd else constants.zero(type)
    if opcode in ("and", "or"):
        return _filled(type, -(opcode == "or"))
    if not isinstance(scalar, FloatType):
        return None
    is_negation = opcode == "fsub" and _bits(left) == scalar.format.sign_bit
    return right if is_negation else _filled(type, scalar.format.nan())


def _with_address(opcode: str, left: Constant, right: Constant, folder: Folder) -> Constant | None:
    """Integers of which at least one is an expression."""
    type = left.type
    if isinstance(left.value, int) and opcode in _COMMUTATIVE:
        return binary(opcode, right, left, folder)
    if (right.is_zero and opcode in ("and", "mul")) or (
        opcode == "or" and right.value == (1 << type.bits) - 1
    ):
        return right
    if opcode in _DIVISIONS and right.is_zero:
        return poison(type)
    if (opcode in ("urem", "srem") and right.value == 1) or (left.is_zero and opcode in _DIVISIONS | _SHIFTS):
        return constants.zero(type)
    if regrouped := _regroup(opcode, left, right, folder):
        return regrouped
    if type is not I1 or opcode in _COMMUTATIVE - {"add"}:
        return None
    if opcode in ("add", "sub"):
        return binary("xor", left, right, folder)
    return constants.zero(type) if opcode in ("urem", "srem") else left


def _regroup(opcode: str, left: Constant, right: Constant, folder: Folder) -> Constant | None:
    """`(a + b) + c` is `a + (b + c)` where the inner sum folds."""
    if opcode in _COMMUTATIVE and (inner := operands_of(left, opcode)):
        rest = folder.binary(opcode, inner[1], right)
        if rest and not operands_of(rest, opcode):
            return folder.binary(opcode, inner[0], rest)
    return None


def select(condition: Constant, if_true: Constant, if_false: Constant) -> Constant | None:
    if condition.is_zero or _bits(condition) == 1:
        return if_false if condition.is_zero else if_true
    is_mixed = isinstance(condition.value, tuple)
    if is_mixed and (chosen := lanewise(_select_lane, if_true.type, condition, if_true, if_false)):
        return chosen
    if condition.value == POISON:
        return poison(if_true.type)
    if condition.value == UNDEF:
        return if_true if if_true.is_undefined else if_false
    if if_true.same_as(if_false):
        return if_true
    for first, second in ((if_true, if_false), (if_false, if_true)):
        if first.value == POISON:
            return second
    for first, second in ((if_true, if_false), (if_false, if_true)):
        if first.value == UNDEF and _is_never_poison(second):
            return second
    return None


def _select_lane(condition: Constant, if_true: Constant, if_false: Constant) -> Constant | None:
    if isinstance(condition, Expression):
        return if_true if if_true.same_as(if_false) else None
    return select(condition, if_true, if_false)


def _is_never_poison(constant: Constant) -> bool:
    if isinstance(constant.type, VectorType):
        lanes = constant.value if isinstance(constant.value, tuple) else ()
        is_plain = bool(lanes) and not any(
            lane.value == POISON or isinstance(lane, Expression) for lane in lanes
        )
        return is_plain or constant.value == ZERO
    if isinstance(constant, SymbolAddress):
        return constant.kind in ("global", "func")
    return isinstance(constant.value, int) or constant.value == constants.NULL
