"""Ops that tell the linker and the back end about the module as a whole."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from translator.dialects.llvm import llvm
from translator.dialects.llvm.metadata.nodes import NodeRecord, string, tuple_node
from translator.dialects.llvm.module.named_metadata import ModuleMetadata, symbol_operand
from translator.ir.attributes import Attribute, FloatAttr, IntegerAttr, Parameters, spell
from translator.ir.types import F64, I32
from translator.lowering.constants import Constant
from translator.lowering.module import ModuleBuilder
from translator.opdef.fields import attr, optional_attr
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import ANY_ATTR, INT64, STRING, SYMBOL, ArrayOf, AttrKind, Instance
from translator.opdef.records import Several
from translator.support.problems import Problem, brief


@llvm.record
class CallCount(NodeRecord, mnemonic="llvm.cgprofile_entry"):
    """How often one function called another. Either may have been deleted since."""

    caller, callee = optional_attr("from", SYMBOL), optional_attr("to", SYMBOL)
    count = attr("count", INT64)

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        for name in (self.caller, self.callee):
            is_function = (
                name is not None and name in module.symbols and module.symbols[name].name == "llvm.func"
            )
            # A symbol that is no function gives null, as a function that was deleted does.
            yield (symbol_operand(module, str(name)) if is_function else "null")
        yield f"i64 {self.count}"


@llvm.record
class ProfileCutOff(NodeRecord, mnemonic="llvm.profile_summary_detailed"):
    cut_off, min_count, num_counts = (
        attr("cut_off", INT64),
        attr("min_count", INT64),
        attr("num_counts", INT64),
    )

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        return (f"i64 {number}" for number in (self.cut_off, self.min_count, self.num_counts))


class ProfileFormat(
    Keyword,
    spell={"SAMPLE": "SampleProfile", "INSTRUMENTED": "InstrProf", "CONTEXT_SENSITIVE": "CSInstrProf"},
):
    SAMPLE, INSTRUMENTED, CONTEXT_SENSITIVE = range(3)


@llvm.record
class ProfileSummary(NodeRecord, mnemonic="llvm.profile_summary"):
    format = attr("format", ProfileFormat)
    total_count, max_count = attr("total_count", INT64), attr("max_count", INT64)
    max_internal_count, max_function_count = (
        attr("max_internal_count", INT64),
        attr("max_function_count", INT64),
    )
    num_counts, num_functions = attr("num_counts", INT64), attr("num_functions", INT64)
    is_partial_profile = optional_attr("is_partial_profile", INT64)
    partial_profile_ratio = optional_attr("partial_profile_ratio", Instance(FloatAttr, "a float"))
    detailed_summary = attr("detailed_summary", Several(ProfileCutOff))

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        yield tuple_node(module, [string("ProfileFormat"), string(str(self.format))])
        for key in list(self._fields)[1:]:
            value = self.properties.get(key)
            if isinstance(value, tuple):
                operand = tuple_node(module, [cut_off.node(module) for cut_off in value])
            elif isinstance(value, FloatAttr):
                operand = Constant(F64, F64.format.encode(value.value)).typed
            else:
                operand = f"i64 {value}"
            if value is not None:
                yield tuple_node(module, [string(key.title().replace("_", "")), operand])


class MergeBehaviour(Keyword):
    """What the linker does when two modules have the same flag."""

    ERROR, WARNING, REQUIRE, OVERRIDE, APPEND, APPEND_UNIQUE, MAX, MIN = range(1, 9)


class _BoundsMode(Keyword, mnemonic="rocdl.buffer_oob_mode"):
    ANY, RELAXED, STRICT = range(3)


class _Scalar(AttrKind[Attribute]):
    description = "an integer or a string"

    def read(self, raw: Attribute) -> Attribute:
        if isinstance(raw, Parameters) and raw.name == _BoundsMode.attr_kind.mnemonic:
            return IntegerAttr(int(_BoundsMode.attr_kind.read(raw)), I32)
        if not isinstance(raw, IntegerAttr | int | str):
            raise self.mismatch(raw)
        return raw


_VALUE_KINDS: dict[str, AttrKind[Any]] = {
    "CG Profile": ArrayOf(CallCount),
    "ProfileSummary": ProfileSummary.attr_kind,
}


@llvm.record
class ModuleFlag(NodeRecord, mnemonic="llvm.mlir.module_flag"):
    positional = 3
    behaviour, key, value = attr("behavior", MergeBehaviour), attr("key", STRING), attr("value", ANY_ATTR)

    def __init__(self, **values: Attribute) -> None:
        if isinstance(key := values.get("key"), str) and "value" in values:
            values["value"] = _VALUE_KINDS.get(key, _Scalar()).read(values["value"])
        super().__init__(**values)

    def fault(self) -> str | None:
        """What LLVM would refuse."""
        behaviour, value = self.behaviour, self.value
        if behaviour is MergeBehaviour.REQUIRE:
            return "cannot be merged by require"
        if behaviour in (MergeBehaviour.APPEND, MergeBehaviour.APPEND_UNIQUE):
            return None if self.key in _VALUE_KINDS else f"is no list, so it cannot be merged by {behaviour}"
        if behaviour in (MergeBehaviour.MAX, MergeBehaviour.MIN) and not isinstance(value, IntegerAttr | int):
            return f"is no integer, so it cannot be merged by {behaviour}"
        return None

    def node_operands(self, module: ModuleBuilder) -> Iterator[str]:
        value = self.value.value if isinstance(self.value, IntegerAttr) else self.value
        yield from (f"i32 {int(self.behaviour)}", string(self.key))
        if isinstance(value, tuple):
            yield module.new_node(f"distinct !{{{', '.join([entry.node(module) for entry in value])}}}")
        elif isinstance(value, int):
            # The reference widens with the sign, so that true is -1. What 32 bits cannot hold gets 64.
            yield f"i{32 if -(1 << 31) <= value < 1 << 32 else 64} {-1 if value is True else int(value)}"
        else:
            yield value.node(module) if isinstance(value, NodeRecord) else string(str(value))


class _BoundsFlag(ModuleFlag):
    """It stands for a plain flag, and is printed as one, which MLIR 22 reads."""

    flag_key: ClassVar[str]

    @classmethod
    def from_parameters(cls, raw: Parameters) -> Self:
        mode = IntegerAttr(int(_BoundsMode.attr_kind.read(Parameters("", raw.positional, raw.named))), I32)
        return cls(behavior=MergeBehaviour.MAX, key=cls.flag_key, value=mode)

    def __str__(self) -> str:
        return str(ModuleFlag(**self.properties))


# These are here, not with rocdl, because a list of flags finds only the kinds of flag that are loaded.
class BufferBoundsFlag(_BoundsFlag, mnemonic="rocdl.buffer_oob_mode_flag"):
    flag_key = "amdgpu.buffer.oob.mode"


class TypedBufferBoundsFlag(_BoundsFlag, mnemonic="rocdl.tbuffer_oob_mode_flag"):
    flag_key = "amdgpu.tbuffer.oob.mode"


@llvm.op("module_flags")
class ModuleFlags(ModuleMetadata):
    """Named values, each with a rule for merging it when modules are linked."""

    syntax = "{flags} {attrs}"
    flags = attr("flags", ArrayOf(ModuleFlag))

    def declare(self, module: ModuleBuilder) -> None:
        for flag in self.flags:
            if flag.key in module.flag_keys:
                raise Problem(f"the flag {brief(spell(flag.key))} is given twice", code="redefinition")
            if fault := flag.fault():
                message = f"the flag {brief(spell(flag.key))} {fault}"
                raise Problem(message, code="invalid-attribute", hint="use error, warning or override")
            module.add_flag(flag.key, flag.node(module))


@llvm.op("linker_options")
class LinkerOptions(ModuleMetadata):
    """One option for the linker, with its arguments."""

    syntax = "{options} {attrs}"
    options = attr("options", ArrayOf(STRING))

    def declare(self, module: ModuleBuilder) -> None:
        node = tuple_node(module, map(string, self.options))
        module.named_metadata.setdefault("llvm.linker.options", []).append(node)
