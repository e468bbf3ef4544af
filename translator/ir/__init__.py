"""The typed tree of a module, as data: ops, values, blocks, types, attributes and locations."""
