"""LLVM's data layout string: its parser, and the sizes, alignments and offsets that it gives types."""

from __future__ import annotations

import re
from functools import lru_cache

from translator.ir.types import (
    PPC_FP128,
    ArrayType,
    FloatType,
    IntType,
    PointerType,
    StructType,
    Type,
    VectorType,
)
from translator.support.escapes import quote
from translator.support.problems import Problem, brief

_NUMBER = "0*[0-9]{1,9}"
# For each first letter: the form as a hint shows it, and a pattern whose group names say how to check numbers.
_SIZE, _ABI, _PREFERRED = f"(?P<size>{_NUMBER})", f":(?P<abi>{_NUMBER})", f":(?P<preferred>{_NUMBER})"
_FORMS = {
    "eE": ("e or E", ""),
    "m": ("m: and one of a, e, l, m, o, w, x", ":[aelmowx]"),
    "ifv": ("iSIZE:ABI[:PREFERRED], or the same with f or v", f"{_SIZE}{_ABI}({_PREFERRED})?"),
    "a": ("a:ABI[:PREFERRED]", f"0*{_ABI}({_PREFERRED})?"),
    "p": (
        "p[SPACE]:SIZE:ABI[:PREFERRED[:INDEX]]",
        f"(?P<flags>[eu]*)(?P<space>{_NUMBER})?:{_SIZE}{_ABI}({_PREFERRED}(:(?P<index>{_NUMBER}))?)?",
    ),
    "n": (
        "nSIZE[:SIZE...] or ni:SPACE[:SPACE...]",
        f"i:(?P<spaces>{_NUMBER}(:{_NUMBER})*+)|(?P<sizes>{_NUMBER}(:{_NUMBER})*+)",
    ),
    "S": ("SALIGNMENT", f"(?P<abi>{_NUMBER})"),
    "F": ("FiALIGNMENT or FnALIGNMENT", f"[in](?P<abi>{_NUMBER})"),
    "AGP": ("ASPACE, GSPACE or PSPACE", f"(?P<space>{_NUMBER})"),
    "s": ("", "(?s:.*)"),  # obsolete, and ignored
}
Alignments = tuple[int, int]  # the required and the preferred one, in bytes


def _parse_part(part: str) -> dict[str, list[int]]:
    """The numbers of one part of a layout, by the names in `_FORMS`."""
    form = next((form for letters, form in _FORMS.items() if part and part[0] in letters), None)
    match = form and re.fullmatch(form[1], part[1:])
    if not match:
        hint = f"write {form[0]}" if form else f"each part starts with one of {', '.join(''.join(_FORMS))}"
        raise _fault(part, "is malformed", hint)
    fields = {name: text for name, text in match.groupdict().items() if text}
    flagged = bool(fields.pop("flags", ""))
    numbers = {name: [int(each[-9:]) for each in text.split(":")] for name, text in fields.items()}
    if complaint := _complaint(part[0], numbers, flagged):
        raise _fault(part, complaint)
    return numbers


def _fault(part: str, complaint: str, hint: str | None = None) -> Problem:
    message = f"the part {brief(quote(part))} of the data layout {complaint}"
    return Problem(message, code="invalid-attribute", hint=hint)


def _complaint(letter: str, numbers: dict[str, list[int]], flagged: bool) -> str | None:
    first = {name: values[0] for name, values in numbers.items()}
    for name, values in numbers.items():
        for value in values:
            if name in ("abi", "preferred"):
                is_natural = (letter, name, value) == ("a", "abi", 0)
                if not is_natural and not (8 <= value < 1 << 16 and value.bit_count() == 1):
                    return f"has the alignment {value}, which must be a power of two from 8 to 32768 bits"
            elif not (name != "space") <= value < 1 << 24:
                return f"has the number {value}, which is out of range"
    if flagged and not first.get("space"):
        return "gives flags to address space 0, which takes none"
    if first.get("preferred", 1 << 16) < first.get("abi", 0):
        return "prefers less alignment than it requires"
    if first.get("index", 0) > first.get("size", 0):
        return "has an index that is wider than its pointer"
    if letter == "i" and first["size"] == 8 and first["abi"] != 8:
        return "must align i8 to 8 bits"
    return None


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def is_sized(type: Type) -> bool:
    """Whether the type has a size that is known here."""
    if isinstance(type, StructType):
        return not (type.opaque or type.is_mention) and all(map(is_sized, type.fields))
    if isinstance(type, ArrayType):
        return is_sized(type.element)
    if isinstance(type, VectorType):
        return not type.scalable
    return isinstance(type, IntType | FloatType | PointerType) or type is PPC_FP128


