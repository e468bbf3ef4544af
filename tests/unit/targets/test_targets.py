import pytest

from translator import TranslationError
from translator.targets import (
    AMD,
    ANY,
    CHIPS,
    NVIDIA,
    Target,
    feature,
    gfx,
    ptx,
    sm,
    sm_arch,
    sm_below,
    sm_family,
    wave,
)


def names(needs):
    return " ".join(chip.name for chip in needs.chips())


@pytest.mark.parametrize(
    ("needs", "chips"),
    [
        (sm(121), "sm_121 sm_121a sm_121f"),
        (sm(89) & sm_below(100), "sm_89 sm_90 sm_90a"),
        (sm_arch(90, 110), "sm_90a sm_101a sm_110a"),
        (sm_family(100), "sm_100a sm_100f sm_103a sm_103f sm_107a sm_107f"),
        (sm_family(103), "sm_103a sm_103f sm_107a sm_107f"),
        (sm_family(110), "sm_101a sm_101f sm_110a sm_110f"),
        (sm_family(110) & ptx(90), "sm_110a sm_110f"),
        (feature("fp4-cvt-scale-insts") | gfx("gfx90a"), "gfx90a gfx950"),
        (feature("gfx12-insts") & wave(64), "gfx1200 gfx1201 gfx12-generic gfx1310 gfx13-generic"),
        (NVIDIA & AMD, ""),
    ],
    ids=str,
)
def test_chips_that_meet_a_need(needs, chips):
    assert names(needs) == chips


def test_only_any_takes_in_the_host():
    assert [needs.met_by(Target.parse("host")) for needs in (ANY, NVIDIA, AMD, ptx(32))] == [True] + [
        False
    ] * 3


def test_lowest_ptx_is_that_of_the_cheapest_way():
    needs = sm_family(100, 110) & ptx(88) | sm_arch(100) & ptx(86)
    assert [needs.lowest_ptx(CHIPS[name]) for name in ("sm_100a", "sm_100f", "sm_110a")] == [86, 88, 90]
    assert needs.met_by(Target.parse("sm_100a", "+ptx86"))


@pytest.mark.parametrize(
    ("needs", "target", "phrase", "hint"),
    [
        (ptx(88), ("sm_100a", "+ptx86"), "needs PTX 8.8, but the features ask for PTX 8.6", "+ptx88"),
        (sm_family(120), ("sm_120",), "does not exist on sm_120", "use sm_120a or sm_120f;"),
        (sm(90), ("sm_80",), "does not exist on sm_80", "sm_90 and later"),
        (sm(90), ("gfx942",), "is for NVIDIA chips, but the target is gfx942, an AMD chip", "sm_90"),
        (AMD, ("host",), "is for AMD chips, but the target is the host", "any AMD chip"),
        (wave(64), ("gfx1100",), "needs wave size 64, but gfx1100 is set to 32", "+wavefrontsize64"),
        (feature("dpp"), ("gfx942", "-dpp"), "needs a feature that was turned off on gfx942", "dpp"),
    ],
)
def test_explanations(needs, target, phrase, hint):
    assert not needs.met_by(Target.parse(*target))
    said, hinted = needs.explain(Target.parse(*target))
    assert said == phrase
    assert hint in hinted


def test_features_are_applied_in_order():
    assert Target.parse("sm_90", "ptx83, +ptx88,+ptx90,-ptx90").ptx == 88
    assert Target.parse("sm_90").ptx is None
    assert Target.parse("gfx1100", "+wavefrontsize64").wave_size == 64
    assert Target.parse("gfx1100", "-wavefrontsize32").wave_size == 64
    assert "xnack" not in Target.parse("gfx942", "+xnack,-xnack").features
    assert Target.parse("fiji") == Target.parse("gfx803")


@pytest.mark.parametrize(
    ("chip", "features", "words"),
    [
        ("sm100a", "", "did you mean 'sm_100a'"),
        ("hopper", "", "unknown chip 'hopper'"),
        ("sm_100a", "+ptx80", r"needs PTX 8\.6"),
        ("sm_101a", "+ptx90", "sm_110a"),
        ("sm_90", "+ptx99", r"from \+ptx78 to \+ptx94"),
        ("sm_90", "+xnack", "unknown feature 'xnack'"),
        ("gfx942", "+xnak", "did you mean 'xnack'"),
        ("gfx942", "+ptx88", "PTX is for NVIDIA"),
        ("gfx942", "+wavefrontsize32", "no wave size 32"),
        ("gfx942", "-wavefrontsize64", "every wave size"),
        ("gfx1250", "+wavefrontsize64", "no wave size 64"),
        ("gfx1100", "+wavefrontsize32,+wavefrontsize64", "more than one"),
    ],
)
def test_bad_targets(chip, features, words):
    with pytest.raises(TranslationError, match=words):
        Target.parse(chip, features)
