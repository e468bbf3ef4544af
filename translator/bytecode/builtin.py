"""The encodings of the builtin dialect. Its codes have only ever been added to, so they serve for any release."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable

from translator.bytecode import affine
from translator.bytecode.entries import Decode, Entries, Entry
from translator.bytecode.stream import Stream, corrupt
from translator.ir.floats import FORMATS
from translator.support import escapes, limits

_LATER_TYPES = """tf32 f8E5M2 f8E4M3 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ f8E4M3B11FNUZ f8E3M4 f4E2M1FN f6E2M3FN f6E3M2FN
    f8E8M0FNU token"""  # MLIR 22 writes these as text


def _joined(entries: Iterable[Entry]) -> str:
    return ", ".join([entry.text for entry in entries])


def _plain(text: str, kind: str = "") -> Decode:
    return lambda entries, stream: Entry(text, kind)


# Types


def _integer_type(entries: Entries, stream: Stream) -> Entry:
    width, sign = divmod(stream.number(), 4)
    return Entry(f"{stream.choice(('', 's', 'u'), sign)}i{width}")


def _function_type(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"({_joined(entries.types(stream))}) -> ({_joined(entries.types(stream))})")


def _shaped(kind: str, *, leading: bool = False, ranked: bool = True) -> Decode:
    """`leading` says that an attribute comes first: a tensor's encoding or a memref's space."""

    def decode(entries: Entries, stream: Stream) -> Entry:
        last = [entries.attribute(stream)] if leading and kind != "vector" else []
        scalable = [stream.boolean() for _ in stream.count()] if leading and kind == "vector" else []
        words = [affine.extent(stream) for _ in stream.count()] if ranked else ["*"]
        sizes = [int(word) if word.isdigit() else 0 for word in words]
        if scalable:
            if len(scalable) != len(sizes):
                raise corrupt("a vector's scalable dimensions do not match its rank")
            words = [f"[{word}]" if flag else word for word, flag in zip(words, scalable, strict=True)]
        element = entries.type(stream)
        layout = [entries.attribute(stream)] if kind == "memref" and ranked else []
        if layout and re.fullmatch(r"affine_map<(\([^)]*\)) -> \1>", layout[0].text):
            layout = []  # the identity, which text leaves out
        text = f"{kind}<{''.join([f'{word}x' for word in words])}{_joined([element, *layout, *last])}>"
        return Entry(text, "shaped", sizes)

    return decode


TYPES: list[Decode | None] = [
    _integer_type,
    _plain("index"),
    _function_type,
    *map(_plain, ("bf16", "f16", "f32", "f64", "f80", "f128")),
    lambda entries, stream: Entry(f"complex<{entries.type(stream).text}>"),
    _shaped("memref"),
    _shaped("memref", leading=True),
    _plain("none"),
    _shaped("tensor"),
    _shaped("tensor", leading=True),
    lambda entries, stream: Entry(f"tuple<{_joined(entries.types(stream))}>"),
    _shaped("memref", ranked=False),
    _shaped("memref", ranked=False, leading=True),
    _shaped("tensor", ranked=False),
    _shaped("vector"),
    _shaped("vector", leading=True),
    *map(_plain, _LATER_TYPES.split()),
]


# Numbers


def _width(type: str) -> int:
    if type in FORMATS:
        return FORMATS[type].width
    integer = re.fullmatch(r"[su]?i(\d{1,9})", type)
    if not integer and type != "index":
        raise corrupt("a number has a type that holds none")
    if (width := int(integer[1]) if integer else 64) > limits.INTEGER_BITS:
        raise limits.exceeded("the width of this integer", limits.INTEGER_BITS)
    return width


def _spelt(bits: int, type: str, width: int) -> str:
    bits &= (1 << width) - 1
    if type == "i1":
        return "true" if bits else "false"
    if type in FORMATS:
        return f"0x{bits:X}"
    value = bits - (bits >> width - 1 << width) if width and type[0] != "u" else bits
    return str(value) if width <= 64 else f"{'-' * (value < 0)}0x{abs(value):X}"


def _number(entries: Entries, stream: Stream) -> Entry:
    type = entries.type(stream).text
    if (width := _width(type)) <= 64:
        bits = stream.byte() if width <= 8 else stream.signed()
    else:
        words = [(stream.signed() % (1 << 64)).to_bytes(8, "little") for _ in stream.count()]
        bits = int.from_bytes(b"".join(words), "little")
    return Entry(_spelt(bits, type, width) + f" : {type}" * (type != "i1"))


def _numbers(data: bytes, type: str) -> list[str]:
    width = _width(type)
    size = max((width + 7) // 8, 1)
    if len(data) // size > limits.CONSTANT_ELEMENTS:
        raise limits.exceeded("the number of elements", limits.CONSTANT_ELEMENTS)
    starts = range(0, len(data), size)
    return [_spelt(int.from_bytes(data[start : start + size], "little"), type, width) for start in starts]


def dense_array(type: str, numbers: Iterable[object]) -> str:
    listed = ", ".join(map(str, numbers))
    return f"array<{type}{': ' * bool(listed)}{listed}>"


def _dense_array(entries: Entries, stream: Stream) -> Entry:
    type, size, data = entries.type(stream).text, stream.number(), stream.blob()
    if len(data) != size * ((_width(type) + 7) // 8):
        raise corrupt("an array's bytes do not match its length")
    return Entry(dense_array(type, _numbers(data, type)))


def _shaped_type(entries: Entries, stream: Stream) -> tuple[str, list[int]]:
    type = entries.type(stream)
    if type.kind != "shaped" or len(type.value) > limits.NESTING:
        raise corrupt("a constant's elements have a type of no shape")
    return type.text, type.value


def _dense(entries: Entries, stream: Stream) -> Entry:
    (type, _), data = _shaped_type(entries, stream), stream.blob()
    elements = f'"0x{data.hex()}"' if data else ""
    return Entry(f"dense<{elements}> : {type}", "constant", (elements, data))


def _dense_strings(entries: Entries, stream: Stream) -> Entry:
    type, sizes = _shaped_type(entries, stream)
    is_splat = bool(stream.number())
    rows = [_quoted(entries, stream) for _ in stream.count(1 if is_splat else math.prod(sizes))]
    for size in reversed(sizes if rows and not is_splat else ()):
        rows = [f"[{', '.join(rows[start : start + size])}]" for start in range(0, len(rows), size)]
    return Entry(f"dense<{''.join(rows)}> : {type}", "constant", ("".join(rows), b""))


def _sparse(entries: Entries, stream: Stream) -> Entry:
    type, _ = _shaped_type(entries, stream)
    indices, values = entries.attributes(stream, [stream.number(), stream.number()], "constant")
    places = _numbers(indices.value[1], "i64")
    entries.spend(len(indices.value[1]))
    listed = places[0] if len(places) == 1 else f"[{', '.join(places)}]"  # one stands for a whole index
    return Entry(f"sparse<{f'{listed}, {values.value[0]}' if places else ''}> : {type}")


def _dense_resource(entries: Entries, stream: Stream) -> Entry:
    type, resource = entries.type(stream), stream.choice(entries.file.resources)
    return Entry(f"dense_resource<{escapes.name(resource.name)}> : {type.text}")


# Strings, symbols and containers


def _quoted(entries: Entries, stream: Stream) -> str:
    text = stream.choice(entries.file.strings)
    entries.spend(len(text))
    return escapes.quote(text)


def _string(entries: Entries, stream: Stream) -> Entry:
    text = _quoted(entries, stream)
    return Entry(text, "string", text)


def _typed_string(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"{_quoted(entries, stream)} : {entries.type(stream).text}")


def _literals(entries: Entries, found: list[Entry]) -> list[str]:
    """The text of strings or symbols, for places where an alias cannot stand."""
    entries.spend(sum(len(entry.value) for entry in found))
    return [entry.value for entry in found]


def _name(entries: Entries, stream: Stream) -> str:
    text: str = entries.attribute(stream, kind="string").value
    return text


def _flat_symbol(entries: Entries, stream: Stream) -> Entry:
    text = f"@{_name(entries, stream)}"
    return Entry(text, "symbol", text)


def _symbol(entries: Entries, stream: Stream) -> Entry:
    root = _name(entries, stream)
    return Entry("::".join([f"@{root}", *_literals(entries, entries.attributes(stream, kind="symbol"))]))


def _dictionary(entries: Entries, stream: Stream) -> Entry:
    numbers = [stream.number() for _ in stream.count() for _ in range(2)]
    values = entries.attributes(stream, numbers[1::2])
    keys = _literals(entries, entries.attributes(stream, numbers[::2], "string"))
    pairs = [f"{key} = {as_attribute(value)}" for key, value in zip(keys, values, strict=True)]
    text = f"{{{', '.join(pairs)}}}"
    return Entry(text, "dictionary", text)


def as_attribute(entry: Entry) -> str:
    return f"loc({entry.text})" if entry.kind == "location" else entry.text


def _array(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"[{', '.join(map(as_attribute, entries.attributes(stream)))}]")


def _distinct(entries: Entries, stream: Stream) -> Entry:
    inner = as_attribute(entries.attribute(stream))
    return Entry(f"distinct[{entries.identities.fresh()}]<{'' if inner == 'unit' else inner}>")


# Locations


def _call_site(entries: Entries, stream: Stream) -> Entry:
    callee, caller = entries.attributes(stream, [stream.number(), stream.number()], "location")
    return Entry(f"callsite({callee.text} at {caller.text})", "location")


def _file_location(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"{_name(entries, stream)}:{stream.number()}:{stream.number()}", "location")


def _file_range(entries: Entries, stream: Stream) -> Entry:
    """Nothing reads where a range ends."""
    name, numbers = _name(entries, stream), [stream.number() for _ in stream.count()]
    line, column, *_ = [*numbers, 0, 0]
    return Entry(f"{name}:{line}:{column}", "location")


def _fused(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"fused[{_joined(entries.attributes(stream, kind='location'))}]", "location")


def _tagged_fused(entries: Entries, stream: Stream) -> Entry:
    parts = _joined(entries.attributes(stream, kind="location"))
    return Entry(f"fused<{as_attribute(entries.attribute(stream))}>[{parts}]", "location")


def _name_location(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"{_name(entries, stream)}({entries.attribute(stream, kind='location').text})", "location")


ATTRIBUTES: list[Decode | None] = [
    _array,
    _dictionary,
    _string,
    _typed_string,
    _flat_symbol,
    _symbol,
    lambda entries, stream: Entry(entries.type(stream).text),
    _plain("unit"),
    _number,  # an integer
    _number,  # a float
    _call_site,
    _file_location,
    _fused,
    _tagged_fused,
    _name_location,
    _plain("unknown", "location"),
    _dense_resource,
    _dense_array,
    _dense,
    _dense_strings,
    _sparse,
    _distinct,
    _file_range,
    affine.affine_map,
    affine.integer_set,
    affine.strided_layout,
]
