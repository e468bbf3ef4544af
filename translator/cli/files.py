"""A command's input and output."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from typing import BinaryIO

from translator.support.diagnostics import Diagnostic, TranslationError, usage_error
from translator.support.escapes import from_bytes

EMIT_BY_SUFFIX = {
    ".bc": "bc",
    ".ptx": "asm",
    ".s": "asm",
    ".o": "obj",
    ".cubin": "cubin",
    ".fatbin": "fatbin",
    ".hsaco": "hsaco",
}
MAX_INPUT_BYTES = 256 << 20
_CHUNK_BYTES = 16 << 20


def input_name(path: str) -> str:
    """What diagnostics call the input."""
    return "<stdin>" if path == "-" else path


def read_input(path: str) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    return b"".join(_chunks(path))


def read_text(path: str) -> str:
    """The same as text, in which bytes that are not UTF-8 are surrogates."""
    return from_bytes(read_input(path))


def _chunks(path: str) -> Iterator[bytes]:
    try:
        with nullcontext(_standard(sys.stdin)) if path == "-" else open(path, "rb") as file:
            if path != "-" and os.fstat(file.fileno()).st_size > MAX_INPUT_BYTES:
                raise _too_large(path)
            size = 0
            while chunk := file.read(_CHUNK_BYTES):
                size += len(chunk)
                if size > MAX_INPUT_BYTES:
                    raise _too_large(path)
                yield chunk
    except OSError as error:
        raise file_error(f"cannot read '{input_name(path)}'", error) from None


def write_output(path: str, pieces: Iterable[bytes]) -> None:
    """Write to a file, or to standard output for `-`. A regular file is replaced whole or not at all."""
    try:
        if path == "-":
            _write_all(_standard(sys.stdout), pieces)
        elif path.endswith(("/", os.sep)):
            raise OSError(errno.EISDIR, "that names a folder; give a file, or use --output-dir")
        elif _is_stream(path):
            with open(path, "ab") as stream:
                stream.writelines(pieces)
        else:
            _replace(os.path.realpath(path), pieces)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error(f"cannot write '{'<stdout>' if path == '-' else path}'", error) from None


def refuse_overwriting(output: str, inputs: Iterable[str]) -> None:
    for path in inputs if output != "-" and not _is_stream(output) else ():
        with suppress(OSError):  # either file is missing
            if os.path.samestat(os.stat(0 if path == "-" else path), os.stat(output)):
                raise usage_error(
                    f"the output '{output}' would replace an input", "choose another name with -o"
                )


def _standard(stream: object) -> BinaryIO:
    binary: BinaryIO | None = getattr(stream, "buffer", None)
    if binary is None:  # the command was started with that descriptor closed
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    return binary


def _write_all(stream: BinaryIO, pieces: Iterable[bytes]) -> None:
    for piece in pieces:
        rest = memoryview(piece)
        while rest:  # an unbuffered stream may take only a part
            rest = rest[stream.write(rest) :]
    stream.flush()


def _is_stream(path: str) -> bool:
    """Devices, pipes and open descriptors such as /dev/stdout cannot be replaced, only written to."""
    if os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/")):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def _replace(path: str, pieces: Iterable[bytes]) -> None:
    exists = os.path.exists(path)
    if exists and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = os.path.join(os.path.dirname(path), f".gpu-translate-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as file:
            if exists:
                os.chmod(draft, stat.S_IMODE(os.stat(path).st_mode))
            file.writelines(pieces)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.unlink(draft)


def file_error(action: str, error: OSError) -> TranslationError:
    return TranslationError([Diagnostic(f"{action}: {error.strerror or error}", code="file")])


def _too_large(path: str) -> TranslationError:
    message = f"'{input_name(path)}' is larger than the limit of {MAX_INPUT_BYTES >> 20} MB"
    return TranslationError([Diagnostic(message, code="limit")])
