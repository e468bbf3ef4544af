"""The loops that run once for each op. They know no op, and leave every doubtful case to their caller.

`loops` is the C extension where that was built, and else its twin in Python. Both give the same results.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from translator.fastpath import portable as loops
else:
    try:
        from translator.fastpath import _native as loops
    except ImportError:
        from translator.fastpath import portable as loops

__all__ = ["implementation", "loops"]


def implementation() -> str:
    """Which loops run, for `--version`."""
    return "compiled" if loops.__name__.endswith("_native") else "pure Python"
