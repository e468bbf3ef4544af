"""The `nvvm` dialect: NVIDIA's GPUs."""

from translator.opdef.dialect import Dialect
from translator.targets import NVIDIA

nvvm = Dialect("nvvm", NVIDIA, package=__name__, is_replayable=True)
