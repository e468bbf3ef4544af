"""Imports point one way and form no circle. Those under TYPE_CHECKING and inside functions count too."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest
from samples import ROOT

# A layer may import those on earlier lines.
LAYERS = """
support
targets blockscale
ir backend
fastpath
opdef
syntax lowering
convert
dialects
analysis bytecode launch
driver
simulator
runner
api building compiled extend enums types ops
cli
lit
""".strip().splitlines()
RANK = {name: rank for rank, line in enumerate(LAYERS) for name in line.split()}
PUBLIC_SURFACE = RANK["api"]  # its modules may import one another


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(path): path.read_text(encoding="utf-8") for path in ROOT.glob("translator/**/*.py")}


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would escape these checks"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in SOURCES else node.module


IMPORTS = {name: set(imports(source)) - {name} for name, source in SOURCES.items()}


def layer(module):
    return module.split(".")[1]


def circle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_layer_imports_a_later_one():
    wrong = [
        f"{module} imports {other}"
        for module in IMPORTS.keys() - {"translator"}
        for other in IMPORTS[module]
        if other.startswith("translator.") and layer(other) != layer(module)
        if RANK[layer(other)] >= RANK[layer(module)] + (RANK[layer(module)] == PUBLIC_SURFACE)
    ]
    assert wrong == []


def test_imports_form_no_circle():
    assert circle(IMPORTS) is None


@pytest.mark.parametrize("source", ["def f():\n  import a", "if TYPE_CHECKING:\n  from a import A"])
def test_hidden_imports_count(source):
    assert circle({"a": {"b"}, "b": set(imports(source))})


def test_only_what_generates_or_runs_code_imports_llvmlite():
    users = {layer(module) for module, others in IMPORTS.items() for other in others if "llvmlite" in other}
    assert users == {"backend", "runner", "simulator"}
