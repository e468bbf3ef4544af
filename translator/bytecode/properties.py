"""Ops' native properties, which the bytecode holds with no names, in an order that differs from release to release.

`layouts.txt`, which `tests/reference/bytecode_layouts.py` writes, has a row for each layout: the op, its releases,
and its properties in order. A plain name is an attribute, `name?` an optional one, `name#` a number, and `name[N]` the
sizes of N groups of operands or results. From version 6 on those come last, in a form of their own.
"""

from __future__ import annotations

from functools import cache

from translator.bytecode.builtin import as_attribute, dense_array
from translator.bytecode.entries import Entries
from translator.bytecode.sections import SPARSE_SEGMENTS, OpName
from translator.bytecode.stream import Stream, corrupt, unsure
from translator.opdef.dialect import Registry
from translator.support.package_files import package_text

RELEASES = (20, 21, 22)
_MOST_INDEX_BITS = 8


@cache
def _layouts(release: int) -> dict[str, list[str]]:
    rows = map(str.split, package_text(__package__, "layouts.txt").splitlines())
    return {name: words for name, releases, *words in rows if str(release) in releases.split(",")}


def spell_properties(name: OpName, number: int, entries: Entries, registry: Registry) -> str:
    """The dictionary of the generic form. For an op that we lack it is empty, since the op is refused by its name."""
    file = entries.file
    whole = Stream(file.data, 0, 0).choice(file.properties, number)
    stream = Stream(file.data, whole.position, whole.end)
    if not name.is_registered:
        stated = entries.attribute(stream)
        return str(stated.value) if stated.kind == "dictionary" else ""
    if not (file.is_final and file.release in RELEASES):
        raise unsure(f"the ops' properties from {file.writer}", has_older_version=True)
    if (layout := _layouts(file.release).get(name.text)) is None:
        if registry.find_op(name.text):
            raise unsure(f"the properties of {name.text} from {file.writer}", has_older_version=True)
        return ""
    is_sparse = file.version >= SPARSE_SEGMENTS
    pairs = []
    for word in sorted(layout, key=lambda word: is_sparse and word.endswith("]")):
        key, _, size = word.rstrip("?#]").partition("[")
        if size and is_sparse:
            pairs.append(f"{key} = {dense_array('i32', _sparse_array(stream, int(size)))}")
        elif word.endswith("#"):
            pairs.append(f"{key} = {stream.number()} : i32")
        elif found := entries.optional_attribute(stream) if word.endswith("?") else entries.attribute(stream):
            pairs.append(f"{key} = {as_attribute(found)}")
    stream.finish(f"the properties of {name.text}")
    return f"{{{', '.join(pairs)}}}" if pairs else ""


def _sparse_array(stream: Stream, size: int) -> list[int]:
    """The first values, or else those that are not zero, each with its index in its low bits."""
    values = [0] * size
    count, has_indices = stream.flagged()
    bits = stream.number() if count and has_indices else 0
    if bits > _MOST_INDEX_BITS:
        raise corrupt("the sizes of an op's operands have too long an index")
    for place in stream.count(count):
        value, index = divmod(stream.number(), 1 << bits)
        values[stream.choice(range(size), index if has_indices else place)] = value
    return values
