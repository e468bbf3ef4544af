"""Entries of bytes in a folder that many processes may share, with no lock. The least recently used go first."""

from __future__ import annotations

import hashlib
import os
import re
from contextlib import suppress

_SUFFIX = ".gpu-translate"
# The folder may hold the user's own files too. A name with more after its key is that of an unfinished write.
_OWN_NAME = re.compile(rf"[0-9a-f]{{64}}\w*{re.escape(_SUFFIX)}")
_CHECKSUM_BYTES = 32


class Store:
    """A key is a SHA-256 in hex. An entry that cannot be read or written is a miss, never an error."""

    def __init__(self, folder: str, most_bytes: int) -> None:
        self._folder, self._most_bytes = folder, most_bytes

    def get(self, key: str) -> memoryview | None:
        path = os.path.join(self._folder, key + _SUFFIX)
        try:
            with open(path, "rb") as file:
                entry = memoryview(file.read())
        except OSError:
            return None
        data = entry[_CHECKSUM_BYTES:]
        if entry[:_CHECKSUM_BYTES] != _checksum(key, data):
            return None
        with suppress(OSError):
            os.utime(path)
        return data

    def put(self, key: str, data: bytes) -> None:
        """The entry takes its name only once it is whole."""
        if _CHECKSUM_BYTES + len(data) > self._most_bytes:
            return
        unfinished = os.path.join(self._folder, f"{key}_{os.urandom(8).hex()}{_SUFFIX}")
        with suppress(OSError):
            try:
                with open(unfinished, "xb") as file:
                    file.writelines([_checksum(key, data), data])
                os.replace(unfinished, os.path.join(self._folder, key + _SUFFIX))
            except BaseException:
                os.remove(unfinished)
                raise
            self._trim()

    def _trim(self) -> None:
        files = []
        with os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(OSError):  # another process has just removed it
                    if _OWN_NAME.fullmatch(entry.name):
                        files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        excess = sum(size for _, size, _ in files) - self._most_bytes
        for _, size, path in sorted(files):
            if excess <= 0:
                break
            excess -= size
            with suppress(OSError):
                os.remove(path)


def _checksum(key: str, data: bytes | memoryview) -> bytes:
    checksum = hashlib.sha256(key.encode())
    checksum.update(data)
    return checksum.digest()
