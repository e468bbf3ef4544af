"""The `ub` dialect: undefined values and behaviour."""

from translator.opdef.dialect import Dialect

ub = Dialect("ub", package=__name__, has_annotations=False)
