"""Many small modules through one run of the reference, to compare what is accepted and what is printed."""

import difflib
import subprocess
import warnings

import translator

_MARKER = "; ----- next module"
CRASHED = "<the reference crashed>"


def in_function(op, **parameters):
    """A module that holds `op`, where each keyword names a value and gives its type: `a="f32"` is `%a`."""
    listed = ", ".join(f"%{name}: {type}" for name, type in parameters.items())
    return f"llvm.func @f({listed}) {{\n  {op}\n  llvm.return\n}}\n"


def reference_outputs(mlir_translate, modules):
    """For each module the reference's IR, None if it is refused, or CRASHED. Each crash costs several runs."""
    done = subprocess.run(
        [mlir_translate, "--mlir-to-llvmir", "--split-input-file", f"--output-split-marker={_MARKER}"],
        input="\n// -----\n".join(modules),
        capture_output=True,
        text=True,
        env={"LLVM_DISABLE_SYMBOLIZATION": "1"},
    )
    outputs = done.stdout.split(f"{_MARKER}\n")
    if done.returncode in (0, 1) and len(outputs) == len(modules):
        return [output or None for output in outputs]
    if len(modules) == 1:
        return [CRASHED]
    half = len(modules) // 2
    return [ir for part in (modules[:half], modules[half:]) for ir in reference_outputs(mlir_translate, part)]


def our_output(module, **options):
    """Our IR, or None if the module is refused. `options` are those of `translate`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return translator.translate(module, **options)
        except translator.TranslationError:
            return None


def differences(mlir_translate, modules, **options):
    """Each module on which we and the reference disagree, with how. A crash counts as a refusal."""
    modules = list(modules)
    expected = [None if ir is CRASHED else ir for ir in reference_outputs(mlir_translate, modules)]
    assert any(expected), "the reference refused every module, so the sweep compares nothing"
    found = {}
    for module, theirs in zip(modules, expected, strict=True):
        ours = our_output(module, **options)
        if ours and theirs and ours != theirs:
            lines = difflib.unified_diff(theirs.splitlines(), ours.splitlines(), "reference", "ours", n=0)
            found[module] = "\n".join(lines)
        elif ours != theirs:
            found[module] = "only we accept it" if ours else "only the reference accepts it"
    return found


def assert_same(mlir_translate, modules, **options):
    """We accept exactly the modules that the reference does, and print the same bytes for them."""
    found = differences(mlir_translate, modules, **options)
    shown = "\n\n".join(f"{module}{how}" for module, how in list(found.items())[:5])
    assert not found, f"{len(found)} modules differ, among them:\n{shown}"
