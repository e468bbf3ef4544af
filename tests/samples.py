"""The project's own MLIR, cut into modules, for tests that hold a property against all of it."""

import re
import warnings
from functools import cache
from pathlib import Path

import translator
from translator.backend.llvm_process import SHARED
from translator.driver import pipeline
from translator.driver.options import Options
from translator.driver.translation import Translation
from translator.ir.report import Source
from translator.support.diagnostics import TranslationError

ROOT = Path(__file__).parent.parent
# A chip of each family, and the lanes of its subgroups.
CHIP_FAMILIES = {
    **dict.fromkeys(("sm_80", "sm_90a", "sm_100a", "sm_120a", "gfx1101", "gfx1200", "gfx1250"), 32),
    **dict.fromkeys(("gfx942", "gfx950"), 64),
}
MLIR_FILES = sorted([*ROOT.glob("tests/lit/**/*.mlir"), *ROOT.glob("examples/**/*.mlir")])


@cache
def modules():
    """Each part of each file, with a name that says where it is."""
    return [
        (f"{path.relative_to(ROOT)}#{index}", part)
        for path in MLIR_FILES
        for index, part in enumerate(path.read_text(encoding="utf-8").split("// -----"))
    ]


@cache
def valid_modules():
    """Those that translate with no flags, with their IR."""
    results = ((name, text, answer(text)[0]) for name, text in modules())
    return [(name, text, ir) for name, text, ir in results if ir is not None]


def answer(text, **options):
    """The IR or None, and all that was said."""
    translation = Translation(Source(text), Options(**options))
    try:
        return "".join(pipeline.translate(translation)), [
            str(warning) for warning in translation.report.warnings
        ]
    except TranslationError as error:
        return None, [str(found) for found in error.diagnostics]


def reprint(ir):
    return SHARED.verify_and_print(ir, {}, 22)


def snippets(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def without_comments(text):
    return re.sub(r"(?m)^\s*//.*\n", "", text)


def quietly(function, *arguments, **keywords):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return function(*arguments, **keywords)


def function(body, parameters="", result=""):
    """A module of one function, whose body starts on line 2."""
    return f"llvm.func @f({parameters}){result and f' -> {result}'} {{\n{body}\n}}\n"


def simulated_kernel(chip, parameters, body, memory=""):
    source = f"gpu.module @m {{ gpu.func @k({parameters}) {memory} kernel {{ {body}\ngpu.return }} }}"
    return translator.simulate(source, target=chip, strict=True)["k"]
