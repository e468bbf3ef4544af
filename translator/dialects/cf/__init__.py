"""The `cf` dialect: branches between blocks."""

from translator.opdef.dialect import Dialect

cf = Dialect("cf", package=__name__, has_annotations=False)
