"""Keeps a caller's `fork` from copying work that another thread has half done."""

import os
from _thread import RLock

# Held while llvmlite runs and while modules load on demand. Both take locks that would never open in a child.
no_fork = RLock()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=no_fork.acquire, after_in_parent=no_fork.release, after_in_child=no_fork.release
    )
