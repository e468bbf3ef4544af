"""Writes docs/ops/*.md, translator/ops and each dialect's index.txt from the ops' definitions.

With `--check`, it only says whether they are current.
"""

import sys
from pathlib import Path

import op_stubs

from translator.cli.queries import facts
from translator.dialects import STANDARD

FOLDER = Path(__file__).parent / "ops"
PACKAGE = Path(__file__).parent.parent / "translator" / "ops"
NOTICE = (
    "`python docs/op_reference.py` generates this page from the definitions. "
    "[Architecture](../architecture.md#templates) explains the syntax. "
    "A variant of an op may need more than the op's own line says. "
    "The `python` line is its [function](../building.md#op-functions), which takes the other fields by keyword."
)


def page(dialect):
    lines = [f"# The {dialect.name} dialect", "", NOTICE, ""]
    if annotations := dialect.annotations():
        lines += [
            "## Attributes on other ops",
            "",
            "| Attribute | On a | Value | Meaning |",
            "|---|---|---|---|",
        ]
        for each in sorted(annotations, key=lambda annotation: annotation.name):
            cells = f"`{each.name}`", " or ".join(each.places), f"`{each.kind.description}`", each.doc
            lines.append(f"| {' | '.join(' '.join(cell.split()) for cell in cells)} |")
        lines.append("")
    lines += ["## Ops", ""]
    for op in dialect.ops():
        lines += [
            f"### {op.name}",
            "",
            op.doc,
            "",
            *(f"    {label:<10} {text}" for label, text in facts(op)),
            "",
        ]
    return "\n".join(lines)


def main():
    pages = {FOLDER / f"{name}.md": page(d) for name, d in STANDARD.dialects.items() if d.ops()}
    pages |= {Path(d.index_path): d.index_text() for d in STANDARD.dialects.values() if d.package}
    for name, dialect in STANDARD.dialects.items():
        if dialect.ops():
            pages[PACKAGE / f"{name}.py"] = op_stubs.module(dialect)
            pages[PACKAGE / f"{name}.pyi"] = op_stubs.stub(dialect)
    stale = [path for path, text in pages.items() if not path.exists() or path.read_text("utf-8") != text]
    if "--check" in sys.argv:
        return f"out of date: {', '.join(map(str, stale))}; run {__file__}" if stale else 0
    FOLDER.mkdir(exist_ok=True)
    for path in stale:
        path.write_text(pages[path], "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
