"""What each instruction does. A meaning writes the code of one thread, or names a handler that runs for its warp."""
