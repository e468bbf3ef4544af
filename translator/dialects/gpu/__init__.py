"""The `gpu` dialect: modules of device code, and the ops that mean the same on every vendor's chips."""

from translator.opdef.dialect import Dialect

gpu = Dialect("gpu", package=__name__, has_annotations=False)
