"""Stack slots, addresses, loads and stores."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from translator.dialects.llvm import llvm
from translator.dialects.llvm.instructions.orderings import (
    ATOMIC_VALUE,
    AtomicOrdering,
    HasSyncScope,
    check_ordering,
)
from translator.dialects.llvm.metadata.access import Dereferenceable, HasAccessMetadata
from translator.dialects.llvm.metadata.nodes import LateRecord, tuple_node
from translator.dialects.llvm.module.named_barriers import LDS, as_bytes
from translator.ir.attributes import Attribute
from translator.ir.operation import LiteralOperand, Op, Value
from translator.ir.types import (
    I32,
    I64,
    PTR,
    ArrayType,
    PointerType,
    StructType,
    TargetType,
    Type,
    TypeSet,
    VectorType,
    is_storable,
)
from translator.ir.typesets import INTEGER, INTEGERS, POINTER, POINTERS
from translator.lowering.constants import Constant, i32
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
from translator.opdef.fields import Attr, attr, flag, operand, optional_attr, result, variadic_operand
from translator.opdef.keywords import Flags
from translator.opdef.kinds import INT32_ARRAY, TYPE, Int
from translator.opdef.shape_checks import storage_hint
from translator.support.problems import Problem, brief, counted
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader
from translator.targets import Target
from translator.targets.releases import LLVM_22

if TYPE_CHECKING:
    from translator.dialects.llvm.metadata.ranges import ConstantRange

_SHARED_BY_THREADS = tuple(map(PointerType, (0, 1, 3, 7)))  # PTX: generic, global, shared, cluster
DYNAMIC_INDEX = -(1 << 31)  # among a getelementptr's constant indices, it stands for the next operand
_CONSTANT_INDEX = Int(None, range(DYNAMIC_INDEX + 1, -DYNAMIC_INDEX))


def _has_size(type: Type) -> bool:
    if isinstance(type, StructType):
        return not type.opaque and all(map(_has_size, set(type.fields)))
    return _has_size(type.element) if isinstance(type, ArrayType) else is_storable(type)


def _fits_in_memory(type: Type) -> bool:
    if isinstance(type, TargetType):
        return type.name.startswith("spirv.") or type.name == "aarch64.svcount"
    return bool(type.llvm) and _has_size(type)


IN_MEMORY = TypeSet("a type that has a size and can be kept in memory", _fits_in_memory)


class _Alignment(Int):
    """In bytes. Zero, like no alignment at all, leaves it to the data layout."""

    def read(self, raw: Attribute) -> int:
        value = super().read(raw)
        if not 0 <= value <= 1 << 32 or value.bit_count() > 1:
            hint = "use a power of two, up to 4294967296"
            raise Problem(f"{value} is no alignment", code="out-of-range", hint=hint)
        return value


class HasAlignment(LoweredOp):
    alignment = optional_attr("alignment", _Alignment(I64))

    @property
    def alignment_suffix(self) -> str:
        return f", align {self.alignment}" if self.alignment else ""


@llvm.op("alloca")
class Alloca(HasAlignment):
    """Room on the stack for a number of elements. From Python, that is 1 by default."""

    syntax = "{inalloca} {count} x {element} {attrs} : {signature}"
    count = operand(INTEGER)
    element = attr("elem_type", TYPE)
    inalloca = flag("inalloca")
    res = result(POINTER)
    positional, number_types = "element count?", {"count": I32}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import imply_result

        given.setdefault("count", LiteralOperand(I32, 1))
        is_amd = draft.target and draft.target.chip.vendor == "amd"
        imply_result(draft, given, PointerType(5) if is_amd else PTR)

    def verify(self) -> Iterator[Problem]:
        if self.element not in IN_MEMORY:
            message = f"the element must be {IN_MEMORY}, not {brief(self.element)}"
            yield Problem(message, code="type-mismatch", hint=storage_hint(self.element))

    def lower(self, ir: Emitter) -> Value:
        pointer = self.res.type
        assert isinstance(pointer, PointerType)
        if target := ir.target:
            from translator.dialects.llvm.instructions.memory_checks import check_stack

            body = ir.body
            is_static = ir.constant(self.count) is not None and any(
                body.block is region.blocks[0] for region in body.owner.regions
            )
            for problem in check_stack(ir.module, target, pointer.space, is_static=is_static):
                ir.report(problem)
        room = f"{'inalloca ' * self.inalloca}{self.element.llvm}, {ir.typed(self.count)}"
        return ir.instruction(pointer, f"alloca {room}{self.alignment_suffix}, addrspace({pointer.space})")


class NoWrap(Flags, separator="|", stored_as="i32", spell={"INBOUNDS_NUW": "inbounds|nuw"}):
    """`inbounds` implies `nusw`; `inbounds_flag` is the rest of it, and never stands alone."""

    NONE, INBOUNDS_FLAG, NUSW, INBOUNDS, NUW, INBOUNDS_NUW = 0, 1, 2, 3, 4, 7


class _Indices(Element):
    """`%i, 0, %j`: the values are operands, and one attribute holds the integers and the places of the values."""

    placed = ("dynamic_indices", "constant_indices")

    def read(self, reader: OpReader) -> bool:
        cursor, values = reader.cursor, list[Value]()

        def index() -> int:
            if value := reader.optional_value():
                values.append(value)
                return DYNAMIC_INDEX
            raw = cursor.optional("short")
            if raw is None:
                raise cursor.unexpected("an integer or a %value")
            return _CONSTANT_INDEX.read(raw)

        indices = [] if cursor.sees("]") else cursor.separated(index)
        reader.draft.attributes["rawConstantIndices"] = tuple(indices)
        reader.draft.values["dynamic_indices"] = values
        return True

    def write(self, op: Op, writer: Writer) -> str:
        assert isinstance(op, GetElementPointer)
        return ", ".join([str(each) if isinstance(each, int) else writer.value(each) for each in op.indices])


class _InRange(Element):
    """Skips main's `inrange <...>`, a promise that only lets the optimiser split virtual tables."""

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept("inrange"):
            reader.cursor.parse("short")
        return True

    def write(self, op: Op, writer: Writer) -> str:
        return ""


