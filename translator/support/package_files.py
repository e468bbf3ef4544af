"""Reads the data files of packages, which may lie in a zip."""

import errno
import os
import sys
import zlib

_GZIP = 31


def package_text(package: str, name: str) -> str:
    """A file of an imported package, or nothing if it has none. `importlib.resources` would be slow to import."""
    module = sys.modules[package]
    try:
        data: bytes = module.__loader__.get_data(os.path.join(module.__path__[0], name))  # type: ignore[union-attr]
    except OSError as error:
        if error.errno not in (errno.ENOENT, 0):  # the latter is a zip's answer
            raise
        return ""
    return (zlib.decompress(data, wbits=_GZIP) if name.endswith(".gz") else data).decode()
