"""What each nvvm op says it needs, held against llc and ptxas.

The samples are the ops of our lit tests, each alone in a function. An op works on a chip, at a PTX version,
if llc compiles it and ptxas takes the result. Each is tried on each chip: at the first version that it claims,
where it must work, and at the version before that or, if it claims none, at the last, where it must not.
"""

import copy
import re
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pytest
from samples import reprint

import translator
from translator.backend.client import generate
from translator.backend.llvm.intrinsics import is_later
from translator.backend.prepare.ptx91 import CONVERSIONS
from translator.backend.requests import Job
from translator.dialects import STANDARD
from translator.ir.operation import Argument, Block, LiteralOperand, Region
from translator.ir.report import Report, Source
from translator.lowering.function import lower_function
from translator.lowering.module import ModuleBuilder
from translator.lowering.op import LoweredOp
from translator.lowering.wide_structs import spelt_out
from translator.lowering.writer import write_code, write_head
from translator.targets import CHIPS, NEWEST_PTX_IN_LLVM, PTX_VERSIONS, Needs, Target, ptx, ptx_name, sm

LIT_TESTS = Path(__file__).parents[1] / "lit" / "nvvm"
OLDEST_IN_PTXAS = 75  # it still holds older PTX to the rules of its `.target`

# One chip from each side of every boundary that PTX draws.
SWEPT_CHIPS = [
    *(f"sm_{number}" for number in (50, 60, 61, 70, 72, 75, 80, 89, 90, 100, 120)),
    *(f"sm_{number}a" for number in (90, 100, 103, 110, 120)),
    *(f"sm_{number}f" for number in (100, 103, 110, 120)),
]


class Sample(NamedTuple):
    name: str  # of the function
    op: str
    place: str
    needs: Needs
    definition: str
    declarations: frozenset[str]
    lower: partial

    def on(self, target):
        """The sample as it is lowered for a named chip, where an equivalent may stand in for an intrinsic."""
        definition, declarations = self.lower(target) or (self.definition, self.declarations)
        return self._replace(definition=definition, declarations=declarations)

    def __str__(self):
        return f"{self.op} ({self.place}) needs {self.needs}"


class StoreAndReturn(LoweredOp):
    """Ends a sample. Without the stores LLVM would delete an op that only computes, and so accept any."""

    attributes = None
    definition = STANDARD.find_op("llvm.return")

    def edges(self):
        return []

    def lower(self, ir):
        for value in self.operands:
            ir.statement(f"store volatile {ir.typed(value)}, ptr null")
        ir.statement("ret void")


def alone_in_a_function(op, constants, target=None):
    """The op's IR and what that declares. Constant operands stay constant, and results are stored."""
    module = ModuleBuilder(STANDARD, Report(Source(), target), reprint, replays=False, shields=False)
    parameters = {
        value: Argument(value.type)
        for value in op.operands
        if value not in constants and not isinstance(value, LiteralOperand)
    }
    alone, end = copy.copy(op), StoreAndReturn()
    end.operands = op.results
    alone.operands = tuple(parameters.get(value, value) for value in op.operands)
    block = Block(arguments=list(parameters.values()))
    block.ops = [
        *(constants[value] for value in dict.fromkeys(op.operands) if value in constants),
        alone,
        end,
    ]
    body = spelt_out(write_code(lower_function(module, op, Region([block]))))
    if module.report.errors:  # an operand that must be constant is computed, so the op cannot stand alone
        return None
    listed = ", ".join(each.type.llvm for each in parameters.values())
    return f"({listed}) {{\n{body}\n}}", frozenset(
        f"declare {write_head(module, each)}" for each in module.functions.values()
    )


def nvvm_ops_of_lit_tests():
    for path in sorted(LIT_TESTS.glob("*.mlir")):
        text = path.read_text()
        for part in text.split("// -----"):
            if "--verify-diagnostics" in text or "RUN: not " in text:
                continue
            ops = list(translator.parse(part).walk())
            constants = {op.results[0]: op for op in ops if op.name == "llvm.mlir.constant"}
            for op in ops:
                if op.name.startswith("nvvm."):
                    yield op, constants, f"{path.name}: {part[op.offset :].lstrip().splitlines()[0][:150]}"


@pytest.fixture(scope="module")
def samples():
    found = {}
    for op, constants, place in nvvm_ops_of_lit_tests():
        lower = partial(alone_in_a_function, op, constants)
        if ir := lower():
            found.setdefault(
                (op.name, ir), Sample(f"sample{len(found)}", op.name, place, op.requirement(), *ir, lower)
            )
    return list(found.values())


