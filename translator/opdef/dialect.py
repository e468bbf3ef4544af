"""Dialects, which hold definitions and load their files on demand, and the registry that holds dialects."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from types import CodeType, FrameType, ModuleType
from typing import Any, TypeVar

from translator.ir.attributes import Parameters
from translator.ir.operation import Op
from translator.ir.types import Type
from translator.opdef.definition import Annotation, Definition, Place, Site
from translator.opdef.kinds import AttrKind, T, kind_of
from translator.opdef.records import Record
from translator.support.caching import cached_property
from translator.support.forks import no_fork
from translator.support.package_files import package_text
from translator.targets import ANY, Needs

OpClass = TypeVar("OpClass", bound=type[Op])
RecordClass = TypeVar("RecordClass", bound=type[Record])
Found = TypeVar("Found")
ReadType = Callable[[Parameters], Type]


INDEX_FILE = "index.txt"


def _defining_frame() -> FrameType:
    """The frame, at the top level of a file, that led to the current definition."""
    frame = sys._getframe(1)
    while frame.f_code.co_name != "<module>" and frame.f_back:
        frame = frame.f_back
    return frame


def _imported(name: str) -> ModuleType:
    """`importlib.import_module` would go past the commands' quicker loader."""
    __import__(name)
    return sys.modules[name]


def _module_variable(module: str, name: str) -> object:
    return getattr(_imported(module), name)


