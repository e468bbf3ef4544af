"""Every real GPU kernel becomes a cubin or an hsaco under `strict`: `python tests/real_kernels.py FOLDER`.

FOLDER holds `corpus/producers.jsonl.xz` and `bench/kernel-*.mlir.xz`. Each kernel's name ends in its chip.
"""

import io
import json
import lzma
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from elftools.elf.elffile import ELFFile

import translator

# Triton names a chip without the `a` of the target that it compiles for.
TARGETS = {"sm_90": "sm_90a", "sm_100": "sm_100a", "sm_120": "sm_120a", "x86_64": "host"}
WITHOUT_SPILLS = ("kernel-matmul.sm_90",)
# The driver defines these in any cubin that it loads.
FROM_THE_DRIVER = ("vprintf", "malloc", "free", "__assertfail", ".nv.")


def kernels(folder):
    with lzma.open(folder / "corpus" / "producers.jsonl.xz", "rt") as lines:
        yield from ((case["id"], case["input"]) for case in map(json.loads, lines))
    for path in sorted(folder.glob("bench/kernel-*.mlir.xz")):
        yield path.name.removesuffix(".mlir.xz"), lzma.decompress(path.read_bytes()).decode()


def faults_of(name, text):
    chip = name.rpartition(".")[2]
    emit = "cubin" if chip.startswith("sm_") else "hsaco" if chip.startswith("gfx") else "obj"
    try:
        compiled = translator.compile(text, target=TARGETS.get(chip, chip), emit=emit, strict=True)
    except translator.TranslationError as error:
        return [str(error.diagnostics[0])]
    if emit == "obj":
        return []
    symbols = ELFFile(io.BytesIO(compiled.code)).get_section_by_name(".symtab").iter_symbols()
    undefined = [symbol.name for symbol in symbols if symbol.name and symbol["st_shndx"] == "SHN_UNDEF"]
    faults = [f"'{symbol}' is undefined" for symbol in undefined if not symbol.startswith(FROM_THE_DRIVER)]
    if name in WITHOUT_SPILLS:
        faults += [f"{usage.name} spills" for usage in compiled.kernels.values() if usage.spill_bytes]
    return faults + ["it reports no kernel"] * (not compiled.kernels)


def main(folder):
    names, texts = zip(*kernels(Path(folder)), strict=True)
    with ThreadPoolExecutor(2) as threads:
        results = dict(zip(names, threads.map(faults_of, names, texts), strict=True))
    for name, faults in results.items():
        for fault in faults:
            print(f"{name}: {fault}")
    print(f"{sum(not faults for faults in results.values())} of {len(results)} kernels are sound")
    return int(any(results.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
