"""The `math` dialect: elementary functions."""

from translator.opdef.dialect import Dialect

math = Dialect("math", package=__name__, has_annotations=False)
