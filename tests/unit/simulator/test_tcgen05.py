"""`tcgen05.mma`. Each test lays out shared and tensor memory by the ISA's figures, and reads tensor memory back."""

import re

import numpy as np
import pytest
from narrow import WIDE, bits, decoded, packed, random_codes, random_scales, scaled
from running import addresses, element, fault_of, kernel, ptx, run, shared, swizzled, wait

from translator.blockscale import InstructionDescriptor, SharedMemoryDescriptor

B_START, TILE_BYTES, COLUMNS = 16384, 32768, 128
A_COLUMN, A_SCALES, B_SCALES, METADATA = 64, 96, 104, 112  # in tensor memory, after the sums
equal = np.testing.assert_array_equal


def source(work, group=1):
    """Block 0 does the work between filling both memories and reading tensor memory back."""
    pair = ".multicast::cluster.b64 [$0], 3" if group == 2 else ".b64 [$0]"
    meet = "nvvm.cluster.arrive  nvvm.cluster.wait"
    piece, lane = f"!llvm.array<{TILE_BYTES // 128} x i8>", f"vector<{COLUMNS}xi32>"
    shape = "{shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>}"
    body = f"""{addresses("tile", "done", "slot")}
      %warp = llvm.udiv %thread, %c32 : i32  %allocates = llvm.icmp "eq" %warp, %c0 : i32
      %first = llvm.mul %block, %c128 : i32  %row = llvm.add %first, %thread : i32
      scf.if %allocates {{ {ptx(f"tcgen05.alloc.cta_group::{group}.sync.aligned.b32 [$0], {COLUMNS};", "s%slot")} }}
      %initialises = llvm.icmp "eq" %thread, %c0 : i32
      scf.if %initialises {{ nvvm.mbarrier.init %done, %c1 : !llvm.ptr<3>, i32 }}
      {element("%from", "%tiles", "%row", piece)}  {element("%to", "%tile", "%thread", piece, 3)}
      %bytes = llvm.load %from : !llvm.ptr<1> -> vector<{TILE_BYTES // 512}xi32>
      llvm.store %bytes, %to : vector<{TILE_BYTES // 512}xi32>, !llvm.ptr<3>
      nvvm.fence.proxy {{kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}}
      nvvm.barrier0
      %base = llvm.load %slot : !llvm.ptr<3> -> i32
      %lanes = llvm.shl %warp, %c21 : i32  %address = llvm.add %base, %lanes : i32
      %own = llvm.inttoptr %address : i32 to !llvm.ptr<6>
      {element("%words", "%tensors", "%row", lane)}
      %old = llvm.load %words : !llvm.ptr<1> -> {lane}
      nvvm.tcgen05.st %own, %old {shape} : {lane}
      nvvm.tcgen05.wait <store>
      {meet}
      %start = llvm.ptrtoint %tile : !llvm.ptr<3> to i64  %units = llvm.lshr %start, %l4 : i64
      %leads = llvm.icmp "eq" %row, %c0 : i32
      scf.if %leads {{
        {work}
        {ptx(f"tcgen05.commit.cta_group::{group}.mbarrier::arrive::one.shared::cluster{pair};", "s%done")}
      }}
      {wait("%done")}
      %new = nvvm.tcgen05.ld %own {shape} : {lane}
      nvvm.tcgen05.wait <load>
      llvm.store %new, %words : {lane}, !llvm.ptr<1>
      {meet}
      scf.if %allocates {{ {ptx(f"tcgen05.dealloc.cta_group::{group}.sync.aligned.b32 $0, {COLUMNS};", "r%base")} }}"""
    variables = shared("tile", TILE_BYTES) + shared("done", 8, 8) + shared("slot", 4, 4)
    return kernel(body, "%tiles: !llvm.ptr<1>, %tensors: !llvm.ptr<1>", variables)


