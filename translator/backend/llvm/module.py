"""LLVM's contexts, modules, and their functions and variables."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import byref, c_bool, c_char_p, c_int, c_size_t, c_uint, string_at
from functools import cache

from translator.backend.llvm.native import Ref, call, call_for_text, set_option
from translator.backend.requests import RejectedError
from translator.support.escapes import from_bytes

# In the order of the C API's `LLVMLinkage`. Those that are obsolete have no name here.
_LINKAGES = (
    *("external", "available_externally", "linkonce", "linkonce_odr", "", "weak", "weak_odr", "appending"),
    *("internal", "private", "", "", "extern_weak", "", "common"),
)


@cache
def _keep_parser_from_aborting() -> None:
    # Otherwise the parser verifies any module that has a debug info version, and aborts if that fails.
    set_option("-disable-auto-upgrade-debug-info")


class Context:
    """Owns the modules that are read into it. Reading raises `RejectedError`, with LLVM's message."""

    def __init__(self) -> None:
        _keep_parser_from_aborting()
        self._ref = call("ContextCreate")

    def parse(self, text: str) -> Module:
        return self._read("ParseAssembly", text.encode())

    def parse_bitcode(self, data: bytes) -> Module:
        return self._read("ParseBitcode", data, c_size_t(len(data)))

    def _read(self, function: str, *arguments: object) -> Module:
        ref, message = call_for_text(function, self._ref, *arguments)
        if message or not ref:
            raise RejectedError(message)
        return Module(ref)

    def close(self) -> None:
        call("ContextDispose", self._ref)


class Symbol:
    """A function or a global variable."""

    def __init__(self, ref: Ref) -> None:
        self._ref = ref

    @property
    def name(self) -> str:
        """Empty for a numbered one."""
        return from_bytes(call("GetValueName", self._ref, returns=c_char_p))

    def rename(self, name: str) -> None:
        """LLVM adds a suffix to a name that is taken. It upgrades no intrinsic, as its parser would."""
        call("SetValueName", self._ref, name)

    @property
    def is_declaration(self) -> bool:
        return bool(call("IsDeclaration", self._ref, returns=c_int))

    @property
    def linkage(self) -> str:
        return _LINKAGES[int(call("GetLinkage", self._ref, returns=c_int))]

    @property
    def is_local(self) -> bool:
        return self.linkage in ("internal", "private")

    def make_internal(self) -> None:
        call("SetLinkage", self._ref, _LINKAGES.index("internal"))

    def add_attribute(self, name: str) -> None:
        kind = call("GetEnumAttributeKindForName", name, c_size_t(len(name)), returns=c_uint)
        call("AddFunctionAttr", self._ref, kind)

    def attributes(self) -> str:
        """Those of a function, its result and its parameters, as LLVM prints them."""
        printed = []
        for text in _iterate(self._ref, "FunctionAttributesIter", "AttributeListIter"):
            printed.append(from_bytes(string_at(text)))
            call("DisposeString", text)
        return " ".join(printed)


class Module:
    def __init__(self, ref: Ref) -> None:
        self.ref = ref

    @property
    def functions(self) -> list[Symbol]:
        return list(map(Symbol, _iterate(self.ref, "ModuleFunctionsIter", "FunctionsIter")))

    @property
    def symbols(self) -> list[Symbol]:
        return [*self.functions, *map(Symbol, _iterate(self.ref, "ModuleGlobalsIter", "GlobalsIter"))]

    def function(self, name: str) -> Symbol | None:
        ref = call("GetNamedFunction", self.ref, name)
        return Symbol(ref) if ref else None

    def defined_names(self) -> list[str]:
        return [symbol.name for symbol in self.symbols if not symbol.is_declaration]

    def undefined_functions(self) -> list[str]:
        return [function.name for function in self.functions if function.is_declaration]

    @property
    def triple(self) -> str:
        return call_for_text("GetTarget", self.ref, owned=False)[1]

    def take_layout_of(self, other: Module) -> None:
        """Its triple and its data layout."""
        call("SetTarget", self.ref, other.triple)
        call("SetDataLayout", self.ref, call_for_text("GetDataLayout", other.ref, owned=False)[1])

    def verify(self) -> None:
        is_faulty, message = call_for_text("VerifyModule", self.ref, returns=c_bool)
        if is_faulty:
            raise RejectedError(message)

    def link_in(self, other: Module) -> None:
        """This destroys `other`."""
        failed, message = call_for_text("LinkModules", self.ref, other.ref, returns=c_int)
        if failed:
            raise RejectedError(message)

    def clone(self) -> Module:
        return Module(call("CloneModule", self.ref))

    def as_text(self, name: str | None = None) -> str:
        """`name` goes in the first line. It defaults to that of the module's source file."""
        call("SetModuleName", self.ref, name or call("GetModuleSourceFileName", self.ref, returns=c_char_p))
        return call_for_text("PrintModuleToString", self.ref)[1]

    def as_bitcode(self) -> bytes:
        pointer, size = Ref(), c_size_t()
        call("WriteBitcodeToString", self.ref, byref(pointer), byref(size))
        try:
            return string_at(pointer, size.value)
        finally:
            call("DisposeString", pointer)


def _iterate(owner: Ref, start: str, kind: str) -> Iterator[Ref]:
    iterator = call(start, owner)
    try:
        while ref := call(f"{kind}Next", iterator):
            yield ref
    finally:
        call(f"Dispose{kind}", iterator)
