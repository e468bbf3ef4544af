"""What an op may do to tensor memory: itself, in its inline PTX, or in a function that it calls."""

from __future__ import annotations

import re
from collections.abc import Mapping

from translator.dialects.nvvm.tcgen05.memory import TransferDirection, Wait
from translator.ir.operation import Op, Shape

# Each is the instruction's name after `tcgen05.`, as an intrinsic spells it.
ALLOCATES, FREES = "alloc", "dealloc"
WAITS = {TransferDirection.LOAD: "wait.ld", TransferDirection.STORE: "wait.st"}
_ANYTHING = frozenset([ALLOCATES, FREES, *WAITS.values()])
_INSTRUCTION = re.compile(r"tcgen05\.(alloc|dealloc|wait(?:\.|::)(?:ld|st))")
_TEXTS = {"llvm.inline_asm": "text", "nvvm.inline_ptx": "code", "llvm.call_intrinsic": "intrinsic"}
_CALLS = ("llvm.call", "llvm.invoke")
_HARMLESS = ("llvm.", "__nv_", "vprintf", "__assertfail", "malloc", "free")


class Effects:
    def __init__(self, symbols: Mapping[str, Op]) -> None:
        self._symbols = symbols
        self._of_functions: dict[str, frozenset[str]] = {}
        self._of_shapes: dict[Shape, frozenset[str]] = {}

    def of(self, op: Op) -> frozenset[str]:
        if (known := self._of_shapes.get(op.shared)) is not None:
            return known
        if isinstance(op, Wait):
            return frozenset([WAITS[op.transfer]])
        if op.name in _CALLS:
            return self._of_call(op.properties.get("callee"))
        text = getattr(op, _TEXTS[op.name]) if op.name in _TEXTS else op.name
        return self._of_shapes.setdefault(op.shared, _named_in(text))

    def _of_call(self, callee: str | None) -> frozenset[str]:
        if not self._has_body(callee):
            return _named_in(callee) if callee and callee.startswith(_HARMLESS) else _ANYTHING
        assert callee is not None
        if callee not in self._of_functions:
            self._look_at(callee)
        return self._of_functions[callee]

    def _has_body(self, name: str | None) -> bool:
        function = self._symbols.get(name or "")
        return bool(function and function.regions and function.regions[0].blocks)

    def _look_at(self, first: str) -> None:
        """Callees are looked at before their callers, with a list for a stack, since a chain of calls may be long."""
        pending = [(first, False)]
        while pending:
            name, knows_callees = pending.pop()
            if knows_callees:
                self._of_functions[name] = frozenset().union(*map(self.of, self._symbols[name].walk()))
            elif name not in self._of_functions:
                self._of_functions[name] = _ANYTHING  # while it is being looked at, for a recursive call
                callees = [
                    op.properties.get("callee") for op in self._symbols[name].walk() if op.name in _CALLS
                ]
                pending += [
                    (name, True),
                    *((each, False) for each in callees if each and self._has_body(each)),
                ]


def _named_in(text: str) -> frozenset[str]:
    found = _INSTRUCTION.findall(text) if "tcgen05" in text else ()
    return frozenset([name.replace("::", ".") for name in found])
