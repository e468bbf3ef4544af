"""Time gpu-translate beside LLVM 22's tools, in turn, and print the table of docs/performance.md."""

from __future__ import annotations

import lzma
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
from functools import partial
from pathlib import Path

import click
import inputs

REFERENCE = "mlir-translate-22"
SCRIPTS = Path(sysconfig.get_path("scripts"))
HERE = Path(__file__).parent
TRIPLES = {"sm_": "-mtriple=nvptx64-nvidia-cuda -mattr=+ptx90", "gfx": "-mtriple=amdgcn-amd-amdhsa"}
_OUR_LIT = "import translator.lit\ntranslator.lit.configure(config, lit_config)\n"
_THEIR_LIT = f"""import lit.formats
config.name, config.test_format, config.suffixes = "theirs", lit.formats.ShTest(), [".mlir"]
config.substitutions += [("mlir-translate", "{REFERENCE}"), ("FileCheck", "FileCheck-22")]
"""
Measure = tuple[float, float | None]  # seconds, and peak megabytes
Round = Callable[[list[Path]], tuple[Measure, Measure]]  # ours and theirs


def run(*command: str | Path) -> Measure:
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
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
    """Two builds of LLVM may differ in their code, but both must have compiled a kernel."""
    for side in ("ours", "theirs"):
        if not any(mark in Path(f"{path}.{side}").read_text() for mark in (".entry ", "v_mfma", "v_wmma")):
            raise click.ClickException(f"a result for {path.name} lacks the kernel")


def in_process(task: str, *arguments: str | Path) -> Measure:
    return float(subprocess.check_output([sys.executable, HERE / "in_process.py", task, *arguments])), None


def total(measures: Sequence[Measure]) -> Measure:
    return sum(seconds for seconds, _ in measures), max(peak or 0 for _, peak in measures)


def command(paths: list[Path]) -> tuple[Measure, Measure]:
    [path] = paths
    pair = run(SCRIPTS / "gpu-translate", "--mlir-to-llvmir", path, "-o", f"{path}.ours"), run_reference(path)
    check_same(paths)
    return pair


def embedded(paths: list[Path]) -> tuple[Measure, Measure]:
    """The first input warms up a process that translates the rest."""
    pair = in_process("translate", *paths), total([run_reference(path) for path in paths[1:]])
    check_same(paths[1:])
    return pair


def builder(paths: list[Path]) -> tuple[Measure, Measure]:
    return in_process("build"), in_process("build_with_bindings")


def built(paths: list[Path]) -> tuple[Measure, Measure]:
    return in_process("translate_built"), in_process("translate_built", "as text")


def structured(
    paths: list[Path], first_passes: str = "--convert-scf-to-cf", *flags: str
) -> tuple[Measure, Measure]:
    """The two conversions spell instructions differently, so only the functions' first lines must agree."""
    [path], passes = paths, f"{first_passes} --convert-to-llvm --reconcile-unrealized-casts"
    ours = run(SCRIPTS / "gpu-translate", path, *flags, "-o", f"{path}.ours")
    pipeline = f'mlir-opt-22 {passes} "$0" | {REFERENCE} --mlir-to-llvmir -o "$0.theirs"'
    theirs = run("bash", "-o", "pipefail", "-c", pipeline, path)
    if subprocess.call(
        ["bash", "-c", 'cmp --silent <(grep ^define "$0.ours") <(grep ^define "$0.theirs")', path]
    ):
        raise click.ClickException(f"the two results for {path.name} define different functions")
    return ours, theirs


def gpu_dialect(name: str, passes: str, *flags: str) -> Workload:
    return (
        lambda paths: structured(paths, passes, *flags),
        lambda: [inputs.gpu_dialect_kernels(name, 50, 100)],
        "30,000 ops",
    )


def chip_of(path: Path) -> str:
    """A real kernel's name has its chip, as in `kernel-matmul.sm_90.mlir`."""
    chip = path.suffixes[0][1:] if path.suffixes[1:] else "sm_90"
    return chip + "a" * chip.startswith("sm_")


