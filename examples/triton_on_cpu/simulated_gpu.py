"""A driver for Triton 3.9 that runs kernels in the simulator, so that `kernel[grid](...)` needs no GPU.

Triton compiles for the chosen chip as usual. The driver keeps the module that Triton would hand to LLVM, and
loads that in place of the binary.
"""

from unittest import mock

import numpy as np
import triton
from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget
from triton.backends.driver import decompose_descriptor

import translator

SWIZZLES = ["none", "32b", "64b", "128b"]


class Tensor(np.ndarray):
    """A NumPy array with the methods of PyTorch's tensors that Triton calls. Make one with `array.view(Tensor)`."""

    def data_ptr(self):
        return self.ctypes.data

    def ptr_range(self):
        return int(np.ptp(np.lib.array_utils.byte_bounds(self)))

    def stride(self, axis=slice(None)):
        return tuple(step // self.itemsize for step in self.strides)[axis]

    def as_strided(self, shape, strides):
        return np.lib.stride_tricks.as_strided(self, shape, [step * self.itemsize for step in strides])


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
        metadata = self.metadata
        tilings = iter(getattr(metadata, "tensordesc_meta", None) or ())
        blocks = x * y * z * metadata.num_ctas
        scratch = np.zeros(blocks * getattr(metadata, "global_scratch_size", 0), np.uint8)
        if blocks:
            kernel(
                *flatten(self.types, arguments, tilings),
                scratch,  # holds the descriptors that the kernel makes
                None,  # the profiler's memory
                grid=(x * metadata.num_ctas, y, z),
                cluster=metadata.num_ctas if metadata.num_ctas > 1 else None,
            )


def flatten(type, value, tilings):
    """The parameters of the compiled kernel that stand for one Python argument."""
    if isinstance(type, tuple):
        for member_type, member in zip(type, value, strict=True):
            yield from flatten(member_type, member, tilings)
    elif type.startswith("tensordesc"):
        tiling = next(tilings, None)
        if tiling is None:  # the chip has no TMA
            yield from decompose_descriptor(value)
        else:
            yield from (tensor_map(value, tiling), *value.shape, *value.strides)
    elif type != "constexpr":
        yield value


def tensor_map(descriptor, tiling):
    if "swizzle" not in tiling or tiling.get("is_im2col") or descriptor.round_f32_to_tf32:
        raise NotImplementedError(
            "of the descriptors that the host makes, only TMA's plain tiles are supported"
        )
    return translator.TensorMap(
        descriptor.base.as_strided(descriptor.shape, descriptor.strides),
        tiling["block_size"],
        SWIZZLES[tiling["swizzle"]],
        fill=descriptor.padding,
        packing="16u4_align16b" if tiling["fp4_padded"] else None,
    )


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
