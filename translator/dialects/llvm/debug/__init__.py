"""Debug info. Only `info` loads for a module that has none."""
