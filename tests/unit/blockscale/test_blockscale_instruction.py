import random

import pytest

from translator.blockscale import (
    MMA_KINDS,
    InstructionDescriptor,
    check_instruction_descriptor,
    explain_descriptor,
)

MXF8 = InstructionDescriptor("mxf8f6f4", m=128, n=128, a_type="e4m3", b_type="e4m3", scale_type="ue8m0")
MXF4 = InstructionDescriptor("mxf4", m=128, n=128, a_type="e2m1", b_type="e2m1", scale_type="ue8m0")
NVF4 = MXF4._replace(kind="mxf4nvf4", scale_type="ue4m3")
F16 = InstructionDescriptor("f16", m=128, n=128, a_type="f16", b_type="f16")
I8 = InstructionDescriptor("i8", m=64, n=24, a_type="s8", b_type="u8", d_type="s32")


@pytest.mark.parametrize(
    ("descriptor", "word"),
    [
        (MXF8, 0x08A00000),
        (MXF8._replace(a_type="e2m1", b_type="e2m1"), 0x08A01680),
        (MXF8._replace(a_type="e2m3", b_type="e3m2", a_scale_id=3, b_scale_id=1), 0x68A01190),
        (MXF8._replace(a_type="e5m2", negate_a=True, transpose_b=True), 0x08A12080),
        (MXF4, 0x08A00480),
        (MXF4._replace(m=256, k=96), 0x90A00480),
        (MXF4._replace(k=96), 0x88A00480),
        (NVF4, 0x08200480),
        (F16._replace(a_type="bf16", b_type="bf16", negate_b=True, transpose_a=True), 0x0820C490),
        (F16._replace(m=32, n=256, d_type="f16", max_shift=16), 0x82400000),
        (
            F16._replace(kind="tf32", a_type="tf32", b_type="tf32", sparse=True, sparsity_selector=1),
            0x8200915,
        ),
        (F16._replace(kind="f8f6f4", a_type="e5m2", b_type="e2m1", m=256), 0x10201490),
        (I8._replace(saturate=True), 0x040600A8),
    ],
)
def test_known_words(descriptor, word):
    assert descriptor.encode() == word
    assert InstructionDescriptor.decode(word, descriptor.kind) == descriptor
    assert check_instruction_descriptor(word) == []


@pytest.mark.parametrize(
    ("kind", "block_size", "words"),
    [
        ("f16", None, [0x08200010, 0x08210010]),
        ("mxf4", 32, [0x08A00480, 0x48A004A0]),
        ("mxf4nvf4", 16, [0x08200480]),
        ("mxf8f6f4", 32, [0x08A01400, 0x28A01410, 0x48A01420, 0x68A01430, 0x08A09680]),
    ],
)
def test_descriptors_that_triton_emits_draw_no_fault(kind, block_size, words):
    context = {"block_size": block_size, "cta_group": 1, "sparse": False, "ws": False, "chip": "sm_100a"}
    for word in words:
        assert check_instruction_descriptor(word, kind, **context) == []


@pytest.mark.parametrize(
    ("word", "kind", "context", "expected"),
    [
        (0x08A00680, "mxf4", {}, "code 5, which kind mxf4 does not define; use 1 for E2M1"),
        (0x08200480, "mxf4", {}, "use 1 for UE8M0"),
        (0x08A00100, "mxf8f6f4", {}, "A type (bits 7-9) has code 2"),
        (0x10A00000, "mxf8f6f4", {"cta_group": 1}, "M = 128 with CTA group 1; M = 256 needs CTA group 2"),
        (0x08A00004, "mxf8f6f4", {"cta_group": 2}, "sparse kind mxf8f6f4 takes M = 256"),
        (0x08820000, "mxf8f6f4", {"cta_group": 2}, "N is 8, but kind mxf8f6f4 takes N = 16 to 256"),
        (0x10820000, "mxf8f6f4", {}, "N = 16 to 256 in steps of 16 with CTA group 2"),
        (0x08830000, "mxf8f6f4", {"cta_group": 1}, "when an 8-bit B is transposed"),
        (0x08C20000, "mxf8f6f4", {}, "N is 264"),
        (0x08A00000, "mxf8f6f4", {"ws": True}, "no .ws form"),
        (0x08A00000, "mxf8f6f4", {"block_size": 16}, "no block size 16; use 32"),
        (0x08A00000, "mxf8f6f4", {"sparse": True}, "set bit 2"),
        (0x08A00004, "mxf8f6f4", {"sparse": False}, "clear bit 2"),
        (0x08A00001, "mxf8f6f4", {}, "selector is 1, but A is dense"),
        (0x08A08180, "mxf8f6f4", {}, "A is E2M3, which cannot be transposed"),
        (0x08A10480, "mxf4", {}, "cannot transpose B"),
        (0x28A00480, "mxf4", {}, "for A, scale byte ID 1 does not suit 2 scales per row; use 0 or 2"),
        (0x082004A0, "mxf4nvf4", {}, "for B, scale byte ID 2 does not suit 4 scales per row; use 0"),
        (0x48A00480, "mxf4nvf4", {"block_size": 16}, "for A, scale byte ID 2"),
        (0x08200480, "mxf4nvf4", {"block_size": 32}, "UE4M3 scales need block size 16"),
        (0x88A00484, "mxf4", {"chip": "sm_103a"}, "needs a dense A"),
        (0x90A00480, "mxf4", {"chip": "sm_100a"}, "target sm_103a"),
        (0x08A00040, "mxf8f6f4", {}, "bit 6 is reserved"),
        (0x08200480, "f16", {}, "use an F32 accumulator"),
        (0x08200010, "f16", {"block_size": 32}, "not block-scaled"),
        (0x08200010, "f16", {"ws": True, "cta_group": 2}, "no .ws form with CTA group 2"),
        (0x02200010, "f16", {"ws": False}, "M = 32 needs the .ws form"),
        (0x08400014, "f16", {"ws": True}, "N = 64 or 128 with the .ws form"),
        (0x48200010, "f16", {"ws": False}, "only the .ws form shifts B"),
        (0x040A00A0, "i8", {"ws": False}, "N is 40"),
        (0x040660A0, "i8", {}, "bits 13, 14 are reserved"),
        (0x04060090, "i8", {}, "use 2 for S32"),
    ],
)
def test_one_mistake_draws_one_fault(word, kind, context, expected):
    (fault,) = check_instruction_descriptor(word, kind, **context)
    assert expected in fault