class Memories:
    def __init__(self, group=1):
        self.random, self.group = np.random.default_rng(0), group
        self.tiles = self.random.integers(0, 255, (group, TILE_BYTES), np.uint8)
        self.tensors = self.random.integers(0, 1 << 30, (group, 128, COLUMNS), np.uint32)
        self.lines = []

    def share(self, name, start, rows, width=16):
        """Give each block its share of the rows, which run along K, and name their descriptor."""
        for tile, own in zip(self.tiles, np.split(rows.view(np.uint8), self.group), strict=True):
            if width == 16:  # core matrices of 8 rows by 16 bytes, with K changing fastest
                data = own.reshape(-1, 8, own.shape[1] // 16, 16).swapaxes(1, 2).ravel()
                offsets = (128, 8 * own.shape[1])
            else:
                data = swizzled(np.pad(own, [(0, 0), (0, width - own.shape[1])]), width)
                offsets = (16, 8 * width)
            tile[start : start + len(data)] = data
        self.describe(
            name, SharedMemoryDescriptor(start, *offsets, swizzle="none" if width == 16 else f"{width}b")
        )

    def describe(self, name, descriptor):
        self.lines.append(
            f"%{name}_0 = arith.constant {descriptor.encode()} : i64  %{name} = llvm.add %{name}_0, %units : i64"
        )

    def put_scales(self, column, byte, scales):
        """Each 32 rows have a column, and every 32 lanes have a copy."""
        for tensor, own in zip(self.tensors, scales, strict=True):
            cells, row = tensor.view(np.uint8).reshape(4, 32, COLUMNS, 4), np.arange(len(own))
            cells[:, row % 32, column + row // 32, byte : byte + own.shape[1]] = own

    def source(self, instruction, *operands):
        return source("\n".join([*self.lines, ptx(instruction, "r%base", *operands)]), self.group)

    def run(self, instruction, *operands):
        sizes = {"grid": self.group, "cluster": self.group, "threads": 128}
        run(self.source(instruction, *operands), "sm_100a", self.tiles, self.tensors, **sizes)


def in_shared(codes, kind, is_padded):
    """Under the kinds that mix types, each 16 elements take 16 bytes, and lie at their start."""
    if not is_padded:
        return packed(codes, 4)
    pieces = packed(codes.reshape(len(codes), -1, 16), bits(kind))
    return np.pad(pieces, [(0, 0), (0, 0), (0, 16 - pieces.shape[2])], constant_values=255).reshape(
        len(codes), -1
    )


FORMS = [
    ("mxf8f6f4", "e4m3", "e2m1", "ue8m0", 32, 3),
    ("mxf8f6f4", "e5m2", "e2m3", "ue8m0", 32, 0),
    ("mxf8f6f4", "e2m1", "e3m2", "ue8m0", 32, 1),
    ("mxf8f6f4", "e3m2", "e4m3", "ue8m0", 32, 2),
    ("mxf8f6f4", "e2m3", "e5m2", "ue8m0", 32, 2),
    ("mxf4", "e2m1", "e2m1", "ue8m0", 32, 2),
    ("mxf4nvf4", "e2m1", "e2m1", "ue8m0", 16, 0),
    ("mxf4nvf4", "e2m1", "e2m1", "ue4m3", 16, 0),
]


@pytest.mark.parametrize("variant", ["plain", "pair", "a in tensor memory", "sparse"])
@pytest.mark.parametrize(("kind", "a_kind", "b_kind", "scale_kind", "block", "byte"), FORMS)
def test_block_scaled(kind, a_kind, b_kind, scale_kind, block, byte, variant):
    group, is_sparse, is_padded = 1 + (variant == "pair"), variant == "sparse", kind == "mxf8f6f4"
    memories, stored = Memories(group), 32 if is_padded else 64
    random, m, n, depth = memories.random, 128 * group, 64, stored << is_sparse
    a, b = random_codes(random, a_kind, m, stored), random_codes(random, b_kind, n, depth)
    a_scales, b_scales = (random_scales(random, scale_kind, rows, stored // block) for rows in (m, n))
    c, left = random.integers(-50, 50, (m, n)).astype(np.float32), scaled(a, a_kind, a_scales, scale_kind)
    memories.tensors[:, :, :n] = c.view(np.uint32).reshape(group, 128, n)
    memories.put_scales(A_SCALES, byte, np.split(a_scales, group))
    memories.put_scales(B_SCALES, byte, [b_scales] * group)
    memories.share("a", 0, in_shared(a, a_kind, is_padded), [16, 32, 64, 128][byte])
    memories.share("b", B_START, in_shared(b, b_kind, is_padded), [128, 64, 16, 64][byte])
    a_operand, metadata = "$1", ""
    if variant == "a in tensor memory":
        rows = a << 2 * (a_kind == "e2m1") if is_padded else packed(a, 4)
        memories.tensors[0, :, A_COLUMN : A_COLUMN + 8] = rows.view(np.uint32)
        a_operand = f"[$0 + {A_COLUMN}]"
    if is_sparse:
        unit = 1 if is_padded else 2
        indices = np.sort(random.random((m, 16, 4)).argsort()[..., :2]).reshape(m, 32)
        columns = unit * (indices + np.arange(32) // 2 * 4)[..., None] + np.arange(unit)
        left, values, metadata = np.zeros((m, depth)), left, f"[$0 + {METADATA}], "
        np.put_along_axis(left, columns.reshape(m, -1), values, 1)
        memories.tensors[0, :, METADATA : METADATA + 2] = packed(indices, 2).view(np.uint32)
    fields = InstructionDescriptor(
        kind, m, n, a_kind, b_kind, "f32", scale_kind, byte, byte, sparse=is_sparse
    )
    name = f"tcgen05.mma{'.sp' * is_sparse}.cta_group::{group}.kind::{kind}.block_scale.block{block}"
    scales = f"[$0 + {A_SCALES}], [$0 + {B_SCALES}]"
    memories.run(
        f"{name} [$0], {a_operand}, $2, {metadata}{fields.encode()}, {scales}, $3;", "l%a", "l%b", "b%true"
    )
    equal(
        memories.tensors[:, :, :n].view(np.float32).reshape(m, n),
        left @ scaled(b, b_kind, b_scales, scale_kind).T + c,
    )


def multiply(memories, fields, group=1, more=""):
    name = f"tcgen05.mma.cta_group::{group}.kind::{fields.kind}"
    memories.run(f"{name} [$0], $1, $2, {fields.encode()}, {more}$3;", "l%a", "l%b", "b%false")


@pytest.mark.parametrize(
    ("kind", "type", "dtype", "sums"),
    [
        ("f16", "f16", np.float16, "f32"),
        ("f16", "bf16", WIDE["bf16"], "f32"),
        ("tf32", "tf32", np.float32, "f32"),
        ("i8", "s8", np.int8, "s32"),
    ],
)
def test_wide_kinds(kind, type, dtype, sums):
    memories, depth = Memories(), 32 // np.dtype(dtype).itemsize
    a, b = (memories.random.integers(-9, 9, (rows, depth)) for rows in (128, 32))
    memories.share("a", 0, a.astype(dtype), 32)
    memories.share("b", B_START, b.astype(dtype))
    multiply(memories, InstructionDescriptor(kind, 128, 32, type, type, sums, negate_a=kind != "i8"))
    equal(
        memories.tensors[0, :, :32].view(np.int32 if kind == "i8" else np.float32),
        (a if kind == "i8" else -a) @ b.T,
    )


def halves(memories, m, n):
    a, b = (memories.random.integers(-9, 9, (rows, 16)).astype(np.float16) for rows in (m, n))
    memories.share("a", 0, a)
    memories.share("b", B_START, b)
    return a, b


def test_64_rows_take_the_first_half_of_each_32_lanes():
    memories = Memories()
    (a, b), before = halves(memories, 64, 16), memories.tensors.reshape(4, 2, 16, -1).copy()
    multiply(memories, InstructionDescriptor("f16", 64, 16, "f16", "f16"))
    after = memories.tensors.reshape(before.shape)
    equal(after[:, 0, :, :16].view(np.float32).reshape(64, 16), a @ b.T)
    equal(after[:, 1], before[:, 1])


def test_a_pair_with_128_rows_folds_the_columns_onto_the_lanes():
    memories = Memories(2)
    a, b = halves(memories, 128, 64)
    multiply(memories, InstructionDescriptor("f16", 128, 64, "f16", "f16"), 2)
    equal(
        memories.tensors[:, :, :32].view(np.float32),
        (a @ b.T).reshape(2, 64, 2, 32).swapaxes(1, 2).reshape(2, 128, 32),
    )


def test_disabled_lanes_keep_their_sums():
    memories = Memories()
    (a, b), want = halves(memories, 128, 16), memories.tensors[0, :, :16].view(np.float32).copy()
    multiply(memories, InstructionDescriptor("f16", 128, 16, "f16", "f16"), more="{0, -1, 0, 1}, ")
    written = np.r_[:32, 64:96, 97:128]
    want[written] = (a @ b.T)[written]
    equal(memories.tensors[0, :, :16].view(np.float32), want)


def test_a_transposed_operand_has_its_rows_side_by_side():
    memories = Memories()
    a, b = halves(memories, 128, 64)
    memories.lines.pop()
    memories.tiles[0, B_START : B_START + b.nbytes] = swizzled(b.T, 128)
    memories.describe("b", SharedMemoryDescriptor(B_START, 0, 1024, swizzle="128b"))
    multiply(memories, InstructionDescriptor("f16", 128, 64, "f16", "f16", transpose_b=True))
    equal(memories.tensors[0, :, :64].view(np.float32), a @ b.T)


def test_sums_of_halves_take_the_low_half_of_each_word():
    memories = Memories()
    a, b = random_codes(memories.random, "e2m1", 128, 32), random_codes(memories.random, "e4m3", 16, 32)
    memories.share("a", 0, in_shared(a, "e2m1", True))
    memories.share("b", B_START, b)
    multiply(memories, InstructionDescriptor("f8f6f4", 128, 16, "e2m1", "e4m3", "f16"))
    want = (decoded(a, "e2m1") @ decoded(b, "e4m3").T).astype(np.float16)
    equal(memories.tensors[0, :, :16].view(np.float16)[:, ::2], want)


@pytest.mark.parametrize(("shape", "rows", "words"), [("128x256b", 128, 8), ("32x128b.warpx4", 32, 4)])
def test_copies_from_shared_memory(shape, rows, words):
    memories = Memories()
    data = memories.random.integers(0, 1 << 32, (rows, words), np.uint32)
    memories.share("a", 0, data)
    memories.run(f"tcgen05.cp.cta_group::1.{shape} [$0 + 8], $1;", "l%a")
    equal(memories.tensors[0, :, 8 : 8 + words], np.tile(data, (128 // rows, 1)))


@pytest.mark.parametrize("keeps_all", [False, True])
def test_rows_that_were_never_written_spoil_only_their_own_results(keeps_all):
    memories = Memories()
    a, b = halves(memories, 128, 16)
    fields = InstructionDescriptor("f16", 128, 16, "f16", "f16").encode()
    text = memories.source(
        f"tcgen05.mma.cta_group::1.kind::f16 [$0], $1, $2, {fields}, $3;", "l%a", "l%b", "b%false"
    )
    # Threads 8 to 15 would fill rows 64 to 127 of A, and the first two warps keep the results of the other rows.
    text = re.sub(
        r"llvm.store %bytes.*",
        r"""%three = arith.constant 3 : i32  %eighth = llvm.lshr %thread, %three : i32
        %fills = llvm.icmp "ne" %eighth, %c1 : i32  scf.if %fills { \g<0> }""",
        text,
    )
    if keeps_all:
        fault, lines = fault_of(text, "sm_100a", memories.tiles, memories.tensors, threads=128)
        assert fault.code == "uninitialised" and "tcgen05.mma" in lines[0] and "thread (64," in fault.message
    else:
        text = re.sub(
            r"llvm.store %new.*", r'%keeps = llvm.icmp "ule" %warp, %c1 : i32  scf.if %keeps { \g<0> }', text
        )
        run(text, "sm_100a", memories.tiles, memories.tensors, threads=128)
        equal(memories.tensors[0, :64, :16].view(np.float32), a[:64] @ b.T)


def test_scales_that_only_one_quarter_has_are_reported():
    memories = Memories()
    halves(memories, 128, 32)
    fields = InstructionDescriptor("mxf4", 128, 32, "e2m1", "e2m1", scale_type="ue8m0")
    operands = f"[$0], $1, $2, {fields.encode()}, [$0 + {A_SCALES}], [$0 + {B_SCALES}], $3"
    text = memories.source(
        f"tcgen05.mma.cta_group::1.kind::mxf4.block_scale {operands};", "l%a", "l%b", "b%false"
    )
    fault, lines = fault_of(text, "sm_100a", memories.tiles, memories.tensors, threads=128)
    assert "B's scales differ" in fault.message and "tcgen05.mma" in lines[0]


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line"),
    [
        ("nvvm.tcgen05.wait <store>", "", "race", "tcgen05.mma"),
        ("nvvm.tcgen05.wait <load>", "", "race", "tcgen05.dealloc"),
        (wait("%done"), "", "race", "nvvm.tcgen05.ld"),
        ("%warp, %c21", "%c0, %c21", "out-of-bounds", "nvvm.tcgen05.st"),
        ("[$0], $1", "[$0 + 120], $1", "out-of-bounds", "tcgen05.mma"),
        ("nvvm.tcgen05.st %own", "// %own", "uninitialised", "nvvm.tcgen05.ld"),
        ("tcgen05.dealloc.cta_group::1.sync.aligned.b32 $0, 128;", "", "broken-promise", "tcgen05.alloc"),
        ("init %done, %c1", "init %done, %c4", "deadlock", "try_wait"),
    ],
)
@pytest.mark.filterwarnings("ignore::translator.TranslationWarning")
def test_mistakes(right, wrong, code, line):
    memories = Memories()
    halves(memories, 128, 32)
    fields = InstructionDescriptor("f16", 128, 32, "f16", "f16")
    text = memories.source(
        f"tcgen05.mma.cta_group::1.kind::f16 [$0], $1, $2, {fields.encode()}, $3;", "l%a", "l%b", "b%false"
    )
    text = text.replace("%true = ", "%c4 = arith.constant 4 : i32  %true = ")
    assert right in text
    fault, lines = fault_of(
        text.replace(right, wrong), "sm_100a", memories.tiles, memories.tensors, threads=128
    )
    assert fault.code == code and line in " ".join(lines)
