"""The compiled modules of a checkout are never stale."""

import pytest

from translator.support import extensions


def test_a_source_that_changed_since_the_build_is_refused(tmp_path, monkeypatch):
    stamp = tmp_path / "compiled.stamp"
    monkeypatch.setattr(extensions, "STAMP", stamp)
    stamp.write_text(extensions.checksum())
    extensions.refuse_stale_build()
    monkeypatch.setattr(extensions, "COMPILED", extensions.COMPILED[1:])
    with pytest.raises(ImportError, match="pip install -e"):
        extensions.refuse_stale_build()
