"""Compiles each op of a module for the simulator by itself, to see which forms run."""

from translator.dialects.llvm.functions.func import Function
from translator.driver import pipeline
from translator.driver.options import Options
from translator.driver.passes.lower import lower
from translator.driver.translation import Translation
from translator.ir.data_layout import DataLayout
from translator.targets.releases import LLVM_24
from translator.ir.report import Source
from translator.simulator.code.bits import number
from translator.simulator.code.emitter import Scope
from translator.simulator.code.ops import simulate_op
from translator.simulator.code.thread import Build, ThreadCode
from translator.simulator.code.values import Shapes
from translator.support.diagnostics import TranslationError
from translator.support.problems import Problem
from translator.targets import Target

CHIPS = {"rocdl": ["gfx950", "gfx1250", "gfx942", "gfx1100", "gfx1201"], "nvvm": ["sm_100a", "sm_120a", "sm_90a"]}


class _AnySymbols:
    def address(self, code, symbol):
        return number(0, 64)

    def call(self, code, function, arguments):
        return code.received(self.shapes.widths(function.type.result))[0]

    def addressed_functions(self):
        return []


def _compile(records, function, op, target, tracks):
    """The host's IR, as a function that takes the op's operands."""
    code, symbols = ThreadCode(Build(target, -1, False, tracks, "wgmma" in op.name)), _AnySymbols()
    symbols.shapes = shapes = Shapes(DataLayout(LLVM_24.data_layout(target.chip)))
    scope, parameters = Scope(records, function, code, shapes, symbols), []
    for each in function.walk():
        if each.name == "llvm.mlir.constant" and each.results[0] in op.operands:
            simulate_op(scope, each)
    for operand in set(op.operands) - {*scope.held, *scope.constants}:
        scope.held[operand], names = code.received(shapes.widths(operand.type))
        parameters += [f", {type} {name}" for name, type in names]
    simulate_op(scope, op)
    return "\n".join([f"define void @f(i64 %m, i64 %box{''.join(parameters)}) {{", *map(str, code.lines), "ret void }"])


def outcomes(text, tracks=False):
    """Each op in the module's functions, with its IR or with the reason that it is refused."""
    translation = Translation(Source(text), Options(llvm_version=24, frees_tree=False, fast_path=False))
    try:
        with pipeline.prepared(translation) as modules:
            lowered = [lower(translation, module) for module in modules]
    except TranslationError:
        return
    chips = [Target.parse(chip) for chip in CHIPS["rocdl" if "rocdl." in text or "amdg" in text else "nvvm"]]
    for _, records in lowered:
        for function in (each for each in records.symbols.values() if isinstance(each, Function)):
            for op in (op for block in function.body.blocks for op in block.ops[:-1]):
                target = records.target or next((chip for chip in chips if op.requirement().met_by(chip)), chips[0])
                try:
                    yield op, _compile(records, function, op, target, tracks)
                except Problem as problem:
                    yield op, problem
                except Exception as e: import traceback; yield op, Problem("CRASH " + " ".join(traceback.format_exception(e)[-2:]).replace("\n", " ")[-330:]) #TMP
