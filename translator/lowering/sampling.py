"""Prints a large module by showing LLVM only one instruction of each kind.

A skeleton is an instruction's text without the numbers of its values, labels, debug location and member. A kernel has
far fewer skeletons than instructions. LLVM gets the module with each body cut down to samples: the first line with
each skeleton or debug location, with a placeholder for each value. It verifies those, and its print supplies the
text outside the bodies and the spelling of every skeleton. LLVM numbers metadata and attribute groups by first use,
and the samples keep the order of first uses.

If a sample cannot stand for the instructions like it, or its print is not as expected, the caller prints the whole.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from translator.fastpath.marks import DEBUG_LOCATION, INDEX, LABEL, VALUE
from translator.fastpath.writing import SplitLines
from translator.lowering.module import ModuleBuilder
from translator.lowering.records import BlockCode, FunctionCode
from translator.lowering.vocabulary import is_safe_function, is_safe_instruction
from translator.lowering.writer import write_module
from translator.support.cache import SharedCache

_RESULT = f"{VALUE} = "
_ATTACHMENT = ", !dbg !"
_COMMENT_COLUMN = 50
_PIECE_CHARACTERS = 1 << 14
_SPELLING_BYTES = 500  # about what one takes beyond its text
_PLACEHOLDERS = ("poison", "undef")  # a sample takes one that its skeleton does not hold
_END = "unreachable\n" + "".join(f"{word}:\nunreachable\n" for word in _PLACEHOLDERS)

_split_at_labels = {word: re.compile(rf"%{word}\d*|{word}").split for word in _PLACEHOLDERS}


Spelling = tuple[str, ...]  # the printed text around a skeleton's marks


class _UnexpectedError(Exception):
    """The module must be printed whole."""


class _Sample:
    __slots__ = ("depends_on_function", "index", "node", "placeholder", "skeleton")

    def __init__(self, skeleton: str, node: int, index: int) -> None:
        self.skeleton, self.node, self.index = skeleton, node, index
        self.placeholder = _PLACEHOLDERS[_PLACEHOLDERS[0] in skeleton]
        self.depends_on_function = _depends_on_function(skeleton)


def print_from_samples(
    module: ModuleBuilder, reprint: Callable[[str], Iterable[str]]
) -> Iterable[str] | None:
    """The module's text in pieces, or None if it must be printed whole."""
    if module.block_addresses or not module.is_well_typed:
        return None
    if not all(map(is_safe_function, module.functions.values())):
        return None
    sampler = _Sampler(_shared_spellings(module.release.version, module.triple, module.data_layout))
    try:
        outside, bodies = _take_apart("".join(reprint(write_module(module, (), sampler.write_samples))))
        sampler.read_prints(bodies)
    except _UnexpectedError:
        return None
    return sampler.write_module(outside)


def _take_apart(printed: str) -> tuple[list[str], list[str]]:
    """The text before, between and after the bodies of functions, and those bodies."""
    outside, bodies, end = [], [], 0
    while (head := printed.find("\ndefine ", end)) >= 0:
        start = printed.index("\n", head + 1) + 1
        outside.append(printed[end:start])
        end = printed.index("\n}\n", start) + 1
        bodies.append(printed[start:end])
    return [*outside, printed[end:]], bodies


def _instructions(body: str) -> list[str]:
    found: list[str] = []
    for line in body.split("\n"):
        if line.startswith(("    ", "  ]")):  # a case of a switch, or its end
            found[-1] += f"\n{line}"
        elif line.startswith("  "):
            found.append(line[2:])
    return found


@lru_cache(maxsize=4)
def _shared_spellings(llvm_version: int, triple: str, data_layout: str) -> SharedCache[Spelling]:
    """The skeletons that LLVM has verified and printed for this machine, and that hold in every module."""
    return SharedCache()


