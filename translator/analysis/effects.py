"""What an op may do to tensor memory: itself, in its inline PTX, or in a function that it calls."""

from __future__ import annotations

import re
from collections.abc import Mapping

from translator.dialects.nvvm.tcgen05.memory import TransferDirection, Wait
from translator.ir.operation import Op

# Each is the instruction's name after `tcgen05.`, as an intrinsic spells it.
ALLOCATES, FREES = "alloc", "dealloc"
WAITS = {TransferDirection.LOAD: "wait.ld", TransferDirection.STORE: "wait.st"}
_ANYTHING = frozenset([ALLOCATES, FREES, *WAITS.values()])
_INSTRUCTION = re.compile(r"tcgen05\.(alloc|dealloc|wait(?:\.|::)(?:ld|st))")
_TEXTS = {"llvm.inline_asm": "text", "nvvm.inline_ptx": "code", "llvm.call_intrinsic": "intrinsic"}
_HARMLESS = ("llvm.", "__nv_", "vprintf", "__assertfail", "malloc", "free")


class Effects:
    def __init__(self, symbols: Mapping[str, Op]) -> None:
        self._symbols = symbols
        self._of_functions: dict[str, frozenset[str]] = {}

    def of(self, op: Op) -> frozenset[str]:
        if isinstance(op, Wait):
            return frozenset([WAITS[op.transfer]])
        if op.name in ("llvm.call", "llvm.invoke"):
            return self._of_call(op.properties.get("callee"))
        return _named_in(getattr(op, _TEXTS[op.name]) if op.name in _TEXTS else op.name)

    def _of_call(self, callee: str | None) -> frozenset[str]:
        function = self._symbols.get(callee or "")
        if callee is None or function is None or not (function.regions and function.regions[0].blocks):
            return _named_in(callee) if callee and callee.startswith(_HARMLESS) else _ANYTHING
        if callee not in self._of_functions:
            self._of_functions[callee] = _ANYTHING  # while it is being looked at, for a recursive call
            self._of_functions[callee] = frozenset().union(*map(self.of, function.walk()))
        return self._of_functions[callee]


def _named_in(text: str) -> frozenset[str]:
    found = _INSTRUCTION.findall(text) if "tcgen05" in text else ()
    return frozenset([name.replace("::", ".") for name in found])
