"""The types of the nvgpu dialect. Where an op's text has one, it may leave out all before the `<`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Self

from translator.convert.types import SHARED_SPACE, address_space
from translator.dialects.higher import nvgpu
from translator.ir.attributes import Attribute, Parameters, spell
from translator.ir.memrefs import MemRefType
from translator.ir.operation import Op
from translator.ir.types import (
    F16,
    F32,
    I32,
    I64,
    PTR,
    DialectType,
    HandleType,
    NdVectorType,
    StructType,
    Type,
    TypeSet,
    VectorType,
)
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import Instance, Int
from translator.support.diagnostics import one_of
from translator.support.problems import Problem, brief
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

Convert = Callable[[Type], Type | None]
WGMMA_ROWS = 64  # of A and of the accumulator, in one instruction
_MEMREF = Instance(MemRefType, "a ranked memref")

COPY_TOKEN, BARRIER_TOKEN = (
    HandleType("!nvgpu.device.async.token", I32),
    HandleType("!nvgpu.mbarrier.token", I64),
)
nvgpu.add_type("device.async.token", COPY_TOKEN.read)
nvgpu.add_type("mbarrier.token", BARRIER_TOKEN.read)


class KeyedType(DialectType):
    """A type with `key = value` parameters. `keys` names them in the order in which the class takes them."""

    mnemonic: ClassVar[str]
    keys: ClassVar[tuple[str, ...]]
    required: ClassVar[int] = 1

    def spell(self, parameters: Mapping[str, object]) -> None:
        listed = ", ".join(f"{key} = {value}" for key, value in parameters.items())
        Type.__init__(self, f"!nvgpu.{self.mnemonic}<{listed}>")

    @classmethod
    def read(cls, body: Parameters) -> Self:
        given = {str(key): value for key, value in body.named.items()}
        if body.positional or not set(cls.keys[: cls.required]) <= set(given) <= set(cls.keys):
            message = f"!nvgpu.{cls.mnemonic} takes {', '.join(f'{key} = ...' for key in cls.keys)}"
            raise Problem(message, code="invalid-type")
        make: Callable[..., Self] = cls
        return make(*(given[key] for key in cls.keys if key in given))

    @classmethod
    def all(cls) -> TypeSet:
        return TypeSet(f"a !nvgpu.{cls.mnemonic}", lambda type: isinstance(type, cls))


class BarrierGroupType(KeyedType):
    """Some mbarriers in shared memory. It becomes a memref of them."""

    mnemonic, keys = "mbarrier.group", ("memorySpace", "num_barriers")

    def __init__(self, space: Attribute, count: Attribute = 1) -> None:
        self.count = Int(None, range(1, 1 << 15)).read(count)
        if address_space(space, None) != SHARED_SPACE:
            raise Problem(
                f"an mbarrier is in workgroup memory, not in {brief(spell(space))}", code="invalid-type"
            )
        self.memref = MemRefType([self.count], I64, None, SHARED_SPACE)
        self.spell({"memorySpace": spell(space)} | ({"num_barriers": self.count} if self.count > 1 else {}))

    def converted(self, convert: Convert) -> Type | None:
        return convert(self.memref)


# Each case has its number in CUDA's driver.
class TensorMapSwizzle(Keyword):
    NONE, SWIZZLE_32B, SWIZZLE_64B, SWIZZLE_128B = range(4)


class TensorMapPromotion(Keyword):
    NONE, L2PROMO_64B, L2PROMO_128B, L2PROMO_256B = range(4)


class TensorMapFill(Keyword):
    ZERO, NAN = range(2)


class TensorMapInterleave(Keyword):
    NONE, INTERLEAVE_16B, INTERLEAVE_32B = range(3)


class TensorMapType(KeyedType):
    """The address of a tensor map. `tensor` is the box in shared memory that one copy moves."""

    mnemonic, keys, required = (
        "tensormap.descriptor",
        ("tensor", "swizzle", "l2promo", "oob", "interleave"),
        5,
    )

    def __init__(
        self,
        tensor: Attribute,
        swizzle: Attribute = "none",
        l2promo: Attribute = "none",
        oob: Attribute = "zero",
        interleave: Attribute = "none",
    ) -> None:
        self.tensor, self.swizzle = _MEMREF.read(tensor), TensorMapSwizzle.attr_kind.read(swizzle)
        self.l2promo, self.oob = TensorMapPromotion.attr_kind.read(l2promo), TensorMapFill.attr_kind.read(oob)
        self.interleave = TensorMapInterleave.attr_kind.read(interleave)
        self.spell({key: getattr(self, key) for key in self.keys})

    def converted(self, convert: Convert) -> Type | None:
        return PTR


class MatrixDescriptorType(KeyedType):
    """The 64 bits with which wgmma finds the matrix `tensor` in shared memory."""

    mnemonic, keys = "warpgroup.descriptor", ("tensor",)

    def __init__(self, tensor: Attribute) -> None:
        self.tensor = _MEMREF.read(tensor)
        self.spell({"tensor": self.tensor})

    def converted(self, convert: Convert) -> Type | None:
        return I64


class AccumulatorType(KeyedType):
    """A matrix that the 128 threads of a warpgroup hold together. It becomes a struct of registers for each 64 rows."""

    mnemonic, keys = "warpgroup.accumulator", ("fragmented",)

    def __init__(self, fragmented: Attribute) -> None:
        self.matrix = Instance(NdVectorType, "a 2-D vector").read(fragmented)
        self.rows, self.columns, elements = self.matrix.sizes[0], self.matrix.sizes[-1], (F32, F16, I32)
        fits = self.rows in range(WGMMA_ROWS, 513, WGMMA_ROWS) and self.columns in range(8, 257, 8)
        if len(self.matrix.sizes) != 2 or not fits or self.matrix.element not in elements:
            message = (
                f"an accumulator has 64 to 512 rows by 64, and 8 to 256 columns by 8, of {one_of(elements)}"
            )
            raise Problem(message, code="invalid-type")
        register = VectorType(2, F16) if self.matrix.element is F16 else self.matrix.element
        self.fragment = StructType([register] * (self.columns * self.matrix.element.bits // WGMMA_ROWS))
        self.spell({"fragmented": self.matrix})

    def converted(self, convert: Convert) -> Type | None:
        return StructType([self.fragment] * (self.rows // WGMMA_ROWS))


for _type in (BarrierGroupType, TensorMapType, MatrixDescriptorType, AccumulatorType):
    nvgpu.add_type(_type.mnemonic, _type.read)


class ShortType(Element):
    """The type of a field, in full or as its parameters alone."""

    def __init__(self, name: str, type: type[KeyedType]) -> None:
        self._name, self._type = name, type

    def read(self, reader: OpReader) -> bool:
        cursor = reader.cursor
        reader.draft.types[self._name] = [
            self._type.read(cursor.parse("short")) if cursor.sees("<") else cursor.type()
        ]
        return True

    def write(self, op: Op, writer: Writer) -> str:
        value: Any = getattr(op, self._name)
        return str(value.type)