@llvm.op("getelementptr")
class GetElementPointer(LoweredOp):
    """The address of an element or of a part of one. From Python, `indices` may mix integers and values."""

    syntax = "{in_range} ({no_wrap})? {in_range} {base}[{index_list}] {attrs} : {signature}, {element}"
    literal_fields, indexed_by = "constant_indices", "rawConstantIndices"
    index_list, in_range = _Indices(), _InRange()
    base, dynamic_indices = operand(POINTERS), variadic_operand(INTEGERS)
    constant_indices = attr("rawConstantIndices", INT32_ARRAY)
    element = attr("elem_type", TYPE)
    no_wrap = attr("noWrapFlags", NoWrap, default=NoWrap.NONE)
    res = result(POINTERS)
    positional = "base indices element"
    build_arguments = {"indices": "Sequence[Value | int]", "dynamic_indices": None, "constant_indices": None}

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import imply_result, listed

        if given.get("constant_indices") is None:
            indices = listed(given.pop("indices", None) or given.get("dynamic_indices"))
            given["constant_indices"] = [
                _CONSTANT_INDEX.read(each) if isinstance(each, int) else DYNAMIC_INDEX for each in indices
            ]
            given["dynamic_indices"] = [each for each in indices if not isinstance(each, int)]
        base, *values = given.get("base"), *listed(given.get("dynamic_indices"))
        if isinstance(base, Value) and all(isinstance(each, Value) for each in values):
            imply_result(draft, given, _address_type(base, values))

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        if draft.attributes.pop("inbounds", None):  # MLIR 20 has only this flag
            draft.attributes["noWrapFlags"] = NoWrap.INBOUNDS
        draft.attributes.pop("inrange", None)

    @property
    def prints_generic(self) -> bool:  # type: ignore[override]
        """MLIR 22's custom form needs an index."""
        return not self.constant_indices

    @property
    def indices(self) -> list[int | Value]:
        values = iter(self.dynamic_indices)
        return [next(values) if index == DYNAMIC_INDEX else index for index in self.constant_indices]

    def verify(self) -> Iterator[Problem]:
        indices, values, element = self.constant_indices, self.dynamic_indices, self.element
        places, given = indices.count(DYNAMIC_INDEX), len(values)
        if places != given:
            message = f"'rawConstantIndices' has places for {counted(places, 'value')}, not {given}"
            raise Problem(message, code="operand-count")
        if self.no_wrap and self.no_wrap & NoWrap.INBOUNDS == NoWrap.INBOUNDS_FLAG:
            yield Problem("inbounds_flag cannot stand alone", hint="use inbounds", at="inbounds_flag")
        if not element.llvm or (indices and not _has_size(element)):
            message = f"the element must be an LLVM type that has a size, not {brief(element)}"
            raise Problem(message, code="type-mismatch", hint=storage_hint(element))
        part = element
        for place, index in enumerate(indices[1:], 1):
            part = _step_into(part, index, place)
        address = _address_type(self.base, values)
        if self.res.type is not address:
            message = f"the result is {address}, although the text says {self.res.type}"
            yield Problem(message, code="type-mismatch", level="warning")

    def verifies_literals(self) -> bool:
        return len(self.constant_indices) > 1  # the first index may be anything

    def lower(self, ir: Emitter) -> Value:
        values = iter(self.dynamic_indices)
        indices = [_index_value(index, values) for index in self.constant_indices]
        flags = str(self.no_wrap).replace("|", " ") if self.no_wrap else ""
        element = self.element
        if self.base.type.scalar is LDS and as_bytes(element) is not element and ir.release is not LLVM_22:
            element = as_bytes(element)
        return ir.address(element, self.base, indices, _address_type(self.base, self.dynamic_indices), flags)


