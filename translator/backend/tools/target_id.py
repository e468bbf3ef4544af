"""Spells a code object's target ID as LLVM 22 and ROCm do: `amdgcn-amd-amdhsa--gfx942`.

LLVM 24 writes `unknown` for the empty environment. ROCm's loader takes the chip from the ELF header's flags, but
earlier assemblers refuse that text, and profilers read the metadata.
"""

from __future__ import annotations

import re

_IN_TEXT = (
    rb"""(?m)^(\t\.amdgcn_target "|amdhsa\.target: +'?|\t\.amd_amdgpu_isa ")amd\w+[.\d]*(-\w*-\w*-)unknown-"""
)
# In MessagePack: the key, with its length in its tag, and the value, with its length in the next byte.
_IN_METADATA = rb"(?s)\xad(amdhsa\.target)\xd9(.)amdgcn-amd-amdhsa-unknown-"


def in_assembly(code: bytes) -> bytes:
    return re.sub(_IN_TEXT, rb"\1amdgcn\2-", code)


def in_object(code: bytes) -> bytes:
    """The note keeps its size, and so the file its layout: four-byte lengths take up the seven bytes that are freed."""

    def respell(found: re.Match[bytes]) -> bytes:
        key, length = found[1], found[2][0] - len("unknown")
        return b"\xdb%b%b\xdb%bamdgcn-amd-amdhsa--" % (len(key).to_bytes(4), key, length.to_bytes(4))

    return re.sub(_IN_METADATA, respell, code, count=1)
