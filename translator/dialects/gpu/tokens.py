"""The tokens that order asynchronous work. A token is the stream that its work was queued on."""

from __future__ import annotations

from translator.dialects.gpu import gpu
from translator.ir.operation import Op
from translator.ir.types import PTR, HandleType
from translator.syntax.elements import Element, Writer
from translator.syntax.op_reader import OpReader

ASYNC_TOKEN = HandleType("!gpu.async.token", PTR)
gpu.add_type("async.token", ASYNC_TOKEN.read)


class Tokens(Element):
    """`async [%token, ...]`. Either part may be left out. The arguments name the op's two fields."""

    def __init__(self, dependencies: str = "async_dependencies", token: str = "async_token") -> None:
        self.placed = self._dependencies, self._token = dependencies, token

    def read(self, reader: OpReader) -> bool:
        if reader.cursor.accept("async"):
            reader.draft.types[self._token] = [ASYNC_TOKEN]
        if reader.cursor.sees("["):
            reader.draft.values[self._dependencies] = reader.cursor.bracketed("[]", reader.value)
        return True

    def write(self, op: Op, writer: Writer) -> str:
        listed = ", ".join(map(writer.value, getattr(op, self._dependencies)))
        return " ".join(["async"] * bool(getattr(op, self._token)) + [f"[{listed}]"] * bool(listed))
