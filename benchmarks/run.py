"""Time gpu-translate beside mlir-translate-22, in turn, on generated inputs. Lower ratios are better."""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import click
import inputs

REFERENCE = "mlir-translate-22"
OURS = str(Path(sysconfig.get_path("scripts"), "gpu-translate"))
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
Measure = tuple[float, float | None]  # seconds, and peak megabytes


def run_command(tool: str, path: Path, suffix: str) -> Measure:
    start = time.perf_counter()
    child = subprocess.Popen([tool, "--mlir-to-llvmir", path, "-o", f"{path}.{suffix}"])
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise click.ClickException(f"{tool} failed on {path.name}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def one_round(paths: list[Path]) -> tuple[Measure, Measure]:
    """One input goes through the command. Of several, the first warms up a process that translates the rest."""
    if len(paths) == 1:
        return run_command(OURS, paths[0], "ours"), run_command(REFERENCE, paths[0], "theirs")
    ours = float(subprocess.check_output([sys.executable, "-c", _IN_PROCESS, *paths]))
    return (ours, None), (sum(run_command(REFERENCE, path, "theirs")[0] for path in paths[1:]), None)


WORKLOADS = {
    "embedded": lambda: [inputs.kernels(1, 4000, seed) for seed in range(13)],
    "large": lambda: [inputs.kernels(25, 4000)],
    "small": lambda: [inputs.lit_test()],
}


@click.command(help=__doc__)
@click.argument("workloads", nargs=-1, type=click.Choice(list(WORKLOADS)))
@click.option("--rounds", type=click.IntRange(1), default=7)
def main(workloads: tuple[str, ...], rounds: int) -> None:
    if not shutil.which(REFERENCE):
        raise click.ClickException(f"{REFERENCE} is not installed (Debian: mlir-22-tools)")
    click.echo(f"{'workload':<10}{'ratio':>7}{'ours':>10}{'theirs':>10}{'ours':>10}{'theirs':>10}")
    for name in workloads or WORKLOADS:
        with tempfile.TemporaryDirectory() as folder:
            paths = []
            for number, text in enumerate(WORKLOADS[name]()):
                paths.append(Path(folder, f"{name}{number}.mlir"))
                paths[-1].write_text(text)
            pairs = [one_round(paths) for _ in range(rounds + 1)][1:]  # the first fills the file caches
            for path in paths[1:] or paths:
                if Path(f"{path}.ours").read_bytes() != Path(f"{path}.theirs").read_bytes():
                    raise click.ClickException(f"the two results for {path.name} differ")
        ratio = statistics.median(ours[0] / theirs[0] for ours, theirs in pairs)
        seconds = [f"{statistics.median(pair[side][0] for pair in pairs):.3f} s" for side in (0, 1)]
        memory = [f"{peak:.0f} MB" if peak else "" for _, peak in pairs[0]]
        click.echo(f"{name:<10}{ratio:>7.2f}" + "".join(f"{cell:>10}" for cell in (*seconds, *memory)))


if __name__ == "__main__":
    main()
