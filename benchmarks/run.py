"""Time gpu-translate beside LLVM 22's tools, in turn, on generated inputs. Lower ratios are better."""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import click
import inputs

REFERENCE = "mlir-translate-22"
SCRIPTS = Path(sysconfig.get_path("scripts"))
MACHINE = ["-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_90"]
_IN_PROCESS = """
import sys, time, translator
warm_up, *paths = sys.argv[1:]
translator.translate(open(warm_up).read())
seconds = 0
for path in paths:
    source = open(path).read()
    start = time.perf_counter()
    ir = translator.translate(source)
    seconds += time.perf_counter() - start
    open(path + ".ours", "w").write(ir)
print(seconds)
"""
_OUR_LIT = "import translator.lit\ntranslator.lit.configure(config, lit_config)\n"
_THEIR_LIT = f"""import lit.formats
config.name, config.test_format, config.suffixes = "theirs", lit.formats.ShTest(), [".mlir"]
config.substitutions += [("mlir-translate", "{REFERENCE}"), ("FileCheck", "FileCheck-22")]
"""
Measure = tuple[float, float | None]  # seconds, and peak megabytes
Round = Callable[[list[Path]], tuple[Measure, Measure]]  # ours and theirs


def run(*command: str | Path) -> Measure:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise click.ClickException(f"{' '.join(map(str, command))} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def run_reference(path: Path) -> Measure:
    return run(REFERENCE, "--mlir-to-llvmir", path, "-o", f"{path}.theirs")


def check_same(paths: Sequence[Path]) -> None:
    for path in paths:
        if subprocess.call(["cmp", "--silent", f"{path}.ours", f"{path}.theirs"]):
            raise click.ClickException(f"the two results for {path.name} differ")


def check_kernels(path: Path) -> None:
    """Two builds of LLVM may differ in their code, but both must have compiled the kernel."""
    if not all(".entry kernel0" in Path(f"{path}.{side}").read_text() for side in ("ours", "theirs")):
        raise click.ClickException(f"a result for {path.name} lacks the kernel")


def command(paths: list[Path]) -> tuple[Measure, Measure]:
    [path] = paths
    pair = run(SCRIPTS / "gpu-translate", "--mlir-to-llvmir", path, "-o", f"{path}.ours"), run_reference(path)
    check_same(paths)
    return pair


def embedded(paths: list[Path]) -> tuple[Measure, Measure]:
    """The first input warms up a process that translates the rest."""
    ours = float(subprocess.check_output([sys.executable, "-c", _IN_PROCESS, *paths]))
    theirs = sum(run_reference(path)[0] for path in paths[1:])
    check_same(paths[1:])
    return (ours, None), (theirs, None)


def structured(paths: list[Path]) -> tuple[Measure, Measure]:
    """The two conversions spell instructions differently, so only the functions' first lines must agree."""
    [path], passes = paths, "--convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts"
    ours = run(SCRIPTS / "gpu-translate", path, "-o", f"{path}.ours")
    pipeline = f'mlir-opt-22 {passes} "$0" | {REFERENCE} --mlir-to-llvmir -o "$0.theirs"'
    theirs = run("bash", "-o", "pipefail", "-c", pipeline, path)
    if subprocess.call(
        ["bash", "-c", 'cmp --silent <(grep ^define "$0.ours") <(grep ^define "$0.theirs")', path]
    ):
        raise click.ClickException(f"the two results for {path.name} define different functions")
    return ours, theirs


def to_ptx(paths: list[Path]) -> tuple[Measure, Measure]:
    [path], machine = paths, " ".join(MACHINE)
    ours = run(SCRIPTS / "gpu-translate", path, "--target", "sm_90", "--emit", "asm", "-o", f"{path}.ours")
    pipeline = f'{REFERENCE} --mlir-to-llvmir "$0" | opt-22 -O2 {machine} | llc-22 {machine} -o "$0.theirs"'
    theirs = run("bash", "-o", "pipefail", "-c", pipeline, path)
    check_kernels(path)
    return ours, theirs


def llc(paths: list[Path]) -> tuple[Measure, Measure]:
    [path] = paths
    ir = path.with_suffix(".ll")
    run(REFERENCE, "--mlir-to-llvmir", path, "-o", ir)
    ours = run(SCRIPTS / "gpu-llc", *MACHINE, ir, "-o", f"{path}.ours")
    theirs = run("llc-22", *MACHINE, ir, "-o", f"{path}.theirs")
    check_kernels(path)
    return ours, theirs


def lit_suite(paths: list[Path]) -> tuple[Measure, Measure]:
    def seconds(configuration: str) -> Measure:
        paths[0].with_name("lit.cfg.py").write_text(configuration)
        return run(SCRIPTS / "lit", paths[0].parent)[0], None

    return seconds(_OUR_LIT), seconds(_THEIR_LIT)


WORKLOADS: dict[str, tuple[Round, Callable[[], list[str]]]] = {
    "embedded": (embedded, lambda: [inputs.kernels(1, 4000, seed) for seed in range(13)]),
    "large": (command, lambda: [inputs.kernels(25, 4000)]),
    "located": (command, lambda: [inputs.own_locations(inputs.kernels(25, 4000))]),
    "varied": (command, lambda: [inputs.small_functions(4000)]),
    "small": (command, lambda: [inputs.lit_test()]),
    "structured": (structured, lambda: [inputs.structured_kernels(100, 500)]),
    "compile": (to_ptx, lambda: [inputs.kernels(1, 4000)]),
    "llc": (llc, lambda: [inputs.kernels(1, 30)]),
    "lit": (lit_suite, lambda: list(map(inputs.checked_test, range(40)))),
}
# Inputs that are large in one respect. They take a minute, so they run only when they are named.
EXTREMES: dict[str, tuple[Round, Callable[[], list[str]]]] = {
    "blocks": (command, lambda: [inputs.blocks(30_000)]),
    "globals": (command, lambda: [inputs.variables(20_000)]),
    "listed": (command, lambda: [inputs.listed_table(1_000_000)]),
    "hex": (command, lambda: [inputs.hex_table(4_000_000)]),
}


def write_inputs(name: str, folder: str) -> list[Path]:
    paths = []
    for number, text in enumerate((WORKLOADS | EXTREMES)[name][1]()):
        paths.append(Path(folder, f"{name}{number}.mlir"))
        paths[-1].write_text(text)
    return paths


@click.command(help=__doc__)
@click.argument("workloads", nargs=-1, type=click.Choice([*WORKLOADS, *EXTREMES]))
@click.option("--rounds", type=click.IntRange(1), default=7)
def main(workloads: tuple[str, ...], rounds: int) -> None:
    if not shutil.which(REFERENCE):
        raise click.ClickException(f"{REFERENCE} is not installed (Debian: mlir-22-tools)")
    click.echo(f"{'workload':<10}{'ratio':>7}{'ours':>10}{'theirs':>10}{'ours':>10}{'theirs':>10}")
    for name in workloads or WORKLOADS:
        one_round = (WORKLOADS | EXTREMES)[name][0]
        with tempfile.TemporaryDirectory() as folder:
            with ProcessPoolExecutor(1) as other:  # a child's peak memory starts from this process's own
                paths = other.submit(write_inputs, name, folder).result()
            pairs = [one_round(paths) for _ in range(rounds + 1)][1:]  # the first fills the file caches
        ratio = statistics.median(ours[0] / theirs[0] for ours, theirs in pairs)
        seconds = [f"{statistics.median(pair[side][0] for pair in pairs):.3f} s" for side in (0, 1)]
        memory = [f"{peak:.0f} MB" if peak else "" for _, peak in pairs[0]]
        click.echo(f"{name:<10}{ratio:>7.2f}" + "".join(f"{cell:>10}" for cell in (*seconds, *memory)))


if __name__ == "__main__":
    main()
