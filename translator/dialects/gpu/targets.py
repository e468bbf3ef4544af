"""`#nvvm.target` and `#rocdl.target`: the chip that a `gpu.module` is for, and how to compile it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from translator.ir.attributes import Attribute, IntegerAttr, Parameters
from translator.support.diagnostics import did_you_mean, one_of
from translator.support.problems import Problem, brief
from translator.targets.chip import Vendor

# For each attribute: the vendor, and the chip that it means when it names none.
_KINDS: dict[str, tuple[Vendor, str]] = {
    "nvvm.target": ("nvidia", "sm_75"),
    "rocdl.target": ("amd", "gfx900"),
}
_COMMON_KEYS = {"O": IntegerAttr, "triple": str, "chip": str, "features": str, "flags": dict, "link": tuple}
_KEYS = {"nvidia": _COMMON_KEYS | {"verifyTarget": bool}, "amd": _COMMON_KEYS | {"abi": str}}
_KIND_NAMES = {
    IntegerAttr: "an integer",
    str: "a string",
    dict: "a dictionary",
    tuple: "a list",
    bool: "true or false",
}


class TargetAttribute(NamedTuple):
    """Empty fields were left out of the text."""

    vendor: Vendor
    chip: str
    features: str
    opt_level: int | None
    triple: str
    abi: str
    flags: Mapping[str, Attribute]
    link: tuple[str, ...]
    verifies_ops: bool
    offset: int | None  # in the source


def read_target(attribute: Attribute) -> TargetAttribute | None:
    """None for another dialect's attribute. Raises a `Problem` for a key or a value that the attribute cannot have."""
    if not isinstance(attribute, Parameters) or attribute.name not in _KINDS:
        return None
    vendor, default_chip = _KINDS[attribute.name]
    kinds = _KEYS[vendor]

    def problem(message: str, hint: str | None = None, code: str = "invalid-attribute") -> Problem:
        return Problem(f"#{attribute.name} {message}", code=code, hint=hint, offset=attribute.offset)

    if attribute.positional:
        raise problem("takes only `key = value` pairs", f"its keys are {one_of(kinds)}")
    values: dict[str, Any] = {str(key): value for key, value in attribute.named.items()}
    for key, value in values.items():
        if key not in kinds:
            hint = did_you_mean(key, kinds) or f"use {one_of(kinds)}"
            raise problem(f"has no key '{brief(key)}'", hint, "unknown-attribute")
        if not isinstance(value, kinds[key]):
            raise problem(f"takes {_KIND_NAMES[kinds[key]]} for '{key}'")
    if "O" in values and values["O"].value not in range(4):
        raise problem("takes 0 to 3 for 'O'")
    if not all(isinstance(path, str) for path in values.get("link", ())):
        raise problem("takes a list of files' names for 'link'")
    return TargetAttribute(
        vendor,
        values.get("chip", default_chip),
        values.get("features", ""),
        values["O"].value if "O" in values else None,
        values.get("triple", ""),
        values.get("abi", ""),
        values.get("flags", {}),
        values.get("link", ()),
        values.get("verifyTarget", True),
        attribute.offset,
    )
