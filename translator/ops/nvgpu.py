"""The ops of the nvgpu dialect. `python docs/op_reference.py` generates this file."""

from translator.ops import _on_demand

__getattr__, __dir__ = _on_demand(globals())
