"""The `scf` dialect: loops and conditions as ops with regions."""

from translator.opdef.dialect import Dialect

scf = Dialect("scf", package=__name__, has_annotations=False)
