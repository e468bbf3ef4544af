"""The fields of `llvm.func`, apart from the op so that its syntax and its checks can name them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from translator.dialects.llvm.metadata.nodes import LateRecord
from translator.dialects.llvm.module.linkage import (
    CallingConvention,
    FramePointer,
    Linkage,
    UnnamedAddr,
    UnwindTable,
    Visibility,
)
from translator.ir.types import FunctionType, Type
from translator.lowering.op import LoweredOp
from translator.opdef.fields import RegionField, attr, flag, optional_attr
from translator.opdef.kinds import (
    ANY_ATTR,
    BOOL,
    DICTIONARY,
    INT32,
    INT32_ARRAY,
    INT64,
    STRING,
    SYMBOL,
    SYMBOL_NAME,
    SYMBOL_PATH,
    ArrayOf,
    Instance,
)

if TYPE_CHECKING:
    from translator.dialects.llvm.functions import records

FUNCTION_TYPE = Instance(FunctionType, "an !llvm.func type", "type")
MEMORY_EFFECTS: LateRecord[records.MemoryEffects] = LateRecord("memory_effects")
_TARGET_FEATURES: LateRecord[records.TargetFeatures] = LateRecord("target_features")
_VSCALE_RANGE: LateRecord[records.VScaleRange] = LateRecord("vscale_range")
_VEC_TYPE_HINT: LateRecord[records.VecTypeHint] = LateRecord("vec_type_hint")
_LOCAL = (Linkage.INTERNAL, Linkage.PRIVATE)
_KERNEL_CONVENTIONS = (CallingConvention.PTX_KERNELCC, CallingConvention.AMDGPU_KERNELCC)


class FunctionFields(LoweredOp):
    label = attr("sym_name", SYMBOL_NAME)
    type = attr("function_type", FUNCTION_TYPE)
    parameter_attributes = optional_attr("arg_attrs", ArrayOf(DICTIONARY))
    result_attributes = optional_attr("res_attrs", ArrayOf(DICTIONARY))
    body = RegionField()

    linkage = attr("linkage", Linkage, default=Linkage.EXTERNAL)
    visibility = attr("visibility_", Visibility, default=Visibility.DEFAULT)
    unnamed_addr = attr("unnamed_addr", UnnamedAddr, default=UnnamedAddr.NONE)
    calling_convention = attr("CConv", CallingConvention, default=CallingConvention.CCC)
    dso_local = flag("dso_local")
    symbol_visibility = optional_attr("sym_visibility", STRING)
    comdat = optional_attr("comdat", SYMBOL_PATH)
    section = optional_attr("section", STRING)
    alignment = optional_attr("alignment", INT64)
    personality = optional_attr("personality", SYMBOL)
    garbage_collector = optional_attr("garbageCollector", STRING)
    entry_count = optional_attr("function_entry_count", ANY_ATTR)

    function_metadata = optional_attr("function_metadata", ANY_ATTR, since=24)
    passthrough = optional_attr("passthrough", ArrayOf(ANY_ATTR))
    memory_effects = optional_attr("memory_effects", MEMORY_EFFECTS)
    convergent, no_unwind, will_return = flag("convergent"), flag("no_unwind"), flag("will_return")
    no_inline, always_inline, inline_hint = flag("no_inline"), flag("always_inline"), flag("inline_hint")
    optimize_none = flag("optimize_none")
    frame_pointer = optional_attr("frame_pointer", FramePointer)
    unwind_table = optional_attr("uwtable_kind", UnwindTable)
    instrument_function_entry = optional_attr("instrument_function_entry", STRING)
    instrument_function_exit = optional_attr("instrument_function_exit", STRING)

    target_cpu, tune_cpu = optional_attr("target_cpu", STRING), optional_attr("tune_cpu", STRING)
    target_features = optional_attr("target_features", _TARGET_FEATURES)
    prefer_vector_width = optional_attr("prefer_vector_width", STRING)
    vscale_range = optional_attr("vscale_range", _VSCALE_RANGE)
    arm_streaming, arm_locally_streaming = flag("arm_streaming"), flag("arm_locally_streaming")
    arm_streaming_compatible = flag("arm_streaming_compatible")
    arm_new_za, arm_in_za, arm_out_za = flag("arm_new_za"), flag("arm_in_za"), flag("arm_out_za")
    arm_inout_za, arm_preserves_za = flag("arm_inout_za"), flag("arm_preserves_za")

    no_infs_fp_math = optional_attr("no_infs_fp_math", BOOL)
    no_nans_fp_math = optional_attr("no_nans_fp_math", BOOL)
    no_signed_zeros_fp_math = optional_attr("no_signed_zeros_fp_math", BOOL)
    denormal_fp_math = optional_attr("denormal_fp_math", STRING)
    denormal_fp_math_f32 = optional_attr("denormal_fp_math_f32", STRING)
    fp_contract = optional_attr("fp_contract", STRING)
    reciprocal_estimates = optional_attr("reciprocal_estimates", STRING)

    vec_type_hint = optional_attr("vec_type_hint", _VEC_TYPE_HINT)
    work_group_size_hint = optional_attr("work_group_size_hint", INT32_ARRAY)
    reqd_work_group_size = optional_attr("reqd_work_group_size", INT32_ARRAY)
    intel_reqd_sub_group_size = optional_attr("intel_reqd_sub_group_size", INT32)

    @property
    def is_local(self) -> bool:
        return self.linkage in _LOCAL

    @property
    def is_kernel(self) -> bool:
        """Whether the host launches it on a GPU."""
        marked = "nvvm.kernel" in self.attributes or "rocdl.kernel" in self.attributes
        return marked or self.calling_convention in _KERNEL_CONVENTIONS

    def copied_type(self, index: int) -> Type | None:
        """What a `byval` or `byref` parameter points to. A launch passes those bytes, not the pointer."""
        attributes = self.parameter_attributes[index] if self.parameter_attributes else {}
        copied = attributes.get("llvm.byval", attributes.get("llvm.byref"))
        return copied if isinstance(copied, Type) else None
