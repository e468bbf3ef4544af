"""`getelementptr` on constants, and what arithmetic can tell about an address before it is known."""

from __future__ import annotations

from collections.abc import Sequence

from translator.ir.data_layout import DataLayout, is_sized
from translator.ir.types import I8, ArrayType, IntType, PointerType, StructType, Type, VectorType
from translator.lowering import constants
from translator.lowering.constants import Constant, SymbolAddress, repeated_lane
from translator.lowering.folding.expressions import Expression, expression, operands_of
from translator.lowering.folding.folder import Folder, resize_integer


def _guarantees(flags: str) -> set[str]:
    return {*flags.split(), *["nusw"] * ("inbounds" in flags)}


def _spell(guarantees: set[str]) -> str:
    strongest = "inbounds" if "inbounds" in guarantees else "nusw"
    return " ".join(word for word in (strongest, "nuw") if word in guarantees)


def _is_scalable(type: Type) -> bool:
    if isinstance(type, StructType):
        return any(map(_is_scalable, type.fields))
    return _is_scalable(type.element) if isinstance(type, ArrayType) else getattr(type, "scalable", False)


def _parts(element: Type, indices: Sequence[Constant]) -> list[Type]:
    """What each index picks. The first picks an element, as from an array; each further one, a part of the last."""
    parts = [element]
    for index in indices[1:]:
        container = parts[-1]
        if isinstance(container, StructType):
            field = (repeated_lane(index) if isinstance(index.type, VectorType) else index) or index
            parts.append(container.fields[field.signed])
        else:
            assert isinstance(container, ArrayType | VectorType)
            parts.append(container.element)
    return parts


def _offset(element: Type, indices: Sequence[Constant], layout: DataLayout) -> int | None:
    if not is_sized(element) or not all(isinstance(index.value, int) for index in indices):
        return None
    offset, container = 0, None
    for part, index in zip(_parts(element, indices), indices, strict=True):
        if isinstance(container, StructType):
            offset += layout.offset(container, index.signed)
        else:
            offset += index.signed * layout.size(part)
        container = part
    return offset


def _step(pointer: Constant, layout: DataLayout) -> int | None:
    """The bytes that a `getelementptr` adds to its base, if that is a plain number."""
    if isinstance(pointer, Expression) and pointer.element and isinstance(pointer.type, PointerType):
        return _offset(pointer.element, pointer.operands[1:], layout)
    return None


def strip_offsets(pointer: Constant, layout: DataLayout, inbounds_only: bool = False) -> tuple[Constant, int]:
    """The pointer as a base and a number of bytes."""
    total = 0
    while isinstance(pointer, Expression) and (step := _step(pointer, layout)) is not None:
        if inbounds_only and "inbounds" not in pointer.flags:
            break
        pointer, total = pointer.operands[0], total + step
    return pointer, total


def address(
    element: Type, base: Constant, indices: Sequence[Constant], flags: str, type: Type, folder: Folder
) -> Constant | None:
    if _is_scalable(element):
        return None
    if not indices:
        return base
    if base.is_undefined:
        return Constant(type, base.value)
    layout = folder.layout
    index_type = IntType(layout.index_bits(type))
    resized = [
        index
        if isinstance(container, StructType)
        else resize_integer(index, index.type.with_scalar(index_type), folder, "sext")
        for container, index in zip([None, *_parts(element, indices)], indices, strict=False)
    ]
    widened = [index for index in resized if index] if all(resized) else indices
    if all(index.is_zero or index.is_undefined for index in widened):
        return base if base.type is type else constants.splat(type, base)
    offset = _offset(element, widened, layout) if isinstance(type, PointerType) else None
    if offset is None:
        return expression("getelementptr", type, base, *widened, flags=flags, element=element)
    return _offset_from(base, constants.integer(index_type, offset), _guarantees(flags), layout)


