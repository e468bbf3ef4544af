"""Finds the grammars, which an install puts inside the package and a checkout has beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def grammar_text(name: str) -> str:
    paths = [folder / "grammars" / name for folder in (_PACKAGE, _PACKAGE.parent)]
    return next(path for path in paths if path.exists()).read_text(encoding="utf-8")
