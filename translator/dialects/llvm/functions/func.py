"""`llvm.func`. The checks and attributes that few functions need are in files that load on demand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.info import DebugInfo
from translator.dialects.llvm.functions.fields import FunctionFields
from translator.dialects.llvm.functions.func_syntax import FunctionClauses, LeadingWords, SignatureAndBody
from translator.dialects.llvm.module.linkage import (
    Linkage,
)
from translator.ir.attributes import Parameters
from translator.ir.operation import Op
from translator.ir.types import METADATA, TOKEN, VOID, X86_AMX
from translator.lowering.function import lower_function
from translator.lowering.module import ModuleBuilder, Site
from translator.lowering.records import FunctionRecord
from translator.opdef.draft import Draft
from translator.opdef.scope import Scope
from translator.opdef.shape_checks import storage_hint
from translator.support.problems import Problem, brief, counted
from translator.syntax.elements import KeywordAttributes

_FOR_GLOBALS = (Linkage.COMMON, Linkage.APPENDING)
_FOR_INTRINSICS = (METADATA, TOKEN, X86_AMX)
_NAME_AND_TYPE = frozenset({"sym_name", "function_type"})
# The keys of the fields that this file deals with by itself.
_PLAIN_KEYS = frozenset({"sym_name", "function_type", "arg_attrs", "res_attrs", "sym_visibility"}).union(
    {"linkage", "visibility_", "unnamed_addr", "CConv", "dso_local"}
)
# What frontends put on most functions, and which no other generation spells differently.
_FRONTEND_KEYS = frozenset({"noinline", "libname", "libpath", "ws_num_warps"})


@llvm.op("func")
class Function(FunctionFields):
    """A function, or with no body the declaration of one."""

    syntax = "{leading_words} {label} {signature_and_body}"
    literal_fields = "label"
    leading_words = LeadingWords(
        FunctionFields.linkage,
        FunctionFields.visibility,
        FunctionFields.unnamed_addr,
        FunctionFields.calling_convention,
    )
    signature_and_body = SignatureAndBody(FunctionClauses(), KeywordAttributes())
    build_arguments = {"parameter_attributes": "Dictionaries", "result_attributes": "Dictionaries"}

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
            from translator.dialects.llvm.functions.records import EntryCount

            draft.attributes["function_entry_count"] = EntryCount.of(draft.get("entry_count")).plainest

    def verify(self) -> Iterator[Problem]:
        signature = self.type
        for noun, types in (("parameter", signature.parameters), ("result", [signature.result])):
            for type in types:
                if not type.llvm:
                    message = f"a {noun} must have a type that LLVM has, not {brief(type)}"
                    yield Problem(message, code="type-mismatch", hint=storage_hint(type))
                elif type in _FOR_INTRINSICS and not self.label.startswith("llvm."):
                    yield Problem(f"only an intrinsic can have a {noun} of type {type}", code="type-mismatch")
        for key, count in (
            ("arg_attrs", len(signature.parameters)),
            ("res_attrs", signature.result is not VOID),
        ):
            if key in self.properties and len(self.properties[key]) != count:
                noun = "parameter" if key == "arg_attrs" else "result"
                message = f"'{key}' must hold one dictionary for each of its {counted(+count, noun)}"
                yield Problem(message, code="invalid-attribute", at=key)
        if self.linkage in _FOR_GLOBALS:
            yield Problem(f"only a global can have {self.linkage} linkage", at=str(self.linkage))

    def verifies_literals(self) -> bool:
        return any(type in _FOR_INTRINSICS for type in (self.type.result, *self.type.parameters))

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
        blocks = self.body.blocks
        if not blocks:
            if self.linkage not in (Linkage.EXTERNAL, Linkage.EXTERN_WEAK):
                message = f"with no body, it cannot have {self.linkage} linkage"
                yield Problem(message, hint="give it a body, or make it external or extern_weak")
            return
        if tuple([argument.type for argument in blocks[0].arguments]) != self.type.parameters:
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

    def declare(self, module: ModuleBuilder) -> None:
        name, is_shielded = self.label, False
        if name.startswith("llvm."):
            from translator.dialects.llvm.intrinsics.declarations import check_declaration

            is_shielded = not check_declaration(module, name, self.type) or module.release.differs_on(name)
        module.functions[name] = FunctionRecord(name, self.type, self, is_shielded=is_shielded)

    def define(self, module: ModuleBuilder) -> None:
        record, body = module.functions[self.label], self.body
        site = Site(module, self, lambda problem: module.report.add(problem, self))
        site.calling_convention = self.calling_convention.llvm
        trailing = ""
        if not _PLAIN_KEYS.issuperset(self.properties):
            from translator.dialects.llvm.functions.attributes import apply_function_attributes

            trailing = apply_function_attributes(self, site)
        subprogram, locate = module.state(DebugInfo).function(self)
        if subprogram:
            site.metadata["dbg"] = subprogram
        if body.blocks:
            record.code = lower_function(module, self, body, locate)
        if self.attributes or self.properties.keys() != _NAME_AND_TYPE or subprogram:
            module.annotate(self.attributes, "function", self, site=site)
            self._fill_in_head(record, site, trailing)

    def _fill_in_head(self, record: FunctionRecord, site: Site, trailing: str) -> None:
        module = site.module
        record.parameter_attributes = [
            module.annotate(attributes, "parameter", self, type=type).attribute_text if attributes else ""
            for attributes, type in zip(self.parameter_attributes or (), self.type.parameters, strict=False)
        ]
        leading = [
            str(self.linkage) if self.linkage else "",
            "dso_local" * self.dso_local,
            "" if self.is_local else self.visibility.llvm,  # LLVM's parser takes none on a local symbol
            site.calling_convention,
        ]
        for attributes in self.result_attributes or ():
            leading.append(
                module.annotate(attributes, "parameter", self, type=self.type.result).attribute_text
            )
        record.leading = " ".join(filter(None, leading))
        record.trailing = " ".join(filter(None, [self.unnamed_addr.llvm, site.attribute_text, trailing]))
        record.attachments = site.attachments(" ")
