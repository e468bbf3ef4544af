"""Launches through the vendors' bindings, on the stand-in drivers. test_loading.py gives these a process."""

import ctypes
import gc
import json
import runpy
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import stand_in_gpu
from samples import ROOT

import translator

SOURCE = """gpu.module @kernels {
  gpu.func @axpy(%a: f32, %x: memref<?xf32, strided<[?]>>, %y: memref<?xf32, strided<[?]>>) kernel {
    %i = gpu.global_id x
    %u = memref.load %x[%i] : memref<?xf32, strided<[?]>>
    %v = memref.load %y[%i] : memref<?xf32, strided<[?]>>
    %au = arith.mulf %a, %u : f32
    %sum = arith.addf %au, %v : f32
    memref.store %sum, %y[%i] : memref<?xf32, strided<[?]>>
    gpu.return
  }
  gpu.func @fields(%nothing: !llvm.struct<()>, %s: !llvm.struct<(i8, ptr<1>, array<2 x i32>)>) kernel {
    %out = llvm.extractvalue %s[1] : !llvm.struct<(i8, ptr<1>, array<2 x i32>)>
    %second = llvm.extractvalue %s[2, 1] : !llvm.struct<(i8, ptr<1>, array<2 x i32>)>
    llvm.store %second, %out : i32, !llvm.ptr<1>
    gpu.return
  }
  gpu.func @nothing() kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
    gpu.return
  }
}"""


@pytest.fixture(scope="session")
def drivers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drivers")
    return {"sm_90a": stand_in_gpu.Cuda(folder), "gfx1250": stand_in_gpu.Hip(folder)}


def prepared(driver, source, target):
    driver.reset()
    compiled = translator.compile(source, target=target, emit="asm" if "sm" in target else "hsaco")
    driver.register(compiled, translator.simulate(source, target=target))
    return compiled


@pytest.fixture(params=["sm_90a", "gfx1250"])
def gpu(request, drivers):
    """Each test must leave the driver as it found it, with no memory, module or context held."""
    driver = drivers[request.param]
    driver.compiled, driver.target = prepared(driver, SOURCE, request.param), request.param
    yield driver
    del driver.compiled
    gc.collect()
    assert (driver.faults, driver.modules, getattr(driver, "stack", []), getattr(driver, "gpu", 0)) == (
        [],
        {},
        [],
        0,
    )
    assert driver.calls.count("cuMemAlloc") == driver.calls.count("cuMemFree")
    assert driver.calls.count("hipMalloc") == driver.calls.count("hipFree")


class GpuArray:
    """Exports the stand-in's memory by DLPack, as PyTorch, CuPy and JAX do a GPU's."""

    def __init__(self, driver, values, gpu=0):
        memory = (ctypes.c_float * len(values)).from_address(driver.allocate(4 * len(values), gpu))
        self.values, self.streams = np.frombuffer(memory, np.float32), []
        self.values[:], self._device = values, (2 if "sm" in driver.target else 10, gpu)

    def __dlpack__(self, stream=None):
        self.streams.append(stream)
        capsule = self.values.__dlpack__()
        pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        tensor = pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor")
        (ctypes.c_int32 * 2).from_address(tensor + 8)[:] = self._device
        return capsule


def test_a_test_changes_one_line_between_the_simulator_and_a_gpu(gpu):
    for kernels in (translator.simulate(SOURCE, target=gpu.target), gpu.compiled.load()):
        x, y, out = np.arange(128, dtype=np.float32), np.ones(128, np.float32), np.zeros(1, np.int32)
        kernels["axpy"](2.5, x, y, grid=2, threads=64)
        kernels["fields"]((), (1, out, (7, 9)), threads=1)
        kernels["nothing"]()
        assert np.array_equal(y, 2.5 * x + 1) and out[0] == 9