class DataLayout:
    """Raises a `Problem` for any text that LLVM would refuse."""

    def __init__(self, text: str) -> None:
        self.big_endian = False
        self.non_integral: set[int] = set()
        self.function_alignment = 0
        self.functions_keep_alignment = False  # a function's address is a multiple of its own alignment
        # These start as what LLVM assumes where a layout is silent.
        self._pointers = {0: (64, 64)}  # by address space, the widths of a pointer and of an index
        self._aligned: dict[str, dict[int, Alignments]] = {
            "p": {0: (8, 8)},
            "i": {8: (1, 1), 16: (2, 2), 32: (4, 4), 64: (4, 8)},
            "f": {16: (2, 2), 32: (4, 4), 64: (8, 8), 128: (16, 16)},
            "v": {64: (8, 8), 128: (16, 16)},
            "a": {0: (1, 8)},
        }
        self.program_space = self.globals_space = 0  # of functions, and of the variables that LLVM makes
        for part in text.split("-") if text else ():
            self._apply(part, _parse_part(part))

    def _apply(self, part: str, numbers: dict[str, list[int]]) -> None:
        kind, first = part[0], {name: values[0] for name, values in numbers.items()}
        space, required = first.get("space", 0), max(first.get("abi", 0) // 8, 1)
        if kind in "eE":
            self.big_endian = kind == "E"
        elif kind == "n":
            self.non_integral.update(numbers.get("spaces", ()))
        elif kind == "F":
            self.function_alignment, self.functions_keep_alignment = required, part[1] == "n"
        elif kind == "P":
            self.program_space = space
        elif kind == "G":
            self.globals_space = space
        elif kind in self._aligned:
            key = space if kind == "p" else first.get("size", 0)
            self._aligned[kind][key] = required, first.get("preferred", 0) // 8 or required
            if kind == "p":
                self._pointers[space] = first["size"], first.get("index", first["size"])

    def pointer_bits(self, pointer: Type) -> int:
        return self._pointer(pointer)[0]

    def index_bits(self, pointer: Type) -> int:
        return self._pointer(pointer)[1]

    def _pointer(self, pointer: Type) -> tuple[int, int]:
        scalar = pointer.scalar
        assert isinstance(scalar, PointerType)
        return self._pointers.get(scalar.space, self._pointers[0])

    def stored_size(self, type: Type) -> int:
        """The bytes that a store writes."""
        if isinstance(type, StructType):
            members = max([1, *(self.alignments(field)[0] for field in type.fields if not type.packed)])
            return round_up(self.offset(type, len(type.fields)), members)
        if isinstance(type, ArrayType):
            return type.length * self.size(type.element)
        scalar = type.scalar
        bits = self.pointer_bits(scalar) if isinstance(scalar, PointerType) else scalar.bits or 128
        return (bits * (type.length if isinstance(type, VectorType) else 1) + 7) // 8

    def size(self, type: Type) -> int:
        """The distance between two elements of an array."""
        return round_up(self.stored_size(type), self.alignments(type)[0])

    def offset(self, struct: StructType, index: int) -> int:
        """The offset of a field. The index after the last field gives the end of the last field."""
        offset = 0
        for position, field in enumerate(struct.fields):
            offset = round_up(offset, 1 if struct.packed else self.alignments(field)[0])
            if position == index:
                break
            offset += self.size(field)
        return offset

    def alignments(self, type: Type) -> Alignments:
        if isinstance(type, ArrayType):
            return self.alignments(type.element)
        if isinstance(type, StructType):
            required, preferred = self._aligned["a"][0]
            members = max([1, *(self.alignments(field)[0] for field in type.fields if not type.packed)])
            return 1 if type.packed else max(required, members), max(preferred, members)
        if isinstance(type, PointerType):
            return self._aligned["p"].get(type.space, self._aligned["p"][0])
        if isinstance(type, IntType):
            known = self._aligned["i"]
            wide_enough = (width for width in known if width >= type.width)
            return known.get(type.width) or known[min(wide_enough, default=max(known))]
        size = self.stored_size(type)
        natural = 1 << (size - 1).bit_length()
        listed = self._aligned["v" if isinstance(type, VectorType) else "f"]
        return listed.get(type.bits or size * 8, (natural, natural))


@lru_cache(maxsize=16)
def layout_of(text: str) -> DataLayout:
    return DataLayout(text)
