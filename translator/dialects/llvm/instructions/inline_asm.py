"""Inline assembly, with checks for what LLVM would answer by ending the process."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.functions.func import Function
from translator.dialects.llvm.module.linkage import TailCall
from translator.ir.operation import Op, Value
from translator.ir.types import VOID, StructType, Type
from translator.ir.typesets import ANY_TYPE, INTEGER, POINTER
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import attr, flag, optional_attr, optional_result, variadic_operand
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import DICTIONARY, STRING, ArrayOf
from translator.support.escapes import quote
from translator.support.problems import Problem, brief, counted

# `$$`, the brackets of variants and `${:special}` name no operand. The last choice is a stray `$`.
_DOLLAR = re.compile(r"\$(?:[$(|)]|\{:\w+\}|([0-9]+)|\{([0-9]+)(?::[^}]+)?\}|())")
_IMMEDIATES = ("n", "i")
_PTX_REGISTER_BITS = {"h": 16, "r": 32, "l": 64, "q": 128}
# Ops whose results stay unknown until run time, however the code is optimised.
_RUN_TIME_OPS = ("llvm.load", "llvm.inline_asm", "llvm.atomicrmw", "nvvm.", "rocdl.")


class AsmDialect(Keyword):
    ATT, INTEL = range(2)


def _is_indirect(constraint: str) -> bool:
    return constraint.startswith(("*", "=*"))


@llvm.op("inline_asm")
class InlineAsm(LoweredOp):
    """Assembly text, whose `$N` stand for the outputs and then the inputs that `constraints` lists."""

    syntax = (
        "{has_side_effects} {is_align_stack} (tail_call_kind = {tail})? (asm_dialect = {asm_dialect})? "
        "(operand_attrs = {input_attributes})? {attrs} {text}, {constraints} {inputs} : {signature}"
    )
    text, constraints = attr("asm_string", STRING), attr("constraints", STRING)
    inputs = variadic_operand()
    has_side_effects, is_align_stack = flag("has_side_effects"), flag("is_align_stack")
    convergent = flag("convergent")
    tail = attr("tail_call_kind", TailCall, default=TailCall.NONE)
    asm_dialect = optional_attr("asm_dialect", AsmDialect)
    input_attributes = optional_attr("operand_attrs", ArrayOf(DICTIONARY))
    res = optional_result(ANY_TYPE)  # Triton gives asm with no outputs a result of type void
    positional = "inputs text constraints result?"
    build_arguments = {"constraints": "str | Sequence[str]", "input_attributes": "Dictionaries"}

    @property
    def returns(self) -> Type:
        return self.results[0].type if self.results else VOID

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import restate_dictionaries

        restate_dictionaries(given, "input_attributes")
        if isinstance(given.get("constraints"), list | tuple):
            given["constraints"] = ",".join(map(str, given["constraints"]))

    def _constraints(self) -> list[str]:
        return self.constraints.split(",") if self.constraints else []

    def _input_constraints(self) -> list[str]:
        """One for each operand. An output that is written through a pointer takes an operand too."""
        return [
            each for each in self._constraints() if not each.startswith(("=", "~")) or each.startswith("=*")
        ]

    def _element_types(self) -> list[object]:
        """For each operand, its `elementtype` or None."""
        given = [attributes.get("elementtype") for attributes in self.input_attributes or ()]
        # For asm with no result, the reference skips the list's first entry, so inputs written for it have a spare one.
        if not self.results and given[:1] == [None]:
            indirect = [index for index, each in enumerate(self._input_constraints()) if _is_indirect(each)]
            if indirect == [index for index, type in enumerate(given[1:]) if type]:
                del given[0]
        return given + [None] * (len(self.inputs) - len(given))

    def verify(self) -> Iterator[Problem]:
        if self.tail is TailCall.MUSTTAIL:
            yield Problem("assembly cannot be a musttail call", at="tail_call_kind")
        problems = list(self._verify_constraints())
        yield from problems or (*self._verify_element_types(), *self._verify_text())

    def _verify_constraints(self) -> Iterator[Problem]:
        constraints = self._constraints()
        if "" in constraints:
            yield Problem("one of its constraints is empty", code="inline-asm")
            return
        outputs = [each for each in constraints if each[0] == "=" and not _is_indirect(each)]
        inputs = self._input_constraints()
        ranks = [0 if each[0] == "=" else 2 if each[0] == "~" else 1 for each in constraints]
        ranks = [rank for rank, each in zip(ranks, constraints, strict=True) if not each.startswith("=*")]
        hint = None
        if any(each[0] == "+" for each in constraints):
            hint = "LLVM has no '+': write an output, and an input that names its number, as in \"=r,0\""
        if ranks != sorted(ranks):
            yield Problem(
                "its constraints must list outputs, then inputs, then clobbers", code="inline-asm", hint=hint
            )
        if len(inputs) != len(self.inputs):
            counts = f"{counted(len(inputs), 'input')}, but it has {counted(len(self.inputs), 'operand')}"
            yield Problem(f"its constraints list {counts}", code="inline-asm", hint=hint)
        returns = self.returns
        is_struct = isinstance(returns, StructType)
        given = len(returns.fields) if isinstance(returns, StructType) else returns is not VOID
        if given != len(outputs) or (is_struct and given < 2):
            message = f"its constraints list {counted(len(outputs), 'output')}"
            hint = hint or "return nothing for no output, the value for one, and a struct for more"
            returned = "nothing" if returns is VOID else brief(returns)
            yield Problem(f"{message}, but it returns {returned}", code="inline-asm", hint=hint)
        all_outputs = sum(each[0] == "=" for each in constraints)
        for each in inputs:
            if each.isdecimal() and (len(each) > 9 or int(each) >= all_outputs):
                yield Problem(f"an input is tied to output {brief(each)}, which it lacks", code="inline-asm")

    def _verify_element_types(self) -> Iterator[Problem]:
        types = self._element_types()
        if any(types[len(self.inputs) :]):
            message = f"'operand_attrs' is longer than its {counted(len(self.inputs), 'operand')}"
            yield Problem(message, code="invalid-attribute", at="operand_attrs")
        for value, constraint, type in zip(self.inputs, self._input_constraints(), types, strict=False):
            if type is None and not _is_indirect(constraint):
                continue
            if not _is_indirect(constraint):
                message = (
                    f"'elementtype' is only for indirect constraints such as '*m', not '{brief(constraint)}'"
                )
                yield Problem(message, code="inline-asm", at="elementtype")
            elif value.type not in POINTER or not isinstance(type, Type) or not type.llvm:
                message = (
                    f"the indirect constraint '{brief(constraint)}' needs a pointer, and its element's type"
                )
                yield Problem(
                    message, code="inline-asm", hint="give it {elementtype = TYPE} in 'operand_attrs'"
                )

    def _verify_text(self) -> Iterator[Problem]:
        count = sum(each[0] != "~" for each in self._constraints())
        if count and "$" not in self.text and (percent := re.search(r"(?<![\w%])%[0-9]+\b", self.text)):
            message = f"'{brief(percent[0])}' is C's way to name an operand, and stays as it is in the text"
            yield Problem(
                message, code="inline-asm", level="chip-warning", hint=f"write ${brief(percent[0][1:])}"
            )
        for mention in _DOLLAR.finditer(self.text):
            number = mention[1] or mention[2]
            if mention[3] is not None:
                message, hint = "a '$' in its text names no operand", "write '$$' for a dollar sign"
            elif number and (len(number) > 9 or int(number) >= count):
                message = f"its text mentions {brief(mention[0])}, but it has {counted(count, 'operand')}"
                hint = "they are numbered from $0, outputs first"
            else:
                continue
            yield Problem(message, code="inline-asm", level="hardware", hint=hint)
            return

    def verify_constants(self, ir: Emitter) -> Iterator[Problem]:
        for value, constraint in zip(self.inputs, self._input_constraints(), strict=True):
            if constraint in _IMMEDIATES and ir.constant(value) is None and _is_run_time(value, ir):
                message = f"the constraint '{constraint}' takes a constant, which {value.name} is not"
                hint = "use llvm.mlir.constant, or a constraint for a register"
                yield Problem(message, code="not-constant", level="hardware", hint=hint, at=value.name)

    def _too_wide_for_ptx(self) -> Iterator[Problem]:
        for value, constraint in zip(self.inputs, self._input_constraints(), strict=True):
            bits = value.type.bits
            if value.type in INTEGER and bits > (kept := _PTX_REGISTER_BITS.get(constraint, bits)):
                wider = [letter for letter, most in _PTX_REGISTER_BITS.items() if bits <= most]
                message = f"the constraint '{constraint}' keeps only {kept} bits of {value.type}"
                yield Problem(
                    message, code="inline-asm", level="warning", hint=f"use '{wider[0]}'" if wider else None
                )

    def lower(self, ir: Emitter) -> Value:
        if (cut := list(self._too_wide_for_ptx())) and ir.target and ir.target.chip.vendor == "nvidia":
            ir.report(cut[0])
        listed = [
            f"{value.type.llvm} {f'elementtype({type.llvm}) ' if isinstance(type, Type) else ''}{ir.ref(value)}"
            for value, type in zip(self.inputs, self._element_types(), strict=False)
        ]
        words = [
            self.tail.llvm,
            f"call {self.returns.llvm} asm",
            "sideeffect" * self.has_side_effects,
            "alignstack" * self.is_align_stack,
            "inteldialect" * (self.asm_dialect is AsmDialect.INTEL),
            f"{quote(self.text)}, {quote(self.constraints)}({', '.join(listed)})",
            "convergent" * self.convergent,
        ]
        return ir.instruction(self.returns, " ".join(filter(None, words)))


def _is_run_time(value: Value, ir: Emitter) -> bool:
    """Whether the value stays unknown even after inlining and folding. In doubt, the back end decides."""
    function = ir.body.owner
    if value.origin:
        return value.origin.definition.name.startswith(_RUN_TIME_OPS)
    return (
        isinstance(function, Function) and function.is_kernel and value in function.body.blocks[0].arguments
    )
