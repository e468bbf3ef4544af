"""A property that is worked out once for each object."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from functools import cached_property as cached_property  # noqa: TID251
else:

    class cached_property:
        """Python 3.12's `cached_property`. Python 3.11's takes a lock, which a fork can leave locked in the child."""

        def __init__(self, compute: Callable[[Any], Any]) -> None:
            self._compute, self.__doc__ = compute, compute.__doc__

        def __get__(self, instance: Any, owner: type | None = None) -> Any:
            if instance is None:
                return self
            # Of several threads that get here, all return the value of the first.
            return instance.__dict__.setdefault(self._compute.__name__, self._compute(instance))
