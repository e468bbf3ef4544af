import random

import pytest

from translator.blockscale import (
    SharedMemoryDescriptor,
    check_scale_id,
    check_shared_memory_descriptor,
    check_swizzle,
    check_tensor_memory_columns,
    explain_descriptor,
    tiled_scale_offset,
    tiled_scale_size,
)

TILE = SharedMemoryDescriptor(start_address=1024, leading_offset=16, stride_offset=1024, swizzle="128b")
WORD = 0x4000404000010040


def test_known_word():
    assert TILE.encode() == WORD
    assert TILE._replace(base_offset=5).encode() == 0x400A404000010040
    assert TILE._replace(leading_is_address=True).encode(chip="sm_103a") == 0x4010404000010040


@pytest.mark.parametrize(
    ("high", "swizzle", "stride"), [(1073758272, "128b", 1024), (-2147467232, "64b", 512)]
)
def test_upper_halves_that_triton_emits(high, swizzle, stride):
    assert check_shared_memory_descriptor(high << 32, kind="mxf4", transposed=False, chip="sm_100a") == []
    assert SharedMemoryDescriptor.decode(high << 32) == SharedMemoryDescriptor(0, 0, stride, swizzle)


def test_round_trip():
    rng = random.Random(1)
    for _ in range(500):
        places = [rng.randrange(0, 1 << 18, 16) for _ in range(3)]
        swizzle = rng.choice(["none", "32b", "64b", "128b", "128b_atom_32b"])
        descriptor = SharedMemoryDescriptor(*places, swizzle, rng.randrange(8))
        assert SharedMemoryDescriptor.decode(descriptor.encode()) == descriptor


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"start_address": 1000}, "start_address=1000; use 0 to 262128 in steps of 16"),
        ({"stride_offset": 1 << 18}, "stride_offset=262144"),
        ({"leading_offset": -16}, "leading_offset=-16"),
        ({"swizzle": 128}, "'128b'"),
        ({"base_offset": 8}, "0 to 7"),
        ({"leading_is_address": True, "swizzle": "64b"}, "128-byte swizzle"),
    ],
)
def test_encoding_refuses_bad_fields(change, expected):
    with pytest.raises(ValueError, match=expected):
        TILE._replace(**change).encode()


@pytest.mark.parametrize(
    ("word", "context", "expected"),
    [
        (WORD ^ 1 << 46, {}, "version (bits 46-48) has code 0"),
        (WORD | 1 << 61, {}, "swizzle (bits 61-63) has code 3"),
        (WORD | 1 << 15, {}, "bit 15 is reserved"),
        (WORD | 1 << 52, {"chip": "sm_100a"}, "target sm_103a"),
        (WORD | 1 << 52, {"transposed": True}, "K-major"),
        (WORD, {"kind": "tf32", "transposed": True}, "needs swizzle code 1"),
        (WORD ^ 3 << 61, {"kind": "f16", "transposed": True}, "cannot have swizzle code 1"),
    ],
)
def test_one_mistake_draws_one_fault(word, context, expected):
    (fault,) = check_shared_memory_descriptor(word, **context)
    assert expected in fault


def test_decoding_refuses_a_descriptor_without_its_version():
    with pytest.raises(ValueError, match="version"):
        SharedMemoryDescriptor.decode(WORD ^ 1 << 46)


def test_explanation_is_in_bytes():
    lines = [" ".join(line.split()) for line in explain_descriptor(WORD, "smem").splitlines()]
    assert lines[1] == "bits 0-13 start address 1024 code 64"
    assert lines[-1] == "bits 61-63 swizzle 128B code 2"


def test_swizzle_codes():
    def legal(**context):
        return [code for code in range(-1, 10) if not check_swizzle(code, **context)]

    assert legal() == legal(transposed=True) == [0, 1, 2, 4, 6]
    assert legal(kind="f16", transposed=True) == [0, 2, 4, 6]
    assert legal(kind="tf32", transposed=True) == [1]


def test_column_counts():
    assert [n for n in range(-1, 1100) if not check_tensor_memory_columns(n)] == [32, 64, 128, 256, 512]
    assert check_tensor_memory_columns(48)[0].endswith("use 64")
    assert check_tensor_memory_columns(1024)[0].endswith("512 is all that a CTA has")


@pytest.mark.parametrize(
    ("count", "legal"),
    [(None, [0, 1, 2, 3]), (1, [0, 1, 2, 3]), (2, [0, 2]), (3, [0, 1, 2, 3]), (4, [0]), (6, [0, 2])],
)
def test_scale_ids(count, legal):
    assert [byte for byte in range(-1, 6) if not check_scale_id(byte, scales_per_row=count)] == legal


def test_known_scale_offsets():
    places = [(0, 3), (1, 0), (32, 0), (127, 3), (0, 4), (128, 0), (161, 5)]
    assert [tiled_scale_offset(*place, 6) for place in places] == [3, 16, 4, 511, 512, 1024, 1557]


def test_scales_fill_whole_tiles_exactly():
    offsets = [tiled_scale_offset(row, scale, 12) for row in range(256) for scale in range(12)]
    assert sorted(offsets) == list(range(tiled_scale_size(256, 12)))


def test_scale_sizes_are_padded():
    assert [tiled_scale_size(*size) for size in [(0, 4), (1, 1), (128, 4), (129, 5)]] == [0, 512, 512, 2048]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: tiled_scale_offset(-1, 0, 4), "no row -1"),
        (lambda: tiled_scale_offset(0, 4, 4), "no scale 4"),
        (lambda: tiled_scale_size(-1, 4), "negative"),
        (lambda: check_scale_id(0, scales_per_row=5), "5 scales per row"),
    ],
)
def test_impossible_arguments(call, expected):
    with pytest.raises(ValueError, match=expected):
        call()
