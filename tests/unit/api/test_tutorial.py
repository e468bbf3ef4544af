"""The tutorial's kernels assemble, and give the right product on a model of their instructions.

The model follows the PTX ISA and AMD's description of the MFMA's registers. Each GPU thread is a Python thread,
and each instruction completes at once, so it checks addresses, descriptors and phases but not fences.
"""

import contextlib
import ctypes
import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from host import Program
from samples import ROOT, snippets

import translator
from translator.blockscale import InstructionDescriptor, SharedMemoryDescriptor

SOURCE = "\n".join(snippets(ROOT / "docs/tutorial.md", "python"))
E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6])
PATIENCE = 60  # seconds, after which a thread that still waits has found a deadlock


def definitions(source=SOURCE):
    names = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(source, "tutorial.py", "exec"), names)
    return names


@pytest.fixture(scope="module")
def tutorial():
    return definitions()


@pytest.mark.parametrize(
    ("function", "emit", "program", "instruction"),
    [
        ("amd_gemm", "hsaco", "iree-lld", "v_mfma_scale_f32_16x16x128_f8f6f4"),
        ("nvidia_gemm", "cubin", "ptxas", "tcgen05.mma.cta_group::1.kind::mxf4.block_scale.block32"),
    ],
)
def test_the_kernels_assemble_with_no_warning(tutorial, function, emit, program, instruction, tool):
    tool(program)
    compiled = translator.compile(tutorial[function](), emit=emit, strict=True)
    assert compiled.code.startswith(b"\x7fELF") and instruction in compiled.asm
    assert compiled.kernels["gemm"].spill_bytes == 0


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("nvvm.tcgen05_dealloc(sums, 256)", "pass", "free"),
        ('nvvm.tcgen05_wait("load")', "pass", "wait"),
        (", 256)", ", 128)", "column"),
    ],
)
def test_the_slips_that_it_suggests_are_reported(right, wrong, words):
    with pytest.raises(translator.TranslationError, match=rf"^tutorial\.py:\d+:.*{words}"):
        definitions(SOURCE.replace(right, wrong))


def dequantised(packed, scales):
    """Rows of bytes, and of a scale for each 16 of those, as numbers."""
    elements = E2M1[np.stack([packed & 15, packed >> 4], -1)].reshape(len(packed), -1)
    return elements * np.repeat(2.0 ** (scales.astype(int) - 127), 32, 1)


def word(slot, size=4):
    return int.from_bytes(slot[:size].tobytes(), "little")


class ThreadBlock:
    """The state that one block's threads share."""

    thread = threading.local()

    def __init__(self, x, y, size):
        self.ids, self.barrier = {"x": x, "y": y}, threading.Barrier(size, timeout=PATIENCE)

    def call(self, name, slots):
        if re.search(r"\.(tid|workitem\.id)\.x", name):
            return np.int32(self.thread.id)
        if re.search(r"\.(ctaid|workgroup\.id)\.", name):
            return np.int32(self.ids[name[-1]])
        return self.instruction(name, slots)


