"""The loops that run once for each op. They know no op, and leave every doubtful case to their caller.

They are plain Python. Where pip finds a C compiler, Cython compiles them, with the C types in the .pxd files.
"""

import os
import zlib

_FOLDER = os.path.dirname(__file__)
STAMP = os.path.join(_FOLDER, "compiled.stamp")  # an editable install writes `checksum()` here


def checksum() -> str:
    """A checksum of the sources that are compiled."""
    total = 0
    for name in sorted(os.listdir(_FOLDER)):
        if name.endswith(".pxd"):
            for source in (name, f"{name.removesuffix('.pxd')}.py"):
                with open(os.path.join(_FOLDER, source), "rb") as file:
                    total = zlib.crc32(file.read(), total)
    return str(total)


def refuse_stale_build() -> None:
    """Python prefers a compiled module to its source, and would run the old code without a word."""
    if os.path.exists(STAMP):
        with open(STAMP) as stamp:
            if stamp.read() != checksum():
                raise ImportError(
                    f"{_FOLDER} has changed since it was compiled: run `pip install -e .` again"
                )


if __name__ == "translator.fastpath":  # setup.py runs this file under another name
    refuse_stale_build()
