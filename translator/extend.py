"""What a frontend needs to define ops of its own, in the way that ours are defined."""

from translator.ir.types import TypeSet
from translator.lowering.constants import integer
from translator.lowering.emitter import Emitter
from translator.lowering.op import LoweredOp as Op
from translator.lowering.table import Imm, Table
from translator.opdef.dialect import Dialect
from translator.opdef.fields import (
    attr,
    flag,
    operand,
    optional_attr,
    optional_operand,
    optional_result,
    result,
    variadic_operand,
)
from translator.opdef.keywords import Keyword
from translator.opdef.kinds import BOOL, STRING, TYPE, Int
from translator.support.problems import Problem
from translator.syntax.elements import Element
from translator.targets import AMD, NVIDIA, Needs, feature, gfx, ptx, sm, sm_arch, sm_family

__all__ = [
    "AMD",
    "BOOL",
    "NVIDIA",
    "STRING",
    "TYPE",
    "Dialect",
    "Element",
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