class Wave(ThreadBlock):
    def __init__(self, x, y):
        super().__init__(x, y, 64)
        self.registers = [None] * 64

    def instruction(self, name, slots):
        assert name.startswith("amdgcn.mfma.scale.f32.16x16x128.f8f6f4")
        assert [word(slots[place]) for place in (3, 4, 5, 7)] == [4, 4, 0, 0]  # E2M1, and scales in byte 0
        lane = self.thread.id
        self.registers[lane] = slots.copy()
        self.barrier.wait()
        # Lane l holds row l % 16 of each operand, from 32 * (l / 16) along K.
        by_row = np.array(self.registers).reshape(4, 16, len(slots), -1).swapaxes(0, 1)
        a, b = (
            dequantised(by_row[:, :, data, :16].reshape(16, 64), by_row[:, :, scale, 0])
            for data, scale in ((0, 6), (1, 8))
        )
        self.barrier.wait()
        # It gets column l % 16 of the product, from row 4 * (l / 16).
        return (slots[2][:16].view(np.float32) + (a @ b.T)[4 * (lane // 16) :][:4, lane % 16]).astype(
            np.float32
        )


class Cta(ThreadBlock):
    FIRST_COLUMN = 256

    def __init__(self, x, y):
        super().__init__(x, y, 128)
        self.memory = np.full((128, 512), np.nan, np.float32)
        self.phases, self.progress = None, threading.Condition()

    def lines(self, descriptor, count, column=0):
        """Lines of 16 bytes, of a tile with no swizzle. It is made of groups of 8, which lie together."""
        tile = SharedMemoryDescriptor.decode(word(descriptor, 8))
        assert tile.swizzle == "none"
        start = self.near_tiles + (tile.start_address - self.near_tiles + (1 << 17)) % (1 << 18) - (1 << 17)
        start += column * tile.leading_offset
        groups = [ctypes.string_at(start + group * tile.stride_offset, 128) for group in range(count // 8)]
        return np.frombuffer(b"".join(groups), np.uint8).reshape(count, 16)

    def operand(self, descriptor, scale_address, scale_id):
        rows, words = np.arange(128), self.memory.view(np.uint8).reshape(128, 512, 4)
        scales = words[rows % 32, word(scale_address) + rows // 32, scale_id : scale_id + 2]
        return dequantised(np.hstack([self.lines(descriptor, 128, column) for column in (0, 1)]), scales)

    def instruction(self, name, slots):
        name = name.removeprefix("nvvm.")
        if name.startswith("barrier."):
            self.barrier.wait()
        elif name.startswith("tcgen05.alloc"):
            self.near_tiles = word(slots[0], 8)  # a descriptor has only 18 bits of an address
            ctypes.c_int32.from_address(self.near_tiles).value = self.FIRST_COLUMN
        elif name.startswith("mbarrier.init"):
            assert word(slots[1]) == 1
            self.phases = 0
        elif name.startswith("tcgen05.commit"):
            with self.progress:
                self.phases += 1
                self.progress.notify_all()
        elif name.startswith("mbarrier.try.wait.parity"):
            with self.progress:
                assert self.progress.wait_for(lambda: self.phases % 2 != word(slots[1]), PATIENCE)
            return b"\1"
        elif name.startswith("tcgen05.cp.32x128b_warpx4"):
            self.memory.view(np.uint32)[:, word(slots[0]) :][:, :4] = np.tile(
                self.lines(slots[1], 32).view(np.uint32), (4, 1)
            )
        elif name.startswith("tcgen05.mma.shared.mxf4.block_scale.block32"):
            mma = InstructionDescriptor.decode(word(slots[3]), "mxf4")
            a, b = (
                self.operand(slots[1], slots[5], mma.a_scale_id),
                self.operand(slots[2], slots[6], mma.b_scale_id),
            )
            sums = self.memory[: mma.m, word(slots[0]) :][:, : mma.n]
            sums[:] = a @ b.T + (sums if slots[4][0] & 1 else 0)
        elif name.startswith("tcgen05.ld.32x32b.x32"):
            lane, column = divmod(word(slots[0]), 1 << 16)
            assert lane == self.thread.id // 32 * 32
            return self.memory[self.thread.id, column : column + 32].tobytes()
        else:
            assert re.search("fence|wait.ld|relinq|dealloc", name), name
        return b""


@pytest.mark.parametrize(("function", "model", "side"), [("amd_gemm", Wave, 16), ("nvidia_gemm", Cta, 128)])
def test_the_product_is_right(tutorial, function, model, side):
    m, n, k, generator = 2 * side, 2 * side, 384, np.random.default_rng(0)
    a, b = (generator.integers(256, size=(rows, k // 2), dtype=np.uint8) for rows in (m, n))
    a_scales, b_scales = (generator.integers(125, 130, (rows, k // 32), dtype=np.uint8) for rows in (m, n))
    c, faults = np.zeros((m, n), np.float32), []
    arguments = [ctypes.c_void_p(each.ctypes.data) for each in (a, b, a_scales, b_scales, c)]

    def call(name, slots):
        try:
            return block.call(name, slots)
        except Exception as fault:  # it cannot pass through the kernel's frames
            faults.append(fault)
            block.barrier.abort()
            return b"\1"

    def run(thread):
        block.thread.id = thread
        program.call("gemm", *arguments, ctypes.c_int32(n), ctypes.c_int32(k))

    ir = re.sub(r"\b(ptx|amdgpu)_kernel ", "", translator.translate(tutorial[function]()))
    program = Program(ir, model=call)
    for x, y in np.ndindex(2, 2):
        block = model(x, y)
        with ThreadPoolExecutor(block.barrier.parties) as pool:
            list(pool.map(run, range(block.barrier.parties)))
    assert faults == []
    assert np.array_equal(c, dequantised(a, a_scales) @ dequantised(b, b_scales).T)
