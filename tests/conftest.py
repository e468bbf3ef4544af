import os
import shutil
import signal
import subprocess

import pytest

from translator.backend.tools import find as tools

# What the extras install is not put on PATH.
FROM_EXTRAS = {"ptxas": tools.ptxas, "libdevice": tools.libdevice, "iree-lld": tools.iree_lld}


def pytest_configure():
    """A background job starts with Ctrl-C ignored, and its children would inherit that. Some tests send it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "tool" in item.fixturenames:
            item.add_marker("tools")


@pytest.fixture(scope="session")
def tool():
    """Look up an outside program. A test that lacks one skips, except in CI, where it fails."""

    def find(name, ptx=None):
        """For ptxas, `ptx` is a version that it must know: one on PATH may be older than the extra's."""
        path = FROM_EXTRAS[name]() if name in FROM_EXTRAS else shutil.which(name)
        if (
            path
            and ptx
            and ptx not in subprocess.run([path, "--list-version"], capture_output=True, text=True).stdout
        ):
            name, path = f"a ptxas for PTX {ptx}", None
        if path is None:
            stop = pytest.fail if os.environ.get("GPU_TRANSLATE_REQUIRE_TOOLS") else pytest.skip
            stop(f"{name} is not installed")
        return path

    return find
