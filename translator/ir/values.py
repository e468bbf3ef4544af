"""The parts of the tree that there is one of for each op, or for each kind of op. Cython compiles this file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from translator.ir.attributes import Attribute
from translator.ir.locations import UNKNOWN_LOCATION, Location
from translator.ir.types import StructType, Type
from translator.support.problems import Problem

if TYPE_CHECKING:

    def _unary(value: Value, /) -> Value: ...
    def _binary(value: Value, other: Value | float, /) -> Value: ...
    def _divmod(value: Value, other: Value | float, /) -> tuple[Value, Value]: ...


class OpDefinition(Protocol):
    """What the tree needs of `opdef.definition.Definition`."""

    name: str

    @property
    def mnemonic(self) -> str: ...

    @property
    def node(self) -> type[Any]:
        """The op's class."""

    @property
    def successors(self) -> Sequence[object]: ...

    @property
    def regions(self) -> Sequence[object]: ...


class Value:
    """`name` is as the text had it, and `origin` the shape of the op that defines it, if an op does."""

    __slots__ = ("name", "origin", "type")

    # The values that a `Builder` returns have these; see building/operators.py.
    if TYPE_CHECKING:
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __pow__ = __rpow__ = _binary
        __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _binary
        __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = _binary
        __lshift__ = __rlshift__ = __rshift__ = __rrshift__ = _binary
        __lt__ = __le__ = __gt__ = __ge__ = eq = ne = _binary
        __neg__ = __pos__ = __invert__ = __abs__ = _unary
        __divmod__ = __rdivmod__ = _divmod

    def __init__(self, type: Type, name: str = "", origin: Shape | None = None) -> None:
        self.type, self.name, self.origin = type, name, origin

    def __repr__(self) -> str:
        return f"<Value {self.name}: {self.type}>"

    def __reduce__(self) -> tuple[object, ...]:
        return Value, (self.type, self.name, self.origin)


class Repeat(Value):
    """An op that repeats a known shape, held as one small object that is also its result, if it has one.

    Most ops are repeats; none has regions or successors. Verifying and lowering one by a plan takes only what is
    here, under the names that `Op` has for it. Anything else asks its block, which makes the `Op` on demand.
    """

    __slots__ = ("loc", "offset", "operands")

    successors: tuple[Any, ...] = ()
    regions: tuple[Any, ...] = ()

    def __init__(
        self,
        type: Type,
        name: str,
        origin: Shape,
        operands: tuple[Value, ...] = (),
        loc: Location = UNKNOWN_LOCATION,
        offset: int | None = None,
    ) -> None:
        self.type, self.name, self.origin = type, name, origin
        self.operands, self.loc, self.offset = operands, loc, offset

    @property
    def shared(self) -> Shape:
        return self.origin  # type: ignore[return-value]

    @property
    def results(self) -> tuple[Value, ...]:
        return (self,) if self.shared.result_types else ()


class Plan:
    """How to lower any op of one shape. `lowering/plans.py` records it, and `fastpath/writing.py` fills it in.

    A piece is text, or a position among these arguments: the debug location, the operands, the successors, the
    `temporaries` new values, and the shape's `index`. `result` is such a position, or a constant, whose text is
    `result_text` if that is short. The plan does not hold if one of the groups of operands in `folds_if` is constant.
    """

    __slots__ = ("folds_if", "pieces", "result", "result_text", "temporaries")

    def __init__(
        self,
        pieces: tuple[str | int, ...],
        temporaries: int,
        result: Value | int | None,
        result_text: str | None,
        folds_if: tuple[tuple[int, ...], ...],
    ) -> None:
        self.pieces, self.temporaries, self.folds_if = pieces, temporaries, folds_if
        self.result, self.result_text = result, result_text


class Shape:
    """All of an op but its values and location. Ops that are spelt alike share one.

    The constructor's arguments describe the op, and do not change once an op has the shape. `properties` are the
    fields' values by their MLIR 22 keys, and `attributes` the op's other attributes, raw. `spans` says which of the
    operands or results belong to each field.

    The other slots are caches. Each is written by the one file that its comment names, follows from the description
    alone, and so holds in every module and for every chip. A copy starts with none of them.
    """

    __slots__ = (
        "attributes",
        "definition",
        "family",
        "has_surroundings",
        "index",
        "is_lowered",
        "is_plain",
        "named_structs",
        "operand_types",
        "plan",
        "problems",
        "properties",
        "result_types",
        "spans",
    )

    def __init__(
        self,
        definition: OpDefinition,
        properties: Mapping[str, Any],
        attributes: Mapping[str, Attribute],
        operand_types: tuple[Type, ...],
        result_types: tuple[Type, ...],
        spans: Mapping[str, slice],
    ) -> None:
        self.definition, self.properties, self.attributes = definition, properties, attributes
        self.operand_types, self.result_types, self.spans = operand_types, result_types, spans
        # syntax/families.py: the digits of the op's `indexed_by`, if that is one index. Shapes that differ only in
        # that index have the first of them as their `family`, and are lowered by its plan.
        self.index = ""
        self.family: Shape | None = None
        # opdef/shape_checks.py: what the checks found.
        self.problems: tuple[Problem, ...] | None = None
        self.named_structs: tuple[StructType, ...] = ()
        self.is_plain = False  # whether its ops need no checks of their own, apart from the chip's
        self.has_surroundings = False  # whether each op has regions, edges or a `verify_in` to check
        # lowering/plans.py: whether an op of this shape has been lowered, and the plan if it serves every module.
        self.is_lowered = False
        self.plan: Plan | None = None

    def __reduce__(self) -> tuple[object, ...]:
        types = self.operand_types, self.result_types
        return Shape, (self.definition, self.properties, self.attributes, *types, self.spans)

    def with_properties(self, properties: Mapping[str, Any]) -> Shape:
        """A copy of this shape, which has been verified. The caller verifies the new properties."""
        shape = Shape(
            self.definition, properties, self.attributes, self.operand_types, self.result_types, self.spans
        )
        shape.problems, shape.named_structs = self.problems, self.named_structs
        shape.is_plain, shape.has_surroundings = self.is_plain, self.has_surroundings
        return shape
