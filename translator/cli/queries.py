"""The questions that `gpu-translate` answers without an input: which ops there are, and what a descriptor says."""

from __future__ import annotations

import fnmatch
import os
import re
from collections.abc import Iterator, Sequence
from typing import Any

import translator
from translator.blockscale import MMA_KINDS, explain_descriptor
from translator.building.signatures import spelt
from translator.driver.options import Options
from translator.opdef.definition import Definition
from translator.opdef.fields import REQUIRED, Attr, RegionField, VariadicRegions
from translator.opdef.keywords import Flags, Keyword
from translator.opdef.kinds import UNIT, AttrKind
from translator.simulator.coverage import coverage
from translator.support.diagnostics import did_you_mean, one_of, usage_error
from translator.targets import ANY

_COUNTS = {"one": "", "optional": " (optional)", "variadic": " (any number)"}


def list_ops(patterns: Sequence[str], options: Options) -> str:
    """A pattern is part of a name, or with `*` and `?` the whole of it."""
    globs = [pattern if re.search(r"[*?[]", pattern) else f"*{pattern}*" for pattern in patterns] or ["*"]
    known = list(options.registry.ops())
    named = [op for op in known if any(fnmatch.fnmatchcase(op.name, glob) for glob in globs)]
    if not named:
        hint = did_you_mean(patterns[0], [op.name for op in known])
        raise usage_error(f"no op matches {one_of(map(repr, patterns))}", hint)
    listed = [op for op in named if options.target is None or op.needs.met_by(options.target)]
    if not listed:
        raise usage_error(
            f"no op that matches exists on {options.target}", f"{named[0].name} needs {named[0].needs}"
        )
    return "\n".join(_describe(op) for op in listed)


def _describe(op: Definition) -> str:
    file, line = op.source
    source = os.path.relpath(file, os.path.dirname(translator.__path__[0]))
    rows = [*facts(op), ("defined", f"{source}:{line}")]
    return "".join([f"{op.name}\n    {op.doc}\n", *(f"    {label:<10} {text}\n" for label, text in rows)])


def facts(op: Definition) -> Iterator[tuple[str, str]]:
    """Labelled lines about an op's syntax, fields and chips."""
    syntax = op.node.syntax
    forms = [syntax] if isinstance(syntax, str) else syntax
    yield "syntax", forms[0] if forms else "generic form only"
    for label, fields in (("operand", op.operands), ("result", op.results)):
        for field in fields:
            yield (
                label,
                f"{field.name}: {field.description}{_COUNTS[field.count]}",
            )
    for successor in op.successors:
        yield "successor", f"{successor.name}: a block, whose arguments get {successor.passing}"
    for name, region in op.fields.items():
        if isinstance(region, RegionField | VariadicRegions):
            yield "region", name + _COUNTS["variadic"] * isinstance(region, VariadicRegions)
    for attr in op.attrs:
        if not attr.is_foreign:
            description = _with_enum(attr.kind)
            name = attr.name if attr.name == attr.key else f"{attr.name} ({attr.key})"
            if attr.kind is UNIT:
                yield "attribute", f"{name}: a flag"
            elif attr.default is REQUIRED or attr.default is None:
                yield "attribute", f"{name}: {description}{' (optional)' * (attr.default is None)}"
            else:
                yield (
                    "attribute",
                    f"{name}: {description} (default {_shown(attr)})",
                )
    if op.needs is not ANY:
        yield "needs", str(op.needs)
    if runs := coverage(op.name):
        yield "simulated", runs
    yield "python", spelt(op)


def _with_enum(kind: AttrKind[Any]) -> str:
    return f"{kind.description}, of {kind.held_as}" if "enums." in kind.held_as else kind.description


def _shown(attr: Attr[Any]) -> str:
    return (
        str(attr.default)
        if isinstance(attr.default, Keyword | Flags)
        else attr.kind.write_short(attr.default)
    )


def explain(value: str | None, kind: Any, options: Options) -> str:
    if kind is None:
        raise usage_error("--explain-descriptor needs --kind", f"use {one_of([*MMA_KINDS, 'smem'])}")
    try:
        number = int(value or "", 0)
    except ValueError:
        raise usage_error(f"'{value}' is not a number", "write it in decimal, or in hex with 0x") from None
    try:
        text = explain_descriptor(number, kind, chip=options.target.chip.name if options.target else None)
    except ValueError as error:
        raise usage_error(str(error)) from None
    return text.rstrip("\n") + "\n"
