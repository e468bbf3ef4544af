"""A driver for Triton 3.9 that runs kernels in the simulator, so that `kernel[grid](...)` needs no GPU.

Triton compiles for the chosen chip as usual. The driver keeps the module that Triton would hand to LLVM, and
loads that in place of the binary.
"""

from unittest import mock

import descriptors
import numpy as np
import triton
from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget
from triton.backends.driver import decompose_descriptor

import translator


class Tensor(np.ndarray):
    """A NumPy array with the methods of PyTorch's tensors that Triton calls. Make one with `array.view(Tensor)`."""

    def data_ptr(self):
        return self.ctypes.data

    def ptr_range(self):
        return int(np.ptp(np.lib.array_utils.byte_bounds(self)))

    def stride(self, axis=slice(None)):
        return tuple(step // self.itemsize for step in self.strides)[axis]


def use(chip, **keywords):
    """Sends all later launches to a simulated `chip`, such as "sm_100a". The keywords are those of `simulate`."""
    triton.knobs.runtime.add_stages_inspection_hook = keep_mlir
    triton.runtime.driver.set_active(Driver(chip, keywords))


def keep_mlir(backend=None, stages=None, *_):
    """Makes the LLVM-dialect module the last stage's output. Without arguments, gives a key for Triton's cache."""
    if backend is None:
        return "simulated", "simulated"
    to_llvm_ir, kept = stages["llir"], []

    def last_stage(module, metadata):
        to_module = llvm.to_module

        def keep(lowered, context):
            kept.append(lowered.str())
            return to_module(lowered, context)

        metadata["name"] = module.get_entry_func_name()
        with mock.patch.object(llvm, "to_module", keep):
            to_llvm_ir(module, metadata)  # which also fills in the sizes of the launch
        return kept.pop().encode()

    for stage in list(stages)[list(stages).index("llir") :]:
        del stages[stage]
    stages[backend.binary_ext] = last_stage


class Launcher:
    def __init__(self, source, metadata):
        self.types, self.metadata = tuple(source.signature.values()), metadata

    def __call__(self, x, y, z, stream, kernel, packed, launch, on_enter, on_exit, *arguments):
        metadata, reachable = self.metadata, []
        tilings = iter(getattr(metadata, "tensordesc_meta", None) or ())
        blocks = x * y * z * metadata.num_ctas
        if blocks:
            kernel(
                *self.flatten(self.types, arguments, tilings, reachable),
                np.zeros(blocks * getattr(metadata, "global_scratch_size", 0), np.uint8),
                None,  # the profiler's memory
                grid=(x * metadata.num_ctas, y, z),
                cluster=metadata.num_ctas if metadata.num_ctas > 1 else None,
                reachable=reachable,
            )

    def flatten(self, type, value, tilings, reachable):
        """The parameters of the compiled kernel that stand for one Python argument."""
        if isinstance(type, tuple):
            for member_type, member in zip(type, value, strict=True):
                yield from self.flatten(member_type, member, tilings, reachable)
        elif type.startswith("tensordesc"):
            tiling = next(tilings, None)
            if tiling is None:  # the chip copies no tiles by itself
                yield from map(pointee, decompose_descriptor(value))
            elif "swizzle" in tiling:
                yield from (
                    descriptors.for_tma(value, pointee(value.base), tiling),
                    *value.shape,
                    *value.strides,
                )
            else:
                reachable.append(pointee(value.base))
                yield descriptors.for_tdm(value, tiling, self.metadata.num_warps)
                yield from (*value.shape, *value.strides)
        elif type != "constexpr":
            yield pointee(value)


def pointee(value):
    """A pointer into a PyTorch tensor may go on to the end of its storage, since libraries pad their views."""
    if isinstance(value, triton.TensorWrapper):
        value = value.base
    if not hasattr(value, "untyped_storage"):
        return value
    length = value.untyped_storage().nbytes() // value.itemsize - value.storage_offset()
    return value.detach().as_strided([length], [1])


class Driver:
    launcher_cls = Launcher

    def __init__(self, chip, keywords):
        self.chip, self.keywords, self.utils = chip, keywords, self

    def get_current_target(self):
        if self.chip.startswith("sm_"):
            return GPUTarget("cuda", int(self.chip[3:].rstrip("af")), 32)
        return GPUTarget("hip", self.chip, 64 if self.chip.startswith("gfx9") else 32)

    def get_current_device(self):
        return f"{self.chip} {self.keywords}"  # Triton keeps its loaded kernels by device

    def get_current_stream(self, device):
        return None

    def get_device_properties(self, device):
        return {"max_shared_mem": 1 << 30}  # the simulator checks the chip's own limit

    def get_benchmarker(self):
        """No time is modelled, so the autotuner takes its first configuration."""
        return lambda run, quantiles: [0.0] * len(quantiles)

    def load_binary(self, name, text, shared, device):
        kernels = translator.simulate(text.decode(), target=self.chip, kernels=[name], **self.keywords)
        return kernels, kernels[name], 0, 0, 1024  # no registers, no spills, and the most threads

    def unload_module(self, kernels):
        pass