def _index_value(index: object, values: Iterator[Value]) -> Value:
    if not isinstance(index, int):  # it stands for any index of the op's family; see `indexed_by`
        return Constant(I32, str(index))
    return next(values) if index == DYNAMIC_INDEX else i32(index)


def _address_type(base: Value, indices: Sequence[Value]) -> Type:
    """The base's pointer type, with as many lanes as any operand has."""
    pointer = base.type.scalar
    if not indices:
        return base.type
    lanes = {each.type.with_scalar(pointer) for each in (base, *indices)} - {pointer}
    if len(lanes) > 1:
        raise Problem("its vector operands differ in length", code="type-mismatch")
    return lanes.pop() if lanes else pointer


def _step_into(type: Type, index: int, place: int) -> Type:
    if isinstance(type, ArrayType | VectorType):
        return type.element
    if not isinstance(type, StructType):
        hint = "the first index steps over whole elements, and each further one goes a level deeper"
        raise Problem(f"index {place} leads into {brief(type)}, which has no parts", hint=hint)
    if index == DYNAMIC_INDEX:
        message = f"index {place} picks a field of a struct, so it must be an integer, not a %value"
        raise Problem(message, code="not-constant")
    if not 0 <= index < len(type.fields):
        message = f"index {place} is {index}, but {brief(type)} has {counted(len(type.fields), 'field')}"
        raise Problem(message, code="out-of-range")
    return type.fields[index]


class Access(HasAlignment, HasSyncScope, HasAccessMetadata):
    """An op that reads or writes memory through a pointer."""

    volatile = flag("volatile_")

    def check_on_chip(
        self, ir: Emitter, address: Value, moved: Type, *, is_atomic: bool, writes: bool
    ) -> None:
        """Plain accesses do not ask for the chip, so that their lowering can serve every module."""
        pointer = address.type
        assert isinstance(pointer, PointerType)
        if (is_atomic or pointer not in _SHARED_BY_THREADS) and (target := ir.target):
            from translator.dialects.llvm.instructions.memory_checks import check_atomic, check_space

            for problem in check_space(target, pointer.space, writes=writes):
                ir.report(problem)
            for problem in check_atomic(ir.module, target, moved, self.alignment) if is_atomic else ():
                ir.report(problem)


