"""Checks each module that has not been checked yet."""

from translator.dialects.builtin import Module
from translator.driver.translation import Translation


def verify(translation: Translation, modules: list[Module]) -> list[Module]:
    for module in modules:
        if module not in translation.needs_conversion:
            translation.verifier.verify(module)
            translation.needs_conversion[module] = translation.verifier.needs_conversion
    translation.report.raise_errors()
    return modules
