"""Keeps a caller's `fork` from copying work that another thread has half done."""

import _thread
import os
import sys
from importlib import _bootstrap

# Held while LLVM runs, whose own locks would never open in a child, and while other packages are imported.
no_fork = _thread.RLock()


def lock_open_in_child() -> _thread.LockType:
    """A lock for a step that may be left half done. In a forked child, the thread that held it does not exist."""
    lock = _thread.allocate_lock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: lock.release() if lock.locked() else None)
    return lock


def _abandon_imports() -> None:
    """Much of this package loads on demand. A child would wait forever for a module that another thread was loading.

    So it forgets such a module, and loads it afresh. importlib has no public way to do that. Other packages' modules
    are left alone, and we import them under `no_fork`.
    """
    no_fork.release()
    locks = _bootstrap._module_locks  # type: ignore[attr-defined]
    for name, reference in list(locks.items()):
        is_ours = name.partition(".")[0] == "translator"
        if is_ours and (lock := reference()) and lock.owner not in (None, _thread.get_ident()):
            del locks[name]
            if getattr(getattr(sys.modules.get(name), "__spec__", None), "_initializing", False):
                del sys.modules[name]


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=no_fork.acquire, after_in_parent=no_fork.release, after_in_child=_abandon_imports
    )