class Transfer(Access):
    """A load or a store."""

    legal_orderings: ClassVar[Sequence[AtomicOrdering]]
    ordering = attr("ordering", AtomicOrdering, default=AtomicOrdering.NOT_ATOMIC)
    nontemporal, invariant_group = flag("nontemporal"), flag("invariantGroup")

    def check_atomic(self, moved: Type) -> Iterator[Problem]:
        if not self.ordering:
            if self.syncscope is not None:
                yield Problem("only an atomic access has a syncscope", at="syncscope")
            return
        if moved not in ATOMIC_VALUE:
            yield Problem(f"an atomic access takes {ATOMIC_VALUE}, not {brief(moved)}", code="type-mismatch")
        yield from check_ordering("its ordering", self.ordering, self.legal_orderings)
        if self.alignment is None:
            hint = f"add {{alignment = {moved.bits // 8 or 8} : i64}}"
            yield Problem("an atomic access must state its alignment", code="missing-attribute", hint=hint)

    def needs_ptx_scope(self, target: Target) -> bool:
        return target.chip.sm >= 70 and self.operands[-1].type in _SHARED_BY_THREADS

    def _atomic_suffix(self, ir: Emitter, moved: Type) -> str:
        target = ir.target
        if (
            target
            and target.chip.vendor == "nvidia"
            and target.chip.sm < 70
            and self.ordering > AtomicOrdering.MONOTONIC
        ):
            message = f"{target} has no loads or stores with the ordering {self.ordering}"
            hint = "use monotonic and an llvm.fence, or sm_70 or later"
            ir.report(Problem(message, code="wrong-chip", hint=hint, at=str(self.ordering)))
        suffix = self.synchronisation(ir, self.ordering)
        if self.alignment:
            return suffix
        # LLVM's parser fills in the layout's alignment only for plain accesses.
        return f"{suffix}, align {ir.module.layout.alignments(moved)[0]}"

    def spell(self, ir: Emitter, opcode: str, moved: Type, operands: str) -> str:
        self.check_on_chip(
            ir, self.operands[-1], moved, is_atomic=bool(self.ordering), writes=opcode == "store"
        )
        text = f"{opcode} {'atomic ' * bool(self.ordering)}{'volatile ' * self.volatile}{operands}"
        if self.ordering:
            text += self._atomic_suffix(ir, moved)
        text += self.alignment_suffix + self.metadata_suffix(ir)
        if self.nontemporal:
            text += f", !nontemporal {tuple_node(ir.module, ['i32 1'])}"
        return text + _marker(ir, "invariant.group", self.invariant_group)


def _marker(ir: Emitter, name: str, present: bool) -> str:
    return f", !{name} {tuple_node(ir.module, [])}" if present else ""


_ATOMIC = "(atomic (syncscope({syncscope}))? {ordering})?"
_ONE_WAY = (AtomicOrdering.UNORDERED, AtomicOrdering.MONOTONIC, AtomicOrdering.SEQ_CST)


@llvm.op("load")
class Load(Transfer):
    """Read a value from memory."""

    syntax = (
        "{volatile} {address} " + _ATOMIC + " {invariant} {invariant_group}"
        " (dereferenceable {dereferenceable})? {attrs} : {address.type} -> {res.type}"
    )
    legal_orderings = sorted([*_ONE_WAY, AtomicOrdering.ACQUIRE])
    address = operand(POINTER)
    invariant, noundef = flag("invariant"), flag("noundef")
    dereferenceable = optional_attr("dereferenceable", Dereferenceable)
    bounds: Attr[ConstantRange | None] = optional_attr("range", LateRecord("constant_range"))
    res = result(IN_MEMORY)

    def verify(self) -> Iterator[Problem]:
        yield from self.check_atomic(self.res.type)
        if self.dereferenceable:
            yield from self.dereferenceable.check(self.res.type)
        if self.bounds and self.bounds.type is not self.res.type.scalar:
            message = f"its range is of {self.bounds.type}, but it loads {brief(self.res.type)}"
            yield Problem(message, code="type-mismatch", at="range")

    def lower(self, ir: Emitter) -> Value:
        text = self.spell(ir, "load", self.res.type, f"{self.res.type.llvm}, {ir.typed(self.address)}")
        text += _marker(ir, "invariant.load", self.invariant) + _marker(ir, "noundef", self.noundef)
        if self.dereferenceable:
            text += self.dereferenceable.metadata_suffix(ir)
        if self.bounds and self.bounds.text:
            ends = [f"{self.bounds.type.llvm} {end}" for end in self.bounds.bounds]
            text += f", !range {tuple_node(ir.module, ends)}"
        return ir.instruction(self.res.type, text)


@llvm.op("store")
class Store(Transfer):
    """Write a value to memory."""

    syntax = "{volatile} {value}, {address} " + _ATOMIC + " {invariant_group} {attrs} : {value,address.type}"
    legal_orderings = sorted([*_ONE_WAY, AtomicOrdering.RELEASE])
    value, address = operand(IN_MEMORY), operand(POINTER)

    def verify(self) -> Iterator[Problem]:
        return self.check_atomic(self.value.type)

    def lower(self, ir: Emitter) -> None:
        ir.statement(self.spell(ir, "store", self.value.type, ir.typed(self.value, self.address)))
