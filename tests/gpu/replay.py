"""The bundle's program. It repeats each recorded launch on the GPU, and compares the arrays with the simulator's."""

import multiprocessing
import pickle
import sys
import zipfile

import numpy as np

import translator
from translator.launch.arrays import view_of
from translator.launch.tensor_map import Tiling

SECONDS = 60  # for the launches of one module
# A GPU's approximate instructions and MMAs may round otherwise than the simulator's. All other types must be equal.
TOLERANCES = {"float64": 1e-12, "float32": 1e-4, "float16": 2e-3, "bfloat16": 2e-2}


def argument(described, buffers):
    """Reads what `bundle.described` wrote."""
    if isinstance(described, tuple):
        return tuple(argument(each, buffers) for each in described)
    if not isinstance(described, dict):
        return described
    if "map" in described:
        made = object.__new__(translator.TensorMap)  # its tiling may name a type that NumPy lacks
        made.array, made.tiling = argument(described["map"], buffers), Tiling(*described["tiling"])
        made.view = view_of(made.array)
        return made
    shape, type, offset, strides = described["view"]
    return np.ndarray(shape, type, buffers[described["buffer"]], offset, strides)


def wrong_elements(found, expected, type):
    if type not in TOLERANCES:
        return np.count_nonzero(found != np.frombuffer(expected, np.uint8))
    found, expected = (
        (np.frombuffer(each, np.uint16).astype(np.uint32) << 16).view(np.float32)
        if type == "bfloat16"
        else np.frombuffer(each, type)
        for each in (found, expected)
    )
    finite = np.abs(expected[np.isfinite(expected)].astype(np.float64))
    floor = TOLERANCES[type] * np.median(finite) if finite.size else 0  # for a sum whose terms cancel
    return np.count_nonzero(~np.isclose(found, expected, TOLERANCES[type], floor, equal_nan=True))


def differences(module):
    """The launches run in order, since a module's variables keep their values."""
    kernels, found = translator.load(module["code"], module["kernels"]), []
    for launch in module["launches"]:
        buffers = [np.frombuffer(each, np.uint8).copy() for each in launch["before"]]
        kernels[launch["name"]](*argument(launch["arguments"], buffers), **launch["sizes"])
        for number, (buffer, (type, expected)) in enumerate(zip(buffers, launch["after"], strict=True)):
            if count := wrong_elements(buffer, expected, type):
                found.append(
                    f"{launch['test']}: {count} elements of array {number} of @{launch['name']} differ"
                )
    return found


def outcome(module):
    try:
        return differences(module)
    except translator.DriverError as error:
        return [f"{module['launches'][0]['test']}: {error}"]


def main(path):
    """A kernel's fault breaks its process's context, and a hang never ends, so each failure starts a new process."""
    with zipfile.ZipFile(path) as bundle:
        modules = pickle.loads(bundle.read("modules.pickle"))
    processes, failures = multiprocessing.get_context("fork"), 0
    pool = processes.Pool(1)
    for module in modules:
        try:
            found = pool.apply_async(outcome, [module]).get(SECONDS)
        except multiprocessing.TimeoutError:
            found = [f"{module['launches'][0]['test']}: it did not finish"]
        if found:
            print(*found, sep="\n", flush=True)
            if "translator.simulate" in found[0]:  # there is no GPU
                return 2
            pool.terminate()
            pool, failures = processes.Pool(1), failures + 1
    print(f"{len(modules) - failures} of {len(modules)} modules agree with the simulator")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[0]))
