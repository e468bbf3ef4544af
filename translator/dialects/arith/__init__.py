"""The `arith` dialect: integer and floating-point arithmetic on scalars and vectors."""

from translator.opdef.dialect import Dialect

arith = Dialect("arith", package=__name__, has_annotations=False)
