"""Finding the programs and libraries that other packages install."""

from __future__ import annotations

import os
import shutil
from importlib.util import find_spec

from translator.backend.requests import Toolbox


def ptxas() -> str | None:
    """NVIDIA's assembler. The extra's comes first, since it is known to be recent enough."""
    return ptxas_of_extra() or shutil.which("ptxas")


def ptxas_of_extra() -> str | None:
    return _program("nvidia", "cu13/bin", "ptxas")


def libdevice() -> str | None:
    """NVIDIA's maths library, from the extra or from the toolkit that holds ptxas."""
    toolkits = _folders("nvidia", "cu13")
    if assembler := shutil.which("ptxas"):
        toolkits.append(os.path.dirname(os.path.dirname(os.path.realpath(assembler))))
    paths = (os.path.join(toolkit, "nvvm", "libdevice", "libdevice.10.bc") for toolkit in toolkits)
    return next(filter(os.path.isfile, paths), None)


def iree_lld() -> str | None:
    """IREE's LLD: a linker, and through its link-time optimiser LLVM 24's code generator."""
    return _program("iree", "compiler/_mlir_libs", "iree-lld")


def rocm_libraries() -> str | None:
    """The folder of IREE's package that holds AMD's device libraries, ocml.bc and ockl.bc."""
    return next(filter(os.path.isdir, _folders("iree", "compiler/_mlir_libs/iree_platform_libs/rocm")), None)


def toolbox(own_ptxas: str | None = None) -> Toolbox:
    assembler = (shutil.which(own_ptxas) or own_ptxas) if own_ptxas else ptxas()
    paths = assembler, _fatbinary(assembler), libdevice(), iree_lld(), rocm_libraries()
    return Toolbox(*(path and os.path.abspath(path) for path in paths))


def _fatbinary(assembler: str | None) -> str | None:
    """The one of the same toolkit comes first, since a driver must know its format as well as the cubins'."""
    beside = [os.path.dirname(os.path.realpath(assembler))] if assembler else []
    folders = [*beside, *_folders("nvidia", "cu13/bin"), *os.get_exec_path()]
    return shutil.which("fatbinary", path=os.pathsep.join(folders))


def _folders(package: str, inside: str) -> list[str]:
    """Look inside a top-level package without importing it, which for IREE takes seconds."""
    spec = find_spec(package)
    roots = spec.submodule_search_locations if spec else None
    return [os.path.join(root, *inside.split("/")) for root in roots or ()]


def _program(package: str, inside: str, name: str) -> str | None:
    return shutil.which(name, path=os.pathsep.join(_folders(package, inside)))
