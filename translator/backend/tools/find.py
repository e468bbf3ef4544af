"""Finding the programs and libraries that other packages install."""

from __future__ import annotations

import os
import re
import shutil
from importlib.util import find_spec

from translator.backend.requests import GENERATOR_VARIABLE, Toolbox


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
    return shutil.which("iree-lld", path=os.path.join(_iree_compiler(), "_mlir_libs"))


def rocm_libraries() -> str | None:
    """The folder of IREE's package that holds AMD's device libraries, ocml.bc and ockl.bc."""
    folder = os.path.join(_iree_compiler(), "_mlir_libs", "iree_platform_libs", "rocm")
    return folder if os.path.isdir(folder) else None


def _iree_compiler() -> str:
    """The package in the folder that the user names, or else the installed one. If there is none, this is no folder."""
    if own := os.environ.get(GENERATOR_VARIABLE):
        return os.path.join(own, "iree", "compiler")
    return next(filter(os.path.isdir, _folders("iree", "compiler")), os.devnull)


def _iree_version() -> str:
    """A release has the number of its last candidate, such as 3.14.0rc20261115."""
    try:
        with open(os.path.join(_iree_compiler(), "version.py"), errors="replace") as file:
            found = re.search(r'(?m)^VERSION = "(\d+\.\d+\.\d+)', file.read())
    except OSError:
        return ""
    return found[1] if found else ""


def toolbox(own_ptxas: str | None = None) -> Toolbox:
    assembler = (shutil.which(own_ptxas) or own_ptxas) if own_ptxas else ptxas()
    paths = assembler, _fatbinary(assembler), libdevice(), iree_lld(), rocm_libraries()
    found = [path and os.path.abspath(path) for path in paths]
    return Toolbox._make([*found, _iree_version(), os.environ.get(GENERATOR_VARIABLE, "")])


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
