"""The `nvvm` dialect: NVIDIA's GPUs. Files are named after the first word of their ops, which is how they are found."""

from translator.ir.dialect import Dialect
from translator.targets import NVIDIA

nvvm = Dialect("nvvm", NVIDIA, package=__name__)
