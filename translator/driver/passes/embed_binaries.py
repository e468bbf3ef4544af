"""Compiles the device code of a program for the host. `programs.py` does the work, and loads only if there is any."""

from collections.abc import Callable

from translator.dialects.builtin import Module
from translator.driver.options import Options
from translator.driver.passes.select import device_modules
from translator.driver.translation import Translation

# Given a translation of its own and a gpu.module, it returns the bytes to embed and the modules as they were converted.
DeviceCode = Callable[[Translation, Module], tuple[bytes, list[Module]]]


def embed_binaries(translation: Translation, modules: list[Module], device_code: DeviceCode) -> list[Module]:
    [root], options, report = modules, translation.options, translation.report
    if not options.is_for_host or options.gpu_module or not any(device_modules(root)):
        return modules
    from translator.driver.programs import with_binaries

    def compile_device(device: Module, device_options: Options) -> tuple[bytes, list[Module]]:
        inner = translation.nested(device_options)
        code = device_code(inner, device)
        report.warnings += inner.report.warnings
        return code

    report.raise_errors()
    root = with_binaries(root, options, report, compile_device)
    report.raise_errors()
    return [root]
