"""The builder's kernels, shared memory and descriptors."""

import ctypes
import re

import pytest
from host import Program

import translator
from translator.blockscale import SharedMemoryDescriptor
from translator.ops import gpu, llvm, memref
from translator.types import F32, I8, I32, I64, ArrayType, MemRefType, PointerType

GLOBAL = PointerType(1)
CHIPS = pytest.mark.parametrize("chip", ["sm_90", "gfx950"])


def staged(chip, **bounds):
    """A kernel whose data passes through a variable and both kinds of shared memory."""
    b = translator.Builder(target=chip)
    with b.kernel("k", {"out": GLOBAL, "n": I32}, **bounds) as (out, n):
        with b.if_(llvm.icmp("sgt", n, 0)):
            with b.at_entry():
                slot = llvm.alloca(I32)
            places = [slot, b.shared(ArrayType(8, F32)), b.shared(None, alignment=1024)]
        for place in places:
            llvm.store(n, place, volatile=True)
            n = llvm.load(place, I32, volatile=True)
        llvm.store(n, out)
    return translator.compile(b.finish(), strict=True).kernels["k"]


@CHIPS
def test_a_kernel_says_how_to_launch_it(chip):
    kernel = staged(chip, threads=(128, 4))
    assert [(each.name, each.offset) for each in kernel.parameters] == [("out", 0), ("n", 8)]
    assert kernel.required_threads == (128, 4, 1) and kernel.uses_dynamic_shared and kernel.shared_bytes >= 32
    kernel = staged(chip, max_threads=512)
    assert (kernel.required_threads, kernel.max_threads) == (None, 512)


def test_dynamic_shared_memory_is_one_variable_with_the_largest_alignment():
    b = translator.Builder(target="sm_90")
    with b.kernel("k"):
        for alignment in (None, 1024, 32):
            llvm.store(b.constant(0, I32), b.shared(None, alignment=alignment))
        with pytest.raises(translator.TranslationError, match="3 is no alignment"):
            b.shared(None, alignment=3)
    assert re.findall(r"\.extern \.shared \.align (\d+)", translator.compile(b.finish()).text) == ["1024"]


def test_a_cluster():
    assert staged("sm_90", threads=32, cluster=2).cluster == (2, 1, 1)


@CHIPS
@pytest.mark.parametrize("names_chip", [False, True])
def test_a_kernel_of_the_higher_dialects(chip, names_chip):
    b = translator.Builder(target=chip if names_chip else None)
    with b.kernel("k", {"x": MemRefType([64], F32), "y": F32}, threads=64) as (x, y):
        memref.store(y, x, [gpu.thread_id("x")])
    kernel = translator.compile(b.finish(), target=chip, strict=True).kernels["k"]
    assert kernel.max_threads == 64
    assert [each.name for each in kernel.parameters] == ["x.0", "x.1", "x.2", "x.3", "x.4", "y"]


def test_parameter_attributes_by_name():
    b = translator.Builder(target="sm_90")
    attributes = {"y": {"llvm.noalias": None, "llvm.align": 16}}
    with b.kernel("k", {"x": GLOBAL, "y": GLOBAL}, parameter_attributes=attributes):
        pass
    assert "(ptr addrspace(1) %0, ptr addrspace(1) noalias align 16 %1)" in translator.translate(b.finish())


@pytest.mark.parametrize(
    ("chip", "options", "words"),
    [
        ("sm_90", {"threads": 0}, "positive integers"),
        ("sm_90", {"threads": (1, 1, 1, 1)}, "one to three"),
        ("sm_90", {"threads": 2048}, "1024 at most"),
        ("gfx950", {"threads": 2048}, "2048"),
        ("sm_90", {"threads": 32, "max_threads": 64}, "both"),
        ("gfx950", {"cluster": 2}, "needs an NVIDIA chip"),
        (None, {"max_threads": 64}, "needs a chip"),
        ("sm_90", {"thread": 64}, "no field 'thread'"),
        ("sm_90", {"parameter_attributes": {"outt": {}}}, "did you mean 'out'"),
    ],
)
def test_a_faulty_kernel(chip, options, words):
    b = translator.Builder(target=chip)
    with pytest.raises(translator.TranslationError, match=words) as caught:
        with b.kernel("k", {"out": GLOBAL}, **options):
            pass
        translator.compile(b.finish())
    assert caught.value.diagnostics[0].filename == __file__


def test_describe_adds_the_address_to_the_descriptor():
    layout = SharedMemoryDescriptor(32, 16, 512, swizzle="64b")
    b = translator.Builder()
    with b.function("f", [I64], I64) as (address,):
        llvm.return_(b.describe(llvm.inttoptr(address, PointerType(3)), layout))
    program = Program(translator.translate(b.finish()))
    word = program.call("f", 0x1000000 + 2048, returns=ctypes.c_uint64)
    assert SharedMemoryDescriptor.decode(word) == layout._replace(start_address=2080)


@pytest.mark.parametrize(("swizzle", "code"), [("none", 0), ("128b", 1), ("64b", 2), ("32b", 3)])
def test_describe_serves_wgmma(swizzle, code):
    """The bits are those of the PTX ISA's "Matrix Descriptor Format" for wgmma."""
    b = translator.Builder(target="sm_90a")
    with b.function("f", [I64], I64) as (address,):
        layout = SharedMemoryDescriptor(32, 16, 512, swizzle, base_offset=5)
        llvm.return_(b.describe(llvm.inttoptr(address, PointerType(3)), layout))
    word = Program(translator.translate(b.finish())).call("f", 2048, returns=ctypes.c_uint64)
    assert word == 2080 >> 4 | (16 >> 4) << 16 | (512 >> 4) << 32 | 5 << 49 | code << 62


@pytest.mark.parametrize("changed", [{"swizzle": "128b_atom_32b"}, {"leading_is_address": True}])
def test_wgmma_lacks_what_tcgen05_added(changed):
    with pytest.raises(ValueError, match="wgmma has no"):
        SharedMemoryDescriptor(0, 16, 512, "128b")._replace(**changed).encode(chip="sm_90a")


@pytest.mark.parametrize(
    ("alignment", "swizzle", "words"),
    [
        (16, "64b", "aligned to 16 bytes, but the swizzle 64b needs 512"),
        (None, "none", "a descriptor needs 16"),
    ],
)
def test_describe_warns_of_a_misaligned_tile(alignment, swizzle, words):
    b = translator.Builder(target="sm_100a")
    with b.kernel("k"), pytest.warns(translator.TranslationWarning, match=words) as caught:
        b.describe(
            b.shared(ArrayType(8192, I8), alignment=alignment), SharedMemoryDescriptor(0, 16, 512, swizzle)
        )
    assert caught[0].filename == caught[0].message.diagnostic.filename == __file__


@pytest.mark.parametrize(
    ("chip", "space", "stride", "words"),
    [
        ("sm_80", 3, 512, "does not exist on sm_80"),
        ("sm_100a", 1, 512, "!llvm.ptr<3>"),
        ("sm_100a", 3, 500, "stride_offset=500"),
    ],
)
def test_describe_refuses(chip, space, stride, words):
    b = translator.Builder(target=chip)
    with (
        b.kernel("k", [PointerType(space)]) as (tile,),
        pytest.raises(translator.TranslationError, match=re.escape(words)),
    ):
        b.describe(tile, SharedMemoryDescriptor(0, 16, stride))
