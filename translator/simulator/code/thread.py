"""What a thread's code can do besides arithmetic: call the runtime, use memory, and wait for its warp."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from translator.ir.operation import Block, Op
from translator.simulator.code.bits import Bits, Word, join, number, whole
from translator.simulator.code.sites import Site, Sites, unmodelled
from translator.simulator.code.text import DEFINED, FunctionText
from translator.simulator.native.jit import address_of
from translator.simulator.native.records import Array, Record
from translator.simulator.native.subset import hints
from translator.simulator.runtime import fibers, memory
from translator.simulator.runtime.state import (
    LOCAL_REGION,
    LONGEST_ACCESS,
    REGION_SHIFT,
    RESULTS,
    SHARED_REGION,
    Access,
    Check,
    Machine,
    Rule,
    Space,
)
from translator.targets import Target

Argument = Bits | int | float | Record
_MOST_COMPARED = 4  # a loop that changes more values than this is not tested for being a spin
_WINDOWS = {Space.SHARED: SHARED_REGION, Space.CLUSTER: SHARED_REGION, Space.LOCAL: LOCAL_REGION}


@dataclass
class Build:
    """One compilation of a kernel: its settings, and what its functions have in common."""

    target: Target
    checks: int
    flushes: bool  # whether f32 subnormals are flushed to zero
    tracks: bool
    follows_sums: bool = False
    sets_mode: bool = False  # whether it writes AMD's MODE register
    sites: Sites = field(default_factory=Sites)
    kept: list[object] = field(default_factory=list)  # arrays and records whose addresses are in the code
    is_serial: bool = False  # whether the order of its blocks shows, as it does with atomics and printing
    has_tensor_memory: bool = False
    has_matrices: bool = False
    dynamic_offset: int = 0  # where the launch's own shared memory starts


def generic(space: Space, address: Bits) -> Bits:
    if space in _WINDOWS:
        return join([address[:32], number(_WINDOWS[space] << REGION_SHIFT - 32)])
    return address.resize(64)


def _power_sizes(size: int, most: int) -> list[int]:
    """Widths of `most` bits, and then smaller powers of two, that add up to `size`."""
    return [most] * (size // most) + [width for width in (32, 16, 8) if size % most & width]


class ThreadCode(FunctionText):
    """Each function takes the machine as `%m`, and its thread's mailbox as `%box`."""

    def __init__(self, build: Build) -> None:
        super().__init__(tracks=build.tracks, follows_sums=build.follows_sums)
        self.build, self.target = build, build.target
        self.is_amd = build.target.chip.vendor == "amd"
        self.op: Op | None = None
        self.block: Block | None = None
        self._is_in_step = (
            False  # whether AMD's lanes have met since this block's last store to shared memory
        )
        self._mailbox = self.emit("inttoptr i64 %box to ptr")
        if self.tracks:
            offset = self.emit(f"sub i64 %box, {self.moved(self.machine_field('mailboxes'))}")
            tags = self.pointer(self.machine_field("mailbox_tags"))
            self._tags = self.emit(f"getelementptr i32, ptr {tags}, i64 {offset}")

    def enter(self, block: Block) -> None:
        self.block, self._is_in_step = block, False

    def pointer(self, address: Bits) -> str:
        return self.emit(f"inttoptr {self.integer(address)} to ptr")

    def machine_field(self, name: str) -> Bits:
        place = self.emit(
            f"getelementptr i64, ptr {self.once('inttoptr i64 %m to ptr')}, i64 {Machine.indices[name]}"
        )
        return self.word(f"load i64, ptr {place}", 64)

    def site(self, **fields: Any) -> int:
        return self.build.sites.add(Site(self.op, self.block, **fields))

    def call(self, function: Callable[..., Any], *arguments: Argument) -> Bits:
        """Call the runtime. A function that takes no machine is pure, and passes its arguments' tags on."""
        *parameters, returned = hints(function).values()
        is_pure = parameters[0] is not Machine
        values = [self._argument(each) for each in arguments]
        if not is_pure:
            self.use(*values)
        listed = ["i64 %m"] * (not is_pure)
        for type, value in zip(parameters[not is_pure :], values, strict=True):
            listed.append(self.real(value) if type is float else self.integer(value.resize(64)))
        text = f"call i64 inttoptr (i64 {address_of(function)} to ptr)({', '.join(listed)})"
        assert returned is not float
        return self.word(text, 64, values if is_pure else ())

    def _argument(self, value: Argument) -> Bits:
        if isinstance(value, Record):
            self.build.kept.append(value)
            return number(value.address, 64)
        if isinstance(value, float):
            assert value == 0.0
            return number(0, 64)
        return number(value, 64) if isinstance(value, int) else value

    def look_up(self, table: Array[Any], index: Bits) -> Bits:
        """The table must have an entry for each value that the index can have."""
        self.build.kept.append(table)
        base = f"inttoptr (i64 {table.address} to ptr)"
        place = self.emit(f"getelementptr {table.llvm}, ptr {base}, {self.integer(index.resize(64))}")
        width = 8 * table.values.itemsize
        return self.word(f"load {table.llvm}, ptr {place}", width, [index], is_float=table.llvm == "double")

    def special(self, register: int, width: int = 32) -> Bits:
        return self.call(fibers.read_special, register)[:width]

    def end_iteration(self, site: int, before: Sequence[Bits], after: Sequence[Bits]) -> None:
        """Tell the runtime whether the values that a loop carries have changed."""
        changes = [(old, new) for old, new in zip(before, after, strict=True) if old.pieces != new.pieces]
        changed = number(len(changes) > _MOST_COMPARED, 1)
        for old, new in () if changed.constant else changes:
            test = self.emit(f"icmp ne i{old.width} {self.moved(old)}, {self.moved(new)}")
            changed = self.word(f"or {self.integer(changed)}, {test}", 1)
        self.call(fibers.iterate, site, changed)

    # Faults

    def use(self, *values: Bits) -> None:
        """Report a value that is undefined."""
        if self.tracks and (tag := self.tag(*values)) != DEFINED:
            self.call(fibers.use_tag, self.site(), whole(Word(self, tag, 32)))

    def check_pending(self, stamp: str) -> None:
        self.call(fibers.use_sums, self.site(), whole(Word(self, stamp, 64)))

    def fail(self, message: str, *values: Bits, hint: str = "", code: str = "trap") -> None:
        first, second, *_ = [*(value.resize(64, signed=True) for value in values), 0, 0]
        self.call(fibers.fail, self.site(message=message, hint=hint, code=code), first, second)

    def promise(self, holds: Bits, message: str, *values: Bits, hint: str = "") -> None:
        if self.build.checks & Check.PROMISES and holds.constant != 1:
            with self.when(~holds):
                self.fail(message, *values, hint=hint, code="broken-promise")

    def poisoned(self, value: Bits, condition: Bits, message: str, hint: str) -> Bits:
        """The value, which is undefined if the condition holds. As in LLVM, that is a fault only once it is used."""
        if not self.build.checks & Check.PROMISES or condition.constant == 0:
            return value
        site = self.site(message=message, hint=hint)
        (tag,) = self.either(condition, lambda: [self.call(fibers.poison, site)[:32]], [number(0)])
        return self.with_tag(value, tag)

    def with_tag(self, value: Bits, tag: Bits) -> Bits:
        """The value, which is also undefined if this tag from the runtime is not 0."""
        return (
            self.tagged(value, [self.merged([self.moved(tag[:32]), self.tag(value)])])
            if self.tracks
            else value
        )

    # The mailbox

    def put(self, value: Bits, offset: int = 0) -> None:
        """Write a value among the operands. The offset is in bytes."""
        value = value.resize((value.width + 7) // 8 * 8)
        if offset + value.width // 8 > RESULTS:
            raise unmodelled(f"an instruction with more than {RESULTS} bytes of operands")
        widths = [width for _, _, width in value.pieces]
        if any(width % 8 for width in widths):
            widths = [value.width]
        for part in value.cut(size for width in widths for size in _power_sizes(width, 64)):
            place = self.emit(f"getelementptr i8, ptr {self._mailbox}, i64 {offset}")
            self.lines.append(f"store i{part.width} {self.moved(part)}, ptr {place}, align 1")
            for index, tag in enumerate(self.byte_tags(part) if self.tracks else ()):
                place = self.emit(f"getelementptr i32, ptr {self._tags}, i64 {offset + index}")
                self.lines.append(f"store i32 {tag}, ptr {place}")
            offset += part.width // 8

    def read(self, pointer: str, width: int, word_width: int = 64, *, has_tags: bool = False) -> Bits:
        """Read the host's memory. The tags of the bytes, if they have any, are those of the mailbox's results."""
        words, offset = [], 0
        for size in _power_sizes((width + 7) // 8 * 8, word_width):
            place = self.emit(f"getelementptr i8, ptr {pointer}, i64 {offset}") if offset else pointer
            word = Word(self, self.emit(f"load i{size}, ptr {place}, align 1"), size)
            if has_tags and self.tracks:
                indices = range(RESULTS + offset, RESULTS + offset + size // 8)
                places = [self.emit(f"getelementptr i32, ptr {self._tags}, i64 {index}") for index in indices]
                word.tags = [self.emit(f"load i32, ptr {place}") for place in places]
            words.append(whole(word))
            offset += size // 8
        return join(words)[:width]

    def results(self, width: int, word_width: int = 32, *, has_tags: bool = False) -> Bits:
        pointer = self.emit(f"getelementptr i8, ptr {self._mailbox}, i64 {RESULTS}")
        return self.read(pointer, width, word_width, has_tags=has_tags)

    def pending_results(self, width: int, stamp_offset: int) -> Bits:
        """Results that may not be used before a wait. The stamp of the work that makes them is among them."""
        stamp = self.emit(
            f"load i64, ptr {self.emit(f'getelementptr i8, ptr {self._mailbox}, i64 {RESULTS + stamp_offset}')}"
        )
        results = self.results(width, has_tags=True)
        for word, _, _ in results.pieces:
            assert word is not None
            word.pending = stamp
        return results

    def park(
        self, *operands: Bits | int, rule: Rule = Rule.ANY, mask: Bits | None = None, **fields: Any
    ) -> int:
        """Wait for the warp, with each operand in a word of the mailbox. `fields` are those of the `Site`."""
        values = [self._argument(operand).resize(64) for operand in operands]
        self.use(*values)
        for index, value in enumerate(values):
            self.consume(value)
            self.put(value, 8 * index)
        self.build.sites.waits += 1
        self._is_in_step = True
        if mask is None:
            self.call(fibers.park, site := self.site(rule=rule, **fields))
        else:
            self.call(fibers.park_masked, site := self.site(rule=Rule.MASKED, **fields), mask)
        return site

    # Memory

    def keep_in_step(self, space: Space, *, writes: bool) -> None:
        """AMD's lanes run in step, so each sees what the others stored by earlier instructions, with no barrier."""
        if self.is_amd and space in (Space.SHARED, Space.GENERIC):
            if writes or not self._is_in_step:
                self.park()
            self._is_in_step = not writes

    def load(
        self,
        space: Space,
        address: Bits,
        width: int,
        alignment: int,
        access: int = Access.READ,
        word_width: int = 64,
    ) -> Bits:
        self.keep_in_step(space, writes=False)
        self.build.is_serial |= bool(access & Access.ATOMIC) and space in (Space.GLOBAL, Space.GENERIC)
        parts = []
        for start in range(0, width, 8 * LONGEST_ACCESS):
            size = min(width - start, 8 * LONGEST_ACCESS)
            at = _as_word(space, address + start // 8)
            host = self.call(memory.load, self.site(), space, at, (size + 7) // 8, alignment, access)
            parts.append(self.read(self.pointer(host), size, word_width, has_tags=space != Space.GLOBAL))
        return join(parts)

    def store(
        self, space: Space, address: Bits, value: Bits, alignment: int, access: int = Access.WRITE
    ) -> None:
        if not access & Access.ATOMIC:
            self.keep_in_step(space, writes=True)
        self.consume(value)
        for index, part in enumerate(value.split(8 * LONGEST_ACCESS)):
            self.put(part)
            at = _as_word(space, address + index * LONGEST_ACCESS)
            self.call(memory.store, self.site(), space, at, (part.width + 7) // 8, alignment, access)

    def update(
        self, space: Space, address: Bits, width: int, access: int, combine: Callable[[Bits], Bits]
    ) -> Bits:
        """An atomic read and write. No other thread runs between the two."""
        self.keep_in_step(space, writes=True)
        self._is_in_step = True
        old = self.load(space, address, width, width // 8, access & ~Access.RELEASE | Access.ATOMIC)
        self.use(old)
        new = combine(old)
        flags = access & ~Access.ACQUIRE | Access.ATOMIC | Access.WRITE
        self.store(space, address, new, width // 8, flags)
        self._is_in_step = False
        return old


def _as_word(space: Space, address: Bits) -> Bits:
    """Shared and local addresses have 32 bits, even where their pointers are wider."""
    return address[:32] if space in _WINDOWS else address
