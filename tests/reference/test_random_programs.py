"""Random valid programs must translate to what mlir-translate prints."""

import re
import subprocess

import pytest
import random_programs

import translator
from translator.targets import CHIPS

LAYOUTS = {
    "default": "",
    "big-endian": "E-p:32:32-p3:16:16-i64:64-v32:64-a:16:32-f80:128",
    "nvidia": CHIPS["sm_90"].data_layout,
    "narrow-shared": "e-p3:32:32-i64:64",
}


def definitions(ir):
    """Each function's lines."""
    found = re.finditer(r"^define void @(\w+).*?^}", ir, re.DOTALL | re.MULTILINE)
    return {match[1]: match[0].splitlines() for match in found}


@pytest.mark.parametrize("name", LAYOUTS)
def test_output_is_the_references(tool, name):
    functions = random_programs.functions(name, count=400, size=14)
    source = random_programs.module(functions.values(), LAYOUTS[name])
    command = [tool("mlir-translate-22"), "--mlir-to-llvmir"]
    expected = subprocess.run(command, input=source, text=True, capture_output=True, check=True).stdout
    actual = translator.translate(source)

    ours, theirs = definitions(actual), definitions(expected)
    for function, text in functions.items():
        assert ours[function] == theirs[function], text
    assert actual.partition("define")[0] == expected.partition("define")[0]
