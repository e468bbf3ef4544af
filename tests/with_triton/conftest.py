"""Triton's own code for each chip runs in the simulator. A sound kernel gives NumPy's result, and no report."""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "examples" / "triton_on_cpu"))

CHIPS = ["sm_80", "sm_90a", "sm_100a", "sm_120a", "gfx942", "gfx950", "gfx1100", "gfx1201", "gfx1250"]


@pytest.fixture(params=CHIPS)
def chip(request, monkeypatch):
    """A test that needs certain chips parametrizes this fixture itself."""
    import simulated_gpu

    monkeypatch.setenv("TRITON_DEFAULT_FP_FUSION", "1")
    simulated_gpu.use(request.param)
    return request.param
