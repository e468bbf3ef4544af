"""Every op, defined once. A dialect's files load when one of their names is first asked for."""

from translator.dialects.affine import affine
from translator.dialects.arith import arith
from translator.dialects.builtin import builtin
from translator.dialects.cf import cf
from translator.dialects.dlti import dlti
from translator.dialects.func import func
from translator.dialects.gpu import gpu
from translator.dialects.index import index
from translator.dialects.llvm import llvm
from translator.dialects.math import math
from translator.dialects.memref import memref
from translator.dialects.nvvm import nvvm
from translator.dialects.rocdl import rocdl
from translator.dialects.scf import scf
from translator.dialects.ub import ub
from translator.dialects.vector import vector
from translator.opdef.dialect import Registry

STANDARD = Registry(
    builtin, gpu, llvm, nvvm, rocdl, dlti, func, arith, math, index, cf, ub, scf, affine, memref, vector
)
