"""Builds a bundle that runs the simulator's tests on an NVIDIA GPU: `python tests/gpu/bundle.py CHIP OUT.pyz`.

It runs those tests here, and records each launch that succeeds, with its arrays before and after. It compiles each
module that the chip supports. On the GPU's machine, `python OUT.pyz` needs only NumPy and cuda-bindings.
"""

import os
import pickle
import sys
import warnings
import zipfile
from contextlib import contextmanager
from inspect import signature
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

import translator
from translator.simulator.kernels import SimulatedKernel

ROOT = Path(__file__).parents[2]
TESTS = ["tests/unit/simulator", "tests/unit/test_examples.py", "tests/gpu/test_kernels.py"]
TESTS += ["tests/unit/api/test_tutorial.py", "tests/unit/api/test_nvfp4_example.py"]
MOST_BYTES, MOST_LAUNCH_BYTES = 50_000_000, 8_000_000


class NotPortableError(Exception):
    """The argument needs a library that the bundle lacks."""


def described(value, buffers):
    """The argument in plain values, as `replay.argument` reads them. Views of one buffer stay views of one."""
    if isinstance(value, translator.TensorMap):
        return {"map": described(value.array, buffers), "tiling": tuple(value.tiling)}
    if isinstance(value, np.ndarray) and not value.dtype.fields:
        base = value.base if isinstance(value.base, np.ndarray) else value
        if not (base.flags.c_contiguous or base.flags.f_contiguous):
            raise NotPortableError
        number = next((number for number, each in enumerate(buffers) if each is base), len(buffers))
        buffers[number : number + 1] = [base]
        plain = value.dtype.str if value.dtype.isbuiltin == 1 else f"u{value.itemsize}"  # as for ml_dtypes
        return {
            "buffer": number,
            "view": (value.shape, plain, value.ctypes.data - base.ctypes.data, value.strides),
        }
    if isinstance(value, tuple | list):
        return tuple(described(each, buffers) for each in value)
    if isinstance(value, np.generic):
        return value.item() if value.dtype.isbuiltin == 1 and not value.dtype.fields else value.tobytes()
    if not isinstance(value, int | float | bytes | None):
        raise NotPortableError
    return value


@contextmanager
def recording():
    """Gives a list of each simulated module's source, keywords and launches."""
    recorded, launches_of, simulate, call = [], {}, translator.simulate, SimulatedKernel.__call__

    contents = {}

    def stored(array):
        """pickle writes equal bytes once only if they are one object."""
        return contents.setdefault(data := array.tobytes("A"), data)

    def recording_simulate(source, **keywords):
        kernels, launches = simulate(source, **keywords), []
        if not keywords.get("ignore"):  # a kernel that needs a check turned off may be faulty
            recorded.append((source, keywords, launches))
            launches_of.update(dict.fromkeys(kernels.values(), launches))
        return kernels

    def recording_call(kernel, *arguments, **sizes):
        buffers = []
        try:
            launch = {"name": kernel.name, "arguments": described(arguments, buffers), "sizes": sizes}
        except NotPortableError:
            return call(kernel, *arguments, **sizes)
        is_small = sum(each.nbytes for each in buffers) <= MOST_LAUNCH_BYTES
        if not is_small or "reachable" in sizes or kernel.target.chip.vendor != "nvidia":
            return call(kernel, *arguments, **sizes)
        launch["before"] = [stored(each) for each in buffers]
        call(kernel, *arguments, **sizes)
        launch["after"] = [(each.dtype.name, stored(each)) for each in buffers]
        launch["test"] = os.environ.get("PYTEST_CURRENT_TEST", "").removesuffix(" (call)")
        launches_of.get(kernel, []).append(launch)

    with (
        patch.object(translator, "simulate", recording_simulate),
        patch.object(SimulatedKernel, "__call__", recording_call),
    ):
        yield recorded


def modules_for(recorded, chip, emit="cubin"):
    """Those that have launches and compile for the chip."""
    accepted = signature(translator.compile).parameters.keys() - {"target", "time_limit"}
    for source, keywords, launches in (each for each in recorded if each[2]):
        kept = {name: value for name, value in keywords.items() if name in accepted}
        try:
            with warnings.catch_warnings(action="ignore"):
                compiled = translator.compile(source, target=chip, emit=emit, **kept)
        except translator.TranslationError as error:
            print(f"left out {launches[0]['test']}: {error.diagnostics[0].message}")
        else:
            kernels = {name: kernel.as_data() for name, kernel in compiled.kernels.items()}
            yield {"code": compiled.code, "kernels": kernels, "launches": launches}


def main(chip, path, *tests):
    with recording() as recorded:
        if pytest.main(["-q", "-p", "no:cacheprovider", *(tests or [str(ROOT / each) for each in TESTS])]):
            sys.exit("the tests failed in the simulator")
    modules, package = list(modules_for(recorded, chip)), Path(translator.__file__).parent
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.write(Path(__file__).with_name("replay.py"), "__main__.py")
        bundle.writestr("modules.pickle", pickle.dumps(modules, protocol=5))
        for source in package.rglob("*.py"):
            bundle.write(source, source.relative_to(package.parent))
    size, launches = os.path.getsize(path), sum(len(each["launches"]) for each in modules)
    print(f"{path}: {launches} launches of {len(modules)} modules for {chip}, in {size / 1e6:.1f} MB")
    if not launches or size > MOST_BYTES:
        sys.exit("the bundle is empty or too large")


if __name__ == "__main__":
    main(*sys.argv[1:])
