"""What to say of a call that nothing defines."""

from __future__ import annotations

import re
from collections.abc import Iterable

from translator.backend.errors.fault import Fault
from translator.backend.requests import CUDA_EXTRA
from translator.support.diagnostics import did_you_mean
from translator.targets.chip import Vendor

LIBRARY_PREFIXES: dict[Vendor, tuple[str, ...]] = {
    "nvidia": ("__nv_",),
    "amd": ("__ocml_", "__ockl_"),
    "host": (),
}
_C_MATHS = (
    r"(a?(?:sin|cos|tan)h?|atan2|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|sqrt|cbrt|hypot|erfc?|[lt]gamma|fmod"
    r"|fabs|fma|fmin|fmax|floor|ceil|round|trunc|rint|ldexp|frexp)(f?)"
)


def not_in_library(name: str, known: Iterable[str]) -> Fault:
    message = f"the device library has no function '{name}'"
    return Fault(message, did_you_mean(name, known), code="no-device-library", symbol=name)


def needs_libdevice(name: str) -> Fault:
    hint = f"name it with --link libdevice.10.bc, or have it found: {CUDA_EXTRA}"
    return Fault(
        f"'{name}' needs libdevice, which was not found", hint, code="no-device-library", symbol=name
    )


def undefined_symbol(name: str, vendor: Vendor) -> Fault:
    hint = _remedy(name, vendor) or "define it, or link a file that does with --link"
    return Fault(f"'{name}' is used, but nothing defines it", hint, code="link", symbol=name)


def foreign_maths(name: str, vendor: Vendor) -> Fault | None:
    """A warning for relocatable code, whose user may still link something that defines the function."""
    hint = _remedy(name, vendor)
    message = f"'{name}' is called, but no device library provides it"
    return Fault(message, hint, code="no-device-library", severity="warning", symbol=name) if hint else None


def _remedy(name: str, vendor: Vendor) -> str | None:
    c_maths = re.fullmatch(_C_MATHS, name)
    if vendor == "nvidia":
        if name.startswith(LIBRARY_PREFIXES["amd"]):
            return "that is AMD's library; on NVIDIA call the __nv_ functions of libdevice"
        return c_maths and f"call __nv_{name}, from libdevice"
    if vendor == "amd":
        if name.startswith(LIBRARY_PREFIXES["nvidia"]):
            return "libdevice is NVIDIA's; on AMD call the __ocml_ functions"
        return c_maths and f"call __ocml_{c_maths[1]}_f{32 if c_maths[2] else 64}"
    return None
