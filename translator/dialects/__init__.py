"""Every op, defined once. A dialect's files load when one of their names is first asked for."""

from translator.dialects.builtin import builtin
from translator.dialects.dlti import dlti
from translator.dialects.gpu import gpu
from translator.dialects.higher import HIGHER
from translator.dialects.llvm import llvm
from translator.dialects.nvvm import nvvm
from translator.dialects.rocdl import rocdl
from translator.opdef.dialect import Registry

STANDARD = Registry(builtin, gpu, llvm, nvvm, rocdl, dlti, *HIGHER)