class Dialect:
    """A namespace of ops and attributes. Every op of it `needs` at least what the dialect does.

    With a `package`, that package's modules are imported on demand. Its `index.txt` says which module defines
    each name. A name that the index lacks loads every module, so a stale index costs only time.

    Without `has_annotations`, attributes with the dialect's prefix are neither looked up nor warned of.
    If it `is_replayable`, `lower` runs once for each shape where it can; else it runs for every op.
    """

    def __init__(
        self,
        name: str,
        needs: Needs = ANY,
        *,
        package: str = "",
        has_annotations: bool = True,
        is_replayable: bool = False,
    ) -> None:
        self.name, self.needs, self.package, self.has_annotations = name, needs, package, has_annotations
        self.is_replayable = is_replayable
        self._home: str = _defining_frame().f_globals.get("__name__", "")
        self._is_loaded = not package
        self._defined_in: dict[str, str] = {}  # by index key, the modules that have defined names so far
        self._ops: dict[str, Definition] = {}
        self._renamed: dict[str, str] = {}
        self._records: dict[str, type[Record]] = {}
        self._types: dict[str, ReadType] = {}
        self._annotations: dict[str, Annotation[Any, Any]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Like a class, a dialect is pickled as the name that its module gives it."""
        for name, value in getattr(sys.modules.get(self._home), "__dict__", {}).items():
            if value is self:
                return _module_variable, (self._home, name)
        raise TypeError(
            f"the dialect '{self.name}' cannot be pickled: it is no variable at the top of a module"
        )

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
        place = self._note(mnemonic, *formerly)
        self._ops[mnemonic] = Definition(self, mnemonic, node, needs, doc, place)
        self._renamed.update(dict.fromkeys(formerly, mnemonic))

    def op(
        self, mnemonic: str, needs: Needs = ANY, *, formerly: Sequence[str] = ()
    ) -> Callable[[OpClass], OpClass]:
        """Define the decorated class as an op. The first line of its docstring describes it."""

        def register(node: OpClass) -> OpClass:
            self.add(mnemonic, node, needs, (node.__doc__ or "").partition("\n")[0], formerly=formerly)
            return node

        return register

    def record(self, record: RecordClass) -> RecordClass:
        """Register the decorated `Record`, so that an alias of it is checked where it is defined."""
        mnemonic = record.mnemonic.partition(".")[2]
        self._note(f"#{mnemonic}")
        self._records[mnemonic] = record
        return record

    def add_type(self, mnemonic: str, read: ReadType) -> None:
        """Define the type `!dialect.mnemonic`. `read` makes it of what stands between its angle brackets."""
        self._note(f"!{mnemonic}")
        self._types[mnemonic] = read

    def annotation(
        self, name: str, kind: AttrKind[T] | type[T], *places: Place
    ) -> Callable[[Callable[[T, Site], None]], Callable[[T, Site], None]]:
        """Define the attribute `dialect.name`. The decorated function applies its value to a site."""

        def register(apply: Callable[[T, Site], None]) -> Callable[[T, Site], None]:
            self._note(f"@{name}")
            self._annotations[name] = Annotation(f"{self.name}.{name}", kind_of(kind), places, apply)
            return apply

        return register

    def find_op(self, mnemonic: str) -> Definition | None:
        if mnemonic in self._ops and mnemonic not in self._renamed:
            return self._ops[mnemonic]
        return self._search(mnemonic, lambda: self._ops.get(self._renamed.get(mnemonic, mnemonic)))

    def find_record(self, mnemonic: str) -> type[Record] | None:
        return self._search(f"#{mnemonic}", lambda: self._records.get(mnemonic))

    def find_type(self, mnemonic: str) -> ReadType | None:
        return self._search(f"!{mnemonic}", lambda: self._types.get(mnemonic))

    def has_loaded(self, mnemonic: str) -> bool:
        """Whether the op's file has been imported. Until it has, no tree in this process holds the op."""
        return mnemonic in self._ops

    def find_annotation(self, name: str) -> Annotation[Any, Any] | None:
        return self._search(f"@{name}", lambda: self._annotations.get(name))

    def ops(self) -> list[Definition]:
        self._load_all()
        return sorted(self._ops.values(), key=lambda definition: definition.name)

    def mnemonics(self) -> list[str]:
        """The names of its ops in all generations, with no file loaded if there is an index."""
        if self.package and self._index:
            return [key for key in self._index if key[0] not in "#@!"]
        return [definition.mnemonic for definition in self.ops()]

    def annotation_names(self) -> list[str]:
        """The full names of its annotations, with no file loaded if there is an index."""
        if self.package and self._index:
            return [f"{self.name}.{key[1:]}" for key in self._index if key[0] == "@"]
        return [annotation.name for annotation in self.annotations()]

    def annotations(self) -> list[Annotation[Any, Any]]:
        self._load_all()
        return list(self._annotations.values())

    def index_text(self) -> str:
        """What `index.txt` should hold: a line for each op, `#record`, `!type` and `@annotation`, with its module."""
        self._load_all()
        rows = sorted(self._defined_in.items())
        return "".join(f"{key} {module.removeprefix(self.package)}\n" for key, module in rows)

    @property
    def index_path(self) -> str:
        return os.path.join(_imported(self.package).__path__[0], INDEX_FILE)

    @cached_property
    def _index(self) -> dict[str, str]:
        words = package_text(_imported(self.package).__name__, INDEX_FILE).split()  # a user's may have none
        return dict(zip(words[::2], words[1::2], strict=True))

    def _note(self, *keys: str) -> tuple[CodeType, int]:
        """Record which module is defining these index keys. Return that module's code, and the offset in it."""
        frame = _defining_frame()
        for key in keys:
            self._defined_in[key] = frame.f_globals.get("__name__", "")
        return frame.f_code, frame.f_lasti

    def _search(self, key: str, look: Callable[[], Found | None]) -> Found | None:
        if look() is None and not self._is_loaded:
            if key in self._index:
                with (
                    no_fork,
                    suppress(ModuleNotFoundError),
                ):  # a stale index; `_load_all` reports a real failure
                    module = self._index[key]
                    _imported(self.package + module if module.startswith(".") else module)
            if look() is None:
                self._load_all()
        return look()

    def _load_all(self) -> None:
        if not self._is_loaded:
            with no_fork:
                from pkgutil import walk_packages  # slow to import, and seldom needed

                for module in walk_packages(_imported(self.package).__path__, f"{self.package}."):
                    _imported(module.name)
            self._is_loaded = True


class Registry:
    """The dialects that one translation knows."""

    def __init__(self, *dialects: Dialect) -> None:
        self.dialects = {dialect.name: dialect for dialect in dialects}

    def split(self, name: str) -> tuple[Dialect | None, str]:
        prefix, _, rest = name.partition(".")
        return self.dialects.get(prefix), rest

    def find_op(self, name: str) -> Definition | None:
        if "." not in name:  # MLIR prints these two dialects' ops with no prefix
            return self.find_op(f"builtin.{name}") or self.find_op(f"func.{name}")
        dialect, mnemonic = self.split(name)
        return dialect.find_op(mnemonic) if dialect else None

    def find_type(self, name: str) -> ReadType | None:
        dialect, mnemonic = self.split(name)
        return dialect.find_type(mnemonic) if dialect else None

    def find_annotation(self, name: str) -> Annotation[Any, Any] | None:
        dialect, rest = self.split(name)
        return dialect.find_annotation(rest) if dialect and rest and dialect.has_annotations else None

    def ops(self) -> Iterator[Definition]:
        for dialect in self.dialects.values():
            yield from dialect.ops()
