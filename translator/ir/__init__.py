"""The typed tree of a module, as data: ops, values, blocks, types, attributes and locations."""

from translator.support.extensions import refuse_stale_build

refuse_stale_build()  # every compiled module imports this package first