def _offset_from(
    base: Constant, first: Constant, guarantees: set[str], layout: DataLayout
) -> Constant | None:
    """The canonical form of a constant offset: in bytes, from the innermost base, with all that it implies."""
    type, total = base.type, first
    assert isinstance(type, PointerType)
    while isinstance(base, Expression) and base.element:
        guarantees &= _guarantees(base.flags)
        if (step := _step(base, layout)) is None:
            break
        exact = total.signed + constants.integer(total.type, step).signed
        base, total = base.operands[0], constants.integer(total.type, exact)
        if total.signed != exact and "inbounds" not in guarantees:
            guarantees.discard("nusw")
    start = 0 if base.is_zero else next((each.value for each in operands_of(base, "inttoptr")), None)
    is_number = isinstance(start, int) and (base.is_zero or start % (1 << layout.pointer_bits(type)))
    if isinstance(start, int) and is_number and type.space not in layout.non_integral:
        width = total.type.bits  # an offset never carries into the bits above those of an index
        bits = start >> width << width | (start + total.signed) % (1 << width)
        number = constants.integer(IntType(layout.pointer_bits(type)), bits)
        return constants.zero(type) if number.is_zero else expression("inttoptr", type, number, is_cast=True)
    if total.is_zero:
        return base
    held = base.holds if isinstance(base, SymbolAddress) and not base.nullable else None
    if held and is_sized(held) and 0 <= total.signed <= layout.stored_size(held):
        guarantees |= _guarantees("inbounds")
    if "nusw" in guarantees and total.signed >= 0:
        guarantees.add("nuw")
    return expression("getelementptr", type, base, total, flags=_spell(guarantees), element=I8)


def distance(left: Constant, right: Constant, folder: Folder) -> Constant | None:
    """The difference of two addresses, as integers, within one symbol."""
    pointers = [*operands_of(left, "ptrtoint", "ptrtoaddr"), *operands_of(right, "ptrtoint", "ptrtoaddr")]
    if len(pointers) != 2:
        return None
    layout = folder.layout
    (a, a_offset), (b, b_offset) = (strip_offsets(pointer, layout) for pointer in pointers)
    if not isinstance(a, SymbolAddress) or not a.same_as(b):
        return None
    span = 1 << layout.index_bits(a.type)
    return constants.integer(left.type, a_offset % span - b_offset % span)


def _alignment(symbol: SymbolAddress, layout: DataLayout) -> int:
    if symbol.kind == "func":
        own = symbol.alignment if layout.functions_keep_alignment else None
        return max(layout.function_alignment, own or 1)
    if symbol.alignment or not symbol.holds or not is_sized(symbol.holds):
        return symbol.alignment or 1
    required, preferred = layout.alignments(symbol.holds)
    if not symbol.is_final:
        return required
    return max(preferred, 16) if layout.stored_size(symbol.holds) > 16 else preferred


def _known_bits(value: Constant, layout: DataLayout) -> tuple[int, int]:
    """A mask of the bits that are known, and their values."""
    if isinstance(value.value, int):
        return -1, value.value
    if isinstance(value, SymbolAddress):
        return _alignment(value, layout) - 1, 0
    if not isinstance(value, Expression) or isinstance(value.operands[0].type, VectorType):
        return 0, 0
    inner = value.operands[0]
    known, bits = _known_bits(inner, layout)
    if value.opcode in ("ptrtoint", "inttoptr", "trunc"):
        width = inner.type.bits or layout.pointer_bits(inner.type)
        return known | -1 << width, bits & (1 << width) - 1
    if (step := _step(value, layout)) is not None:
        other_known, other = -1, step
    elif value.opcode in ("add", "sub", "xor"):
        other_known, other = _known_bits(value.operands[1], layout)
    else:
        return 0, 0
    known &= other_known
    if value.opcode == "xor":
        return known, (bits ^ other) & known
    known &= ~(known + 1)  # above the first unknown bit, a carry may change any
    return known, (bits - other if value.opcode == "sub" else bits + other) & known


def mask_address(left: Constant, right: Constant, folder: Folder) -> Constant | None:
    """`and`, where alignment shows that it changes nothing or leaves only known bits."""
    layout, every = folder.layout, (1 << left.type.bits) - 1
    (a_known, a_ones), (b_known, b_ones) = _known_bits(left, layout), _known_bits(right, layout)
    a_zeros, b_zeros = a_known & ~a_ones, b_known & ~b_ones
    if (b_ones | a_zeros) & every == every:
        return left
    if (a_ones | b_zeros) & every == every:
        return right
    if (a_zeros | b_zeros | a_ones & b_ones) & every == every:
        return constants.integer(left.type, a_ones & b_ones)
    for number, mask in ((left, right), (right, left)):
        for symbol in operands_of(number, "ptrtoint", "ptrtoaddr"):
            if isinstance(symbol, SymbolAddress) and isinstance(mask.value, int):
                # Here alone, LLVM takes a function to lie at a multiple of four unless the layout says.
                is_guessed = symbol.kind == "func" and not layout.function_alignment
                if mask.value < (4 if is_guessed else _alignment(symbol, layout)):
                    return constants.zero(left.type)
    return None
