"""Runs inline assembly by the meanings of its instructions. `grammars/ptx.lark` describes the PTX that it reads."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Sequence
from functools import cache, lru_cache

from lark import Lark, LarkError, Token, Tree

from translator.simulator.code import floats
from translator.simulator.code.bits import Bits, join, number
from translator.simulator.code.instructions import Instruction, find, perform, perform_named
from translator.simulator.code.sites import unmodelled
from translator.simulator.code.text import Label
from translator.simulator.code.thread import ThreadCode
from translator.simulator.runtime.state import Rule
from translator.support.grammars import grammar_text
from translator.support.problems import Problem, brief

_Node = Tree[Token] | Token
_REGISTER_WIDTHS = {"b": 1, "c": 16, "h": 16, "r": 32, "f": 32, "l": 64, "d": 64, "q": 128}
_MOST_REGISTERS = 4096


def run_assembly(
    code: ThreadCode, text: str, constraints: str, inputs: list[Bits], widths: list[int]
) -> list[Bits]:
    """The outputs, which have these widths."""
    listed = [each for each in constraints.split(",") if each and not each.startswith("~")]
    if len(listed) != len(widths) + len(inputs) or any("*" in each for each in listed):
        raise unmodelled("inline assembly with operands in memory")
    classes = {} if code.is_amd else _REGISTER_WIDTHS
    operands = [number(0, classes.get(each[-1], width)) for each, width in zip(listed, widths, strict=False)]
    for constraint, value in zip(listed[len(widths) :], inputs, strict=True):
        if constraint.isdigit():
            value = operands[int(constraint)] = value.resize(operands[int(constraint)].width)
        elif not code.is_amd:
            value = value.resize(_REGISTER_WIDTHS.get(constraint, 64), signed=constraint in "ni")
        operands.append(value)
    if code.is_amd:
        _run_gcn(code, text)
    else:
        operands = _Ptx(code, operands).run(_parse(text))
    return [operand.resize(width) for operand, width in zip(operands, widths, strict=False)]


def _run_gcn(code: ThreadCode, text: str) -> None:
    """Only waits, barriers and traps are modelled, and their operands are part of their names."""
    for line in text.splitlines():
        if statement := " ".join(re.split(";|//", line)[0].split()):
            perform(code, Instruction(statement, []))


@cache
def _parser() -> Lark:
    return Lark(grammar_text("ptx.lark"), parser="lalr", maybe_placeholders=True)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Tree[Token]:
    text = re.sub(r"\$\{(\d+)(:\w*)?\}", r"$\1", text).replace("${:uid}", "")
    try:
        return _parser().parse(f"{text}\n;")
    except LarkError as error:
        rest = text[getattr(error, "pos_in_stream", None) or 0 :].strip()
        raise unmodelled(f"the PTX at '{brief(' '.join(rest.split()), 60)}'") from None


def _children(node: _Node) -> list[_Node]:
    assert isinstance(node, Tree)
    return node.children


class _Ptx:
    """Every register has a number. A label takes all of them as its arguments."""

    def __init__(self, code: ThreadCode, operands: list[Bits]) -> None:
        self._code, self._registers = code, list(operands)
        self._statements: list[tuple[Tree[Token], ChainMap[str, int]]] = []
        self._label_count = 0
        self._names = ChainMap({f"${index}": index for index in range(len(operands))})
        self._labels: dict[int, Label] = {}
        self._started: dict[int, list[Bits]] = {}  # the registers at each label that has been passed

    def run(self, tree: Tree[Token]) -> list[Bits]:
        self._declare(tree, self._names)
        for statement, self._names in self._statements:  # noqa: B020
            if statement.data == "instruction":
                self._run(*statement.children)
                continue
            index = self._names[f"{statement.children[0]}:"]
            self._code.jump(self._label(index), self._registers)
            self._registers = self._code.start(self._label(index))
            self._started[index] = list(self._registers)
        return self._registers

    def _declare(self, block: Tree[Token], outer: ChainMap[str, int]) -> None:
        names = outer.new_child()
        for statement in block.children:
            if not isinstance(statement, Tree):
                continue
            if statement.data == "block":
                self._declare(statement, names)
            elif statement.data == "declaration":
                self._declare_registers(statement.children, names)
            else:
                self._statements.append((statement, names))
                if statement.data == "label":
                    self._label_count += 1
                    names[f"{statement.children[0]}:"] = self._label_count

    def _declare_registers(self, parts: list[_Node], names: ChainMap[str, int]) -> None:
        type = re.fullmatch(r"\.pred|\.(?:[bsuf]|bf)(8|16|32|64|128)(x2)?", str(parts[0]))
        if not type or getattr(parts[1], "type", "") == "TYPE":
            raise unmodelled(f"registers of the type {parts[0]}")
        for part in parts[1:]:
            declared = [str(part)]
            if isinstance(part, Tree):
                count = min(int(str(part.children[1]), 0), _MOST_REGISTERS)
                declared = [f"{part.children[0]}{index}" for index in range(count)]
            for name in declared:
                names[name] = len(self._registers)
                self._registers.append(number(0, int(type[1] or 1) * (2 if type[2] else 1)))

    def _label(self, index: int) -> Label:
        if index not in self._labels:
            self._labels[index] = self._code.label([register.width for register in self._registers])
        return self._labels[index]

    def _find(self, name: str) -> int:
        if name not in self._names:
            raise Problem(f"its PTX does not declare '{brief(name.rstrip(':'))}'", code="inline-asm")
        return self._names[name]

    def _read(self, node: _Node, kind: str = "") -> Bits:
        """`kind` is the instruction's last type, which a literal with a decimal point takes."""
        if isinstance(node, Tree):
            values = [self._read(child, kind) for child in node.children]
            if node.data == "sum":
                width = values[0].width if values[0].writer else values[1].width
                return values[0].resize(width) + values[1].resize(width, signed=True)
            if node.data == "negation":
                is_float = getattr(node.children[0], "type", "") in ("DECIMAL", "FLOAT_BITS")
                return floats.negate(values[0]) if is_float else -values[0]
            return values[0].test("eq", 0) if node.data == "inversion" else values[0]
        if node.type == "INTEGER":
            digits = node.rstrip("U")
            return number(int(digits, 8 if re.fullmatch(r"0\d+", digits) else 0), 64)
        if node.type == "FLOAT_BITS":
            return number(int(node[2:], 16), 4 * len(node[2:]))
        if node.type == "DECIMAL":
            return floats.constant(float(node), kind)
        if node not in self._names and node.startswith("%"):
            return perform_named(self._code, str(node))
        return number(32) if node == "WARP_SZ" else self._registers[self._find(node)]

    def _run(self, guard: _Node | None, name: _Node, listed: _Node | None) -> None:
        code, operands = self._code, _children(listed) if listed else []
        condition = self._read(guard).test("ne", 0) if guard else number(1, 1)
        code.use(condition)
        if name in ("bra", "bra.uni") and len(operands) == 1:
            return self._branch(condition, self._find(f"{operands[0]}:"))
        first, targets = find("nvidia", str(name))[0].first, []
        if operands and first != "source" and getattr(operands[0], "data", "") != "address":
            targets = list(map(str, operands[0].children if isinstance(operands[0], Tree) else operands[:1]))
            operands = operands[first == "result" :]
        written = [self._find(target) for target in targets if target != "_"]

        def run() -> list[Bits]:
            results = self._perform(str(name), operands, len(targets))
            kept = [result for target, result in zip(targets, results, strict=False) if target != "_"]
            return [
                result.resize(self._registers[index].width)
                for index, result in zip(written, kept, strict=True)
            ]

        try:
            values = code.either(condition, run, [self._registers[index] for index in written])
        except (ValueError, IndexError, AssertionError):  # ptxas would refuse it too
            raise Problem(f"the operands of '{brief(name)}' do not fit it", code="inline-asm") from None
        for index, value in zip(written, values, strict=True):
            self._registers[index] = value
        return None

    def _perform(self, name: str, operands: list[_Node], count: int) -> Sequence[Bits]:
        instruction = Instruction(name, [])
        for operand in operands:
            is_address = getattr(operand, "data", "") == "address"
            instruction.addresses |= {len(instruction.operands)} if is_address else set()
            for part in _children(operand) if is_address else [operand]:
                lanes = _children(part) if getattr(part, "data", "") == "vector" else [part]
                instruction.operands.append([self._read(lane, name.rpartition(".")[2]) for lane in lanes])
        results = perform(self._code, instruction)
        if len(results) < count:  # a vector of registers takes the value apart
            return join(results).split(sum(result.width for result in results) // count)
        return results

    def _branch(self, condition: Bits, index: int) -> None:
        code = self._code
        with code.when(condition):
            if index in self._started:
                code.end_iteration(code.site(rule=Rule.LOOP, detail=1), self._started[index], self._registers)
            code.jump(self._label(index), self._registers)
