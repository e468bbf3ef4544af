"""The `func` dialect: functions and calls."""

from translator.opdef.dialect import Dialect

func = Dialect("func", package=__name__, has_annotations=False)
