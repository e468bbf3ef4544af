"""What the back end is asked for, and what it gives back."""

from typing import Literal, NamedTuple

from translator.support.diagnostics import Diagnostic
from translator.support.limits import TIME_LIMIT
from translator.targets import Target

Emit = Literal["llvm", "bc", "asm", "obj", "cubin", "fatbin", "hsaco"]
IREE_VERSION = "3.14.0"  # the one whose LLVM the tables of `targets` describe
GENERATOR_VARIABLE = "GPU_TRANSLATE_GENERATOR"
CUDA_EXTRA = "pip install 'gpu-translate[cuda]'"


class RejectedError(Exception):
    """LLVM's parser or verifier refused a text; the argument is what it said."""


class LlcTarget(NamedTuple):
    """A target as llc's flags give it. What they leave empty comes from the module, then from LLVM."""

    triple: str = ""
    arch: str = ""
    cpu: str = ""
    features: str = ""
    relocation_model: str = "default"
    code_model: str = "default"


class FloatModes(NamedTuple):
    """The liberties that may be taken with floating-point arithmetic. By default there are none."""

    fuse: bool = False  # any multiply and add
    never_fuse: bool = False  # not even in `llvm.fmuladd`
    flush_to_zero: bool = False  # denormal f32 values
    library_flushes: bool = False  # the same, in the device library
    approximate: bool = False  # division and maths intrinsics, on types narrower than f64
    approximate_sqrt: bool = False
    # These two only tell AMD's device libraries what they may assume.
    finite_only: bool = False
    unsafe_math: bool = False


class Job(NamedTuple):
    """With an `LlcTarget` the job is llc's: it links no device library, and keeps the text of the chosen release."""

    target: Target | LlcTarget | None  # IR output needs none
    emit: Emit = "asm"
    llvm_version: int | None = None  # by default 24 for a GPU's machine code, and 22 for all else
    opt_level: int = 0  # of the optimisation pipeline, which 0 leaves out
    codegen_level: int = 2  # llc's -O
    lowest_ptx: int = 0  # what the module's ops need; a version in the target overrides it
    triple: str = ""  # in place of the chip's usual one
    sets_layout: bool = True  # whether IR output gets the target's triple and data layout
    code_object_version: int = 0  # AMD's ABI, such as 500; 0 leaves it to the module
    float_modes: FloatModes = FloatModes()
    function_attributes: tuple[tuple[str, str], ...] = ()  # for the functions that lack them
    kernel_attributes: tuple[str, ...] = ()  # as LLVM spells them; they replace the kernels' own
    preloads_arguments: bool = False  # AMD's kernels get their first arguments in registers
    link: tuple[str, ...] = ()  # paths of bitcode or IR files
    llvm_options: tuple[str, ...] = ()  # each with its value, as in `-global-isel=1`
    ptxas: str | None = None  # a path, in place of the one that is found
    ptxas_options: tuple[str, ...] = ()
    verbose_asm: bool = True
    show_encoding: bool = False  # of each AMD instruction, in a comment
    filename: str = ""  # of the IR, for diagnostics and the module's name
    time_limit: float = TIME_LIMIT  # seconds

    @property
    def is_llc(self) -> bool:
        return isinstance(self.target, LlcTarget)

    @property
    def is_ir(self) -> bool:
        return self.emit in ("llvm", "bc")


class Toolbox(NamedTuple):
    """What is installed, as the caller sees it now: a worker keeps the environment that it started with."""

    ptxas: str | None
    fatbinary: str | None
    libdevice: str | None
    iree_lld: str | None
    rocm_libraries: str | None
    iree_version: str = ""  # of the package that has those two
    iree_folder: str = ""  # where it was looked for, if the user named a place


class Image(NamedTuple):
    """A fatbin's code for one chip."""

    chip: str
    cubin: bytes
    ptx: bytes


class Generated(NamedTuple):
    code: bytes
    warnings: tuple[Diagnostic, ...] = ()
    log: str = ""  # whatever else LLVM printed, as it does when its options ask for that
    ptx: bytes = b""  # that a cubin was made from
    ptxas_log: str = ""
