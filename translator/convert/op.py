"""The base class of the higher dialects' ops."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from translator.convert.rewriter import Rewriter
from translator.convert.types import CONVERTIBLE, pass_hint
from translator.ir.operation import Op, Value
from translator.ir.types import Type
from translator.opdef.op import DefinedOp
from translator.opdef.scope import Scope
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, brief


class ConvertedOp(DefinedOp):
    """An op that is replaced with llvm, nvvm or rocdl ops before the module is lowered."""

    is_converted = True
    argument_types = CONVERTIBLE
    leaves_region: ClassVar[bool] = False  # a terminator that hands its operands to the op around it
    # Whether each thread's op is the same whatever other threads run it with it, though LLVM takes it to be convergent.
    is_per_thread: ClassVar[bool] = False

    @property
    def is_elementwise(self) -> bool:
        """Whether it treats all lanes alike. Its `convert` then sees an n-D vector one row at a time."""
        return bool(self.operands) and self.name.startswith(("arith.", "math."))

    @classmethod
    def type_hint(cls, type: Type) -> str | None:
        return pass_hint(type)

    def convert(self, rewriter: Rewriter) -> Value | Sequence[Value] | None:
        """Build the op's replacement, and return what stands for its results. The op has been verified."""
        raise NotImplementedError


def variant(base: type[ConvertedOp], **settings: object) -> Callable[[], type[ConvertedOp]]:
    """For `Dialect.add`: one op of a group, whose class has these class attributes and is made on first use."""
    return lambda: type(base.__name__, (base,), {"__module__": base.__module__, **settings})


def check_passed(values: Sequence[Value], types: Sequence[Type], subject: str) -> Iterator[Problem]:
    """The values must have these types. `subject` starts the message, as in `the function returns`."""
    given = [value.type for value in values]
    if given != list(types):
        wanted, found = (brief(", ".join(map(str, each))) or "nothing" for each in (types, given))
        yield Problem(f"{subject} {wanted}, not {found}", code="type-mismatch")


def find_symbol(name: str, scope: Scope) -> Op:
    if name not in scope.symbols:
        hint = did_you_mean(name, list(scope.symbols)[-2000:])
        raise Problem(f"@{brief(name)} is not defined", code="undefined-symbol", hint=hint)
    return scope.symbols[name]
