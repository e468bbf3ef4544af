"""The module that holds device code."""

from __future__ import annotations

from translator.dialects.builtin import Module
from translator.dialects.gpu import gpu
from translator.dialects.gpu.targets import TargetAttribute, read_target
from translator.ir.attributes import Attribute
from translator.opdef.fields import attr, optional_attr
from translator.opdef.kinds import ANY_ATTR, SYMBOL_NAME, ArrayOf


@gpu.op("module")
class GpuModule(Module):
    """Device code, with the chips that it is meant for."""

    syntax = "{label} (<{handler}>)? ({targets})? {attributes} {body}"
    label = attr("sym_name", SYMBOL_NAME)
    handler = optional_attr("offloadingHandler", ANY_ATTR)
    targets = optional_attr("targets", ArrayOf(ANY_ATTR))

    def target_attributes(self) -> list[TargetAttribute]:
        """Each `#nvvm.target` and `#rocdl.target`."""
        return list(filter(None, map(read_target, self.targets or ())))

    def unknown_targets(self) -> list[Attribute]:
        return [target for target in self.targets or () if read_target(target) is None]
