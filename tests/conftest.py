import os
import shutil

import pytest


@pytest.fixture(scope="session")
def tool():
    """Look up an outside program. A test that lacks one skips, except in CI, where it fails."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            stop = pytest.fail if os.environ.get("GPU_TRANSLATE_REQUIRE_TOOLS") else pytest.skip
            stop(f"{name} is not installed")
        return path

    return find
