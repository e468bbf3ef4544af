"""The `memref` dialect: buffers with a shape and strides."""

from translator.opdef.dialect import Dialect

memref = Dialect("memref", package=__name__, has_annotations=False)
