"""Makes the members of `translator.ops`: for each op, a function that builds it and a class that recognises it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from translator.building.inserter import current
from translator.building.signatures import Parameter, class_name, function_name, parameters, returned
from translator.dialects import STANDARD
from translator.ir.operation import Op
from translator.opdef.definition import Definition
from translator.support.diagnostics import did_you_mean
from translator.support.problems import Problem, counted


def member(dialect: str, name: str) -> object:
    """The function or the class. Only the file that defines its op is loaded."""
    mnemonic = _mnemonics(dialect).get(name)
    definition = STANDARD.dialects[dialect].find_op(mnemonic) if mnemonic else None
    if definition is None or name not in _names(definition.mnemonic):
        # An op that is found under another generation's name is suggested under its own.
        known = (
            _names(definition.mnemonic)[name.endswith("Op") :][:1] if definition else member_names(dialect)
        )
        hint = f"did you mean '{known[0]}'?" if definition else did_you_mean(name, known)
        raise AttributeError("; ".join(filter(None, [f"translator.ops.{dialect} has no op '{name}'", hint])))
    made = _op_class(definition) if name.endswith("Op") else _op_function(definition)
    made.__module__, made.__doc__ = f"translator.ops.{dialect}", definition.doc
    made.__name__ = made.__qualname__ = name
    return made


def member_names(dialect: str) -> list[str]:
    return [name for definition in STANDARD.dialects[dialect].ops() for name in _names(definition.mnemonic)]


def _names(mnemonic: str) -> Sequence[str]:
    return function_name(mnemonic), class_name(mnemonic)


@cache
def _mnemonics(dialect: str) -> dict[str, str]:
    return {name: each for each in STANDARD.dialects[dialect].mnemonics() for name in _names(each)}


class _OpClass(type):
    """Several ops may share their real class, so `isinstance` goes by the definition."""

    described: Definition

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, Op) and instance.definition is cls.described

    def __call__(cls, *arguments: object, **keywords: object) -> None:
        name = function_name(cls.described.mnemonic)
        raise TypeError(f"{cls.__name__} is for isinstance; to make the op, call {cls.__module__}.{name}")


def _op_class(definition: Definition) -> type:
    return _OpClass("", (Op,), {"described": definition})


def _op_function(definition: Definition) -> Callable[..., Any]:
    listed, annotation = parameters(definition), returned(definition)
    names = {parameter.name for parameter in listed}
    positional = [parameter.name for parameter in listed if parameter.is_positional]
    required = {parameter.name for parameter in listed if parameter.is_required}
    gives_tuple = annotation.startswith("tuple")

    def build(*arguments: Any, **keywords: Any) -> Any:
        inserter = current(definition.name)
        given = dict(zip(positional, arguments))  # noqa: B905 (the lengths are compared below)
        if keywords:
            given |= keywords
        fields = {name: value for name, value in given.items() if value is not None}
        if (
            len(given) != len(arguments) + len(keywords)
            or not names.issuperset(keywords)
            or not required.issubset(fields)
        ):
            with inserter.faults(definition.name):
                raise _mismatch(listed, arguments, keywords, given)
        results = inserter.append(definition, fields).results
        return results if gives_tuple else results[0] if results else None

    build.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        list(map(_inspected, listed)), return_annotation=annotation
    )
    return build


def _inspected(parameter: Parameter) -> inspect.Parameter:
    kinds = inspect.Parameter
    return inspect.Parameter(
        parameter.name,
        kinds.POSITIONAL_OR_KEYWORD if parameter.is_positional else kinds.KEYWORD_ONLY,
        default=kinds.empty if parameter.is_required else None,
        annotation=parameter.annotation,
    )


def _mismatch(
    listed: Sequence[Parameter], arguments: Sequence[Any], keywords: dict[str, Any], given: dict[str, Any]
) -> Problem:
    names = [parameter.name for parameter in listed]
    positional = [parameter.name for parameter in listed if parameter.is_positional]
    usage = f"it takes, in order: {', '.join(positional)}" if positional else None
    for name in keywords:
        if name not in names:
            hint = did_you_mean(name, names) or f"its parameters are: {', '.join(names)}"
            return Problem(f"it has no parameter '{name}'", code="unknown-attribute", hint=hint)
        if name in positional[: len(arguments)]:
            return Problem(f"'{name}' is given twice", code="operand-count", hint=usage)
    if len(arguments) > len(positional):
        message = f"it takes {counted(len(positional), 'positional argument')}, not {len(arguments)}"
        return Problem(message, code="operand-count", hint=usage)
    name = next(each.name for each in listed if each.is_required and given.get(each.name) is None)
    if name in given:
        return Problem(
            f"'{name}' is None", code="type-mismatch", hint="an op that has no result returns None"
        )
    return Problem(f"'{name}' is missing", code="operand-count", hint=usage)
