"""A pattern that the install has compiled is the one that `re` would compile."""

import re
from unittest.mock import patch

import translator.syntax.reader  # noqa: F401 (it asks for the patterns)
from translator.support import patterns

TEXT = 'x %a, %b:2 = llvm.op @f {k = #nvvm.kind<one>} : vector<4xf32> // é\n loc("f":1:2) -1.5e3'


def test_stored_patterns_equal_compiled_ones(tmp_path):
    asked = [*patterns._asked, (r"(?P<word>\w+)|(\d)", 0)]
    with patch.multiple(patterns, _PATH=str(tmp_path / "stored"), _asked=list(asked)):
        assert patterns._stored() == {}
        patterns.store()
        with patch.object(patterns, "_programs", patterns._stored()), patch.object(re, "compile", None):
            stored = [patterns.precompiled(*key) for key in asked]
    assert len(stored) > 10
    for ours, key in zip(stored, asked, strict=True):
        usual = re.compile(*key)
        assert (ours, ours.groupindex, ours.findall(TEXT)) == (usual, usual.groupindex, usual.findall(TEXT))


def test_a_pattern_that_is_not_stored_is_compiled():
    with patch.object(patterns, "_asked", []):
        assert patterns.precompiled(r"\w+", re.ASCII).findall("aé b") == ["a", "b"]
