"""MLIR 22's encodings of the llvm dialect's debug info and loop annotations. Earlier releases write text."""

from __future__ import annotations

from collections.abc import Callable

from translator.bytecode.builtin import as_attribute
from translator.bytecode.entries import Decode, Entries, Entry
from translator.bytecode.stream import Stream, corrupt, unsure
from translator.dialects.llvm.debug import dwarf, fields
from translator.support.escapes import quote

_RELEASE = 22
Field = Callable[[Entries, Stream], object]  # gives a parameter's text, or None to leave it out


def _attribute(entries: Entries, stream: Stream) -> str:
    return entries.attribute(stream).text


def _optional(entries: Entries, stream: Stream) -> str | None:
    entry = entries.optional_attribute(stream)
    return entry and as_attribute(entry)


def _elements(entries: Entries, stream: Stream) -> list[Entry]:
    numbers = [stream.flagged() for _ in stream.count()] if stream.boolean() else []
    if not all(is_present for _, is_present in numbers):
        raise corrupt("a list of debug info has a gap")
    return entries.attributes(stream, [number for number, _ in numbers])


def _list(entries: Entries, stream: Stream) -> str | None:
    return ", ".join([entry.text for entry in _elements(entries, stream)]) or None


def _number(entries: Entries, stream: Stream) -> int:
    return stream.number()


def _optional_number(entries: Entries, stream: Stream) -> int | None:
    number, is_present = stream.flagged()
    return number if is_present else None


def _boolean(entries: Entries, stream: Stream) -> str:
    return "true" if stream.boolean() else "false"


def _string(entries: Entries, stream: Stream) -> str:
    return quote(stream.choice(entries.file.strings))


def _named(constants: dwarf.DwarfName) -> Field:
    def name(entries: Entries, stream: Stream) -> str | None:
        number = stream.number()
        found = next((name for name, each in constants.numbers.items() if each == number), None)
        if number and not found:
            raise unsure(f"debug info with the {constants.prefix} constant {number:#x}")
        return found

    return name


def _flags(kind: fields.FlagSet) -> Field:
    return lambda entries, stream: kind.write(bits) if (bits := stream.number()) else None


def _case(enum: type[fields.Emission | fields.NameTable]) -> Field:
    return lambda entries, stream: stream.choice(list(enum))


_FIELDS: dict[str, Field] = {
    "": _optional,
    "!": _attribute,
    "*": _list,
    "n": _number,
    "n?": _optional_number,
    "b": _boolean,
    "s": _string,
    "tag": _named(dwarf.TAG),
    "flags": _flags(fields.NODE_FLAGS),
    "encoding": _named(dwarf.ENCODING),
    "language": _named(dwarf.LANGUAGE),
    "convention": _named(dwarf.CALLING_CONVENTION),
    "subprogram": _flags(fields.SUBPROGRAM_FLAGS),
    "emission": _case(fields.Emission),
    "table": _case(fields.NameTable),
}


def _record(mnemonic: str, layout: str) -> Decode:
    """`layout` has each parameter's key and, after a colon, its key in `_FIELDS`."""
    parameters = [(key, _FIELDS[kind]) for key, _, kind in (word.partition(":") for word in layout.split())]

    def decode(entries: Entries, stream: Stream) -> Entry:
        values = [(key, read(entries, stream)) for key, read in parameters]
        listed = ", ".join([f"{key} = {value}" for key, value in values if value is not None])
        return Entry(f"#llvm.{mnemonic}<{listed}>")

    return decode


def _operation(entries: Entries, stream: Stream) -> Entry:
    name = _named(dwarf.OPERATION)(entries, stream)
    arguments = [stream.number() for _ in stream.count()] if stream.boolean() else []
    return Entry(f"{name}({', '.join(map(str, arguments))})" if arguments else str(name))


def _expression(entries: Entries, stream: Stream) -> Entry:
    operations = _list(entries, stream)
    return Entry(f"#llvm.di_expression<{f'[{operations}]' if operations else ''}>")


def _file(entries: Entries, stream: Stream) -> Entry:
    return Entry(f"#llvm.di_file<{_string(entries, stream)} in {_string(entries, stream)}>")


_RECURSIVE = "recId isRecSelf:b"
_ATTRIBUTES = [
    _record("di_basic_type", "tag:tag name:s sizeInBits:n encoding:encoding"),
    _record(
        "di_compile_unit",
        "id:! sourceLanguage:language file:! producer isOptimized:b emissionKind:emission nameTableKind:table",
    ),
    _record(
        "di_composite_type",
        f"{_RECURSIVE} tag:tag name file line:n scope baseType flags:flags sizeInBits:n alignInBits:n"
        " dataLocation rank allocated associated elements:*",
    ),
    _record(
        "di_derived_type",
        "tag:tag name baseType sizeInBits:n alignInBits:n offsetInBits:n dwarfAddressSpace:n? extraData",
    ),
    _operation,
    _expression,
    _file,
    _record(
        "di_global_variable",
        "scope name linkageName file:! line:n type:! isLocalToUnit:b isDefined:b alignInBits:n",
    ),
    _record("di_global_variable_expression", "var:! expr"),
    _record("di_imported_entity", "tag:tag scope:! entity:! file line:n name elements:*"),
    _record("di_label", "scope:! name file line:n"),
    _record("di_lexical_block", "scope:! file line:n column:n"),
    _record("di_lexical_block_file", "scope:! file discriminator:n"),
    _record("di_local_variable", "scope:! name file line:n arg:n alignInBits:n type flags:flags"),
    _record("di_namespace", "name scope exportSymbols:b"),
    _record(
        "di_subprogram",
        f"{_RECURSIVE} id compileUnit scope name linkageName file line:n scopeLine:n subprogramFlags:subprogram"
        " type retainedNodes:* annotations:*",
    ),
    _record("di_subrange", "count lowerBound upperBound stride"),
    _record("di_subroutine_type", "callingConvention:convention types:*"),
    _record(
        "loop_annotation",
        "disableNonforced vectorize interleave unroll unrollAndJam licm distribute pipeline peeled unswitch"
        " mustProgress isVectorized startLoc endLoc parallelAccesses:*",
    ),
]


def _only_from_22(decode: Decode) -> Decode:
    def checked(entries: Entries, stream: Stream) -> Entry:
        if (entries.file.release, entries.file.is_final) != (_RELEASE, True):
            raise unsure(f"the debug info and loop annotations of {entries.file.writer}")
        return decode(entries, stream)

    return checked


ATTRIBUTES: list[Decode | None] = [*map(_only_from_22, _ATTRIBUTES)]
