"""Dialects, which hold definitions and load their files on demand, and the registry that holds dialects."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING, Any, TypeVar

from translator.ir.definition import Annotation, Definition, Place
from translator.ir.kinds import AttrKind, T, kind_of
from translator.ir.operation import Op
from translator.ir.records import Record
from translator.targets import ANY, Needs

if TYPE_CHECKING:
    from translator.lowering.annotations import Site

OpClass = TypeVar("OpClass", bound=type[Op])
RecordClass = TypeVar("RecordClass", bound=type[Record])
Found = TypeVar("Found")


def _caller() -> tuple[str, int]:
    """The line, at the top level of a file, that led to this definition."""
    frame = sys._getframe(2)
    while frame.f_code.co_name != "<module>" and frame.f_back:
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


class Dialect:
    """A namespace of ops and attributes. Every op of it `needs` at least what the dialect does.

    With a `package`, the files of that package are imported until the name that was asked for turns up.
    `index` lists, for a file that is not named like its ops, how their names start. It only saves time: files
    that it suggests are tried first, then those named most like the op, then the rest.
    """

    def __init__(
        self, name: str, needs: Needs = ANY, *, package: str = "", index: Mapping[str, str] | None = None
    ) -> None:
        self.name, self.needs, self._package = name, needs, package
        self._index = {file: tuple(starts.split()) for file, starts in (index or {}).items()}
        self._ops: dict[str, Definition] = {}
        self._renamed: dict[str, str] = {}
        self._refused: dict[str, str] = {}
        self._records: dict[str, type[Record]] = {}
        self._annotations: dict[str, Annotation[Any]] = {}
        self._unloaded: list[str] | None = None if package else []

    def add(
        self,
        mnemonic: str,
        node: type[Op] | Callable[[], type[Op]],
        needs: Needs = ANY,
        doc: str = "",
        *,
        formerly: Sequence[str] = (),
    ) -> None:
        """Define an op. `formerly` lists the names that other generations give it."""
        if mnemonic in self._ops:
            raise ValueError(f"{self.name}.{mnemonic} is defined twice")
        needs = self.needs if needs is ANY else self.needs & needs
        self._ops[mnemonic] = Definition(f"{self.name}.{mnemonic}", node, needs, doc, _caller())
        self._renamed.update(dict.fromkeys(formerly, mnemonic))

    def op(
        self, mnemonic: str, needs: Needs = ANY, *, formerly: Sequence[str] = ()
    ) -> Callable[[OpClass], OpClass]:
        """Define the decorated class as an op. The first line of its docstring describes it."""

        def register(node: OpClass) -> OpClass:
            self.add(mnemonic, node, needs, (node.__doc__ or "").partition("\n")[0], formerly=formerly)
            return node

        return register

    def refuse(self, mnemonics: str, reason: str) -> None:
        """Name ops, split at spaces, that exist upstream but not here, so that they get a fitting error."""
        self._refused.update(dict.fromkeys(mnemonics.split(), reason))

    def record(self, record: RecordClass) -> RecordClass:
        """Register the decorated `Record`, so that an alias of it is checked where it is defined."""
        self._records[record.mnemonic.partition(".")[2]] = record
        return record

    def annotation(
        self, name: str, kind: AttrKind[T] | type[T], *places: Place
    ) -> Callable[[Callable[[T, Site], None]], Callable[[T, Site], None]]:
        """Define the attribute `dialect.name`. The decorated function applies its value to a site."""

        def register(apply: Callable[[T, Site], None]) -> Callable[[T, Site], None]:
            self._annotations[name] = Annotation(f"{self.name}.{name}", kind_of(kind), places, apply)
            return apply

        return register

    def find_op(self, mnemonic: str) -> Definition | None:
        return self._search(mnemonic, lambda: self._ops.get(self._renamed.get(mnemonic, mnemonic)))

    def find_record(self, mnemonic: str) -> type[Record] | None:
        return self._search(mnemonic, lambda: self._records.get(mnemonic))

    def find_annotation(self, name: str) -> Annotation[Any] | None:
        return self._search(f"annotations.{name}", lambda: self._annotations.get(name))

    def refusal(self, mnemonic: str) -> str | None:
        return self._search(mnemonic, lambda: self._refused.get(mnemonic))

    def ops(self) -> list[Definition]:
        self._search("", lambda: None)
        return sorted(self._ops.values(), key=lambda definition: definition.name)

    def annotations(self) -> list[Annotation[Any]]:
        self._search("", lambda: None)
        return list(self._annotations.values())

    def _search(self, name: str, look: Callable[[], Found | None]) -> Found | None:
        found = look()
        if found is None:
            for file in self._likely_files(name):
                import_module(f"{self._package}.{file}")
                self._unloaded = [other for other in self._unloaded or () if other != file]
                if (found := look()) is not None:
                    break
        return found or look()  # another thread may have loaded the last file meanwhile

    def _likely_files(self, name: str) -> list[str]:
        if self._unloaded is None:
            files = sorted(os.listdir(sys.modules[self._package].__path__[0]))
            self._unloaded = [file[:-3] for file in files if file.endswith(".py") and file[0] != "_"]
        stem = name.replace(".", "_")

        def rank(file: str) -> tuple[int, int]:
            starts = self._index.get(file, ())
            listed = max(map(len, filter(name.startswith, starts))) if name.startswith(starts) else 0
            return -listed, -sum(takewhile(bool, map(eq, stem, file)))  # the length of their common start

        return sorted(self._unloaded, key=rank)


class Registry:
    """The dialects that one translation knows."""

    def __init__(self, *dialects: Dialect) -> None:
        self.dialects = {dialect.name: dialect for dialect in dialects}

    def split(self, name: str) -> tuple[Dialect | None, str]:
        prefix, _, rest = name.partition(".")
        return self.dialects.get(prefix), rest

    def find_op(self, name: str) -> Definition | None:
        dialect, mnemonic = self.split(name if "." in name else f"builtin.{name}")
        return dialect.find_op(mnemonic) if dialect else None

    def find_annotation(self, name: str) -> Annotation[Any] | None:
        dialect, rest = self.split(name)
        return dialect.find_annotation(rest) if dialect and rest else None

    def ops(self) -> Iterator[Definition]:
        for dialect in self.dialects.values():
            yield from dialect.ops()
