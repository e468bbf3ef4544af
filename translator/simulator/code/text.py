"""The LLVM IR of one host function: its words, their tags, and its branches."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from translator.simulator.code.bits import Bits, Word, join, number, whole

DEFINED = "0"  # the tag of a defined byte
FLOAT_TYPES = {32: "float", 64: "double"}


class Label:
    """The start of a block, which takes values of these widths."""

    def __init__(self, name: str, widths: Sequence[int]) -> None:
        self.name, self.widths = name, widths
        self.phis: list[tuple[str, str]] = []  # each with its type
        self.edges: list[tuple[str, list[str]]] = []  # the block that each comes from, and what it passes

    def __str__(self) -> str:
        lines = [f"{self.name}:"]
        for index, (name, type) in enumerate(self.phis):
            inputs = ", ".join([f"[{values[index]}, %{block}]" for block, values in self.edges])
            lines.append(f"{name} = phi {type} {inputs}" if inputs else f"{name} = freeze {type} 0")
        return "\n".join(lines)


class FunctionText:
    """With `tracks`, words carry tags. With `follows_sums`, phis carry the stamps of wgmmas."""

    def __init__(self, *, tracks: bool, follows_sums: bool) -> None:
        self.tracks, self.follows_sums = tracks, follows_sums
        self.lines: list[str | Label] = ["entry:"]
        self._block = "entry"
        self._numbers = itertools.count()
        self._made: dict[Any, str] = {}  # what has been worked out in a block that dominates this one

    def emit(self, text: str) -> str:
        name = f"%v{next(self._numbers)}"
        self.lines.append(f"{name} = {text}")
        return name

    def once(self, text: str) -> str:
        """Emit an instruction that depends only on its operands, unless its result is at hand."""
        if text not in self._made:
            self._made[text] = self.emit(text)
        return self._made[text]

    def word(self, text: str, width: int, sources: Iterable[Bits] = (), *, is_float: bool = False) -> Bits:
        """The result of an instruction, which is undefined if any bit of the sources is."""
        word = Word(self, self.emit(text), width, is_float)
        if self.tracks:
            word.tags = [self.tag(*sources)] * ((width + 7) // 8)
        return whole(word)

    # Operands

    def check_pending(self, stamp: str) -> None:
        raise NotImplementedError

    def consume(self, value: Bits) -> None:
        for word, _, _ in value.pieces:
            if word and word.pending and ("checked", word.pending) not in self._made:
                self._made["checked", word.pending] = ""
                self.check_pending(word.pending)

    def moved(self, value: Bits) -> str:
        """The value as an integer operand of an instruction that only moves it."""
        text, offset, type = "", 0, f"i{value.width}"
        for word, start, width in value.pieces:
            if word is None:
                part = str(start << offset)
            else:
                part = word.name
                if word.is_float:
                    part = self.once(f"bitcast {FLOAT_TYPES[word.width]} {part} to i{word.width}")
                part = self.once(f"lshr i{word.width} {part}, {start}") if start else part
                part = self.once(f"trunc i{word.width} {part} to i{width}") if width < word.width else part
                part = self.once(f"zext i{width} {part} to {type}") if width < value.width else part
                part = self.once(f"shl {type} {part}, {offset}") if offset else part
            if not text or text == "0":
                text = part
            elif part != "0":
                text = self.once(f"or {type} {text}, {part}")
            offset += width
        return text

    def integer(self, value: Bits) -> str:
        """The value as an operand, with its type."""
        self.consume(value)
        return f"i{value.width} {self.moved(value)}"

    def real(self, value: Bits) -> str:
        """The same for a float or a double."""
        word, type = value.pieces[0][0], FLOAT_TYPES[value.width]
        if word and word.is_float and value.pieces == ((word, 0, word.width),):
            return f"{type} {word.name}"
        return f"{type} {self.once(f'bitcast {self.integer(value)} to {type}')}"

    # Tags

    def merged(self, tags: Iterable[str]) -> str:
        merged = DEFINED
        for tag in dict.fromkeys(tags):
            if tag != DEFINED:
                merged = (
                    tag
                    if merged == DEFINED
                    else self.once(f"call i32 @llvm.umax.i32(i32 {merged}, i32 {tag})")
                )
        return merged

    def byte_tags(self, value: Bits) -> list[str]:
        return [self.tag(byte) for byte in value.split(8)]

    def tag(self, *values: Bits) -> str:
        return self.merged(
            tag
            for value in values
            for word, start, width in value.pieces
            if word
            for tag in word.tags[start // 8 : (start + width + 7) // 8]
        )

    def tagged(self, value: Bits, tags: Sequence[str]) -> Bits:
        """The same bits with these tags, which are one for each byte or one for all."""
        if not self.tracks:
            return value
        word = Word(self, self.moved(value), value.width)
        word.tags = list(tags) * ((value.width + 7) // 8 if len(tags) == 1 else 1)
        return whole(word)

    def _chosen_tag(self, condition: str, if_true: str, if_false: str) -> str:
        return (
            if_true
            if if_true == if_false
            else self.once(f"select {condition}, i32 {if_true}, i32 {if_false}")
        )

    def _binary_tags(self, opcode: str, left: Bits, right: Bits) -> list[str]:
        if opcode in ("shl", "lshr") and (count := right.constant) is not None:
            zeros = number(0, count)
            return self.byte_tags(join([zeros, left[:-count]] if opcode == "shl" else [left[count:], zeros]))
        if opcode not in ("and", "or", "xor"):
            return [self.tag(left, right)]
        tags = []
        for pair in zip(left.split(8), right.split(8), strict=True):
            own = [self.tag(byte) for byte in pair]
            merged = self.merged(own)
            # A defined zero decides an `and`, whatever the other operand is, and so do defined ones an `or`.
            for byte, tag in zip(pair, own, strict=True) if opcode != "xor" and merged != DEFINED else ():
                decides = self.once(f"icmp eq i{byte.width} {self.moved(byte)}, {-(opcode == 'or')}")
                merged = self._chosen_tag(f"i1 {decides}", tag, merged)
            tags.append(merged)
        return tags

    # Instructions

    def binary(self, opcode: str, left: Bits, right: Bits) -> Bits:
        self.consume(right)
        result = whole(
            Word(self, self.emit(f"{opcode} {self.integer(left)}, {self.moved(right)}"), left.width)
        )
        return self.tagged(result, self._binary_tags(opcode, left, right)) if self.tracks else result

    def compare(self, predicate: str, left: Bits, right: Bits) -> Bits:
        self.consume(right)
        return self.word(f"icmp {predicate} {self.integer(left)}, {self.moved(right)}", 1, [left, right])

    def extend_sign(self, value: Bits, width: int) -> Bits:
        return self.word(f"sext {self.integer(value)} to i{width}", width, [value])

    def select(self, condition: Bits, if_true: Bits, if_false: Bits) -> Bits:
        test, parts = self.integer(condition), []
        for first, second in zip(if_true.split(64), if_false.split(64), strict=True):
            part = self.word(f"select {test}, {self.integer(first)}, {self.integer(second)}", first.width)
            if self.tracks:
                pairs = zip(self.byte_tags(first), self.byte_tags(second), strict=True)
                chosen = [self._chosen_tag(test, *pair) for pair in pairs]
                part = self.tagged(part, [self.merged([self.tag(condition), tag]) for tag in chosen])
            parts.append(part)
        return join(parts)

    def intrinsic(self, name: str, *values: Bits, flag: bool = False) -> Bits:
        """One of LLVM's integer intrinsics. `flag` adds the argument that makes it defined for all inputs."""
        width = values[0].width
        listed = ", ".join([*map(self.integer, values), *["i1 0"] * flag])
        return self.word(f"call i{width} @llvm.{name}.i{width}({listed})", width, values)

    # Passing values to blocks and functions

    def _has_stamp(self, width: int) -> bool:
        return self.follows_sums and width == 32

    def passed(self, values: Iterable[Bits]) -> list[str]:
        """The operands that carry these values, with their tags and stamps."""
        texts = []
        for part in (part for value in values for part in value.split(64)):
            texts.append(self.moved(part))
            texts += [self.tag(part)] * self.tracks
            if self._has_stamp(part.width):
                texts.append(next((word.pending for word, _, _ in part.pieces if word and word.pending), "0"))
        return texts

    def received(self, widths: Iterable[int]) -> tuple[list[Bits], list[tuple[str, str]]]:
        """Values of these widths, and the names and types under which they arrive."""
        values, names = [], list[tuple[str, str]]()

        def receive(type: str) -> str:
            names.append((f"%v{next(self._numbers)}", type))
            return names[-1][0]

        for width in widths:
            words = [Word(self, "", min(64, width - start)) for start in range(0, width, 64)]
            for word in words:
                word.name = receive(f"i{word.width}")
                word.tags = [receive("i32")] * ((word.width + 7) // 8) if self.tracks else ()
                word.pending = receive("i64") if self._has_stamp(word.width) else ""
            values.append(join(map(whole, words)))
        return values, names

    # Branches

    def label(self, widths: Sequence[int] = ()) -> Label:
        return Label(f"b{next(self._numbers)}", widths)

    def end_block(self, terminator: str) -> None:
        self.lines.append(terminator)
        self._block = ""

    def jump(self, label: Label, values: Iterable[Bits] = ()) -> None:
        if self._block:
            label.edges.append((self._block, self.passed(values)))
            self.end_block(f"br label %{label.name}")

    def start(self, label: Label, *, is_dominated: bool = False) -> list[Bits]:
        """Begin a block. `is_dominated` says that all ways to it lead through the code just before."""
        if not is_dominated:
            self._made = {}
        self.lines.append(label)
        self._block = label.name
        values, label.phis = self.received(label.widths)
        return values

    @contextmanager
    def when(self, condition: Bits) -> Iterator[None]:
        inside, after = self.label(), self.label()
        self.end_block(f"br {self.integer(condition)}, label %{inside.name}, label %{after.name}")
        known = len(self._made)
        self.start(inside, is_dominated=True)
        yield
        self.jump(after)
        while len(self._made) > known:
            self._made.popitem()
        self.start(after, is_dominated=True)

    def either(
        self, condition: Bits, make: Callable[[], Sequence[Bits]], otherwise: Sequence[Bits]
    ) -> list[Bits]:
        """Run `make` only if the condition holds."""
        if condition.constant is not None:
            return list(make() if condition.constant else otherwise)
        after = self.label([value.width for value in otherwise])
        with self.when(condition):
            self.jump(after, make())
        self.jump(after, otherwise)
        return self.start(after, is_dominated=True)
