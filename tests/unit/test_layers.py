"""Imports point one way."""

import ast

from samples import ROOT

# A layer may import those on earlier lines.
LAYERS = """
support forking
targets blockscale
ir
opdef
syntax lowering convert backend
dialects
driver
api
building extend enums types
cli
""".strip().splitlines()
RANK = {name: rank for rank, line in enumerate(LAYERS) for name in line.split()}
SOURCES = [path for path in ROOT.glob("translator/**/*.py") if path != ROOT / "translator/__init__.py"]


def imports(node):
    """What is imported when the code runs, so not for type checking alone."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def layers_and_imports():
    for path in SOURCES:
        layer = path.relative_to(ROOT / "translator").parts[0].removesuffix(".py")
        for name in imports(ast.parse(path.read_text(encoding="utf-8"))):
            yield layer, name, path.name


def test_no_layer_imports_a_later_one():
    wrong = []
    for layer, name, file in layers_and_imports():
        package, other, *_ = [*name.split("."), ""]
        if package == "translator" and other not in (layer, "", "__version__") and RANK[other] >= RANK[layer]:
            wrong.append(f"{layer}/{file} imports {name}")
    assert wrong == []


def test_only_the_back_end_imports_llvmlite_or_starts_programs():
    users = {
        layer for layer, name, _ in layers_and_imports() if name.split(".")[0] in ("llvmlite", "subprocess")
    }
    assert users == {"backend"}
