"""Runs every kernel of the simulator's tests that this machine's GPU supports. It is skipped where there is none."""

import subprocess
import sys
from pathlib import Path

import pytest

from translator.launch.drivers import DriverError, checked, started
from translator.targets import CHIPS


def chip_at_hand():
    try:
        api = started("NVIDIA", "cuda.bindings.driver", "cuda", "cuInit")
    except DriverError as error:
        pytest.skip(str(error))
    keys = [
        getattr(api.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_{part}")
        for part in ("MAJOR", "MINOR")
    ]
    chip = "sm_{}{}".format(
        *(checked("cuDeviceGetAttribute", api.cuDeviceGetAttribute(key, 0)) for key in keys)
    )
    return f"{chip}a" if f"{chip}a" in CHIPS else chip


def test_the_gpu_agrees_with_the_simulator(tmp_path):
    bundle = tmp_path / "bundle.pyz"
    subprocess.run(
        [sys.executable, Path(__file__).with_name("bundle.py"), chip_at_hand(), bundle], check=True
    )
    result = subprocess.run([sys.executable, bundle], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
