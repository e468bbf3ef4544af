"""The enums that ops' fields hold. Each prints as its MLIR spelling, which the builder takes as well."""

from translator.dialects.llvm.arithmetic import FloatPredicate, IntPredicate
from translator.dialects.llvm.atomics import AtomicOperation
from translator.dialects.llvm.comdats import ComdatSelection
from translator.dialects.llvm.flags import FastMath, Overflow
from translator.dialects.llvm.global_syntax import ThreadLocalMode
from translator.dialects.llvm.inline_asm import AsmDialect
from translator.dialects.llvm.intr_constrained import FloatExceptions, RoundingMode
from translator.dialects.llvm.linkage import (
    CallingConvention,
    FramePointer,
    Linkage,
    TailCall,
    UnnamedAddr,
    UnwindTable,
    Visibility,
)
from translator.dialects.llvm.memory import NoWrap
from translator.dialects.llvm.orderings import AtomicOrdering
from translator.dialects.nvvm.barrier import BarrierReduction
from translator.dialects.nvvm.cluster import CancelQuery
from translator.dialects.nvvm.cp_async import CacheModifier
from translator.dialects.nvvm.cp_async_bulk_tensor import LoadMode, StoreMode, TensorReduction
from translator.dialects.nvvm.execution import GridAction, RegisterAction
from translator.dialects.nvvm.fence import MemoryOrder, Proxy, SharedSpace
from translator.dialects.nvvm.fragments import IntegerOverflow, Layout, MmaType
from translator.dialects.nvvm.ldmatrix import TileElement
from translator.dialects.nvvm.mma import BitOperation, WarpMmaKind
from translator.dialects.nvvm.mma_block_scale import MmaScaleCount, MmaScaleFormat
from translator.dialects.nvvm.ordering import MemoryScope
from translator.dialects.nvvm.packed_bytes import PermuteMode, Signedness
from translator.dialects.nvvm.prefetch import CacheLevel, EvictionPriority
from translator.dialects.nvvm.rounding import Rounding, Saturation
from translator.dialects.nvvm.tcgen05_ld_st import LoadReduction, TransferShape
from translator.dialects.nvvm.tcgen05_memory import (
    CopyMulticast,
    CopyShape,
    FencePlace,
    PaddedFormat,
    TransferDirection,
)
from translator.dialects.nvvm.tcgen05_mma import BlockScaleKind, Collector, CollectorBuffer, MmaKind, Scaling
from translator.dialects.nvvm.tensormap import TensorMapField
from translator.dialects.nvvm.types import CtaGroup
from translator.dialects.nvvm.warp import MatchKind, ReduxKind, ShuffleKind, VoteKind
from translator.dialects.nvvm.wgmma import GroupMmaType, InputScale, OutputScale
from translator.dialects.nvvm.wmma import WmmaFragment
from translator.dialects.rocdl.access import Gfx12AtomicPolicy, Gfx12Policy, Gfx942Policy, PreGfx12Policy
from translator.dialects.rocdl.formats import MatrixFormat
from translator.dialects.rocdl.mfma import MfmaLanePattern, MfmaNegation
from translator.dialects.rocdl.sync import InstructionKinds
from translator.dialects.rocdl.wmma import WmmaModifier, WmmaScaleFormat, WmmaScaleRow

__all__ = [
    "AsmDialect",
    "AtomicOperation",
    "AtomicOrdering",
    "BarrierReduction",
    "BitOperation",
    "BlockScaleKind",
    "CacheLevel",
    "CacheModifier",
    "CallingConvention",
    "CancelQuery",
    "Collector",
    "CollectorBuffer",
    "ComdatSelection",
    "CopyMulticast",
    "CopyShape",
    "CtaGroup",
    "EvictionPriority",
    "FastMath",
    "FencePlace",
    "FloatExceptions",
    "FloatPredicate",
    "FramePointer",
    "Gfx12AtomicPolicy",
    "Gfx12Policy",
    "Gfx942Policy",
    "GridAction",
    "GroupMmaType",
    "InputScale",
    "InstructionKinds",
    "IntPredicate",
    "IntegerOverflow",
    "Layout",
    "Linkage",
    "LoadMode",
    "LoadReduction",
    "MatchKind",
    "MatrixFormat",
    "MemoryOrder",
    "MemoryScope",
    "MfmaLanePattern",
    "MfmaNegation",
    "MmaKind",
    "MmaScaleCount",
    "MmaScaleFormat",
    "MmaType",
    "NoWrap",
    "OutputScale",
    "Overflow",
    "PaddedFormat",
    "PermuteMode",
    "PreGfx12Policy",
    "Proxy",
    "ReduxKind",
    "RegisterAction",
    "Rounding",
    "RoundingMode",
    "Saturation",
    "Scaling",
    "SharedSpace",
    "ShuffleKind",
    "Signedness",
    "StoreMode",
    "TailCall",
    "TensorMapField",
    "TensorReduction",
    "ThreadLocalMode",
    "TileElement",
    "TransferDirection",
    "TransferShape",
    "UnnamedAddr",
    "UnwindTable",
    "Visibility",
    "VoteKind",
    "WarpMmaKind",
    "WmmaFragment",
    "WmmaModifier",
    "WmmaScaleFormat",
    "WmmaScaleRow",
]
