"""A chip together with the features that the user asked for."""

from __future__ import annotations

from translator.support.diagnostics import Diagnostic, TranslationError, did_you_mean, one_of
from translator.targets.amd import AMD_CHIPS, CODE_NAMES
from translator.targets.chip import PTX_VERSIONS, Chip, ptx_name
from translator.targets.nvidia import NVIDIA_CHIPS, RENAMED

CHIPS: dict[str, Chip] = {chip.name: chip for chip in (*NVIDIA_CHIPS, *AMD_CHIPS, Chip("host", "host"))}

_WAVE_FEATURES = {"wavefrontsize16": 16, "wavefrontsize32": 32, "wavefrontsize64": 64}


class Target:
    """The chip and the features that code is generated for.

    `ptx` is the PTX version that was asked for, if any. `features` is the chip's set after `changes`, which
    are the other requests (`+xnack`) in the form that LLVM takes.
    """

    __slots__ = ("changes", "chip", "features", "ptx")

    def __init__(self, chip: Chip, ptx: int | None = None, changes: tuple[str, ...] = ()) -> None:
        self.chip = chip
        self.ptx = ptx
        self.changes = changes
        self.features = chip.features
        for change in changes:
            name = change[1:]
            if change[0] == "-":
                self.features -= {name}
            else:
                replaced = _WAVE_FEATURES if name in _WAVE_FEATURES else ()
                self.features = self.features.difference(replaced) | {name}

    @classmethod
    def parse(cls, chip: str, features: str = "") -> Target:
        """Read a chip's name and a list such as `+ptx88` or `+xnack,-sramecc`. A bare name counts as `+`."""
        found = _find_chip(chip)
        words = filter(None, map(str.strip, features.split(",")))
        changes = tuple(word if word[0] in "+-" else f"+{word}" for word in words)
        if found.vendor == "nvidia":
            return cls(found, ptx=_requested_ptx(found, changes))
        if found.vendor == "amd":
            _check_amd_features(found, changes)
            changes += _implied_wave_size(found, changes)
        return cls(found, changes=changes)

    @property
    def wave_size(self) -> int:
        """Threads in a warp or wavefront; 0 on the host."""
        sizes = self.chip.wave_sizes or (0,)
        return next((size for size in sizes if f"wavefrontsize{size}" in self.features), sizes[0])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Target) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash((self.chip.name, self.ptx, self.changes))

    def __str__(self) -> str:
        return self.chip.name

    def __repr__(self) -> str:
        version = [f"+ptx{self.ptx}"] if self.ptx else []
        return f"<Target {' '.join([self.chip.name, *version, *self.changes])}>"


def _refusal(message: str, code: str, *hints: str | None) -> TranslationError:
    return TranslationError([Diagnostic(message, code=code, hints=filter(None, hints))])


def _find_chip(name: str) -> Chip:
    chip = CHIPS.get(CODE_NAMES.get(name, name))
    if chip is None:
        examples = "chips are named like sm_90a, gfx942 or host"
        raise _refusal(f"unknown chip {name[:80]!r}", "unknown-chip", did_you_mean(name, CHIPS) or examples)
    return chip


def _unknown_feature(chip: Chip, name: str, hint: str | None) -> TranslationError:
    return _refusal(f"unknown feature {name[:80]!r} for {chip}", "unknown-feature", hint)


def _requested_ptx(chip: Chip, changes: tuple[str, ...]) -> int | None:
    known = {f"ptx{version}": version for version in PTX_VERSIONS}
    requested: set[int] = set()
    for change in changes:
        name = change[1:]
        if name in known:
            (requested.add if change[0] == "+" else requested.discard)(known[name])
        elif change != f"+{chip}":
            span = f"{chip} takes a PTX version, from +ptx{chip.lowest_ptx} to +ptx{chip.highest_ptx}"
            misspelt = name not in CHIPS and not name.removeprefix("ptx").isdigit()
            raise _unknown_feature(chip, name, (misspelt and did_you_mean(name, known)) or span)
    if not requested:
        return None
    version = max(requested)  # as in LLVM, the highest of several wins
    if version < chip.lowest_ptx:
        raise _refusal(
            f"{chip} needs PTX {ptx_name(chip.lowest_ptx)}, but the features ask for PTX {ptx_name(version)}",
            "ptx-version",
            f"use +ptx{chip.lowest_ptx} or later, or leave the version out",
        )
    if version > chip.highest_ptx:
        raise _refusal(
            f"PTX {ptx_name(version)} has no {chip}",
            "ptx-version",
            f"use its new name, sm_{RENAMED[chip.sm]}{chip.suffix}, or +ptx{chip.highest_ptx} at most",
        )
    return version


def _check_amd_features(chip: Chip, changes: tuple[str, ...]) -> None:
    for change in changes:
        name = change[1:]
        if name not in chip.features:
            from translator.targets.amd_features import AMD_FEATURES  # a long list that few runs need

            if name not in AMD_FEATURES:
                hint = "PTX is for NVIDIA chips" if name.startswith("ptx") else None
                raise _unknown_feature(chip, name, hint or did_you_mean(name, AMD_FEATURES))


def _implied_wave_size(chip: Chip, changes: tuple[str, ...]) -> tuple[str, ...]:
    """Check the wave size. Turning off the default one is a way to ask for the other."""
    signs = {_WAVE_FEATURES[change[1:]]: change[0] for change in changes if change[1:] in _WAVE_FEATURES}
    wanted = [size for size, sign in signs.items() if sign == "+"]
    left = [size for size in chip.wave_sizes if signs.get(size) != "-"]
    hint = f"{chip} runs waves of {one_of(chip.wave_sizes)}"
    if len(wanted) > 1:
        raise _refusal("the features ask for more than one wave size", "wave-size", hint)
    if wanted and wanted[0] not in chip.wave_sizes:
        raise _refusal(f"{chip} has no wave size {wanted[0]} (+wavefrontsize{wanted[0]})", "wave-size", hint)
    if not left:
        raise _refusal(f"the features turn off every wave size of {chip}", "wave-size", hint)
    return () if wanted or left[0] == chip.wave_sizes[0] else (f"+wavefrontsize{left[0]}",)
