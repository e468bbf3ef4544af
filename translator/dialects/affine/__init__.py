"""The `affine` dialect: the ops that evaluate an affine map."""

from translator.opdef.dialect import Dialect

affine = Dialect("affine", package=__name__, has_annotations=False)
