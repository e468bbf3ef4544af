"""Functions. What few of them use is in files that load on demand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.info import DebugInfo
from translator.dialects.llvm.functions.func_syntax import FunctionClauses, LeadingWords, SignatureAndBody
from translator.dialects.llvm.metadata.nodes import LateRecord
from translator.dialects.llvm.module.linkage import (
    CallingConvention,
    FramePointer,
    Linkage,
    UnnamedAddr,
    UnwindTable,
    Visibility,
)
from translator.ir.attributes import Parameters
from translator.ir.operation import Op
from translator.ir.types import METADATA, TOKEN, VOID, X86_AMX, FunctionType
from translator.lowering.function import FunctionBody
from translator.lowering.module import ModuleBuilder, Site
from translator.lowering.op import LoweredOp
from translator.opdef.draft import Draft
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
from translator.opdef.scope import Scope
from translator.opdef.shape_checks import storage_hint
from translator.support import escapes
from translator.support.problems import Problem, brief, counted
from translator.syntax.elements import KeywordAttributes

if TYPE_CHECKING:
    from translator.dialects.llvm.functions import attributes as records

FUNCTION_TYPE = Instance(FunctionType, "an !llvm.func type", "type")
MEMORY_EFFECTS: LateRecord[records.MemoryEffects] = LateRecord("memory_effects")
_TARGET_FEATURES: LateRecord[records.TargetFeatures] = LateRecord("target_features")
_VSCALE_RANGE: LateRecord[records.VScaleRange] = LateRecord("vscale_range")
_VEC_TYPE_HINT: LateRecord[records.VecTypeHint] = LateRecord("vec_type_hint")
_LOCAL = (Linkage.INTERNAL, Linkage.PRIVATE)
_FOR_INTRINSICS = (METADATA, TOKEN, X86_AMX)
_KERNEL_CONVENTIONS = (CallingConvention.PTX_KERNELCC, CallingConvention.AMDGPU_KERNELCC)
# The keys of the fields that this file deals with by itself.
_PLAIN_KEYS = frozenset({"sym_name", "function_type", "arg_attrs", "res_attrs", "sym_visibility"}).union(
    {"linkage", "visibility_", "unnamed_addr", "CConv", "dso_local"}
)
# What frontends put on most functions, and which no other generation spells differently.
_FRONTEND_KEYS = frozenset({"noinline", "libname", "libpath", "ws_num_warps"})


@llvm.op("func")
class Function(LoweredOp):
    """A function, or with no body the declaration of one."""

    syntax = "{leading_words} {label} {signature_and_body}"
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

    leading_words = LeadingWords(linkage, visibility, unnamed_addr, calling_convention)
    signature_and_body = SignatureAndBody(FunctionClauses(), KeywordAttributes())

    @property
    def is_local(self) -> bool:
        return self.linkage in _LOCAL

    @property
    def is_kernel(self) -> bool:
        """Whether the host launches it on a GPU."""
        marked = "nvvm.kernel" in self.attributes or "rocdl.kernel" in self.attributes
        return marked or self.calling_convention in _KERNEL_CONVENTIONS

    @classmethod
    def build(cls, draft: Draft, given: dict[str, Any], symbols: Mapping[str, Op]) -> None:
        from translator.dialects.llvm.python_values import restate_dictionaries

        restate_dictionaries(given, "parameter_attributes", "result_attributes")

    @classmethod
    def prepare(cls, draft: Draft) -> None:
        keys = draft.definition.keys
        if any("." not in key and key not in keys and key not in _FRONTEND_KEYS for key in draft.attributes):
            from translator.dialects.llvm.functions.generations import respell_function

            respell_function(draft)
        if isinstance(draft.attributes.get("function_entry_count"), Parameters):
            from translator.dialects.llvm.functions.attributes import EntryCount

            draft.attributes["function_entry_count"] = EntryCount.of(draft.get("entry_count")).plainest

    def verify(self) -> Iterator[Problem]:
        for noun, types in (("parameter", self.type.parameters), ("result", [self.type.result])):
            for type in types:
                if not type.llvm:
                    message = f"a {noun} must have a type that LLVM has, not {brief(type)}"
                    yield Problem(message, code="type-mismatch", hint=storage_hint(type))
                elif type in _FOR_INTRINSICS and not self.label.startswith("llvm."):
                    yield Problem(f"only an intrinsic can have a {noun} of type {type}", code="type-mismatch")
        for key, count in (
            ("arg_attrs", len(self.type.parameters)),
            ("res_attrs", self.type.result is not VOID),
        ):
            if len(self.properties.get(key, [None] * count)) != count:
                noun = "parameter" if key == "arg_attrs" else "result"
                message = f"'{key}' must hold one dictionary for each of its {counted(+count, noun)}"
                yield Problem(message, code="invalid-attribute", at=key)
        if self.linkage in (Linkage.COMMON, Linkage.APPENDING):
            yield Problem(f"only a global can have {self.linkage} linkage", at=str(self.linkage))

    def verify_in(self, scope: Scope) -> Iterator[Problem]:
        yield from self._verify_body()
        if self.parameter_attributes or self.result_attributes:
            yield from self._verify_value_attributes(scope)
        if not _PLAIN_KEYS.issuperset(self.properties):
            from translator.dialects.llvm.functions.attributes import check_function_attributes

            yield from check_function_attributes(self, scope)
        if scope.target and self.body.blocks:
            from translator.dialects.llvm.functions.kernel_checks import check_for_chip

            yield from check_for_chip(self, scope.target.chip)

    def _verify_body(self) -> Iterator[Problem]:
        if not self.body.blocks:
            if self.linkage not in (Linkage.EXTERNAL, Linkage.EXTERN_WEAK):
                message = f"with no body, it cannot have {self.linkage} linkage"
                yield Problem(message, hint="give it a body, or make it external or extern_weak")
            return
        if tuple(argument.type for argument in self.body.blocks[0].arguments) != self.type.parameters:
            count = counted(len(self.type.parameters), "parameter")
            yield Problem(
                f"the entry block's arguments do not match the function's {count}", code="type-mismatch"
            )
        if self.linkage is Linkage.EXTERN_WEAK:
            yield Problem("with a body, it cannot have extern_weak linkage", hint="make it weak")
        if self.label.startswith("llvm."):
            yield Problem(
                "names that start with 'llvm.' are intrinsics, which have no body", code="symbol-name"
            )

    def _verify_value_attributes(self, scope: Scope) -> Iterator[Problem]:
        from translator.dialects.llvm.functions.parameter_annotations import check_value_attributes

        for attributes, type in zip(self.parameter_attributes or (), self.type.parameters, strict=False):
            yield from check_value_attributes(attributes, type, scope.registry, needs_prefix=True)
        for attributes in self.result_attributes or ():
            yield from check_value_attributes(
                attributes, self.type.result, scope.registry, is_result=True, needs_prefix=True
            )

    def reference(self, module: ModuleBuilder) -> str:
        """`@name`, as the function's own head and calls of it spell it."""
        name = self.label
        if name.startswith("llvm."):
            from translator.dialects.llvm.intrinsics.declarations import name_to_declare

            name = name_to_declare(module, name, self.type)
        return f"@{escapes.name(name)}"

    def declare(self, module: ModuleBuilder) -> None:
        self.reference(module)  # so that a wrong intrinsic is refused here, and not again at each call
        module.functions[self.label] = ""

    def define(self, module: ModuleBuilder) -> None:
        site = Site(module, self, lambda problem: module.report.add(problem, self))
        site.calling_convention = self.calling_convention.llvm
        trailing = ""
        if not _PLAIN_KEYS.issuperset(self.properties):
            from translator.dialects.llvm.functions.attributes import apply_function_attributes

            trailing = apply_function_attributes(self, site)
        subprogram, locate = module.state(DebugInfo).function(self)
        if subprogram:
            site.metadata["dbg"] = subprogram
        body = FunctionBody(module, self, locate).lower(self.body) if self.body.blocks else ""
        module.annotate(self.attributes, "function", self, site=site)
        words = [
            str(self.linkage) if self.linkage else "",
            "dso_local" * self.dso_local,
            "" if self.is_local else self.visibility.llvm,  # LLVM's parser takes none on a local symbol
            site.calling_convention,
            self._signature(module),
            self.unnamed_addr.llvm,
            site.attribute_text,
            trailing,
        ]
        head, attachments = " ".join(filter(None, words)), site.attachments(" ")
        module.functions[self.label] = (
            f"define {head}{attachments} {{\n{body}\n}}" if body else f"declare{attachments} {head}"
        )

    def _signature(self, module: ModuleBuilder) -> str:
        type = self.type
        parameters = [parameter.llvm for parameter in type.parameters]
        for index, attributes in enumerate(self.parameter_attributes or ()):
            if attributes:
                site = module.annotate(attributes, "parameter", self, type=type.parameters[index])
                parameters[index] += f" {site.attribute_text}"
        result = type.result.llvm
        for attributes in self.result_attributes or ():
            result = (
                f"{module.annotate(attributes, 'parameter', self, type=type.result).attribute_text} {result}"
            )
        return f"{result} {self.reference(module)}({', '.join(parameters + ['...'] * type.variadic)})"
