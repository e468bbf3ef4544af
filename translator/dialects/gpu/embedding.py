"""The globals and functions with which a host program loads its device code at start-up, and unloads it at exit."""

from __future__ import annotations

from typing import NamedTuple

from translator.dialects.llvm.module.constructors import append_to_list
from translator.ir.operation import Op
from translator.ir.types import I32, I64, PTR, VOID, FunctionType, Type
from translator.lowering import constants
from translator.lowering.module import ModuleBuilder
from translator.lowering.records import BlockCode, FunctionCode, FunctionRecord
from translator.support import escapes
from translator.support.problems import Problem, brief

_PRIORITY = 123  # the reference's: ahead of constructors that have the default one


class Image(NamedTuple):
    """Assembly is compiled by the driver as it is loaded, at `opt_level`."""

    code: bytes
    is_assembly: bool = False
    opt_level: int = 0
    section: str = ""


def _array(data: bytes) -> str:
    return f"[{len(data)} x i8] c{escapes.quote(escapes.from_bytes(data))}"


class Embedding:
    """Collects a module's images and the kernels' names. It writes them last, where the reference has them."""

    def __init__(self, module: ModuleBuilder) -> None:
        self._module = module
        self._images: list[tuple[Op, str, Image]] = []
        self._kernel_names: dict[tuple[str, str], str] = {}
        self._taken = set(module.symbols)
        module.finishers.append(self._write)

    def add(self, op: Op, name: str, image: Image) -> None:
        for suffix in ("binary", "module", "load", "unload"):
            if f"{name}_{suffix}" in self._module.symbols:
                message = f"it needs the name @{brief(name)}_{suffix}, which another symbol has"
                raise Problem(message, code="redefinition")
        self._images.append((op, name, image))

    def handle(self, name: str) -> str:
        """The global that holds what the runtime returned for an image."""
        return f"@{escapes.name(f'{name}_module')}"

    def kernel_name(self, name: str, kernel: str) -> str:
        """The global that holds the kernel's name as a C string."""
        if (name, kernel) not in self._kernel_names:
            label = f"{name}_{kernel}_name"
            while label in self._taken:
                label += ".1"
            self._taken.add(label)
            self._kernel_names[name, kernel] = f"@{escapes.name(label)}"
        return self._kernel_names[name, kernel]

    def _write(self) -> None:
        module = self._module
        called = {
            name: module.functions.pop(name) for name in list(module.functions) if name not in module.symbols
        }
        for op, name, image in self._images:
            self._write_image(op, name, image)
        module.functions |= called
        for (_, kernel), label in self._kernel_names.items():
            text = _array(escapes.to_bytes(kernel) + b"\0")
            module.globals[label] = f"{label} = private unnamed_addr constant {text}, align 1"

    def _write_image(self, op: Op, name: str, image: Image) -> None:
        module, binary, handle = self._module, f"@{escapes.name(f'{name}_binary')}", self.handle(name)
        section = f", section {escapes.quote(image.section)}" * bool(image.section)
        code = image.code + b"\0" * image.is_assembly
        module.globals[binary] = f"{binary} = internal constant {_array(code)}{section}, align 8"
        module.globals[handle] = f"{handle} = internal global ptr null"
        if image.is_assembly:
            loader, extra = "mgpuModuleLoadJIT", constants.integer(I32, image.opt_level)
        else:
            loader, extra = "mgpuModuleLoad", constants.integer(I64, len(code))
        loading = f"%0 = call ptr @{loader}(ptr {binary}, {extra.typed})", f"store ptr %0, ptr {handle}"
        self._define(op, "llvm.global_ctors", f"{name}_load", loading)
        self._declare(op, loader, PTR, PTR, extra.type)
        unloading = f"%0 = load ptr, ptr {handle}", "call void @mgpuModuleUnload(ptr %0)"
        self._define(op, "llvm.global_dtors", f"{name}_unload", unloading)
        self._declare(op, "mgpuModuleUnload", VOID, PTR)

    def _declare(self, op: Op, name: str, returns: Type, *parameters: Type) -> None:
        self._module.declare_intrinsic(name, FunctionType(returns, parameters), op)

    def _define(self, op: Op, variable: str, name: str, lines: tuple[str, ...]) -> None:
        function = self._module.functions[name] = FunctionRecord(name, FunctionType(VOID, []), op)
        function.leading, function.trailing = "internal", 'section ".text.startup"'
        function.code = FunctionCode([BlockCode(0, "".join(f"  {line}\n" for line in (*lines, "ret void")))])
        function.code.label_names[0] = "entry"
        address = constants.Constant(PTR, f"@{escapes.name(name)}")
        append_to_list(self._module, variable, [(_PRIORITY, address, constants.zero(PTR))])
