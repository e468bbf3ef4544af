"""Turns each `gpu.launch` into a kernel and a launch of it. `outlining.py` does the work, and loads only if need be."""

from translator.dialects.builtin import Module
from translator.dialects.gpu import gpu
from translator.driver.translation import Translation


def outline_launches(translation: Translation, modules: list[Module]) -> list[Module]:
    if not gpu.has_loaded("launch"):
        return modules
    from translator.driver.outlining import outlined

    return [outlined(module, translation.options.registry, translation.report) for module in modules]