@pytest.fixture(scope="module")
def compilable(samples):
    """The samples whose intrinsics LLVM 22 has."""
    return [each for each in samples if not any(map(is_later, re.findall(r"@(llvm[\w.]+)", each.definition)))]


def module_of(samples):
    declarations = sorted({line for sample in samples for line in sample.declarations})
    return "\n".join([*declarations, *(f"define void @{each.name}{each.definition}" for each in samples)])


class Tools:
    def __init__(self, tool, folder):
        self.llc, self.ptxas, self.folder = tool("llc-22"), tool("ptxas"), folder

    def compile(self, samples, chip, version):
        """The PTX of each sample that llc compiles. It stops at the first that it cannot, so then halve."""
        done = subprocess.run(
            [self.llc, "-O0", "-mtriple=nvptx64-nvidia-cuda", f"-mcpu={chip}", f"-mattr=+ptx{version}"],
            input=module_of(samples),
            capture_output=True,
            text=True,
            env={"LLVM_DISABLE_SYMBOLIZATION": "1"},
        )
        if done.returncode == 0:
            return split_ptx(done.stdout, samples)
        if len(samples) == 1:
            return {}
        half = len(samples) // 2
        return self.compile(samples[:half], chip, version) | self.compile(samples[half:], chip, version)

    def refusals(self, functions, chip, version):
        """What ptxas says against each function. Nothing calls them, so it checks them but makes no code."""
        lines = [
            (None, f".version {ptx_name(version)}"),
            (None, f".target {chip}"),
            (None, ".address_size 64"),
        ]
        lines += [(sample, line) for sample, code in functions.items() for line in code.splitlines()]
        gpu = chip if chip.sm >= OLDEST_IN_PTXAS else f"sm_{OLDEST_IN_PTXAS}"
        done = subprocess.run(
            [self.ptxas, f"--gpu-name={gpu}", "-o", self.folder / f"{chip}-{version}.cubin", "-"],
            input="\n".join(line for _, line in lines),
            capture_output=True,
            text=True,
        )
        said = re.findall(r"line (\d+); (error|fatal) *: (.*)", done.stderr)
        refused = {lines[int(line) - 1][0]: message for line, _, message in said}
        assert None not in refused, done.stderr
        assert bool(refused) == bool(done.returncode), done.stderr
        rest = {sample: code for sample, code in functions.items() if sample not in refused}
        stopped_early = any(kind == "fatal" for _, kind, _ in said)
        return refused | (self.refusals(rest, chip, version) if stopped_early and rest else {})


def split_ptx(code, samples):
    by_name = {sample.name: sample for sample in samples}
    # The later LLVM reads parameters in a way that PTX 8.3 brought, which is no need of the op's.
    functions = code.replace(".param::func", ".param").split("\n.visible ")[1:]
    return {by_name[re.match(r"\.func (\w+)", function)[1]]: function for function in functions}


def trials(samples, chip):
    """The samples that must work on the chip, and those that must not, by PTX version."""
    versions = [version for version in PTX_VERSIONS if chip.lowest_ptx <= version <= NEWEST_PTX_IN_LLVM]
    working, failing = defaultdict(list), defaultdict(list)
    for sample in samples:
        met = [version for version in versions if sample.needs.met_by(Target(chip, version))]
        if met:
            working[met[0]].append(sample.on(Target(chip, met[0])))
        if too_early := versions[: len(versions) - len(met)]:
            failing[too_early[-1]].append(sample)
    return working, failing


def held_back(sample, chip):
    """Whether the version is one that llc's PTX for the sample does not show.

    ptxas 13.0 reads an omitted block size as PTX 8.8's `.block32`. For llc, a 32-bit size of `st.bulk` is widened.
    """
    return bool(re.search(r"\.block_scale\(|\.st\.bulk", sample.definition)) and sample.needs.met_by(
        Target(chip)
    )


