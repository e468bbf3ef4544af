"""A module for each dialect, with a function that builds each op and a class that recognises it in a tree.

Their members are made from the ops' definitions on first use. `python docs/op_reference.py` writes the modules and
their stubs.
"""

from collections.abc import Callable
from typing import Any

from translator.support.forks import no_fork


def _on_demand(namespace: dict[str, Any]) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A dialect module's `__getattr__` and `__dir__`."""
    dialect = namespace["__name__"].rpartition(".")[2]

    def names() -> list[str]:
        with no_fork:
            from translator.building.op_functions import member_names

        return member_names(dialect)

    def find(name: str) -> object:
        if name == "__all__":
            return names()
        if name.startswith("_"):  # as the import system and debuggers ask for
            raise AttributeError(f"module '{namespace['__name__']}' has no attribute '{name}'")
        with no_fork:
            from translator.building.op_functions import member

        return namespace.setdefault(name, member(dialect, name))

    return find, names
