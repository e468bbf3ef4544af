"""Matches the types of a call against a signature of `targets.intrinsics`, which describes the notation."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from translator.ir.types import (
    METADATA,
    PPC_FP128,
    VOID,
    FloatType,
    FunctionType,
    IntType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)
from translator.support.problems import Problem, brief, counted
from translator.targets.intrinsics import Signature

_RESULT = -1  # as a position
_NOUNS = {"int": "integer", "float": "float", "ptr": "pointer"}


def fixed_type(word: str) -> Type | None:
    """The type that a word stands for in any call, if it does."""
    if vector := re.fullmatch(r"(nx)?v(\d+)(\w+)", word):
        element = fixed_type(vector[3])
        return element and VectorType(int(vector[2]), element, bool(vector[1]))
    if scalar := re.fullmatch(r"(i|p|b?f)(\d+)", word):
        kind, number = scalar[1], int(scalar[2])
        return IntType(number) if kind == "i" else PointerType(number) if kind == "p" else FloatType(word)
    if word.startswith("target("):
        return TargetType(word[7:-1])
    return {"void": VOID, "metadata": METADATA}.get(word)


def _is_of_kind(type: Type, kind: str) -> bool:
    element = type.scalar
    holds = {
        "any": type is not VOID,
        "vector": type is not element,
        "scalar": type is element,
        "int": isinstance(element, IntType),
        "float": isinstance(element, FloatType) or element is PPC_FP128,
        "ptr": isinstance(element, PointerType),
    }
    return all(holds[word] for word in kind.split("-"))


def _describe(kind: str) -> str:
    shape, _, element = kind.rpartition("-")
    if element not in _NOUNS:
        return "a vector" if element == "vector" else "a value"
    noun = _NOUNS[element]
    one = f"{'an' if element == 'int' else 'a'} {noun}"
    return {"scalar": one, "vector": f"a vector of {noun}s", "": f"{one} or a vector of them"}[shape]


def _resized(element: Type, bits: int) -> Type | None:
    if isinstance(element, IntType):
        return IntType(bits) if 0 < bits <= 1 << 16 else None
    return FloatType(f"f{bits}") if isinstance(element, FloatType) and bits in (16, 32, 64) else None


def _expected(word: str, overloads: dict[str, Type]) -> Type | None:
    """The type that a word stands for, given the overloads; None if there is no such type."""
    derived = re.fullmatch(r"(\w+)\((\$\d+),?(.*)\)", word)
    if not derived:
        return overloads.get(word) or fixed_type(word)
    rule, whole, extra = derived[1], overloads[derived[2]], derived[3]
    scalar, element, times = whole.scalar, None, 1
    if rule == "lanes":
        element = _expected(extra, overloads)
    elif rule in ("extend", "truncate"):
        element = _resized(scalar, scalar.bits * 2 if rule == "extend" else scalar.bits // 2)
    elif not isinstance(whole, VectorType):
        return None
    elif rule == "element":
        return scalar
    elif rule == "part":
        length, rest = divmod(whole.length, int(extra))
        return None if rest else VectorType(length, scalar, whole.scalable)
    elif rule == "bits":
        element = IntType(scalar.bits) if scalar.bits else None
    else:
        times = 2 if rule == "halves" else 4
        element = _resized(scalar, scalar.bits // times)
    if element and isinstance(whole, VectorType):
        return VectorType(whole.length * times, element, whole.scalable)
    return element


def _leaves(position: int, word: str, type: Type) -> Iterator[tuple[int, str, Type]]:
    """Pair a struct's words with its fields. A type that is no such struct stays paired with the whole word."""
    words = re.split(r",(?![^(]*\))", word[1:-1]) if word[0] == "{" and word != "{}" else []
    is_literal = isinstance(type, StructType) and type.name is None and not type.packed
    if word[0] == "{" and isinstance(type, StructType) and is_literal and len(words) == len(type.fields):
        yield from ((position, *pair) for pair in zip(words, type.fields, strict=True))
    else:
        yield position, word, type


class Match:
    """`misfit` is the position of the first type that does not fit, with what would; -1 is the result's."""

    def __init__(self, signature: Signature, returns: Type, given: Sequence[Type]) -> None:
        self.signature, self.returns, self.given = signature, returns, tuple(given)
        self._overloads: dict[str, Type] = {}
        wanted = len(signature.parameters)
        self._count_fits = len(given) >= wanted if signature.variadic else len(given) == wanted
        self.misfit = self._first_misfit() if self._count_fits else None

    def __bool__(self) -> bool:
        return self._count_fits and not self.misfit

    def _first_misfit(self) -> tuple[int, str] | None:
        signature, overloads = self.signature, self._overloads
        places = zip((signature.result, *signature.parameters), (self.returns, *self.given), strict=False)
        leaves = [
            leaf for position, place in enumerate(places, _RESULT) for leaf in _leaves(position, *place)
        ]
        for position, word, type in leaves:
            if word[0] == "{":
                return position, f"a literal struct of {counted(word.count(',') + 1, 'field')}"
            overload, is_overload, kind = word.partition(":")
            if is_overload:
                kind = "vector-ptr" if kind.startswith("pointers") else kind
                if not _is_of_kind(type, kind):
                    return position, _describe(kind)
                overloads[overload] = type
        for position, word, type in leaves:
            if ":pointers" in word:
                expected = overloads[word[word.index("(") + 1 : -1]].with_scalar(type.scalar)
                if type is not expected:
                    return position, brief(expected)
            elif (
                ":" not in word
                and word != type.mangled
                and type is not (wanted := _expected(word, overloads))
            ):
                return position, brief(wanted) if wanted else ""
        return None

    @property
    def name(self) -> str:
        """The intrinsic's full name, for a call that fits."""
        overloads = sorted(self._overloads.items(), key=lambda overload: int(overload[0][1:]))
        return ".".join([self.signature.name, *[type.mangled for _, type in overloads]])

    @property
    def type(self) -> FunctionType:
        signature = self.signature
        return FunctionType(self.returns, self.given[: len(signature.parameters)], signature.variadic)

    def problem(self, name: str) -> Problem:
        """Why a call of `name` does not fit."""
        if not self.misfit:
            wanted = "at least " * self.signature.variadic + counted(
                len(self.signature.parameters), "argument"
            )
            return Problem(f"'{name}' takes {wanted}, not {len(self.given)}", code="operand-count")
        position, expected = self.misfit
        if position == _RESULT:
            message = f"'{name}' cannot return {brief(self.returns)} when called like this"
        else:
            message = (
                f"argument {position + 1} of '{name}' cannot be {brief(self.given[position])} in this call"
            )
        hint = f"it {'returns' if position == _RESULT else 'takes'} {expected}".replace(
            "!llvm.void", "nothing"
        )
        return Problem(
            message.replace("!llvm.void", "nothing"), code="type-mismatch", hint=hint if expected else None
        )
