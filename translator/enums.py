"""The enums that ops' fields hold. Each prints as its MLIR spelling, which the builder takes as well."""

from translator.dialects.amdgpu.lanes import DppPattern
from translator.dialects.arith.flags import FastMath as ArithFastMath
from translator.dialects.arith.flags import Overflow as ArithOverflow
from translator.dialects.arith.flags import RoundingMode as ArithRoundingMode
from translator.dialects.arith.floats import FloatPredicate as ArithFloatPredicate
from translator.dialects.arith.integers import IntegerPredicate
from translator.dialects.gpu.collectives import BarrierScope, ReductionKind, ShuffleMode
from translator.dialects.gpu.ids import Dimension
from translator.dialects.gpu.lane_reads import BroadcastKind
from translator.dialects.gpu.matrices import MatrixOperation
from translator.dialects.index.ops import IndexPredicate
from translator.dialects.llvm.flags import FastMath, Overflow
from translator.dialects.llvm.instructions.arithmetic import FloatPredicate, IntPredicate
from translator.dialects.llvm.instructions.atomics import AtomicOperation
from translator.dialects.llvm.instructions.inline_asm import AsmDialect
from translator.dialects.llvm.instructions.memory import NoWrap
from translator.dialects.llvm.instructions.orderings import AtomicOrdering
from translator.dialects.llvm.intrinsics.constrained import FloatExceptions, RoundingMode
from translator.dialects.llvm.module.comdats import ComdatSelection
from translator.dialects.llvm.module.global_syntax import ThreadLocalMode
from translator.dialects.llvm.module.linkage import (
    CallingConvention,
    FramePointer,
    Linkage,
    TailCall,
    UnnamedAddr,
    UnwindTable,
    Visibility,
)
from translator.dialects.memref.atomics import AtomicKind
from translator.dialects.nvgpu.reciprocal import ReciprocalRounding
from translator.dialects.nvvm.convert.rounding import Rounding, Saturation
from translator.dialects.nvvm.copy.cp_async import CacheModifier
from translator.dialects.nvvm.copy.cp_async_bulk_tensor import LoadMode, StoreMode, TensorReduction
from translator.dialects.nvvm.copy.prefetch import CacheLevel, EvictionPriority
from translator.dialects.nvvm.copy.tensormap import (
    ElementType,
    FillMode,
    Interleave,
    SwizzleAtomicity,
    SwizzleMode,
    TensorMapField,
)
from translator.dialects.nvvm.execution import GridAction, RegisterAction
from translator.dialects.nvvm.matrix.fragments import IntegerOverflow, Layout, MmaType
from translator.dialects.nvvm.matrix.ldmatrix import TileElement
from translator.dialects.nvvm.matrix.mma import BitOperation, WarpMmaKind
from translator.dialects.nvvm.matrix.mma_block_scale import MmaScaleCount, MmaScaleFormat
from translator.dialects.nvvm.matrix.wgmma import GroupMmaType, InputScale, OutputScale
from translator.dialects.nvvm.matrix.wmma import WmmaFragment
from translator.dialects.nvvm.packed_bytes import PermuteMode, Signedness
from translator.dialects.nvvm.sync.barrier import BarrierReduction
from translator.dialects.nvvm.sync.cluster import CancelQuery
from translator.dialects.nvvm.sync.fence import MemoryOrder, Proxy, SharedSpace
from translator.dialects.nvvm.sync.ordering import MemoryScope
from translator.dialects.nvvm.tcgen05.ld_st import LoadReduction, TransferShape
from translator.dialects.nvvm.tcgen05.memory import (
    CopyMulticast,
    CopyShape,
    FencePlace,
    PaddedFormat,
    TransferDirection,
)
from translator.dialects.nvvm.tcgen05.mma import BlockScaleKind, Collector, CollectorBuffer, MmaKind, Scaling
from translator.dialects.nvvm.types import CtaGroup
from translator.dialects.nvvm.warp import MatchKind, ReduxKind, ShuffleKind, VoteKind
from translator.dialects.rocdl.access import Gfx12AtomicPolicy, Gfx12Policy, Gfx942Policy, PreGfx12Policy
from translator.dialects.rocdl.formats import MatrixFormat
from translator.dialects.rocdl.mfma import MfmaLanePattern, MfmaNegation
from translator.dialects.rocdl.sync import CopyStages, InstructionKinds
from translator.dialects.rocdl.wmma import WmmaModifier, WmmaScaleFormat, WmmaScaleRow
from translator.dialects.vector.arithmetic import CombiningKind
from translator.dialects.vector.printing import Punctuation

__all__ = [
    "ArithFastMath",
    "ArithFloatPredicate",
    "ArithOverflow",
    "ArithRoundingMode",
    "AsmDialect",
    "AtomicKind",
    "AtomicOperation",
    "AtomicOrdering",
    "BarrierReduction",
    "BarrierScope",
    "BitOperation",
    "BlockScaleKind",
    "BroadcastKind",
    "CacheLevel",
    "CacheModifier",
    "CallingConvention",
    "CancelQuery",
    "Collector",
    "CollectorBuffer",
    "CombiningKind",
    "ComdatSelection",
    "CopyMulticast",
    "CopyShape",
    "CopyStages",
    "CtaGroup",
    "Dimension",
    "DppPattern",
    "ElementType",
    "EvictionPriority",
    "FastMath",
    "FencePlace",
    "FillMode",
    "FloatExceptions",
    "FloatPredicate",
    "FramePointer",
    "Gfx12AtomicPolicy",
    "Gfx12Policy",
    "Gfx942Policy",
    "GridAction",
    "GroupMmaType",
    "IndexPredicate",
    "InputScale",
    "InstructionKinds",
    "IntPredicate",
    "IntegerOverflow",
    "IntegerPredicate",
    "Interleave",
    "Layout",
    "Linkage",
    "LoadMode",
    "LoadReduction",
    "MatchKind",
    "MatrixFormat",
    "MatrixOperation",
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
    "Punctuation",
    "ReciprocalRounding",
    "ReductionKind",
    "ReduxKind",
    "RegisterAction",
    "Rounding",
    "RoundingMode",
    "Saturation",
    "Scaling",
    "SharedSpace",
    "ShuffleKind",
    "ShuffleMode",
    "Signedness",
    "StoreMode",
    "SwizzleAtomicity",
    "SwizzleMode",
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