def test_arrays_that_overlap_do_so_on_the_gpu(gpu):
    both, fixed = np.arange(64, dtype=np.float32), np.ones(32, np.float32)
    fixed.flags.writeable = False
    gpu.compiled.load()["axpy"](1, both[1::2], both[::2], threads=32)
    gpu.compiled.load()["axpy"](1, fixed, both[1::2], threads=32)
    assert list(both[:4]) == [1, 2, 5, 4]


def test_the_module_is_loaded_once(gpu):
    for _ in range(3):
        gpu.compiled.load()["nothing"]()
    assert len([name for name in gpu.calls if name.endswith(("LoadData", "GetFunction"))]) == 2


@pytest.mark.parametrize(
    "stream",
    [
        77,
        SimpleNamespace(cuda_stream=77),
        SimpleNamespace(ptr=77),
        SimpleNamespace(__cuda_stream__=lambda: (0, 77)),
    ],
)
def test_with_a_stream_the_gpus_arrays_are_used_in_place_and_nothing_waits(gpu, stream):
    x, y = GpuArray(gpu, [1, 2]), GpuArray(gpu, [10, 20])
    gpu.compiled.load()["axpy"](2, x, y, threads=2, stream=stream)
    assert list(y.values) == [10, 20] and 77 in x.streams and not any("Memcpy" in name for name in gpu.calls)
    gpu.wait(77)
    assert list(y.values) == [12, 24]


def test_with_no_stream_or_with_a_hosts_array_the_launch_waits(gpu):
    x, y, on_host = GpuArray(gpu, [1, 2]), GpuArray(gpu, [10, 20]), np.zeros(2, np.float32)
    gpu.compiled.load()["axpy"](1, x, y, threads=2)
    gpu.compiled.load()["axpy"](1, y, on_host, threads=2, stream=77)
    assert list(on_host) == [11, 22] and x.streams[-1] in (None, int("sm" in gpu.target))


def test_the_cuda_array_interface_and_its_stream(gpu):
    x, y = GpuArray(gpu, [1, 2]), GpuArray(gpu, [10, 20])
    gpu.compiled.load()["axpy"](1, x, y, threads=2, stream=55)  # the producer has not finished
    interface = {
        "shape": (2,),
        "typestr": "<f4",
        "data": (y.values.ctypes.data, False),
        "version": 3,
        "stream": 55,
    }
    gpu.compiled.load()["axpy"](2, SimpleNamespace(__cuda_array_interface__=interface), x, threads=2)
    assert list(x.values) == [23, 46]


def test_the_kernel_runs_on_the_gpu_that_holds_its_arrays(gpu):
    kernels, second = gpu.compiled.load(), GpuArray(gpu, [3], gpu=1)
    kernels["axpy"](1, second, second, threads=1)
    assert second.values[0] == 6 and gpu.launches[-1]["gpu"] == 1
    with pytest.raises(ValueError, match="GPUs 0 and 1"):
        kernels["axpy"](1, GpuArray(gpu, [3]), second, threads=1)


def test_clusters_and_dynamic_shared_memory(gpu):
    for cluster, shared in (((2, 1, 1), 100_000), ((4, 4, 1), 0), (None, 200_000)):
        gpu.compiled.load()["nothing"](grid=(4, 4), cluster=cluster, dynamic_shared=shared)
        expected = {"grid": (4, 4, 1), "threads": (32, 1, 1), "dynamic_shared": shared, "cluster": cluster}
        assert gpu.launches[-1] == expected | {"stream": 0, "gpu": 0}


def test_wrong_arguments_and_sizes_are_refused_as_in_the_simulator(gpu):
    kernels, x = gpu.compiled.load(), np.zeros(4, np.float32)
    with pytest.raises(TypeError, match=r"'y' is a memref.*float64"):
        kernels["axpy"](1, x, np.zeros(4), threads=4)
    with pytest.raises(translator.TranslationError, match="requires blocks of"):
        kernels["nothing"](threads=64)
    with pytest.raises(TypeError, match="'reachable' takes arrays on the GPU"):
        kernels["nothing"](reachable=[x])
    with pytest.raises(KeyError, match="the kernels are axpy"):
        kernels["saxpy"]
    assert gpu.launches == []


