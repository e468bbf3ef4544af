"""Users' text as string literals and names. MLIR and LLVM escape alike: a backslash and two hex digits."""

from __future__ import annotations

import re

_ESCAPES = {byte: f"\\{byte:02X}" for byte in range(256) if not 32 <= byte < 127 or byte in b'"\\'}
_BARE = re.compile(r"[A-Za-z_][\w.$]*", re.ASCII)

# LLVM's parser upgrades what looks like an old intrinsic, so such a function has this before its name until it is
# parsed. It starts with `llvm.` since only a function with a name like an intrinsic's may take metadata.
TEMPORARY_PREFIX = "llvm.temporary."
MODULE_NAME = "LLVMDialectModule"  # what the reference calls every module


def to_bytes(text: str) -> bytes:
    """The bytes that the text was read from. Those that were not UTF-8 are surrogates in the text."""
    return text.encode(errors="surrogateescape")


def from_bytes(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def quote(text: str) -> str:
    return quote_bytes(to_bytes(text))


def quote_bytes(data: bytes) -> str:
    return f'"{data.decode("latin-1").translate(_ESCAPES)}"'


def name(text: str) -> str:
    """What follows `@` or `%`, or keys a dictionary: quoted only where it must be."""
    return text if _BARE.fullmatch(text) else quote(text)
