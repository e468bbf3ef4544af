"""Later generations' short forms of the module flags that say how strictly buffers check their bounds."""

from __future__ import annotations

from typing import ClassVar, Self

from translator.dialects.llvm.module_flags import MergeBehaviour, ModuleFlag
from translator.dialects.rocdl import rocdl
from translator.ir.attributes import IntegerAttr, Parameters
from translator.ir.keywords import Keyword
from translator.ir.types import I32


class _BoundsMode(Keyword):
    ANY, RELAXED, STRICT = range(3)


class _BoundsFlag(ModuleFlag):
    """It stands for a plain flag, and is printed as one, which MLIR 22 reads."""

    flag_key: ClassVar[str]

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        mode = IntegerAttr(int(_BoundsMode.attr_kind.read(raw)), I32)
        return cls(behavior=MergeBehaviour.MAX, key=cls.flag_key, value=mode)

    def __str__(self) -> str:
        return str(ModuleFlag(**self.properties))


@rocdl.record
class BufferBoundsFlag(_BoundsFlag, mnemonic="rocdl.buffer_oob_mode_flag"):
    flag_key = "amdgpu.buffer.oob.mode"


@rocdl.record
class TypedBufferBoundsFlag(_BoundsFlag, mnemonic="rocdl.tbuffer_oob_mode_flag"):
    flag_key = "amdgpu.tbuffer.oob.mode"
