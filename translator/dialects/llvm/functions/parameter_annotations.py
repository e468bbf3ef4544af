"""The attributes of parameters, arguments and results, such as `llvm.noalias`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.memory import IN_MEMORY
from translator.dialects.llvm.metadata.ranges import ConstantRange
from translator.ir.attributes import UNIT_ATTR, Attribute
from translator.ir.types import VOID, Type, TypeSet
from translator.ir.typesets import ANY_TYPE, INTEGER, INTEGERS, POINTER
from translator.lowering.module import Site
from translator.opdef.dialect import Registry
from translator.opdef.kinds import INT, TYPE, UNIT, AttrKind, Int
from translator.opdef.shape_checks import check_attributes
from translator.support.problems import Problem, brief

_FLOAT_CLASSES = Int(None, range(1 << 10))
_EXCLUSIVE = (("llvm.readnone", "llvm.readonly", "llvm.writeonly"), ("llvm.signext", "llvm.zeroext"))
# Each attribute's name, with the types that may carry it and whether a result may.
_RULES: dict[str, tuple[TypeSet, bool]] = {}


class _Alignment(AttrKind[int]):
    description = "an alignment in bytes"

    def __init__(self, most: int) -> None:
        self._most = most

    def read(self, raw: Attribute) -> int:
        value = INT.read(raw)
        if not 0 <= value <= self._most or value & value - 1:
            raise Problem(f"{value} is no power of two up to {self._most}", code="out-of-range")
        return value


class _WholeObject(AttrKind[bool]):
    """Later generations give a number of bytes, or -1 for all. LLVM 22 can only promise all, or else nothing."""

    description = "no value"

    def read(self, raw: Attribute) -> bool:
        return raw if isinstance(raw, bool) else raw is UNIT_ATTR or INT.read(raw) in (-1, (1 << 64) - 1)


_SIZE = Int(None, range(1 << 64))


def _define(
    name: str, kind: AttrKind[Any], types: TypeSet, doc: str, form: str = "", *, on_results: bool = False
) -> None:
    """`form` is LLVM's spelling, where that is not the name with any value after it in parentheses."""

    def apply(value: Any, site: Site) -> None:
        if isinstance(value, ConstantRange):
            site.attributes[name] = value.text
        elif value:  # LLVM takes a size or an alignment of zero as no attribute
            spelling = form or (name if value is True else f"{name}({{}})")
            site.attributes[name] = spelling.format(value.llvm if isinstance(value, Type) else value)

    apply.__doc__ = doc
    llvm.annotation(name, kind, "parameter")(apply)
    _RULES[f"llvm.{name}"] = types, on_results


_define(
    "align", _Alignment(1 << 32), POINTER, "The pointer is a multiple of this.", "align {}", on_results=True
)
_define("alignstack", _Alignment(256), ANY_TYPE, "The alignment of the argument's stack slot.")
_define("allocalign", UNIT, INTEGER, "An allocator aligns its result to this argument.")
_define("allocptr", UNIT, POINTER, "The allocation that an allocator frees or resizes.")
_define("byref", TYPE, POINTER, "The argument is a value of this type, left in memory.")
_define("byval", TYPE, POINTER, "The callee gets its own copy of the value of this type.")
_define("dead_on_return", _WholeObject(), POINTER, "The caller never reads the memory again.")
_define("dead_on_unwind", UNIT, POINTER, "The caller never reads the memory after an exception.")
_define("dereferenceable", _SIZE, POINTER, "This many bytes can be read.", on_results=True)
_define("dereferenceable_or_null", _SIZE, POINTER, "Null, or this many bytes can be read.", on_results=True)
_define("elementtype", TYPE, POINTER, "What an intrinsic or inline assembly finds at the pointer.")
_define("inalloca", TYPE, POINTER, "The arguments that the caller built on the stack.")
_define("inreg", UNIT, ANY_TYPE, "Passed in a register; on AMD, in a scalar one.", on_results=True)
_define("nest", UNIT, POINTER, "The static chain of a nested function.")
_define("noalias", UNIT, POINTER, "No other pointer reaches the same memory.", on_results=True)
_define("nocapture", UNIT, POINTER, "The callee keeps no copy of the pointer.", "captures(none)")
_define("nofpclass", _FLOAT_CLASSES, ANY_TYPE, "A mask of the float classes ruled out.", on_results=True)
_define("nofree", UNIT, POINTER, "The callee does not free the memory.")
_define("nonnull", UNIT, POINTER, "The pointer is never null.", on_results=True)
_define("noundef", UNIT, ANY_TYPE, "Every bit is defined.", on_results=True)
_define("preallocated", TYPE, POINTER, "The argument's stack slot was set up before the call.")
_define("range", ConstantRange.attr_kind, INTEGERS, "The value lies in this range.", on_results=True)
_define("readnone", UNIT, POINTER, "The callee does not touch memory through the pointer.")
_define("readonly", UNIT, POINTER, "The callee only reads through the pointer.")
_define("returned", UNIT, ANY_TYPE, "The function always returns this argument.")
_define("signext", UNIT, INTEGER, "Widened with its sign when passed.", on_results=True)
_define("sret", TYPE, POINTER, "The result, of this type, is stored at the pointer.")
_define("writable", UNIT, POINTER, "The bytes that can be read can be written too.")
_define("writeonly", UNIT, POINTER, "The callee only writes through the pointer.")
_define("zeroext", UNIT, INTEGER, "Widened with zeros when passed.", on_results=True)


def check_value_attributes(
    attributes: Mapping[str, Attribute],
    type: Type,
    registry: Registry,
    *,
    is_result: bool = False,
    needs_prefix: bool = False,
) -> Iterator[Problem]:
    """Check the dictionary of a parameter, an argument or a result of this type."""
    if attributes and type is VOID:
        yield Problem("with no result, there can be no result attributes", code="invalid-attribute")
        return
    for group in _EXCLUSIVE:
        if (both := [key for key in group if key in attributes])[1:]:
            message = f"'{both[0]}' and '{both[1]}' contradict each other"
            yield Problem(message, code="invalid-attribute", hint="keep one of them", at=both[1])
    for key, raw in attributes.items():
        if needs_prefix and "." not in key:
            hint = f"write 'llvm.{key}'" if f"llvm.{key}" in _RULES else None
            yield Problem(
                f"'{brief(key)}' lacks a dialect's prefix", code="invalid-attribute", hint=hint, at=key
            )
            continue
        problems = list(check_attributes({key: raw}, registry))
        yield from problems
        if problems or key not in _RULES:
            continue
        types, on_results = _RULES[key]
        if is_result and not on_results:
            yield Problem(
                f"'{key}' belongs on a parameter, not on a result", code="invalid-attribute", at=key
            )
        elif type not in types:
            yield Problem(f"'{key}' needs {types}, not {brief(type)}", code="type-mismatch", at=key)
        elif isinstance(raw, Type) and not raw.llvm:
            yield Problem(f"'{key}' takes {ANY_TYPE}, not {brief(raw)}", code="type-mismatch", at=key)
        elif isinstance(raw, Type) and key != "llvm.elementtype" and raw not in IN_MEMORY:
            yield Problem(f"'{key}' takes {IN_MEMORY}, not {brief(raw)}", code="type-mismatch", at=key)
        elif key == "llvm.range" and (bounded := ConstantRange.attr_kind.read(raw).type) is not type.scalar:
            yield Problem(
                f"'{key}' is a range of {bounded}, not of {type.scalar}", code="type-mismatch", at=key
            )
