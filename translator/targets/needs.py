"""What an op needs of the target: conditions that combine with `&` and `|`.

sm_family(100, 110) & ptx(88)
feature("gfx950-insts") | feature("gfx1250-insts")
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby

from translator.support.diagnostics import one_of
from translator.targets.chip import NEWEST_PTX, Chip, ptx_name
from translator.targets.nvidia import RENAMED
from translator.targets.target import CHIPS, Target

_VENDOR_NAMES = {"nvidia": "NVIDIA", "amd": "AMD"}
_FAMILY_MEMBERS = [chip.sm for chip in CHIPS.values() if chip.suffix == "f" and chip.sm not in RENAMED]


class Needs:
    """A condition on the chip, its features and the PTX version."""

    __slots__ = ()

    def _version(self, target: Target) -> int | None:
        """The PTX version from which the condition holds (0 if that is no matter); None if it never does."""
        raise NotImplementedError

    def __and__(self, other: Needs) -> Needs:
        return other if self is ANY else self if other is ANY else _Both(self, other)

    def __or__(self, other: Needs) -> Needs:
        return _Either(self, other)

    def due_to(self, feature: object) -> Needs:
        """The same condition, as that of one variant of an op. Its explanation names the `feature`."""
        return _Variant(self, str(feature))

    def __repr__(self) -> str:
        return f"<Needs {self}>"

    def met_by(self, target: Target) -> bool:
        """Whether the target meets the condition: at its PTX version or, if it names none, at the chip's newest."""
        version = self._version(target)
        return version is not None and version <= (target.ptx or target.chip.highest_ptx)

    def lowest_ptx(self, chip: Chip) -> int:
        """The lowest version that has both the chip and what is needed; 0 for chips without PTX."""
        return max(self._version(Target(chip)) or 0, chip.lowest_ptx)

    def chips(self) -> list[Chip]:
        """The chips that meet the condition, at some wave size and PTX version."""
        return [chip for chip in CHIPS.values() if any(map(self.met_by, _at_each_wave_size(chip)))]

    def explain(self, target: Target) -> tuple[str, str | None]:
        """Why `target` will not do, as a phrase that follows the op's name, and a hint at what would."""
        return self._explain(target, "")

    def _explain(self, target: Target, variant: str) -> tuple[str, str | None]:
        if (version := self._version(target) or 0) > NEWEST_PTX:
            phrase = f"needs PTX {ptx_name(version)}{variant}, but the newest that can be generated is"
            return (
                f"{phrase} {ptx_name(NEWEST_PTX)}",
                "with no chip named, it translates to IR for a later LLVM",
            )
        chip = target.chip
        if self.met_by(Target(chip, None, target.changes)) and target.ptx:
            version = self.lowest_ptx(chip)
            return (
                f"needs PTX {ptx_name(version)}{variant}, but the features ask for PTX {ptx_name(target.ptx)}",
                f"use +ptx{version} or later, or leave the version out",
            )
        if usable := [other.wave_size for other in _at_each_wave_size(chip) if self.met_by(other)]:
            if target.wave_size in usable:
                return f"needs a feature that was turned off on {chip}", f"it needs {self}"
            return (
                f"needs wave size {usable[0]}, but {chip} is set to {target.wave_size}",
                f"add the feature +wavefrontsize{usable[0]}",
            )
        working = self.chips()
        if not working:
            return f"does not exist on {chip}", f"it needs {self}"
        hint = f"it exists on {_name_concisely(working)}"
        if all(other.vendor != chip.vendor for other in working):
            vendors = one_of(dict.fromkeys(_VENDOR_NAMES.get(other.vendor, "host") for other in working))
            actual = "the host" if chip.vendor == "host" else f"{chip}, an {_VENDOR_NAMES[chip.vendor]} chip"
            return f"is for {vendors} chips, but the target is {actual}", hint
        if same_silicon := [other for other in working if chip.sm and other.sm == chip.sm]:
            hint = f"use {one_of(same_silicon)}" + f"; {hint}" * (same_silicon != working)
        return f"does not exist on {chip}{variant}", hint


class _Condition(Needs):
    __slots__ = ("holds", "text", "version")

    def __init__(self, text: str, holds: Callable[[Target], bool], version: int = 0) -> None:
        self.text = text
        self.holds = holds
        self.version = version

    def _version(self, target: Target) -> int | None:
        return self.version if self.holds(target) else None

    def __str__(self) -> str:
        return self.text


class _Pair(Needs):
    __slots__ = ("left", "right")

    def __init__(self, left: Needs, right: Needs) -> None:
        self.left = left
        self.right = right

    def _terms(self) -> list[Needs]:
        """The operands of a whole run of this operator."""
        return [
            term
            for side in (self.left, self.right)
            for term in (side._terms() if isinstance(side, type(self)) else [side])
        ]


