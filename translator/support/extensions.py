"""The files that Cython compiles, and a check that a checkout's compiled modules are not stale."""

import os

# Each has a .pxd file with its C types.
COMPILED = (
    "ir/values",
    "fastpath/reading",
    "fastpath/verifying",
    "fastpath/writing",
    "opdef/draft",
    "syntax/parser",
    "syntax/cursor",
    "syntax/scope",
    "syntax/op_reader",
    "syntax/families",
    "syntax/line_cache",
    "syntax/reader",
)
_PACKAGE = os.path.dirname(os.path.dirname(__file__))
STAMP = os.path.join(_PACKAGE, "compiled.stamp")  # an editable install writes `checksum()` here


def checksum() -> str:
    import zlib  # only an editable install gets here

    total = 0
    for path in (os.path.join(_PACKAGE, name + suffix) for name in COMPILED for suffix in (".py", ".pxd")):
        with open(path, "rb") as file:
            total = zlib.crc32(file.read(), total)
    return str(total)


def refuse_stale_build() -> None:
    """Python prefers a compiled module to its source, so it would run the old code without a word."""
    if os.path.exists(STAMP):
        with open(STAMP) as stamp:
            if stamp.read() != checksum():
                raise ImportError(
                    "a file that Cython compiled has changed since: run `pip install -e .` again"
                )
