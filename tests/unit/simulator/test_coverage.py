"""`--list-ops` says truly which ops run. Each op of the lit suite is compiled for the simulator by itself."""

import re
from collections import defaultdict
from functools import cache

from llvmlite import binding
from samples import modules

from translator.dialects.llvm.functions.func import Function
from translator.driver import pipeline
from translator.driver.options import Options
from translator.driver.passes.lower import lower
from translator.driver.translation import Translation
from translator.ir.data_layout import layout_of
from translator.ir.report import Source
from translator.simulator.code.bits import number
from translator.simulator.code.emitter import Scope
from translator.simulator.code.ops import simulate_op
from translator.simulator.code.thread import Build, ThreadCode
from translator.simulator.code.values import Shapes
from translator.simulator.coverage import coverage
from translator.support.diagnostics import TranslationError
from translator.support.problems import Problem
from translator.targets import Target
from translator.targets.releases import LLVM_24

AMD = [Target.parse(chip) for chip in ("gfx950", "gfx1250", "gfx942", "gfx1100", "gfx1201")]
NVIDIA = [Target.parse(chip) for chip in ("sm_100a", "sm_120a", "sm_90a")]
# The samples are written to be translated, so some have types, operands or controls that no GPU takes.
NOT_FOR_A_GPU = (
    r"the (type|constant|controls|selector|scale format) |address space|these operands|does not suit"
)


class AnySymbols:
    def __init__(self, shapes):
        self.shapes = shapes

    def address(self, code, symbol):
        return number(0, 64)

    def call(self, code, function, arguments):
        return code.received(self.shapes.widths(function.type.result))[0]

    def addressed_functions(self):
        return []


def host_ir(records, function, op, target):
    """A function that takes the op's operands, in the build that tracks undefined values."""
    code = ThreadCode(Build(target, checks=-1, flushes=False, tracks=True, follows_sums="wgmma" in op.name))
    shapes = Shapes(layout_of(LLVM_24.data_layout(target.chip)))
    scope, parameters = Scope(records, function, code, shapes, AnySymbols(shapes)), []
    for each in function.walk():
        if each.name == "llvm.mlir.constant" and each.results[0] in op.operands:
            simulate_op(scope, each)
    for operand in dict.fromkeys(op.operands):
        if operand not in scope.held and operand not in scope.constants:
            scope.held[operand], names = code.received(shapes.widths(operand.type))
            parameters += [f", {type} {name}" for name, type in names]
    simulate_op(scope, op)
    return "\n".join(
        [f"define void @f(i64 %m, i64 %box{''.join(parameters)}) {{", *map(str, code.lines), "ret void }"]
    )


def outcomes(text):
    """Each op in the module's functions, with its IR or with the `Problem` that refuses it."""
    translation = Translation(Source(text), Options(llvm_version=24, frees_tree=False, fast_path=False))
    try:
        with pipeline.prepared(translation) as prepared:
            lowered = [lower(translation, module) for module in prepared]
    except TranslationError:
        return
    chips = AMD if "rocdl." in text or "amdg" in text else NVIDIA
    for _, records in lowered:
        for function in (each for each in records.symbols.values() if isinstance(each, Function)):
            for op in (op for block in function.body.blocks for op in block.ops[:-1] if coverage(op.name)):
                fitting = next((chip for chip in chips if op.requirement().met_by(chip)), chips[0])
                try:
                    yield op.name, host_ir(records, function, op, records.target or fitting)
                except Problem as problem:
                    yield op.name, problem


@cache
def survey():
    compiled, refused = defaultdict(set), defaultdict(set)
    for text in (text for _, text in modules() if "expected-error" not in text):
        for name, outcome in outcomes(text):
            if isinstance(outcome, str):
                compiled[name].add(outcome)
            elif not re.search(NOT_FOR_A_GPU, outcome.message):
                refused[name].add(outcome.message)
    return compiled, refused


def test_an_op_that_is_said_to_run_is_never_refused():
    assert {name: reasons for name, reasons in survey()[1].items() if coverage(name) == "yes"} == {}


def test_an_op_that_is_said_not_to_run_is_always_refused():
    assert [name for name in survey()[0] if coverage(name) == "no"] == []


def test_every_meaning_writes_valid_ir():
    assert len(survey()[0]) > 500
    for text in set().union(*survey()[0].values()):
        binding.parse_assembly(text).verify()