class _Variant(Needs):
    __slots__ = ("feature", "needs")

    def __init__(self, needs: Needs, feature: str) -> None:
        self.needs = needs
        self.feature = feature

    def _version(self, target: Target) -> int | None:
        return self.needs._version(target)

    def explain(self, target: Target) -> tuple[str, str | None]:
        return self._explain(target, f" with {self.feature}")

    def __str__(self) -> str:
        return str(self.needs)


class _Both(_Pair):
    __slots__ = ()

    def _version(self, target: Target) -> int | None:
        left, right = self.left._version(target), self.right._version(target)
        return None if left is None or right is None else max(left, right)

    def __str__(self) -> str:
        terms = self._terms()
        versions = [term for term in terms if isinstance(term, _Condition) and term.version]
        chips = [term for term in terms if term not in versions]
        # Any other term implies the vendor.
        chips = [term for term in chips if term not in (NVIDIA, AMD)] or chips[:1]
        words = [f"({term})" if isinstance(term, _Either) and chips[1:] else str(term) for term in chips]
        newest = max(versions, key=lambda term: term.version, default=None)
        return (" and ".join(words) or str(NVIDIA)) + (f", from {newest}" if newest else "")


class _Either(_Pair):
    __slots__ = ()

    def _version(self, target: Target) -> int | None:
        left, right = self.left._version(target), self.right._version(target)
        return right if left is None else left if right is None else min(left, right)

    def __str__(self) -> str:
        terms = self._terms()
        return ("; or " if any(isinstance(term, _Both) for term in terms) else ", or ").join(map(str, terms))


ANY: Needs = _Condition("any chip", lambda target: True)
NVIDIA: Needs = _Condition("any NVIDIA chip", lambda target: target.chip.vendor == "nvidia")
AMD: Needs = _Condition("any AMD chip", lambda target: target.chip.vendor == "amd")


def sm(first: int) -> Needs:
    """That NVIDIA chip or any later one."""
    return _Condition(f"sm_{first} or later", lambda target: target.chip.sm >= first)


def sm_below(limit: int) -> Needs:
    """Any NVIDIA chip before that one."""
    return _Condition(f"a chip before sm_{limit}", lambda target: 0 < target.chip.sm < limit)


def sm_arch(*numbers: int) -> Needs:
    """Exactly the `a` targets with these numbers."""

    def holds(target: Target) -> bool:
        return target.chip.suffix == "a" and _current(target.chip.sm) in map(_current, numbers)

    return _Condition(one_of(f"sm_{number}a" for number in numbers), holds)


def sm_family(*firsts: int) -> Needs:
    """The `f` and `a` targets from each of these chips to the end of its family: 100 takes in sm_103a."""

    numbers = [
        number
        for first in map(_current, firsts)
        for number in _FAMILY_MEMBERS
        if first <= number and first // 10 == number // 10
    ]
    return _Condition(
        one_of(f"sm_{number}a/f" for number in numbers),
        lambda target: target.chip.suffix != "" and _current(target.chip.sm) in numbers,
    )


def ptx(version: int) -> Needs:
    """That PTX version or a later one: 88 is PTX 8.8."""
    return _Condition(f"PTX {ptx_name(version)}", lambda target: target.chip.vendor == "nvidia", version)


def feature(name: str) -> Needs:
    """An AMD feature, under LLVM's name."""
    return _Condition(name, lambda target: name in target.features)


def gfx(*names: str) -> Needs:
    """Exactly these AMD chips."""
    return _Condition(one_of(names), lambda target: target.chip.name in names)


def wave(size: int) -> Needs:
    """An AMD chip that is set to this wave size."""
    return _Condition(
        f"wave size {size}", lambda target: target.chip.vendor == "amd" and target.wave_size == size
    )


def _current(number: int) -> int:
    return RENAMED.get(number, number)


def _at_each_wave_size(chip: Chip) -> list[Target]:
    return [Target(chip), *(Target(chip, None, (f"+wavefrontsize{size}",)) for size in chip.wave_sizes[1:])]


def _name_concisely(working: list[Chip]) -> str:
    """Name runs of neighbouring chips by their ends, and leave out former and generic names."""
    names: list[str] = []
    for vendor in ("nvidia", "amd"):
        listed = [
            chip
            for chip in CHIPS.values()
            if chip.vendor == vendor and chip.sm not in RENAMED and not chip.name.endswith("-generic")
        ]
        for works, neighbours in groupby(listed, working.__contains__):
            run = list(neighbours)
            if not works:
                continue
            if len(run) == len(listed):
                names.append(f"any {_VENDOR_NAMES[vendor]} chip")
            elif len(run) <= 3:
                names += map(str, run)
            else:
                names.append(f"{run[0]} and later" if run[-1] is listed[-1] else f"{run[0]} to {run[-1]}")
    return one_of(names or working)
