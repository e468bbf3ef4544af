"""How many times quicker a repeated compile is with a cache."""

import statistics
import tempfile
import timeit
from functools import partial
from pathlib import Path

import translator

EXAMPLES = Path(__file__).parents[1] / "examples"
CASES = [("saxpy", "sm_90", "asm"), ("scaled_mfma", "gfx950", "hsaco"), ("mxfp4_matmul", "sm_100a", "cubin")]


def gain(source: str | translator.Module, target: str, emit: translator.Emit) -> float:
    compile = partial(translator.compile, source, target=target, emit=emit)
    with tempfile.TemporaryDirectory() as folder:
        plain, cached = (
            statistics.median(timeit.repeat(call, number=1, repeat=15))
            for call in (compile, partial(compile, cache=folder))
        )
    return plain / cached


if __name__ == "__main__":
    print("| Example | Output | From text | From a `Module` |\n|---|---|---|---|")
    for name, target, emit in CASES:
        text = (EXAMPLES / f"{name}.mlir").read_text()
        gains = [f"{gain(source, target, emit):.0f}" for source in (text, translator.parse(text))]
        print(f"| {name} | {target} {emit} | {' | '.join(gains)} |")