def test_independent_faults_are_all_reported():
    assert len(check_instruction_descriptor(0x30200680, "mxf4", cta_group=1)) == 4


def test_reserved_bits_depend_on_the_chip():
    def faults(bit, chip):
        return len(check_instruction_descriptor(MXF4.encode() | 1 << bit, "mxf4", chip=chip))

    assert [faults(24, chip) for chip in ("sm_100a", "sm_110f", None, "sm_107a")] == [1, 1, 0, 0]
    assert [faults(6, chip) for chip in ("sm_100a", None, "sm_107a")] == [1, 1, 0]


def test_a_signed_word_reads_as_its_bits():
    assert InstructionDescriptor.decode(0x90A00480 - 2**32, "mxf4").k == 96


@pytest.mark.parametrize(
    ("descriptor", "expected"),
    [
        (MXF4._replace(kind="mxfp4"), "unknown MMA kind 'mxfp4'"),
        (MXF4._replace(a_type="e4m3"), "a_type='e4m3'; use 'e2m1'"),
        (MXF4._replace(scale_type=None), "scale_type=None; use 'ue8m0'"),
        (MXF4._replace(m=64), "M is 64"),
        (MXF4._replace(n=100), "N is 100"),
        (MXF4._replace(n=128.0), "n=128.0"),
        (MXF4._replace(a_scale_id=4), "use 0 to 3"),
        (MXF4._replace(d_type="f16"), "no d_type field"),
        (F16._replace(scale_type="ue8m0"), "no scale_type field"),
        (I8._replace(negate_a=True), "no negate_a field"),
    ],
)
def test_encoding_refuses_bad_fields(descriptor, expected):
    with pytest.raises(ValueError, match=expected):
        descriptor.encode()


def test_encoding_heeds_the_context():
    with pytest.raises(ValueError, match="needs CTA group 2"):
        MXF4._replace(m=256).encode(cta_group=1)


@pytest.mark.parametrize(
    ("word", "expected"), [(0x08A00680, "code 5"), (0x09A00480, "bit 24"), (2**32, "32 bits")]
)
def test_decoding_drops_nothing(word, expected):
    with pytest.raises(ValueError, match=expected):
        InstructionDescriptor.decode(word, "mxf4")


@pytest.mark.parametrize("kind", MMA_KINDS)
def test_checking_decoding_and_encoding_agree(kind):
    """A random walk over legal words: a word passes the check exactly when it survives a round trip."""
    starts = {
        "f16": 0x8200010,
        "tf32": 0x8200910,
        "f8f6f4": 0x8200010,
        "i8": 0x8200020,
        "mxf8f6f4": 0x8A00000,
    }
    word = starts.get(kind, 0x08A00480)
    rng = random.Random(kind)
    legal = set()
    for _ in range(1500):
        trial = word ^ 1 << rng.randrange(32) ^ rng.getrandbits(1) << rng.randrange(32)
        try:
            again = InstructionDescriptor.decode(trial, kind).encode(chip="sm_103a")
        except ValueError:
            again = None
        assert again == (None if check_instruction_descriptor(trial, kind, chip="sm_103a") else trial)
        if again is not None:
            word = trial
            legal.add(word)
    assert len(legal) > 100


def test_explanation_lists_fields_then_faults():
    lines = [" ".join(line.split()) for line in explain_descriptor(0x08A01680, "mxf4").splitlines()]
    assert lines[0] == "0x08A01680: instruction descriptor of kind mxf4"
    assert "bits 7-9 A type undefined code 5" in lines
    assert "bits 17-22 N 128 code 16" in lines
    assert "bit 31 K 64 code 0" in lines
    assert "other bits reserved 0x1000" in lines
    assert lines[-1].startswith("fault: the A type")


def test_explanation_names_the_kinds():
    with pytest.raises(ValueError, match="mxf4nvf4 or smem"):
        explain_descriptor(0, "shared")
