"""What a frontend needs to define ops of its own, in the way that ours are defined."""

from translator.dialects.table import Imm, Table
from translator.ir.dialect import Dialect
from translator.ir.fields import (
    attr,
    flag,
    operand,
    optional_attr,
    optional_operand,
    optional_result,
    result,
    variadic_operand,
)
from translator.ir.keywords import Keyword
from translator.ir.kinds import BOOL, STRING, TYPE, Int
from translator.ir.operation import Op
from translator.ir.problems import Problem
from translator.ir.types import TypeSet
from translator.lowering.builder import Builder as Emitter
from translator.lowering.constants import integer
from translator.targets import AMD, NVIDIA, Needs, feature, gfx, ptx, sm, sm_arch, sm_family

__all__ = [
    "AMD",
    "BOOL",
    "NVIDIA",
    "STRING",
    "TYPE",
    "Dialect",
    "Emitter",
    "Imm",
    "Int",
    "Keyword",
    "Needs",
    "Op",
    "Problem",
    "Table",
    "TypeSet",
    "attr",
    "feature",
    "flag",
    "gfx",
    "integer",
    "operand",
    "optional_attr",
    "optional_operand",
    "optional_result",
    "ptx",
    "result",
    "sm",
    "sm_arch",
    "sm_family",
    "variadic_operand",
]
