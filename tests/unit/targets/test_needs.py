"""How an op's need of a chip reads."""

import pytest

from translator.targets import AMD, NVIDIA, Target, feature, ptx, sm, sm_arch, sm_family, wave


@pytest.mark.parametrize(
    ("needs", "words"),
    [
        (NVIDIA, "any NVIDIA chip"),
        (AMD & AMD, "any AMD chip"),
        (NVIDIA & ptx(41), "any NVIDIA chip, from PTX 4.1"),
        (NVIDIA & (sm(80) & ptx(71)) & ptx(85), "sm_80 or later, from PTX 8.5"),
        (
            NVIDIA & sm_family(100, 110) & ptx(88),
            "sm_100a/f, sm_103a/f, sm_107a/f or sm_110a/f, from PTX 8.8",
        ),
        ((sm_arch(90) | sm_family(103)) & ptx(80), "sm_90a, or sm_103a/f or sm_107a/f, from PTX 8.0"),
        (
            NVIDIA & ((sm(89) & ptx(81)) | (sm(90) & ptx(78))),
            "sm_89 or later, from PTX 8.1; or sm_90 or later, from PTX 7.8",
        ),
        (AMD & (feature("dpp") | feature("dpp8")) & wave(32), "(dpp, or dpp8) and wave size 32"),
    ],
)
def test_wording(needs, words):
    assert str(needs) == words


def test_a_variant_is_named():
    needs = (sm(90) & ptx(86)).due_to("a mask")
    assert needs.met_by(Target.parse("sm_90")) and needs.lowest_ptx(Target.parse("sm_90").chip) == 86
    assert needs.explain(Target.parse("sm_80"))[0] == "does not exist on sm_80 with a mask"
    assert needs.explain(Target.parse("sm_90", "+ptx80"))[0].startswith("needs PTX 8.6 with a mask, but")


def test_the_only_chip_is_named_once():
    assert sm_arch(90).explain(Target.parse("sm_90"))[1] == "use sm_90a"
