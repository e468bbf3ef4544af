"""A module can be copied and pickled."""

import copy
import pickle
import subprocess
import sys

import pytest
from samples import function, quietly, valid_modules

import translator
from translator.extend import Dialect, Op, operand, result
from translator.types import I32

acme = Dialect("acme")


@acme.op("twice")
class Twice(Op):
    syntax = "{x}"
    x, doubled = operand(I32), result(I32)

    def lower(self, ir):
        return ir.binary("add", self.x, self.x)


def pickled(module):
    return pickle.loads(pickle.dumps(module))


every_way = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])


def test_every_sample_translates_alike_in_another_process():
    # `parse` refuses host code that a translation leaves out.
    samples = [(text, ir) for _, text, ir in valid_modules() if "gpu.module" not in text]
    modules = [quietly(translator.parse, text) for text, _ in samples]
    script = "import pickle, sys, translator\n"
    script += "pickle.dump(list(map(translator.translate, pickle.load(sys.stdin.buffer))), sys.stdout.buffer)"
    run = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(modules), capture_output=True)
    assert run.returncode == 0, run.stderr.decode()[-2000:]
    assert pickle.loads(run.stdout) == [ir for _, ir in samples]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, pickled])
def test_a_copy_has_ops_and_values_of_its_own(duplicate):
    module = translator.parse(function("%b = llvm.add %a, %a : i32\nllvm.return", "%a: i32"))
    other = duplicate(module)
    block = other.ops[0].body.blocks[0]
    assert block.ops[0].operands[0] is block.arguments[0] is not module.ops[0].body.blocks[0].arguments[0]
    assert block.arguments[0].type is I32
    del block.ops[0]
    assert "add" in translator.translate(module) and "add" not in translator.translate(other)


@every_way
def test_a_copy_keeps_its_source_lines_and_its_dialects(duplicate):
    text = function("%b = acme.twice %a\n%c = rocdl.workitem.id.x : i32\nllvm.return", "%a: i32")
    other = duplicate(translator.parse(text, dialects=[acme], filename="kernel.mlir"))
    assert "add i32 %0, %0" in translator.translate(other)
    with pytest.raises(translator.TranslationError, match=r"kernel\.mlir:3:6"):
        translator.translate(other, target="sm_90")


@every_way
def test_long_chains_of_values_blocks_and_locations(duplicate):
    length = 3000
    places = [f"#l{n + 1} = loc(callsite(#l0 at #l{n}))\n" for n in range(length)]
    steps = [f"%v{n + 1} = llvm.add %v{n}, %v0 : i32\nllvm.br ^b{n}\n^b{n}:\n" for n in range(length)]
    body = function("".join([*steps, f"llvm.return loc(#l{length})"]), "%v0: i32")
    module = translator.parse("".join(['#l0 = loc("k.py":1:1)\n', *places, body]))
    assert translator.translate(duplicate(module)) == translator.translate(module)


@every_way
def test_a_built_module(duplicate):
    builder = translator.Builder()
    with builder.function("f", [I32], I32) as (x,):
        builder.op("llvm.return", builder.op("llvm.mul", x, builder.constant(3, I32)))
    assert "mul i32 %0, 3" in translator.translate(duplicate(builder.finish()))


def test_a_dialect_that_no_module_names_says_why_it_cannot_be_pickled():
    local = Dialect("local")
    local.add("twice", Twice)
    module = translator.parse(function("%b = local.twice %a\nllvm.return", "%a: i32"), dialects=[local])
    assert "add i32" in translator.translate(copy.deepcopy(module))
    with pytest.raises(TypeError, match="the dialect 'local' cannot be pickled"):
        pickle.dumps(module)
