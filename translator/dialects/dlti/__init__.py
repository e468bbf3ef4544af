"""The `dlti` dialect, which describes a data layout."""

from translator.opdef.dialect import Dialect

dlti = Dialect("dlti", package=__name__)