def test_a_drivers_error_keeps_its_name_and_leaves_the_arrays_as_they_were(gpu):
    gpu.failing = dict.fromkeys(["cuStreamSynchronize", "hipStreamSynchronize"], stand_in_gpu.ILLEGAL_ADDRESS)
    y = np.ones(1, np.float32)
    with pytest.raises(translator.DriverError, match="StreamSynchronize") as caught:
        gpu.compiled.load()["axpy"](1, y, y, threads=1)
    assert caught.value.name in ("CUDA_ERROR_ILLEGAL_ADDRESS", "hipErrorIllegalAddress") and y[0] == 1
    gpu.pending.clear()


def test_a_driver_with_no_gpu(gpu):
    gpu.gpus = 0
    with pytest.raises(translator.DriverError, match=r"no usable .* GPU; translator\.simulate") as caught:
        gpu.compiled.load()
    assert caught.value.name in ("CUDA_ERROR_NO_DEVICE", "hipErrorNoDevice")


def test_files_from_the_command(gpu, tmp_path):
    binary = tmp_path / ("k.ptx" if "sm" in gpu.target else "k.hsaco")
    main = [sys.executable, "-c", "from translator.cli.start import translate_main; translate_main()"]
    flags = ["--target", gpu.target, "-o", binary, "--kernels-json", tmp_path / "k.json"]
    subprocess.run([*main, *flags], input=SOURCE, text=True, check=True)
    y = np.ones(2, np.float32)
    translator.load(binary, tmp_path / "k.json")["axpy"](3, y, y, threads=2)
    assert list(y) == [4, 4]


def test_the_json_of_version_1(gpu):
    """It has only the lowered parameters, so a memref is passed as its fields."""
    data = json.loads(json.dumps({name: kernel.as_data() for name, kernel in gpu.compiled.kernels.items()}))
    for kernel in data.values():
        del kernel["version"], kernel["formals"], kernel["bounds"]
        for parameter in kernel["parameters"]:
            del parameter["is_passed"]
    y = np.ones(2, np.float32)
    translator.load(gpu.compiled.code, data)["axpy"](3, *[y, y, 0, 2, 1] * 2, threads=2)
    assert list(y) == [4, 4]


def test_tensor_maps_in_the_nvfp4_example(drivers):
    example, driver = runpy.run_path(str(ROOT / "examples/nvfp4_gemm.py")), drivers["sm_90a"]
    kernels = prepared(driver, example["build"](), "sm_100a").load()
    a = example["quantise"](kernels, np.random.default_rng(0).standard_normal((128, 512), np.float32))
    assert np.allclose(example["gemm"](kernels, a, a), a.values() @ a.values().T, rtol=1e-4, atol=1e-3)
    assert driver.calls.count("cuTensorMapEncodeTiled") == 2 and not driver.faults


def test_the_bundle_replays_launches_and_notices_a_difference(drivers, tmp_path):
    sys.path.insert(0, str(ROOT / "tests/gpu"))
    import bundle
    import replay

    driver = drivers["sm_90a"]
    driver.reset()
    with bundle.recording() as recorded:
        both = np.arange(64, dtype=np.float32)
        translator.simulate(SOURCE, target="sm_80")["axpy"](2, both[1::2], both[::2], threads=32)
        translator.simulate(SOURCE, target="gfx950")["nothing"]()
    [module] = bundle.modules_for(recorded, "sm_90a", emit="asm")
    prepared(driver, SOURCE, "sm_90a")
    assert replay.differences(module) == []
    prepared(driver, SOURCE, "sm_90a")
    other = translator.simulate(SOURCE.replace("arith.addf", "arith.subf"), target="sm_90a")
    driver.binaries[module["code"]] = driver.binaries[module["code"]][0], other
    assert "differ" in replay.differences(module)[0]
