"""What an op sees while it lowers itself. Like the reference, it folds operations on constants as it goes."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.locations import Location
from translator.ir.operation import Op, Value
from translator.ir.types import I1, I32, VOID, ArrayType, FunctionType, StructType, Type, VectorType
from translator.lowering.body import Body, Temporary
from translator.lowering.constants import Constant, Reinterpreted, is_zero_or_undefined
from translator.lowering.folding import fold
from translator.lowering.module import ModuleBuilder
from translator.support.escapes import quote
from translator.support.problems import Problem, lacking
from translator.targets import Target
from translator.targets.releases import LLVM_22, Release


def member_type(aggregate: Type, position: Sequence[int]) -> Type | None:
    """The type at a position in nested structs and arrays, or None if there is no such position."""
    for index in position:
        if isinstance(aggregate, StructType) and 0 <= index < len(aggregate.fields):
            aggregate = aggregate.fields[index]
        elif isinstance(aggregate, ArrayType) and 0 <= index < aggregate.length:
            aggregate = aggregate.element
        else:
            return None
    return aggregate


def _spaced(words: str) -> str:
    return f"{words} " if words else ""


class Emitter:
    """Methods take the op's own operands, constants, and what other methods returned. `flags` is LLVM's text."""

    def __init__(self, body: Body, op: Op) -> None:
        self._body, self._op = body, op
        self.lines: list[tuple[str, bool]] = []  # each with whether it is an instruction

    # What the op may ask

    @property
    def module(self) -> ModuleBuilder:
        return self._body.module

    @property
    def target(self) -> Target | None:
        return self.module.target

    @property
    def release(self) -> Release:
        """The release of LLVM that the IR is for."""
        return self.module.release

    @property
    def body(self) -> Body:
        """The function's body, for labels and the current block."""
        return self._body

    @property
    def location(self) -> Location:
        return self.module.location_of(self._op)

    def constants(self, *values: Value) -> list[Constant] | None:
        """The values as constants, if all of them are."""
        found = []
        for value in values:
            constant = self._body.constant(value)
            if constant is None:
                return None
            found.append(constant)
        return found

    def constant(self, value: Value) -> Constant | None:
        found = self.constants(value)
        return found[0] if found else None

    def integer(self, value: Value) -> int | None:
        """The value, unsigned, if it is a constant integer; or its bits, if it is a constant float."""
        constant = self.constant(value)
        return constant.value if constant and isinstance(constant.value, int) else None

    def ref(self, value: Value) -> str:
        """The value as an operand, such as `null`. For an instruction's result, it is a mark that becomes `%4`."""
        return self._body.text(value)

    def typed(self, *values: Value) -> str:
        """`i32 %4, ptr null`."""
        return ", ".join([f"{value.type.short} {self.ref(value)}" for value in values])

    def successor_labels(self) -> list[str]:
        """`label %n` for each of the op's successors."""
        body = self._body
        return [f"label {body.texts[block]}" for block in body.detoured.get(body.block, self._op.successors)]

    def report(self, problem: Problem) -> None:
        self.module.report.add(problem, self._op)

    def require_llvm_24(self, feature: str, at: str | None = None) -> None:
        """Refuse a feature that LLVM 22's IR cannot hold, unless the IR is for LLVM 24."""
        if self.release is LLVM_22:
            raise lacking(feature, at)

    # Plain text

    def _new_name(self) -> str:
        return self._body.new_name()

    def instruction(self, type: Type, text: str) -> Value:
        """Emit `%n = text`, or for the type void just `text`."""
        name = "" if type is VOID else self._new_name()
        self.lines.append((f"{name} = {text}" if name else text, True))
        return Temporary(type, name)

    def statement(self, text: str) -> None:
        self.instruction(VOID, text)

    def line(self, text: str) -> None:
        """Emit a line that is no instruction, such as a debug record. It gets no debug location."""
        self.lines.append((text, False))

    # Instructions that fold

    def unary(self, opcode: str, value: Value, flags: str = "") -> Value:
        known = self.constant(value)
        folded = known and fold.unary(opcode, known)
        return folded or self.instruction(value.type, f"{opcode} {_spaced(flags)}{self.typed(value)}")

    def binary(self, opcode: str, left: Value, right: Value, flags: str = "") -> Value:
        if (known := self.constants(left, right)) and (
            folded := self.module.folder.binary(opcode, known[0], known[1])
        ):
            return folded
        return self.instruction(left.type, f"{opcode} {_spaced(flags)}{self.typed(left)}, {self.ref(right)}")

    def cast(self, opcode: str, value: Value, type: Type, flags: str = "") -> Value:
        known = self.constant(value)
        if isinstance(known, Reinterpreted):
            return self.cast(opcode, known.original, type)
        if value.type is type:
            return known or value
        if known and (folded := self.module.folder.cast(opcode, known, type)):
            return folded
        return self.instruction(type, f"{opcode} {_spaced(flags)}{self.typed(value)} to {type.llvm}")

    def compare(self, opcode: str, predicate: str, left: Value, right: Value, flags: str = "") -> Value:
        if (known := self.constants(left, right)) and (
            folded := self.module.folder.compare(opcode, predicate, known[0], known[1])
        ):
            return folded
        text = f"{opcode} {_spaced(flags)}{predicate} {self.typed(left)}, {self.ref(right)}"
        return self.instruction(left.type.with_scalar(I1), text)

    def select(self, condition: Value, if_true: Value, if_false: Value, flags: str = "") -> Value:
        if (known := self.constants(condition, if_true, if_false)) and (folded := fold.select(*known)):
            return folded
        return self.instruction(
            if_true.type, f"select {_spaced(flags)}{self.typed(condition, if_true, if_false)}"
        )

    def extract_value(self, aggregate: Value, *position: int, type: Type | None = None) -> Value:
        """`type` is that of the member, if the caller knows it."""
        if (known := self.constant(aggregate)) and (folded := fold.extract_value(known, position)):
            return folded
        type = type or member_type(aggregate.type, position)
        assert type is not None
        return self.instruction(
            type, f"extractvalue {self.typed(aggregate)}, {', '.join(map(str, position))}"
        )

    def insert_value(self, aggregate: Value, value: Value, *position: int) -> Value:
        if (known := self.constants(aggregate, value)) and (
            folded := fold.insert_value(known[0], known[1], position)
        ):
            return folded
        text = f"insertvalue {self.typed(aggregate, value)}, {', '.join(map(str, position))}"
        return self.instruction(aggregate.type, text)

    def extract_element(self, vector: Value, index: Value) -> Value:
        if (known := self.constants(vector, index)) and (folded := fold.extract_element(*known)):
            return folded
        return self.instruction(vector.type.scalar, f"extractelement {self.typed(vector, index)}")

    def insert_element(self, vector: Value, value: Value, index: Value) -> Value:
        if (known := self.constants(vector, value, index)) and (folded := fold.insert_element(*known)):
            return folded
        return self.instruction(vector.type, f"insertelement {self.typed(vector, value, index)}")

    def shuffle(self, left: Value, right: Value, mask: Sequence[int]) -> Value:
        """A negative entry of the mask stands for poison."""
        assert isinstance(left.type, VectorType)
        type = VectorType(len(mask), left.type.element, left.type.scalable)
        if (known := self.constants(left, right)) and (
            folded := fold.shuffle(known[0], known[1], mask, type)
        ):
            return folded
        lanes = ", ".join([f"i32 {'poison' if lane < 0 else lane}" for lane in mask])
        lanes = f"<{lanes}>" if any(mask) else "zeroinitializer"
        return self.instruction(
            type, f"shufflevector {self.typed(left, right)}, {type.with_scalar(I32).llvm} {lanes}"
        )

    def address(
        self, element: Type, base: Value, indices: Sequence[Value], type: Type, flags: str = ""
    ) -> Value:
        """`getelementptr`, whose result has `type`."""
        known = self.constants(base, *indices)
        if known and (folded := self.module.folder.address(element, known[0], known[1:], flags, type)):
            return folded
        return self.instruction(
            type, f"getelementptr {_spaced(flags)}{element.llvm}, {self.typed(base, *indices)}"
        )

    # Calls

    def intrinsic(
        self,
        name: str,
        *arguments: Value,
        returns: Type = VOID,
        overloads: Sequence[Type] = (),
        flags: str = "",
        result_attributes: str = "",
        argument_attributes: Sequence[str] = (),
        suffix: str = "",
        later: Sequence[Value] = (),
        since: int = 22,
        shield: bool = False,
    ) -> Value:
        """Call an intrinsic, declaring it if need be. `overloads` are the types that its full name lists.

        `suffix` is the text after the arguments: function attributes, operand bundles, then `, !metadata`.

        The call is spelt as the release `since` has it, and is restated for `self.release`. `later` are values for
        the arguments that LLVM 24 has added to it; for LLVM 22, any but a zero is an error.
        With `shield`, LLVM 22's parser is kept from seeing the name.
        """
        name, stated = ".".join([name, *[type.mangled for type in overloads]]), returns
        passed: Sequence[tuple[Value, str]] = list(
            zip(arguments, [*argument_attributes, *[""] * len(arguments)], strict=False)
        )
        if all((known := self.constant(value)) and is_zero_or_undefined(known) for value in later):
            later = ()
        if later or since != 22 or self.release.differs_on(name):
            from translator.lowering.intrinsic_calls import Call, restated  # most modules need no table

            name, returns, passed, _, foreign = restated(self, Call(name, returns, passed), later)
            shield = shield or foreign or self.release.differs_on(name)
        if name not in self.module.intrinsic_users:
            type = FunctionType(returns, [value.type for value, _ in passed])
            self.module.declare_intrinsic(name, type, self._op, shield=shield)
        listed = [f"{value.type.llvm} {_spaced(extra)}{self.ref(value)}" for value, extra in passed]
        callee = f"{_spaced(flags)}{_spaced(result_attributes)}{returns.llvm} {self.module.callee(name)}"
        value = self.instruction(returns, f"call {callee}({', '.join(listed)}){suffix}")
        return value if returns is stated else self.cast("bitcast", value, stated)

    def asm(
        self, text: str, constraints: str, *arguments: Value, returns: Type = VOID, side_effects: bool = True
    ) -> Value:
        callee = f"asm {'sideeffect ' * side_effects}{quote(text)}, {quote(constraints)}"
        return self.instruction(returns, f"call {returns.llvm} {callee}({self.typed(*arguments)})")
