"""The module that holds device code."""

from __future__ import annotations

from translator.dialects.builtin import Module
from translator.dialects.gpu import gpu
from translator.ir.attributes import Attribute, Parameters, Word
from translator.opdef.fields import attr, optional_attr
from translator.opdef.kinds import ANY_ATTR, SYMBOL_NAME, ArrayOf
from translator.support.problems import Problem
from translator.targets import Target

# The chip that each kind of target attribute means when it names none.
_DEFAULT_CHIPS = {"nvvm.target": "sm_75", "rocdl.target": "gfx900"}


@gpu.op("module")
class GpuModule(Module):
    """Device code, with the chips that it is meant for."""

    syntax = "{label} (<{handler}>)? ({targets})? {attributes} {body}"
    label = attr("sym_name", SYMBOL_NAME)
    handler = optional_attr("offloadingHandler", ANY_ATTR)
    targets = optional_attr("targets", ArrayOf(ANY_ATTR))

    def named_targets(self) -> list[tuple[str, str]]:
        """The chip and the features of each `#nvvm.target` and `#rocdl.target`."""
        return [_chip_and_features(target) for target in self.targets or () if _is_target(target)]

    def target_settings(self) -> set[str]:
        """The keys of all the targets' parameters."""
        targets = [target for target in self.targets or () if isinstance(target, Parameters)]
        return {str(key) for target in targets for key in target.named}

    def is_for(self, target: Target) -> bool:
        chips = [chip for chip, _ in self.named_targets()]
        return not chips or any(chip.startswith("gfx") == (target.chip.vendor == "amd") for chip in chips)


def _is_target(attribute: Attribute) -> bool:
    return isinstance(attribute, Parameters) and attribute.name in _DEFAULT_CHIPS


def _chip_and_features(target: Attribute) -> tuple[str, str]:
    assert isinstance(target, Parameters)
    chip = target.named.get(Word("chip"), _DEFAULT_CHIPS[target.name])
    features = target.named.get(Word("features"), "")
    if not isinstance(chip, str) or not isinstance(features, str):
        raise Problem(
            "a target's chip and features are strings", code="invalid-attribute", offset=target.offset
        )
    return chip, features