def judge(samples, tools, chips=SWEPT_CHIPS):
    """For each sample, where it fails against its claim, and where it works against its claim."""
    plans = {CHIPS[name]: trials(samples, CHIPS[name]) for name in chips}
    too_broad, too_narrow, some_ptx = defaultdict(list), defaultdict(list), {}

    def check_working(chip):
        for version, samples in plans[chip][0].items():
            functions = tools.compile(samples, chip, version)
            some_ptx.update(functions)
            refused = tools.refusals(functions, chip, version)
            for sample in samples:
                if sample in refused or sample not in functions:
                    too_broad[sample].append(f"{chip}+ptx{version} ({refused.get(sample, 'llc')})")

    def check_failing(chip):
        # ptxas names all its refusals in one run, so it goes first, with the PTX that another chip got.
        for version, samples in plans[chip][1].items():
            borrowed = {sample: some_ptx[sample] for sample in samples if sample in some_ptx}
            refused = tools.refusals(borrowed, chip, version)
            left = [each for each in samples if each not in refused and not held_back(each, chip)]
            for sample in {(each.op, str(each.needs), each.declarations): each for each in left}.values():
                functions = tools.compile([sample], chip, version)
                if functions and not tools.refusals(functions, chip, version):
                    too_narrow[sample].append(f"{chip}+ptx{version}")

    with ThreadPoolExecutor(2) as pool:
        for check in (check_working, check_failing):
            list(pool.map(check, plans))
    return too_broad, too_narrow


@pytest.fixture(scope="module")
def findings(compilable, tool, tmp_path_factory):
    return judge(compilable, Tools(tool, tmp_path_factory.mktemp("cubins")))


def listed(found):
    """One line for each op and requirement."""
    lines = {
        (sample.op, str(sample.needs)): f"{sample}: {', '.join(where[:6])}" for sample, where in found.items()
    }
    return "\n".join(sorted(lines.values()))


def test_every_op_has_a_sample(samples):
    defined = {definition.name for definition in STANDARD.dialects["nvvm"].ops()}
    assert defined - {sample.op for sample in samples} == set()


def test_ops_work_where_they_claim_to(findings):
    if too_broad := findings[0]:
        pytest.fail(f"these fail where they claim to work:\n{listed(too_broad)}", pytrace=False)


def test_ops_fail_everywhere_else(findings):
    if too_narrow := findings[1]:
        pytest.fail(f"these work where they claim not to:\n{listed(too_narrow)}", pytrace=False)


@pytest.mark.parametrize("op", ["nvvm.convert.f32x2.to.bf16x2", "nvvm.mma.sp.sync"])
def test_wrong_claims_about_pure_ops_are_caught(compilable, tool, tmp_path, op):
    """LLVM deletes such an op if its result is unused, and then every chip would seem to have it."""
    sample = next(
        each for each in compilable if each.op == op and each.needs.met_by(Target(CHIPS["sm_80"], 71))
    )
    broad, narrow = sample._replace(needs=sm(75) & ptx(70)), sample._replace(needs=sm(89))
    tools, chips = Tools(tool, tmp_path), ["sm_75", "sm_80"]
    assert [list(found) for found in judge([broad], tools, chips)] == [[broad], []]
    assert [list(found) for found in judge([narrow], tools, chips)] == [[], [narrow]]


def test_ptx_91_conversions_all_have_samples(samples):
    everything = module_of(samples)
    assert [name for name in CONVERSIONS if f"@{name}(" not in everything] == []


def test_ops_that_llc_lacks(samples, compilable, tool, tmp_path):
    """Our own back end writes their PTX, with the later LLVM where it must, and ptxas alone judges it."""
    tool("iree-lld")
    groups, functions, tools = defaultdict(list), {}, Tools(tool, tmp_path)
    for sample in set(samples) - set(compilable):
        if chips := [name for name in SWEPT_CHIPS if sample.needs.met_by(Target(CHIPS[name]))]:
            groups[chips[0], sample.op].append(sample)
    for (chip, _), group in groups.items():
        made = generate(module_of(group), Job(Target.parse(chip), "asm"))
        functions |= split_ptx(made.code.decode(), group)
    assert len(functions) == sum(map(len, groups.values()))
    wrong = defaultdict(list)
    for chip in map(CHIPS.get, SWEPT_CHIPS):
        firsts = {sample.needs.lowest_ptx(chip) for sample in functions}
        before = {PTX_VERSIONS[PTX_VERSIONS.index(first) - 1] for first in firsts - {chip.lowest_ptx}}
        for version in {*firsts, *before, chip.highest_ptx}:
            refused = tools.refusals(functions, chip, version)
            for sample in functions:
                if sample.needs.met_by(Target(chip, version)) == (sample in refused):
                    wrong[sample].append(f"{chip}+ptx{version} ({refused.get(sample, 'accepted')})")
    if wrong:
        pytest.fail(f"ptxas disagrees:\n{listed(wrong)}", pytrace=False)
