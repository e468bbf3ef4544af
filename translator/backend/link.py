"""Linking the modules of one job with each other, and with libraries."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from translator.backend.errors.fault import Fault
from translator.backend.llvm.intrinsics import is_foreign
from translator.backend.llvm.module import Context, Module, Symbol
from translator.backend.llvm.parse import LaterBitcodeError, parse, parse_bitcode, source_of
from translator.backend.llvm.source import IrSource
from translator.backend.machine import Machine, vendor_of
from translator.backend.prepare.device import KERNEL_CONVENTIONS
from translator.backend.requests import FloatModes, RejectedError
from translator.support import input_kinds
from translator.support.diagnostics import TranslationError
from translator.support.escapes import TEMPORARY_PREFIX
from translator.targets import Target
from translator.targets.releases import LLVM_24

_DEFAULT_CODE_OBJECT_VERSION = 600
_LIBDEVICE_SYSTEM = "-gpulibs"  # how its triple ends
_MERGING_LINKAGES = ("weak", "weak_odr", "linkonce", "linkonce_odr", "common", "appending")


class Library(NamedTuple):
    path: str
    module: Module | None  # None for a later LLVM's bitcode, which only LLD can link
    has_wrappers: bool = False  # functions of our own, which are to be inlined


def merge(modules: Sequence[Module], sources: Sequence[IrSource]) -> Module:
    """One module from several that were each meant to be compiled alone.

    Outlining copies helpers into every `gpu.module` that calls them, so each module keeps its own copy. Kernels and
    variables are found by their names at run time, so those must differ.
    """
    taken: set[str] = set()
    for unit, (module, source) in enumerate(zip(modules, sources, strict=True) if modules[1:] else ()):
        for symbol in _exported(module):
            if symbol.name not in taken or symbol.linkage in _MERGING_LINKAGES:
                taken.add(symbol.name)
                continue
            own = source.by_name[symbol.name]
            if own.keyword and KERNEL_CONVENTIONS.isdisjoint(source.words_before_name(own)):
                symbol.make_internal()
                continue
            message = f"two modules define '{symbol.name}', so they cannot share one output"
            fault = Fault(message, "translate one at a time, with --gpu-module NAME", code="link")
            fault.unit = unit
            raise fault.point_at(source.text, own.token.start).as_error()
    # Each link costs as much as its destination is large, so the modules are linked in pairs.
    while modules[1:]:
        for first, second in zip(modules[::2], modules[1::2], strict=False):
            _link_in(first, second, "the modules")
        modules = modules[::2]
    return modules[0]


def _exported(module: Module) -> list[Symbol]:
    defined = [symbol for symbol in module.symbols if not symbol.is_declaration]
    return [symbol for symbol in defined if not symbol.is_local]


def load(
    path: str, machine: Machine, context: Context, prepare: Callable[[IrSource], None] | None = None
) -> Library:
    """`prepare` edits the text of any library but libdevice, which needs nothing and would take long to print."""
    try:
        with open(path, "rb") as file:
            data = file.read()
        is_bitcode = input_kinds.kind_of(data) == input_kinds.LLVM_BITCODE
        module = parse_bitcode(data, context) if is_bitcode else parse(source_of(data, context), context)
    except OSError as error:
        raise Fault(f"cannot read '{path}': {error.strerror}", code="file").as_error() from None
    except LaterBitcodeError:
        return Library(path, None)
    except TranslationError as error:
        found = error.diagnostics[0]
        place = f"line {found.line}: " if found.line else ""
        raise Fault(f"cannot link '{path}': {place}{found.message}", code="link").as_error() from None
    if module.triple and vendor_of(module.triple) != machine.vendor:
        raise Fault(f"'{path}' is for {module.triple}, not for {machine}", code="link").as_error()
    if prepare and not module.triple.endswith(_LIBDEVICE_SYSTEM):
        return _edited(path, module, prepare, context)
    return Library(path, module)


def _edited(path: str, module: Module, edit: Callable[[IrSource], None], context: Context) -> Library:
    """The intrinsics that LLVM 22 would misread have temporary names while the module is text."""
    hidden = {
        f"{TEMPORARY_PREFIX}{each.name}": each for each in module.functions if is_foreign(each.name, LLVM_24)
    }
    for name, function in hidden.items():
        function.rename(name)
    source = IrSource(module.as_text())
    edit(source)
    module = parse(source, context)
    for function in module.functions:
        if function.name in hidden:
            function.rename(function.name.removeprefix(TEMPORARY_PREFIX))
    return Library(path, module, source.has_wrappers)


def link(module: Module, library: Library) -> None:
    # Libraries are built for a whole vendor, and differ from the module in ways that do not matter.
    assert library.module, "a later LLVM's bitcode is for LLD"
    library.module.take_layout_of(module)
    _link_in(module, library.module, f"'{library.path}'")


def internalise(module: Module, public: set[str]) -> None:
    for symbol in module.symbols:
        if not symbol.is_declaration and symbol.name not in public and not symbol.name.startswith("llvm."):
            symbol.make_internal()


def _link_in(module: Module, other: Module, subject: str) -> None:
    try:
        module.link_in(other)
    except RejectedError as error:
        clash = re.search(r"named '(.*)': symbol multiply defined", str(error))
        reason = f"'{clash[1]}' is defined twice" if clash else str(error).strip()
        raise Fault(
            f"cannot link {subject}: {reason}", code="link", symbol=clash[1] if clash else ""
        ).as_error() from None


def rocm_controls(target: Target, modes: FloatModes, abi: int, context: Context, *, for_lld: bool) -> Library:
    """The constants through which AMD's libraries learn of the chip, and of the liberties that they may take."""
    controls = {
        "ISA_version": f"i32 {_isa_version(target.chip.name)}",
        "ABI_version": f"i32 {abi or _DEFAULT_CODE_OBJECT_VERSION}",
        "wavefrontsize64": f"i8 {int(target.wave_size == 64)}",
        "wavefrontsize_log2": f"i32 {target.wave_size.bit_length() - 1}",
        "correctly_rounded_sqrt32": f"i8 {int(not modes.approximate_sqrt)}",
        "daz_opt": f"i8 {int(modes.library_flushes)}",
        "finite_only_opt": f"i8 {int(modes.finite_only)}",
        "unsafe_math_opt": f"i8 {int(modes.unsafe_math)}",
    }
    # Either way a definition in the user's module wins; only weak ones outlast having no user yet.
    linkage = "weak_odr" if for_lld else "linkonce_odr"
    lines = [
        f"@__oclc_{name} = {linkage} hidden addrspace(4) constant {value}" for name, value in controls.items()
    ]
    return Library("the device libraries' controls", parse(IrSource("\n".join(lines)), context))


def _isa_version(chip: str) -> int:
    """gfx90a is 9010: major, minor and a hexadecimal stepping. gfx10-3-generic is 10300."""
    number = chip.removeprefix("gfx")
    if number.endswith("-generic"):
        major, minor, *_ = number.replace("generic", "0").split("-")
        return int(major) * 1000 + int(minor) * 100
    return int(number[:-2]) * 1000 + int(number[-2]) * 100 + int(number[-1], 16)
