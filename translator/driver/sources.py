"""The kinds of input that a translation takes."""

from __future__ import annotations

import io
from typing import Any, Protocol

from translator.ir.report import BytecodeSource, Source, UnseenSource
from translator.support.escapes import from_bytes
from translator.support.forks import no_fork
from translator.support.input_kinds import BYTECODE_MAGIC


class LiveModule(Protocol):
    """A module or an op of any package's MLIR bindings. Each package has classes of its own, with the same members."""

    @property
    def operation(self) -> Any: ...


def source_of(given: str | bytes | LiveModule, filename: str) -> Source:
    if isinstance(given, str):
        return Source(given, filename)
    if isinstance(given, bytes | bytearray | memoryview):
        data = bytes(given)
        return (
            BytecodeSource(data, filename)
            if data.startswith(BYTECODE_MAGIC)
            else Source(from_bytes(data), filename)
        )
    if hasattr(getattr(given, "operation", None), "get_asm"):
        # The generic form is the same in every release, and is printed with no run of that package's verifier.
        printed = given.operation.get_asm(binary=True, enable_debug_info=True, print_generic_op_form=True)
        return UnseenSource(from_bytes(printed), filename, _release_of(given.operation))
    if hasattr(given, "str_nodebug"):  # Triton's own bindings, whose `str` keeps the locations
        return UnseenSource(given.str(), filename)  # type: ignore[attr-defined]
    raise TypeError(f"the source must be MLIR as a str or bytes, or a module, not {type(given).__name__}")


def _release_of(operation: Any) -> int:
    """The bindings state no version, but the bytecode that they write does."""
    with no_fork:
        from translator.bytecode.sections import header_of, release_of

    file = io.BytesIO()
    operation.parse("module {}", context=operation.context).operation.write_bytecode(file)
    return release_of(header_of(file.getvalue())[1])[0]
