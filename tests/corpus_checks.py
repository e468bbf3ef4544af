"""Properties that hold on an outside corpus: `python tests/corpus_checks.py FOLDER`.

FOLDER holds `SUITE.jsonl.xz` files, whose cases have an `id` and an `input`.
"""

import json
import lzma
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from samples import answer, quietly
from variants import differing

import translator

# Their ops all exist in MLIR 22, so mlir-opt-22 must read what is printed for them.
SUITES_OF_22 = ("llvm", "nvvm", "rocdl", "generic", "newer", "nvvm-inline-ptx")


def faults_of(suite, case):
    text = case["input"]
    ir, said = answer(text)
    if any("internal error" in words for words in said):
        yield said[0]
    yield from (f"the answer differs when it is {way}" for way in differing(text))
    if ir is None:
        return
    for generic in (False, True):
        printed = translator.to_mlir(quietly(translator.parse, text), generic=generic)
        again, complaints = answer(printed)
        if again != ir:
            yield f"printed with generic={generic}, it gives other IR: {complaints[:1]}"
    if suite == "producers":
        yield from (f"valid code draws a warning: {words}" for words in said)


def unread_by_the_reference(cases, generic):
    printed = [
        (case["id"], translator.to_mlir(quietly(translator.parse, case["input"]), generic=generic))
        for case in cases
        if answer(case["input"])[0]
    ]
    command = ["mlir-opt-22", "--split-input-file", "--allow-unregistered-dialect"]
    joined = "// -----\n".join(text for _, text in printed)
    result = subprocess.run(command, input=joined, capture_output=True, text=True, errors="replace")
    owners = [name for name, text in printed for _ in range(text.count("\n") + 1)]
    pattern = r"(?m)^<stdin>:(\d+):\d+: error: (.*)"
    faults = [
        f"{owners[int(line) - 1]}: mlir-opt-22 says: {words}"
        for line, words in re.findall(pattern, result.stderr)
    ]
    return faults or [f"mlir-opt-22 fails: {result.stderr[:300]}"] * bool(result.returncode)


def check(suite, cases):
    faults = [f"{case['id']}: {fault}" for case in cases for fault in faults_of(suite, case)]
    if suite in SUITES_OF_22:
        faults += unread_by_the_reference(cases, False) + unread_by_the_reference(cases, True)
    return [f"{suite}: {fault}" for fault in faults]


def main(folder, *suites):
    work = []
    for path in sorted(Path(folder).glob("*.jsonl.xz")):
        if not suites or path.name.partition(".")[0] in suites:
            with lzma.open(path, "rt", encoding="utf-8") as lines:
                cases = [json.loads(line) for line in lines]
            work += [(path.name.partition(".")[0], cases[start::4]) for start in range(4)]
    with ProcessPoolExecutor() as pool:
        faults = [fault for found in pool.map(check, *zip(*work, strict=True)) for fault in found]
    print(*faults, f"{sum(len(cases) for _, cases in work)} cases, {len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
