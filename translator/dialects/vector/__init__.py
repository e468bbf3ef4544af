"""The `vector` dialect: ops on whole vectors of one dimension."""

from translator.opdef.dialect import Dialect

vector = Dialect("vector", package=__name__, has_annotations=False)
