"""Run the lit suite as part of pytest."""

import subprocess
import sys
from pathlib import Path

SUITE = Path(__file__).parent / "lit"


def test_lit_suite():
    lit = [sys.executable, "-c", "from lit.main import main; main()"]
    run = subprocess.run([*lit, "--verbose", "--succinct", SUITE], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
