"""The `rocdl` dialect: AMD's GPUs. Files are named after the first word of their ops, which is how they are found."""

from translator.ir.dialect import Dialect
from translator.targets import AMD

rocdl = Dialect("rocdl", AMD, package=__name__)
