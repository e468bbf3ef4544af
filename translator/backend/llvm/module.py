"""LLVM's contexts, modules, and their functions and variables, on `llvmlite.binding`.

The binding decodes all text as UTF-8, and lets a module be freed after its context. These classes do neither.
"""

from __future__ import annotations

import weakref
from collections.abc import Iterator
from contextlib import contextmanager

from llvmlite import binding
from llvmlite.binding import ffi

from translator.backend.requests import RejectedError
from translator.support.escapes import from_bytes, to_bytes

# Where llvmlite's name for a linkage is not that of LLVM's text.
_LINKAGES = {"linkonce_any": "linkonce", "weak_any": "weak", "external_weak": "extern_weak"}
_NO_UPGRADE = "-disable-auto-upgrade-debug-info"
# LLVM has no way to read an option. The upgrade of debug info drops this attachment, and prints nothing.
_UPGRADE_PROBE = "define void @f() { ret void, !heapallocsite !{} }"
_is_upgrade_off = False


@contextmanager
def without_debug_info_upgrade() -> Iterator[None]:
    """Parse inside this block. The upgrade verifies any module that has a debug info version, and aborts if that fails.

    The option holds for the whole process, which may use llvmlite too, so it is put back afterwards. That takes
    longer than parsing a small module, so one such block may surround many.
    """
    global _is_upgrade_off
    with ffi.lib._lock:  # the binding has no public way to keep other threads out for several calls
        if _is_upgrade_off:
            yield
            return
        with binding.create_context() as context, binding.parse_assembly(_UPGRADE_PROBE, context) as probe:
            was_set = "heapallocsite" in str(probe)
        binding.set_option("", f"{_NO_UPGRADE}=true")
        try:
            _is_upgrade_off = True
            yield
        finally:
            _is_upgrade_off = False
            binding.set_option("", f"{_NO_UPGRADE}={was_set}")


@contextmanager
def _rejecting() -> Iterator[None]:
    """Raises `RejectedError` with LLVM's message, which may quote bytes that are not UTF-8."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise RejectedError(from_bytes(error.object)) from None
    except RuntimeError as error:
        # The binding adds a heading to the parsers' messages.
        heading, _, message = str(error).partition("\n")
        raise RejectedError(message if heading.endswith(" parsing error") else str(error)) from None


class Context:
    """Owns the modules that are read into it. Reading raises `RejectedError`, with LLVM's message."""

    def __init__(self) -> None:
        self._ref = binding.create_context()
        self._modules: list[binding.ModuleRef] = []
        self.close = weakref.finalize(self, _dispose, self._ref, self._modules)

    def parse(self, text: str) -> Module:
        with _rejecting(), without_debug_info_upgrade():
            return self.adopt(binding.parse_assembly(text, self._ref))

    def parse_bitcode(self, data: bytes) -> Module:
        with _rejecting(), without_debug_info_upgrade():
            return self.adopt(binding.parse_bitcode(data, self._ref))

    def adopt(self, ref: binding.ModuleRef) -> Module:
        self._modules.append(ref)
        return Module(ref, self)


def _dispose(context: binding.ContextRef, modules: list[binding.ModuleRef]) -> None:
    for module in modules:
        module.close()
    context.close()


class Symbol:
    """A function or a global variable."""

    def __init__(self, ref: binding.ValueRef) -> None:
        self._ref = ref

    @property
    def name(self) -> str:
        """Empty for a numbered one. `ValueRef.name` neither gives nor takes a name that is not UTF-8."""
        return from_bytes(ffi.lib.LLVMPY_GetValueName(self._ref))

    def rename(self, name: str) -> None:
        """LLVM adds a suffix to a name that is taken. It upgrades no intrinsic, as its parser would."""
        ffi.lib.LLVMPY_SetValueName(self._ref, to_bytes(name))

    @property
    def is_declaration(self) -> bool:
        return bool(self._ref.is_declaration)

    @property
    def linkage(self) -> str:
        name: str = self._ref.linkage.name
        return _LINKAGES.get(name, name)

    @property
    def is_local(self) -> bool:
        return self.linkage in ("internal", "private")

    def make_internal(self) -> None:
        self._ref.linkage = "internal"

    def add_attribute(self, name: str) -> None:
        self._ref.add_function_attribute(name)

    def attributes(self) -> str:
        """Those of a function, its result and its parameters, as LLVM prints them."""
        return from_bytes(b" ".join(self._ref.attributes))


class Module:
    def __init__(self, ref: binding.ModuleRef, context: Context) -> None:
        self.ref, self._context = ref, context

    @property
    def functions(self) -> list[Symbol]:
        return list(map(Symbol, self.ref.functions))

    @property
    def symbols(self) -> list[Symbol]:
        return [*self.functions, *map(Symbol, self.ref.global_variables)]

    def function(self, name: str) -> Symbol | None:
        try:
            return Symbol(self.ref.get_function(name))
        except NameError:
            return None
        except UnicodeEncodeError:
            return next((function for function in self.functions if function.name == name), None)

    def defined_names(self) -> list[str]:
        return [symbol.name for symbol in self.symbols if not symbol.is_declaration]

    def undefined_functions(self) -> list[str]:
        return [function.name for function in self.functions if function.is_declaration]

    @property
    def triple(self) -> str:
        with _rejecting():
            return str(self.ref.triple)

    def take_layout_of(self, other: Module) -> None:
        """Its triple and its data layout."""
        self.ref.triple, self.ref.data_layout = other.triple, other.ref.data_layout

    def verify(self) -> None:
        with _rejecting():
            self.ref.verify()

    def link_in(self, other: Module) -> None:
        """This destroys `other`."""
        with _rejecting():
            self.ref.link_in(other.ref)

    def clone(self) -> Module:
        return self._context.adopt(self.ref.clone())

    def as_text(self, name: str | None = None) -> str:
        """`name` goes in the first line. It defaults to that of the module's source file."""
        try:
            self.ref.name = name or self.ref.source_file
        except UnicodeError:
            self.ref.name = ""
        return str(self.ref)

    def as_bitcode(self) -> bytes:
        return bytes(self.ref.as_bitcode())
