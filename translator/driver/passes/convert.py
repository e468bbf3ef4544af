"""Replaces the ops of higher dialects. For a module that has none, `convert/` is never imported."""

from translator.dialects.builtin import Module
from translator.driver.translation import Translation


def convert(translation: Translation, modules: list[Module]) -> list[Module]:
    return [_converted(translation, each) if translation.needs_conversion[each] else each for each in modules]


def _converted(translation: Translation, module: Module) -> Module:
    from translator.convert.rewriter import Settings
    from translator.convert.walk import convert_module
    from translator.dialects.dlti.spec import index_type

    options, report = translation.options, translation.report
    index = index_type([module, translation.root], report)
    settings = Settings(options.bare_pointers, index, options.needs_chip, options.fast_path)
    module = convert_module(module, options.registry, report, settings)
    report.raise_errors()
    return module