class _Sampler:
    def __init__(self, shared: SharedCache[Spelling]) -> None:
        self._shared, self._spellings = shared, shared.entries.copy()
        self._seen = dict(zip(self._spellings, self._spellings, strict=True))
        self._split: dict[BlockCode, SplitLines] = {}
        self._labels = 0
        # For each function, the sample behind each instruction that LLVM sees. The filler between them has None.
        self._functions: list[tuple[FunctionCode, list[_Sample | None]]] = []
        self._nodes: dict[int, int] = {}  # the printed numbers of debug locations

    def write_samples(self, code: FunctionCode) -> str:
        lines: list[str] = []
        samples: list[_Sample | None] = []
        nodes: set[int] = set()
        for block in code.blocks:
            split = self._split[block] = SplitLines()
            for found in split.read(block.lines.encode(), code.numbers, self._seen, nodes):
                self._write_sample(_Sample(*found), lines, samples)
        for skeleton in {each.skeleton for each in samples if each and each.depends_on_function}:
            del self._seen[skeleton]
        self._functions.append((code, samples + [None] * (1 + len(_PLACEHOLDERS))))
        return "".join(lines) + _END

    def _write_sample(self, sample: _Sample, lines: list[str], samples: list[_Sample | None]) -> None:
        text, placeholder = sample.skeleton.removeprefix(_RESULT), sample.placeholder
        if placeholder in text or not is_safe_instruction(text):
            raise _UnexpectedError
        if text.startswith("phi "):  # it needs a predecessor for each of its inputs
            first, *rests = text.split(LABEL)
            labels = [f"{placeholder}{self._labels + index}" for index in range(len(rests) + 1)]
            self._labels += len(labels)
            lines += ["unreachable\n", *[f"{label}:\nbr label %{labels[0]}\n" for label in labels[1:]]]
            lines.append(f"{labels[0]}:\n")
            samples += [None] * len(labels)
            text = first + "".join([f"%{label}{rest}" for label, rest in zip(labels[1:], rests, strict=True)])
        text = text.replace(VALUE, placeholder).replace(LABEL, f"%{placeholder}")
        text = text.replace(INDEX, str(sample.index)).replace(DEBUG_LOCATION, f"{_ATTACHMENT}{sample.node}")
        lines.append(f"{text}\n")
        samples.append(sample)

    def read_prints(self, bodies: list[str]) -> None:
        if len(bodies) != len(self._functions):
            raise _UnexpectedError
        for body, (_, samples) in zip(bodies, self._functions, strict=True):
            instructions = _instructions(body)
            if len(instructions) != len(samples):
                raise _UnexpectedError
            for printed, sample in zip(instructions, samples, strict=True):
                if sample:
                    self._read_print(sample, printed)

    def _read_print(self, sample: _Sample, printed: str) -> None:
        skeleton, placeholder, ends = sample.skeleton, sample.placeholder, []
        if has_result := printed[0] == "%":
            printed = printed.partition(" = ")[2]
        if sample.node >= 0:
            printed, attachment, rest = printed.rpartition(_ATTACHMENT)
            number, comma, others = rest.partition(",")
            if not (attachment and number.isdigit()):
                raise _UnexpectedError
            self._nodes[sample.node], ends = int(number), [comma + others]
        if sample.index >= 0:
            if not (skeleton.rstrip(DEBUG_LOCATION).endswith(INDEX) and printed.endswith(f" {sample.index}")):
                raise _UnexpectedError
            printed, ends = printed.removesuffix(str(sample.index)), ["", *ends]
        pieces = _split_at_labels[placeholder](printed) if LABEL in skeleton else printed.split(placeholder)
        if "@llvm." in skeleton and not _has_same_callee(skeleton, pieces):
            raise _UnexpectedError
        if has_result:
            pieces[:1] = "", f" = {pieces[0]}"
        marks = skeleton.count(VALUE) + skeleton.count(LABEL)
        if has_result != skeleton.startswith(_RESULT) or len(pieces) != marks + 1:
            raise _UnexpectedError
        pieces += ends
        pieces[0] = f"  {pieces[0]}"
        pieces[-1] += "\n"
        spelling = tuple(pieces)
        if skeleton not in self._spellings:
            self._spellings[skeleton], whole = spelling, "".join(spelling)
            if not (sample.depends_on_function or _names_part_of_module(whole)):
                self._shared.add(skeleton, spelling, len(whole) + _SPELLING_BYTES)
        elif self._spellings[skeleton] != spelling:
            raise _UnexpectedError

    def write_module(self, outside: list[str]) -> Iterator[str]:
        yield outside[0]
        for (code, _), following in zip(self._functions, outside[1:], strict=True):
            yield from self._write_body(code)
            yield following

    def _write_body(self, code: FunctionCode) -> Iterator[str]:
        numbers, pieces = code.numbers, []
        for block in code.blocks:
            if block is not code.blocks[0]:
                sources = ", %".join(map(str, map(numbers.__getitem__, block.predecessors)))
                comment = f"; preds = %{sources}" if sources else "; No predecessors!"
                pieces.append(f"\n{numbers[block.label]}:".ljust(1 + _COMMENT_COLUMN) + comment + "\n")
            lines = self._split.pop(block).write(self._spellings, self._nodes)
            if len(lines) < _PIECE_CHARACTERS:
                pieces.append(lines)
            else:  # joining would only copy it
                yield from ("".join(pieces), lines)
                pieces = []
        yield "".join(pieces)


def _depends_on_function(skeleton: str) -> bool:
    """Whether LLVM's verdict or print may differ between functions, so that each needs a sample of its own."""
    is_call = "call " in skeleton and " asm " not in skeleton.partition('"')[0]
    return is_call or skeleton.startswith("ret ") or "atomicrmw " in skeleton or ", !" in skeleton


def _names_part_of_module(printed: str) -> bool:
    """Whether it has a symbol, a metadata node or an attribute group. A quote inside a string is escaped."""
    outside_strings = "".join(printed.split('"')[::2])
    return "@" in outside_strings or "!" in outside_strings or "#" in outside_strings


def _has_same_callee(skeleton: str, pieces: list[str]) -> bool:
    """Whether LLVM's parser left a call of an intrinsic alone.

    To upgrade an old one it may add casts, which it would fold away for a placeholder but not for a real value.
    """
    written = skeleton.removeprefix(_RESULT).split(VALUE)
    if len(written) != len(pieces) or _callee(written[0]) != _callee(pieces[0]):
        return False
    return all(
        _argument_type(ours) == _argument_type(its) for ours, its in zip(written[:-1], pieces, strict=False)
    )


def _callee(start_of_call: str) -> str:
    return start_of_call.rpartition("@llvm.")[2].partition("(")[0]


def _argument_type(before_value: str) -> str:
    return before_value.rpartition("@llvm.")[2].rpartition(", ")[2]