def three_tools(path: Path) -> Measure:
    machine = f"-mcpu={chip_of(path)} {TRIPLES[chip_of(path)[:3]]}"
    pipeline = f'{REFERENCE} --mlir-to-llvmir "$0" | opt-22 -O2 {machine} | llc-22 {machine} -o "$0.theirs"'
    measure = run("bash", "-o", "pipefail", "-c", pipeline, path)
    check_kernels(path)
    return measure


def compile_command(paths: list[Path]) -> tuple[Measure, Measure]:
    ours = [
        run(SCRIPTS / "gpu-translate", path, "--target", chip_of(path), "--emit", "asm", "-o", f"{path}.ours")
        for path in paths
    ]
    return total(ours), total(list(map(three_tools, paths)))


def jit(paths: list[Path]) -> tuple[Measure, Measure]:
    """The first input warms up a process that compiles the rest."""
    ours = in_process("compile", *(f"{chip_of(path)}={path}" for path in paths))
    return ours, total(list(map(three_tools, paths[1:])))


def llc(paths: list[Path]) -> tuple[Measure, Measure]:
    [path], machine = paths, ["-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_90"]
    ir = path.with_suffix(".ll")
    run(REFERENCE, "--mlir-to-llvmir", path, "-o", ir)
    ours = run(SCRIPTS / "gpu-llc", *machine, ir, "-o", f"{path}.ours")
    theirs = run("llc-22", *machine, ir, "-o", f"{path}.theirs")
    check_kernels(path)
    return ours, theirs


def lit_suite(paths: list[Path]) -> tuple[Measure, Measure]:
    def seconds(configuration: str) -> Measure:
        paths[0].with_name("lit.cfg.py").write_text(configuration)
        return run(SCRIPTS / "lit", paths[0].parent)[0], None

    return seconds(_OUR_LIT), seconds(_THEIR_LIT)


Workload = tuple[Round, Callable[[], list[str] | dict[str, str]], str]  # its inputs may have names
WORKLOADS: dict[str, Workload] = {
    "embedded": (
        embedded,
        lambda: [inputs.kernels(1, 4000, seed) for seed in range(13)],
        "12 kernels of 4,000 ops",
    ),
    "large": (command, lambda: [inputs.kernels(25, 4000)], "100,000 ops"),
    "located": (
        command,
        lambda: [inputs.own_locations(inputs.kernels(25, 4000))],
        "The same, with another location on every op",
    ),
    "varied": (command, lambda: [inputs.small_functions(4000)], "4,000 small functions with other constants"),
    "small": (command, lambda: [inputs.lit_test()], "A lit test of 48 ops"),
    "structured": (structured, lambda: [inputs.structured_kernels(100, 500)], "50,000 ops"),
    "compile": (compile_command, lambda: [inputs.kernels(1, 4000)], "A kernel of 4,000 ops"),
    "jit": (jit, lambda: [inputs.kernels(1, 4000, seed) for seed in range(4)], "3 kernels of 4,000 ops"),
    "llc": (llc, lambda: [inputs.kernels(1, 30)], "A kernel of 30 ops"),
    "lit": (lit_suite, lambda: list(map(inputs.checked_test, range(40))), "40 tests"),
    "builder": (builder, list, "40,000 ops"),
    "built": (built, list, "40,000 ops"),
}
# Inputs that are large in one respect. They take minutes, so they run only with --all or when they are named.
EXTREMES: dict[str, Workload] = {
    "hex": (command, lambda: [inputs.hex_table(4_000_000)], "Four million `i32` in hex"),
    "listed": (command, lambda: [inputs.listed_table(1_000_000)], "A million listed `i32`"),
    "globals": (command, lambda: [inputs.variables(20_000)], "20,000 globals"),
    "blocks": (command, lambda: [inputs.blocks(30_000)], "30,000 blocks in one function"),
    "attributes": (
        command,
        lambda: [inputs.unknown_attributes(20_000)],
        "20,000 distinct unknown attributes",
    ),
    "wide-structs": (command, lambda: [inputs.wide_structs(8000)], "8,000 distinct structs of 64 fields"),
    "named-structs": (command, lambda: [inputs.named_structs(5000)], "5,000 named structs"),
    "amdgpu": gpu_dialect("amdgpu", "--convert-amdgpu-to-rocdl=chipset=gfx950", "--target", "gfx950"),
    "nvgpu": gpu_dialect("nvgpu", "--convert-nvgpu-to-nvvm", "--target", "sm_80"),
    "vectors": gpu_dialect("vectors", "--convert-vector-to-llvm"),
    "memrefs": (structured, lambda: [inputs.memref_globals(10_000)], "10,000 `memref.global`s"),
}


