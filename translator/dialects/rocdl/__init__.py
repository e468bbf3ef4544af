"""The `rocdl` dialect: AMD's GPUs. Nearly every op is one call of the `llvm.amdgcn` intrinsic of its name."""

from translator.opdef.dialect import Dialect
from translator.targets import AMD

rocdl = Dialect("rocdl", AMD, package=__name__, is_replayable=True)
