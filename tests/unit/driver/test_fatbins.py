"""One binary for several NVIDIA chips."""

import struct

import pytest
from samples import ROOT

import translator

QUANTISER = (ROOT / "examples/mxfp4_portable.mlir").read_text()


def images(fatbin):
    """Each entry's kind, chip and code."""
    magic, _, start, size = struct.unpack_from("<IHHQ", fatbin)
    assert (magic, start + size) == (0xBA55ED50, len(fatbin))
    while start < len(fatbin):
        kind, _, header, length, _, _, _, sm = struct.unpack_from("<HHIQIIII", fatbin, start)
        yield {1: "ptx", 2: "cubin"}[kind], sm, fatbin[start + header : start + header + length]
        start += header + length


def test_each_chip_gets_its_own_cubin_and_ptx(tool):
    tool("ptxas")
    compiled = translator.compile(QUANTISER, target=["sm_80", "sm_100a"], emit="fatbin", strict=True)
    found = {(kind, sm): code for kind, sm, code in images(compiled.code)}
    assert found.keys() == {("cubin", 80), ("ptx", 80), ("cubin", 100), ("ptx", 100)}
    assert b"e2m1x2" in found["ptx", 100] and b"e2m1x2" not in found["ptx", 80]
    assert found["cubin", 80].startswith(translator.compile(QUANTISER, target="sm_80", emit="cubin").code)
    assert (compiled.target, list(compiled.kernels)) == ("sm_80", ["mxfp4_quantise"])


def test_a_module_names_its_own_chip(tool):
    tool("ptxas")
    assert {sm for _, sm, _ in images(translator.compile(QUANTISER, emit="fatbin").code)} == {100}


@pytest.mark.parametrize(
    ("target", "emit", "message"),
    [(["sm_80", "sm_90"], "cubin", "--emit fatbin"), (["sm_80", "gfx942"], "fatbin", "gfx942 is none")],
)
def test_other_mixtures_are_refused(target, emit, message):
    with pytest.raises(translator.TranslationError, match=message):
        translator.compile(QUANTISER, target=target, emit=emit)