def unpacked(folder: Path, pattern: str, count: int | None = None) -> dict[str, str]:
    return {
        path.stem: lzma.decompress(path.read_bytes()).decode()
        for path in sorted(folder.glob(pattern))[:count]
    }


def tests_in(folder: Path) -> dict[str, str]:
    return {"-".join(path.relative_to(folder).parts): path.read_text() for path in folder.rglob("*.mlir")}


def real_workloads(folder: Path, suite: Path) -> dict[str, Workload]:
    kernels = partial(unpacked, folder, "kernel-*.mlir.xz")
    return {
        "real-embedded": (embedded, kernels, "Triton's matrix multiplies"),
        "real-large": (command, partial(unpacked, folder, "large.mlir.xz"), "The same in one module"),
        "real-compile": (compile_command, partial(kernels, 3), "Three of them, for three chips"),
        "real-jit": (jit, kernels, "All of them"),
        "real-lit": (lit_suite, partial(tests_in, suite), "MLIR 22's own tests"),
    }


def write_inputs(name: str, folder: str, real: tuple[Path, Path]) -> list[Path]:
    made = (WORKLOADS | EXTREMES | real_workloads(*real))[name][1]()
    texts = (
        made if isinstance(made, dict) else {f"{name}{number}.mlir": text for number, text in enumerate(made)}
    )
    for file, text in texts.items():
        Path(folder, file).write_text(text)
    return [Path(folder, file) for file in texts]


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice([*WORKLOADS, *EXTREMES, *real_workloads(HERE, HERE)]))
@click.option("--rounds", type=click.IntRange(1), default=7)
@click.option("--all", "with_extremes", is_flag=True, help="Add the inputs that are large in one respect.")
@click.option(
    "--real",
    type=click.Path(exists=True, path_type=Path),
    nargs=2,
    metavar="KERNELS SUITE",
    help="Add two folders: one with kernel-NAME.CHIP.mlir.xz and large.mlir.xz, and one of lit tests.",
)
def main(names: tuple[str, ...], rounds: int, with_extremes: bool, real: tuple[Path, Path] | None) -> None:
    if not shutil.which(REFERENCE):
        raise click.ClickException(f"{REFERENCE} is not installed (Debian: mlir-22-tools)")
    known = (real_workloads(*real) if real else {}) | WORKLOADS | EXTREMES
    if not known.keys() >= set(names):
        raise click.UsageError("the real workloads need --real")
    click.echo("| Workload | Input | Ratio | Seconds | Peak MB |\n|---|---|---|---|---|")
    for name in names or [name for name in known if with_extremes or name not in EXTREMES]:
        one_round, _, description = known[name]
        with tempfile.TemporaryDirectory() as folder:
            with ProcessPoolExecutor(1) as other:  # a child's peak memory starts from this process's own
                paths = other.submit(write_inputs, name, folder, real or (HERE, HERE)).result()
            pairs = [one_round(paths) for _ in range(rounds + 1)][1:]  # the first fills the file caches
        ratio = statistics.median(ours[0] / theirs[0] for ours, theirs in pairs)
        seconds = " / ".join(f"{statistics.median(pair[side][0] for pair in pairs):.2f}" for side in (0, 1))
        memory = " / ".join(f"{peak:.0f}" for _, peak in pairs[0]) if pairs[0][0][1] else ""
        click.echo(f"| {name} | {description} | {ratio:.2f} | {seconds} | {memory} |")


if __name__ == "__main__":
    main()
