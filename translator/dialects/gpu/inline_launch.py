"""A launch whose kernel is its own region. The driver's outlining turns it into a gpu.func and a gpu.launch_func."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from translator.convert.rewriter import Rewriter
from translator.dialects.func.signature import read_parameters, write_parameters
from translator.dialects.gpu import gpu
from translator.dialects.gpu.functions import check_buffer
from translator.dialects.gpu.streams import Asynchronous
from translator.dialects.gpu.tokens import ASYNC_TOKEN
from translator.dialects.scf.regions import (
    Dictionary,
    RegionExit,
    read_argument_name,
    read_assignments,
    write_assignments,
)
from translator.ir.locations import UNKNOWN_LOCATION
from translator.ir.operation import Argument, Op, Value
from translator.ir.types import I32, INDEX
from translator.opdef import fields
from translator.opdef.kinds import INT64, SYMBOL
from translator.opdef.scope import Scope
from translator.support.problems import Problem, counted
from translator.syntax.actions import BlockArgument
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

# For each clause: the stem of its operands' names, and where its ids and its sizes stand among the region's arguments.
_LEVELS = {"clusters": ("cluster", 12, 15), "blocks": ("grid", 0, 6), "threads": ("block", 3, 9)}
_MEMORIES = ("workgroup", "private")


class _SizesAndBody(Element):
    """`blocks(%x, %y, %z) in (%sx = %a, %sy = %b, %sz = %c) threads(...) in (...)`, more clauses, and the region."""

    placed = (
        *(f"{stem}_size_{axis}" for stem, _, _ in _LEVELS.values() for axis in "xyz"),
        *("dynamic_shared_memory_size", "module", "function", "workgroup_attributions", "body"),
    )

    def read(self, reader: OpReader) -> bool:
        cursor, draft = reader.cursor, reader.draft
        names: dict[int, tuple[str, int]] = {}
        for word, (stem, first_id, first_size) in _LEVELS.items():
            if word == "clusters" and cursor.peek_word() != word:
                continue
            cursor.expect(word)
            ids = cursor.bracketed("()", lambda: read_argument_name(reader))
            cursor.expect("in")
            sizes = read_assignments(reader)
            if len(ids) != 3 or len(sizes) != 3:
                raise Problem(f"'{word}' takes three names and three sizes", code="operand-count", at=word)
            names |= dict(enumerate(ids, first_id)) | dict(enumerate([name for name, _ in sizes], first_size))
            draft.values |= {
                f"{stem}_size_{axis}": [size] for axis, (_, size) in zip("xyz", sizes, strict=True)
            }
        if cursor.accept("dynamic_shared_memory_size"):
            draft.values["dynamic_shared_memory_size"] = [reader.value()]
        for key in ("module", "function"):
            if cursor.accept(key):
                cursor.expect("(")
                draft.attributes[key] = cursor.parse("short")
                cursor.expect(")")
        arguments: list[BlockArgument] = [
            (name, INDEX, UNKNOWN_LOCATION, offset) for _, (name, offset) in sorted(names.items())
        ]
        for kind in _MEMORIES:
            buffers = read_parameters(reader)[2] if cursor.accept(kind) else []
            draft.attributes.setdefault("workgroup_attributions", len(buffers))
            arguments += buffers
        draft.regions.append(reader.read_region(arguments))
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, Launch)
        words, arguments = [], op.body.arguments
        for word, (stem, first_id, first_size) in _LEVELS.items():
            if sizes := op.sizes(stem):
                ids = ", ".join(map(writer.value, arguments[first_id : first_id + 3]))
                words += [
                    f"{word}({ids}) in",
                    write_assignments(arguments[first_size : first_size + 3], sizes, writer),
                ]
        if op.dynamic_shared_memory_size:
            words.append(f"dynamic_shared_memory_size {writer.value(op.dynamic_shared_memory_size)}")
        words += [
            f"{key}({SYMBOL.write(name)})" for key in ("module", "function") if (name := getattr(op, key))
        ]
        for kind in _MEMORIES:
            if buffers := op.memory(kind):
                words.append(kind + write_parameters([each.type for each in buffers], None, buffers, writer))
        return " ".join([*words, writer.region(op.body, entry_header=False)])


@gpu.op("launch")
class Launch(Asynchronous):
    """Run a region as a kernel. Its arguments are the ids and sizes, and then its workgroup and private buffers."""

    is_isolated, terminators = False, "gpu.terminator"
    syntax = "{tokens} {sizes_and_body} {dictionary}"
    sizes_and_body, dictionary = _SizesAndBody(), Dictionary()
    grid_size_x, grid_size_y, grid_size_z = (fields.operand(INDEX) for _ in range(3))
    block_size_x, block_size_y, block_size_z = (fields.operand(INDEX) for _ in range(3))
    cluster_size_x, cluster_size_y, cluster_size_z = (fields.optional_operand(INDEX) for _ in range(3))
    dynamic_shared_memory_size = fields.optional_operand(I32)
    module, function = fields.optional_attr("module", SYMBOL), fields.optional_attr("function", SYMBOL)
    workgroup_attributions = fields.attr(
        "workgroup_attributions", INT64, default=0, is_discardable=True, always_written=True
    )
    async_token = fields.optional_result(ASYNC_TOKEN)
    body = fields.RegionField()
    positional = "grid_size_x grid_size_y grid_size_z block_size_x block_size_y block_size_z"

    def sizes(self, stem: str) -> list[Value]:
        """Those of the `grid`, the `block` or the `cluster`."""
        return [size for axis in "xyz" if (size := getattr(self, f"{stem}_size_{axis}"))]

    @property
    def id_count(self) -> int:
        """How many of the region's arguments are ids and sizes."""
        return 18 if self.sizes("cluster") else 12

    def memory(self, kind: str) -> Sequence[Argument]:
        buffers, split = self.body.blocks[0].arguments[self.id_count :], self.workgroup_attributions
        return buffers[:split] if kind == "workgroup" else buffers[split:]

    def verify(self) -> Iterator[Problem]:
        if len(self.sizes("cluster")) not in (0, 3):
            yield Problem("a cluster has three sizes", code="operand-count")

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        types, count = [each.type for each in self.body.arguments], self.id_count
        if types[:count] != [INDEX] * count or not 0 <= self.workgroup_attributions <= len(types) - count:
            message = f"its region takes {counted(count, 'index')}, and then its workgroup and private memory"
            raise Problem(message, code="type-mismatch")
        for kind in _MEMORIES:
            for argument in self.memory(kind):
                yield from check_buffer(argument, kind)

    def convert(self, rewriter: Rewriter) -> None:
        raise Problem("it must stand in a function of the host", code="misplaced-op")


@gpu.op("terminator")
class Terminator(RegionExit):
    """End a thread of a gpu.launch."""

    holder, holder_name = Launch, "a gpu.launch"
    syntax = "{attrs}"
