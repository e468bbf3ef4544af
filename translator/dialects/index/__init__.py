"""The `index` dialect: arithmetic on sizes and positions."""

from translator.opdef.dialect import Dialect

index = Dialect("index", package=__name__, has_annotations=False)
