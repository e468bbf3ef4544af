"""Turns the maths intrinsics that a chip has no instruction for into calls of its device library."""

from __future__ import annotations

from collections.abc import Iterator

from translator.backend.llvm.source import Call, IrSource
from translator.backend.requests import FloatModes
from translator.targets import Chip
from translator.targets.maths import CLASSIFICATIONS, FUNCTIONS, library_name

_NARROW = ("half", "bfloat")
_ALWAYS_LACKING = ("tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "sincospi")
_PERIODIC = ("sin", "cos", "sincos")
_POWERS = ("exp", "exp2", "exp10", "log", "log2", "log10", "pow", "powi")
_ROUNDINGS = {"lrint": "rint", "llrint": "rint", "lround": "round", "llround": "round"}
_PARTS = {"sincos": ("sin", "cos"), "sincospi": ("sinpi", "cospi")}
_OPERATIONS = frozenset([*_ALWAYS_LACKING, *_PERIODIC, *_POWERS, *_ROUNDINGS])


def call_library(source: IrSource, chip: Chip, modes: FloatModes, *, exact: bool) -> dict[str, str]:
    """Returns each function that is now called, and an intrinsic that it stands for.

    `exact` also replaces instructions that only approximate.
    """
    replaced: dict[str, str] = {}
    for name in source.intrinsics:
        if (operation := name.split(".")[1]) not in _OPERATIONS:
            continue
        for call in source.calls(name):
            element, lanes = _element_and_lanes(call.types[0]) if call.types else ("", 0)
            if element not in (*_NARROW, "float", "double") or not _is_well_formed(operation, call):
                continue
            relaxed = modes.approximate and element != "double" and operation not in (*_PARTS, *_ROUNDINGS)
            approximate = relaxed or bool({"afn", "fast"} & set(call.words))
            if _needs_library(operation, element, chip, call, approximate=approximate, exact=exact):
                expansion = _Expansion(source, chip, operation, element, approximate)
                source.wrap(call, "approximate" if approximate else "exact", expansion.body(call, lanes))
                replaced |= dict.fromkeys(expansion.functions, name)
            elif relaxed:
                source.insert(call.keyword.end, "afn")
    return replaced


def define_exact_functions(
    source: IrSource, modes: FloatModes, provided: set[str], *, has_exact_frem: bool
) -> set[str]:
    """Have LLVM's own instructions serve for libdevice's exact functions, so that those need no library.

    The user's own definitions, which are `provided`, win. Returns the functions that are no longer called.
    """
    served = set()
    for name, signature, body in _exact_functions(modes, has_exact_frem):
        calls = source.calls(name) if name in source.uses and name not in provided else []
        if (
            calls
            and len(calls) == len(source.uses[name])
            and {call.signature for call in calls} == {signature}
        ):
            for call in calls:
                source.wrap(call, "exact", body)
            served.add(name)
    return served


def _exact_functions(modes: FloatModes, has_exact_frem: bool) -> Iterator[tuple[str, str, list[str]]]:
    """The name, signature and body of each."""
    for kind, bits in (("float", 32), ("double", 64)):
        for function, row in FUNCTIONS.items():
            arguments = ", ".join(f"{kind} %a{index}" for index in range(row.operands))
            flags = "afn" * (function == "sqrt" and bits == 32 and modes.approximate_sqrt)
            instruction = f"call {flags} {kind} @llvm.{row.exact}({arguments})"
            if row.exact == "frem":
                instruction = f"frem {kind} %a0, %a1" * has_exact_frem
            if row.exact and instruction:
                signature = f"{kind} ({', '.join([kind] * row.operands)})"
                yield library_name("nvidia", function, bits), signature, [f"%r = {instruction} ret {kind} %r"]
        for classes, names in CLASSIFICATIONS.values():
            if names:
                test = f"%is = call i1 @llvm.is.fpclass({kind} %a0, i32 {classes})"
                yield names[bits == 64], f"i32 ({kind})", [test, "%r = zext i1 %is to i32 ret i32 %r"]


def never_fuse(source: IrSource) -> None:
    for name in source.intrinsics:
        for call in source.calls(name) if name.split(".")[1] == "fmuladd" else ():
            kind = call.result
            source.wrap(
                call, "unfused", [f"%p = fmul {kind} %a0, %a1", f"%r = fadd {kind} %p, %a2", f"ret {kind} %r"]
            )


def _element_and_lanes(kind: str) -> tuple[str, int]:
    """No lanes means a scalar. A scalable vector has no element that the library takes."""
    lanes, _, element = kind.strip("<>").partition(" x ")
    return (element, int(lanes)) if lanes.isdigit() else (kind, 0)


def _is_well_formed(operation: str, call: Call) -> bool:
    """A call with other types is left for the verifier to refuse."""
    kind = call.types[0]
    if operation in _ROUNDINGS:
        return len(call.types) == 1
    if operation in _PARTS:
        return call.signature == f"{{{kind}, {kind}}} ({kind})"
    others = (
        [["i16"], ["i32"]] if operation == "powi" else [[kind]] if operation in ("pow", "atan2") else [[]]
    )
    return call.result == kind and call.types[1:] in others


def _needs_library(
    operation: str, element: str, chip: Chip, call: Call, *, approximate: bool, exact: bool
) -> bool:
    if operation == "powi" and call.values[1].text.lstrip("-").isdigit():
        return False  # LLVM multiplies
    if operation in _ROUNDINGS:
        return chip.vendor == "nvidia" and (_ROUNDINGS[operation] == "rint" or element in _NARROW)
    if element == "double":
        return True
    if chip.vendor == "nvidia":
        has_approximation = operation in _PERIODIC or (operation == "tanh" and chip.sm >= 75)
        return operation != "exp2" and not (has_approximation and approximate and element == "float")
    # AMD's v_sin and v_cos lose all precision on large arguments, and LLVM makes a power from a logarithm.
    return operation in _ALWAYS_LACKING or (
        exact and not approximate and operation in (*_PERIODIC, "pow", "powi")
    )


class _Expansion:
    """The instructions for one call: lane by lane, and in f32 for the narrower types."""

    def __init__(self, source: IrSource, chip: Chip, operation: str, element: str, approximate: bool) -> None:
        self._source, self._chip, self._operation = source, chip, operation
        self._element, self._approximate = element, approximate
        self._wide = "double" if element == "double" else "float"
        self._lines: list[str] = []
        self.functions: list[str] = []  # of the library

    def body(self, call: Call, lanes: int) -> list[str]:
        kind = call.types[0]
        if self._operation in _ROUNDINGS:
            rounded = self._emit(f"call {kind} @llvm.{_ROUNDINGS[self._operation]}({kind} %a0)")
            result = self._emit(f"fptosi {kind} {rounded} to {call.result}")
        elif self._operation in _PARTS:
            result = "poison"
            for index, part in enumerate(_PARTS[self._operation]):
                result = self._emit(
                    f"insertvalue {call.result} {result}, {kind} {self._map(part, call, lanes)}, {index}"
                )
        else:
            result = self._map(self._operation, call, lanes)
        return [*self._lines, f"ret {call.result} {result}"]

    def _emit(self, instruction: str) -> str:
        value = f"%v{len(self._lines)}"
        self._lines.append(f"{value} = {instruction}")
        return value

    def _map(self, operation: str, call: Call, lanes: int) -> str:
        kind, result = call.types[0], "poison"
        types = ["i32" if each.startswith("i") else self._wide for each in call.types]
        self.functions.append(self._function(operation))
        callee = self._source.declare(self.functions[-1], self._wide, types)
        for lane in range(lanes) if lanes else [None]:
            arguments = ", ".join(self._arguments(call, lane))
            value = self._emit(f"call {self._wide} {callee}({arguments})")
            if self._element in _NARROW:
                value = self._emit(f"fptrunc float {value} to {self._element}")
            if lane is None:
                return value
            result = self._emit(f"insertelement {kind} {result}, {self._element} {value}, i32 {lane}")
        return result

    def _arguments(self, call: Call, lane: int | None) -> Iterator[str]:
        for index, kind in enumerate(call.types):
            value = f"%a{index}"
            if kind.startswith("i"):
                yield f"i32 {value if kind == 'i32' else self._emit(f'sext {kind} {value} to i32')}"
                continue
            if lane is not None:
                value = self._emit(f"extractelement {kind} {value}, i32 {lane}")
            if self._element in _NARROW:
                value = self._emit(f"fpext {self._element} {value} to float")
            yield f"{self._wide} {value}"

    def _function(self, operation: str) -> str:
        bits = 64 if self._wide == "double" else 32
        # A sine that may be approximate is an instruction, unless it has halves.
        approximate = self._approximate and operation not in _PERIODIC
        return library_name(self._chip.vendor, operation, bits, approximate=approximate)
