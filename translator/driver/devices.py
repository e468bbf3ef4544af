"""Chooses among `gpu.module`s and their target attributes, and works out the chip and its features."""

from __future__ import annotations

from collections.abc import Sequence

from translator.dialects.builtin import Module
from translator.dialects.gpu.module import GpuModule
from translator.dialects.gpu.targets import TargetAttribute
from translator.driver.options import Options
from translator.ir.attributes import spell
from translator.ir.report import Report
from translator.support.diagnostics import TranslationError, one_of, usage_error
from translator.support.problems import Problem, brief
from translator.targets import CHIPS, Target

_WAVE_FLAGS = {"wave64": "+wavefrontsize64", "no_wave64": "+wavefrontsize32"}
_ONE_AT_A_TIME = "choose with --target CHIP or --gpu-module NAME"

Choice = dict[GpuModule, TargetAttribute | None]


def choose_devices(
    modules: Sequence[Module], options: Options, report: Report
) -> tuple[list[GpuModule], TargetAttribute | None]:
    """All the modules for one chip, and the attribute that they share. Sets the report's target."""
    devices = _named([module for module in modules if isinstance(module, GpuModule)], options.gpu_module)
    choice = (
        _for_chip(devices, options.target) if options.target else _for_first_chip(devices, options, report)
    )
    attributes = {device: attribute for device, attribute in choice.items() if attribute}
    first = next(iter(attributes.values()), None)
    for device, attribute in attributes.items():
        if first and _settings(attribute) != _settings(first):
            message = "its target differs from an earlier module's, so they cannot share one output"
            report.add(Problem(message, code="left-out", hint="choose with --gpu-module NAME"), device)
    if first and (first.verifies_ops or options.target or options.needs_chip):
        try:
            report.target = _target(first, options)
        except TranslationError as error:
            found = error.diagnostics[0]
            problem = Problem(
                found.message, code=found.code, hint="; ".join(found.hints), offset=first.offset
            )
            report.add(problem, next(iter(attributes)))
    return list(choice), first


def _named(devices: list[GpuModule], name: str | None) -> list[GpuModule]:
    if name is None:
        return devices
    if named := [device for device in devices if device.label == name.removeprefix("@")]:
        return named
    hint = f"use {one_of(device.label for device in devices)}" if devices else None
    raise usage_error(f"there is no gpu.module @{brief(name.removeprefix('@'))}", hint)


def _for_chip(devices: list[GpuModule], target: Target) -> Choice:
    """The modules that name the chip, or failing that its vendor, with those that name no target."""
    for suits in (
        lambda attribute: attribute.chip == target.chip.name,
        lambda attribute: (
            attribute.chip.rstrip("af") == target.chip.name.rstrip("af") and attribute.vendor == "nvidia"
        ),
        lambda attribute: attribute.vendor == target.chip.vendor,
    ):
        choice = {device: next(filter(suits, device.target_attributes()), None) for device in devices}
        if any(choice.values()):
            return {device: each for device, each in choice.items() if each or not device.target_attributes()}
    return dict.fromkeys(devices)


def _for_first_chip(devices: list[GpuModule], options: Options, report: Report) -> Choice:
    chip = next((attribute.chip for device in devices for attribute in device.target_attributes()), None)
    choice: Choice = {}
    for device in devices:
        attributes = device.target_attributes()
        choice[device] = next((attribute for attribute in attributes if attribute.chip == chip), None)
        others = [attribute.chip for attribute in attributes if attribute.chip != chip]
        if options.needs_chip and (unknown := device.unknown_targets()):
            message = f"the target {brief(spell(unknown[0]))} is unknown"
            hint = "use #nvvm.target or #rocdl.target, or name the chip with --target"
            report.add(Problem(message, code="unknown-attribute", hint=hint), device)
        elif others and not choice[device]:
            message = (
                f"it is for {one_of(others)} and an earlier one for {chip}, so they cannot share one output"
            )
            report.add(Problem(message, code="left-out", hint=_ONE_AT_A_TIME), device)
        elif others:
            message = f"it is translated for {chip}, so {one_of(others)} is left out"
            report.add(
                Problem(message, code="left-out", level="warning", hint="choose with --target"), device
            )
    report.raise_errors()
    return choice


def _settings(attribute: TargetAttribute) -> object:
    """What must agree between modules that are compiled together."""
    flags = {name: spell(value) for name, value in attribute.flags.items()}
    level = 2 if attribute.opt_level is None else attribute.opt_level
    triple = attribute.triple or next(
        chip.triple for chip in CHIPS.values() if chip.vendor == attribute.vendor
    )
    return set(_words(attribute.features)), level, triple, attribute.abi or "600", flags, attribute.link


def _target(attribute: TargetAttribute, options: Options) -> Target:
    """The caller's chip or the attribute's. A feature that the caller names replaces the attribute's of its kind."""
    chip = options.target.chip.name if options.target else attribute.chip
    own = _words(attribute.features)
    if options.makes_machine_code or not _lacks_wave_size(chip, attribute):
        own += [feature for flag, feature in _WAVE_FLAGS.items() if flag in attribute.flags]
    if chip != attribute.chip:
        own = [feature for feature in own if _carries_over(feature, chip)]
    given = _words(options.features)
    kinds = set(map(_kind, given))
    return Target.parse(
        chip, ",".join([*(feature for feature in own if _kind(feature) not in kinds), *given])
    )


def _lacks_wave_size(chip: str, attribute: TargetAttribute) -> bool:
    """The IR is the same for either size, so only machine code is refused for this."""
    sizes = CHIPS[chip].wave_sizes if chip in CHIPS else ()
    return any(
        flag in attribute.flags and int(feature[-2:]) not in sizes for flag, feature in _WAVE_FLAGS.items()
    )


def _carries_over(feature: str, chip: str) -> bool:
    """Whether a feature that was chosen for another chip still says something about this one."""
    if _kind(feature) in ("xnack", "sramecc"):
        return f"{feature[1:]}-support" in CHIPS[chip].features
    return CHIPS[chip].vendor == "amd"


def _words(features: str) -> list[str]:
    words = filter(None, map(str.strip, features.split(",")))
    return [word if word[0] in "+-" else f"+{word}" for word in words]


def _kind(feature: str) -> str:
    return (
        feature[1:].rstrip("0123456789") if feature[1:].startswith(("ptx", "wavefrontsize")) else feature[1:]
    )
