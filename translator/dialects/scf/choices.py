"""Ops that run one of their regions once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from translator.convert.op import check_passed
from translator.convert.rewriter import Edge, Rewriter
from translator.dialects.higher import scf
from translator.dialects.scf.regions import Dictionary, RegionExit, ResultTypes, Structured, read_body
from translator.ir.operation import Block, Op, Region, Repeat, Value
from translator.ir.types import I1, INDEX
from translator.opdef import fields
from translator.opdef.kinds import INT64, INT64_ARRAY
from translator.opdef.scope import Scope
from translator.support.problems import Problem, counted
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader


def _fill(rewriter: Rewriter, arms: Sequence[tuple[Block, Region]], done: Block) -> Sequence[Value]:
    """Convert each region into its block, and go on where they all meet."""
    for block, region in arms:
        rewriter.move_to(block)
        rewriter.inline(region, (), partial(rewriter.branch, done))
    return rewriter.move_to(done)


def _is_constant(step: Op | Repeat) -> bool:
    return step.shared.definition.name == "arith.constant"


def _only_yields(region: Region) -> bool:
    """Whether it computes nothing but constants."""
    return all(map(_is_constant, region.blocks[0].steps[:-1]))


def _can_merge(first: Op | Repeat, second: Op | Repeat) -> bool:
    """Whether they are one per-thread op with no result, and differ at most in their operands."""
    one, other = (
        (each.definition, each.properties, each.operand_types, each.spans)
        for each in (first.shared, second.shared)
    )
    return (
        one == other and not first.results and getattr(first.shared.definition.node, "is_per_thread", False)
    )


class _Arms(Element):
    """`{ ... } else { ... }`."""

    placed = ("then_region", "else_region")

    def read(self, reader: OpReader) -> bool:
        reader.draft.regions.append(read_body(reader))
        reader.draft.regions.append(read_body(reader) if reader.cursor.accept("else") else Region())
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return " else ".join(writer.region(region) for region in op.regions if region.blocks)


@scf.op("if")
class If(Structured):
    """Run one region if a condition holds, and the other, if there is one, if not."""

    syntax = "{condition} {result_types} {arms} {dictionary}"
    result_types, arms, dictionary = ResultTypes(), _Arms(), Dictionary()
    condition = fields.operand(I1)
    then_region, else_region = fields.RegionField(), fields.RegionField()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from self.check_region(self.then_region, (), self.shared.result_types)
        if self.else_region.blocks:
            yield from self.check_region(self.else_region, (), self.shared.result_types)
        elif self.results:
            yield Problem("it has results, so it needs an else region", code="control-flow")

    def convert(self, rewriter: Rewriter) -> Sequence[Value]:
        if self._merge_arms(rewriter):
            return ()
        arms = [(rewriter.new_block(), region) for region in self.regions if region.blocks]
        done = rewriter.new_block(*self.shared.result_types)
        rewriter.branch_if(self.condition, arms[0][0], arms[1][0] if arms[1:] else done)
        return _fill(rewriter, arms, done)

    def _merge_arms(self, rewriter: Rewriter) -> bool:
        """Arms that run the same ops on other operands become one, as in MLIR, where LLVM would keep the branch."""
        if self.results or not self.else_region.blocks:
            return False
        bodies = [region.blocks[0].steps[:-1] for region in self.regions]
        first, second = ([step for step in body if not _is_constant(step)] for body in bodies)
        if not first or len(first) != len(second) or not all(map(_can_merge, first, second)):
            return False
        constants = {
            step.results[0]: rewriter.revisit(step.shared, ())[0]
            for body in bodies
            for step in body
            if _is_constant(step)
        }
        for one, other in zip(first, second, strict=True):
            pairs = [
                [constants.get(each, each) for each in pair]
                for pair in zip(one.operands, other.operands, strict=True)
            ]
            chosen = [
                a if a is b else rewriter.higher_op("arith.select", self.condition, a, b, result=a.type)
                for a, b in pairs
            ]
            rewriter.revisit(one.shared, chosen)
        return True


class _Cases(Element):
    """`case 1 { ... } case 2 { ... } default { ... }`."""

    placed = ("cases", "default_region", "case_regions")

    def read(self, reader: OpReader) -> bool:
        cursor, cases, regions = reader.cursor, [], []
        while cursor.accept("case"):
            cases.append(INT64.read(cursor.parse("short")))
            regions.append(read_body(reader))
        cursor.expect("default")
        reader.draft.attributes["cases"] = tuple(cases)
        reader.draft.regions += [read_body(reader), *regions]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, IndexSwitch)
        pairs = zip(op.cases, op.case_regions, strict=True)
        arms = [f"case {case} {writer.region(region)}" for case, region in pairs]
        return "\n".join([*arms, f"default {writer.region(op.default_region)}"])


@scf.op("index_switch")
class IndexSwitch(Structured):
    """Run the region whose case equals an index, or else the default one."""

    syntax = "{arg} {dictionary} (-> {results_.type})? {case_list}"
    dictionary, case_list = Dictionary(), _Cases()
    arg = fields.operand(INDEX)
    cases = fields.attr("cases", INT64_ARRAY)
    default_region, case_regions = fields.RegionField(), fields.VariadicRegions()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if len(self.cases) != len(self.case_regions):
            regions = counted(len(self.case_regions), "region")
            yield Problem(f"it has {counted(len(self.cases), 'case')}, but {regions} for them")
        if len(set(self.cases)) < len(self.cases):
            twice = next(case for case in self.cases if self.cases.count(case) > 1)
            yield Problem(f"the case {twice} is there twice")
        for region in self.regions:
            yield from self.check_region(region, (), self.shared.result_types)

    def convert(self, rewriter: Rewriter) -> Sequence[Value]:
        done, arms, edges = rewriter.new_block(*self.shared.result_types), [], list[Edge]()
        for region in (*self.case_regions, self.default_region):
            if _only_yields(region):  # such a region needs no block of its own
                rewriter.inline(region, (), lambda values: edges.append((done, values)))
            else:
                arms.append((block := rewriter.new_block(), region))
                edges.append((block, ()))
        rewriter.switch(rewriter.value(self.arg), edges[-1], list(zip(self.cases, edges, strict=False)))
        return _fill(rewriter, arms, done)


@scf.op("execute_region")
class ExecuteRegion(Structured):
    """Run a region, which may have several blocks."""

    terminators = "scf.yield or cf.br"
    syntax = "{result_types} {no_inline} {region} {dictionary}"
    result_types, dictionary = ResultTypes(), Dictionary()
    no_inline = fields.flag("no_inline")
    region = fields.RegionField()

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        if not self.region.blocks:
            raise Problem("its region is empty", code="control-flow")
        yield from check_passed(self.region.blocks[0].arguments, (), "its region takes")
        for block in self.region.blocks:
            if block.steps and isinstance(block.last, RegionExit) and not block.has_parse_error:
                yield from self.check_terminator(block.last, "scf.yield", self.shared.result_types)

    def convert(self, rewriter: Rewriter) -> Sequence[Value]:
        done = rewriter.new_block(*self.shared.result_types)
        rewriter.inline(self.region, (), partial(rewriter.branch, done))
        return rewriter.move_to(done)
