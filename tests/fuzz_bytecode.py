"""Damaged bytecode gets a diagnostic, and soon: `python tests/fuzz_bytecode.py [SEED [ROUNDS]]`."""

import random
import sys
import time
import warnings
from pathlib import Path

import translator

SAMPLES = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("unit/bytecode/*.mlirbc"))]
# The shortest and the longest numbers, and the marks of sections and of padding.
TELLING = [b"\0", b"\1", b"\3", b"\xff", b"\x80", b"\xcb", b"\0" + b"\xff" * 8, b"\x08\xff\xff\xff"]


def damaged(chooser):
    data = bytearray(chooser.choice(SAMPLES))
    for _ in range(chooser.choice([1, 1, 1, 2, 5])):
        place = chooser.randrange(4, len(data) + 1)
        piece = chooser.choice(
            [*TELLING, *[chooser.randbytes(1), bytes([chooser.randrange(64) * 2 + 1])] * 8]
        )
        # Most damage keeps the length, since any other is caught at the first section.
        removed = chooser.choice([len(piece)] * 12 + [0, 3, len(data)])
        data[place : place + removed] = piece
    return bytes(data)


def code_for(data):
    """That of the first error, or nothing."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            translator.translate(data)
    except translator.TranslationError as error:
        if error.diagnostics[0].code == "internal":
            raise
        return error.diagnostics[0].code
    return ""


def main(seed=0, rounds=20_000):
    chooser, slowest = random.Random(seed), 0
    for _ in range(rounds):
        data, start = damaged(chooser), time.perf_counter()
        code_for(data)
        slowest = max(slowest, time.perf_counter() - start)
    print(f"{rounds} inputs; the slowest took {slowest:.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
