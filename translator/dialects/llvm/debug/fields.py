"""What the debug-info attributes are made of: their base classes, their fields, and their enums."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, Self, TypeVar

from translator.dialects.llvm import llvm
from translator.ir.attributes import Attribute, Distinct, IntegerAttr, Parameters, Word, spell
from translator.opdef.fields import REQUIRED, Attr, camel_case
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL, STRING, AttrKind, Instance, Int, kind_of
from translator.opdef.records import Record, Several
from translator.support.diagnostics import did_you_mean, one_of
from translator.support.problems import Problem, brief

T = TypeVar("T")
IDENTITY = Instance(Distinct, "distinct[N]<>")


class Part(Attr[T]):
    """A parameter that LLVM's node has too, as `llvm_key`. `absent` is LLVM's text where it has no value."""

    def __init__(self, llvm_key: str, kind: AttrKind[Any], default: Any, absent: str, **options: Any) -> None:
        super().__init__(options.pop("key", ""), kind, default, **options)
        self.llvm_key, self.absent = llvm_key, absent

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.key = name, self.key or camel_case(name)
        self.llvm_key = self.llvm_key or self.key


class DINode(Record):
    """Becomes a node of the class `llvm_class`, with a field for each of its `Part`s."""

    llvm_class: ClassVar[str] = ""
    tags: ClassVar[str] = ""  # the DWARF tags that LLVM allows for this class, without `DW_TAG_`
    # The parameters that MLIR 22 requires and later generations leave out, with their defaults.
    implied: ClassVar[tuple[tuple[str, Attribute], ...]] = ()
    offset: int | None = None  # where its text starts

    def __init__(self, **values: Attribute) -> None:
        super().__init__(**dict(self.implied) | values)

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        made = super().from_parameters(raw)
        made.offset = raw.offset
        return made

    @property
    def is_distinct(self) -> bool:
        return False

    def parts(self) -> list[Part[Any]]:
        return [field for field in self._fields.values() if isinstance(field, Part)]

    def faults(self) -> Iterator[str]:
        """What LLVM would refuse, or crash on. MLIR allows these in an attribute that is never translated."""
        tag = self.properties.get("tag")
        if self.tags and str(tag).removeprefix("DW_TAG_") not in self.tags.split():
            choices = one_of([f"DW_TAG_{name}" for name in self.tags.split()])
            yield f"the tag of #{self.mnemonic} must be {choices}"

    def further_parts(self) -> list[str]:
        """LLVM's text for what no `Part` stands for."""
        return []

    def __eq__(self, other: object) -> bool:
        if self is other or (isinstance(other, DINode) and self.properties is other.properties):
            return True
        equal = super().__eq__(other)
        if equal and isinstance(other, DINode):
            # Equal nodes now share their properties, or comparing two copies of a graph would take exponential time.
            other.properties = self.properties
        return equal

    __hash__ = Record.__hash__


class DIScope(DINode):
    pass


class DILocalScope(DIScope):
    """A function, or a block inside one."""


class DIType(DIScope):
    pass


class DIVariable(DINode):
    pass


class Recursive(DINode):
    """With a `rec_id`, it may be mentioned inside itself by an attribute with that id and `is_rec_self`."""

    rec_id = Attr[Distinct | None]("recId", IDENTITY, None)
    is_rec_self = Attr[bool]("isRecSelf", BOOL, False)


class Emission(
    Keyword,
    spell={"NONE": "None", "FULL": "Full", "LINES": "LineTablesOnly", "DIRECTIVES": "DebugDirectivesOnly"},
):
    NONE, FULL, LINES, DIRECTIVES = range(4)


class NameTable(Keyword, spell={"DEFAULT": "Default", "GNU": "GNU", "NONE": "None", "APPLE": "Apple"}):
    DEFAULT, GNU, NONE, APPLE = range(4)


class FlagSet(AttrKind[int]):
    """`"A|B"`, held as its bits. `names` has a word for each bit from the lowest, and `-` for one with none."""

    description = "flags with | between them"

    def __init__(self, names: str, **others: int) -> None:
        self._bits = {name: 1 << bit for bit, name in enumerate(names.split()) if name != "-"}
        self._known = self._bits | others

    def read(self, raw: Attribute) -> int:
        if type(raw) is int:
            return raw
        words = raw.positional if isinstance(raw, Parameters) and not raw.name and not raw.named else [raw]
        if not all(isinstance(word, Word | str) for word in words):
            raise self.mismatch(raw)
        bits = 0
        for name in map(str.strip, "|".join(map(str, words)).split("|")):
            if name not in self._known:
                hint = did_you_mean(name, self._known)
                raise Problem(f"there is no flag '{brief(name)}'", code="unknown-case", hint=hint)
            bits |= self._known[name]
        return bits

    def write(self, value: int) -> str:
        return spell("|".join([name for name, bit in self._bits.items() if value & bit]))


NODE_FLAGS = FlagSet(
    """Private Protected FwdDecl AppleBlock ReservedBit4 Virtual Artificial Explicit Prototyped
    ObjcClassComplete ObjectPointer Vector StaticMember LValueReference RValueReference ExportSymbols
    SingleInheritance - IntroducedVirtual BitField NoReturn - TypePassByValue TypePassByReference EnumClass
    Thunk NonTrivial BigEndian LittleEndian AllCallsDescribed""",
    Zero=0,
    Bit0=1,
    Bit1=2,
    Public=3,
    MultipleInheritance=1 << 16,  # MLIR gives all three kinds of inheritance one bit
    VirtualInheritance=1 << 16,
)
SUBPROGRAM_FLAGS = FlagSet(
    "Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram Deleted - ObjCDirect"
)
DEFINITION, OPTIMIZED = 8, 16


class OneOf(AttrKind[Any]):
    """An attribute of one of some `Record` classes or, with `integers`, an integer."""

    def __init__(self, description: str, *records: type[Record], integers: bool = False) -> None:
        self.description, self._records, self._integers = description, records, integers

    def read(self, raw: Attribute) -> Any:
        if self._integers and type(raw) is int:
            raw = IntegerAttr(raw)
        if self._integers and isinstance(raw, IntegerAttr):
            return raw
        found = raw
        if isinstance(raw, Parameters):
            found = raw.record or self._convert(raw)
        if not isinstance(found, self._records):
            raise self.mismatch(raw)
        return found

    def _convert(self, raw: Parameters) -> Attribute:
        dialect, _, mnemonic = raw.name.partition(".")
        record = llvm.find_record(mnemonic) if dialect == "llvm" else None
        return record.attr_kind.read(raw) if record else raw


def text(llvm_key: str = "", *, required: bool = False, absent: str = "", **options: Any) -> Part[str]:
    return Part(llvm_key, STRING, REQUIRED if required else "", absent, **options)


def number(llvm_key: str = "", bits: int = 32, *, required: bool = False, absent: str = "") -> Part[int]:
    return Part(llvm_key, Int(None, range(1 << bits)), REQUIRED if required else 0, absent)


def truth(llvm_key: str = "", *, required: bool = False) -> Part[bool]:
    return Part(llvm_key, BOOL, REQUIRED if required else False, "false")


def part(
    kind: AttrKind[T] | type[T],
    llvm_key: str = "",
    *,
    required: bool = False,
    absent: str = "",
    **options: Any,
) -> Part[T | None]:
    return Part(llvm_key, kind_of(kind), REQUIRED if required else None, absent, **options)


def nodes(element: AttrKind[Any], llvm_key: str = "", *, absent: str = "") -> Part[tuple[Any, ...]]:
    return Part(llvm_key, Several(element), (), absent)
