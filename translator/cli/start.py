"""Where gpu-translate starts: LLVM loads in a second process while this one imports everything else."""

from translator.backend.printer import Beside


def main() -> None:
    with Beside():
        from translator.cli import translate

        translate.main()
