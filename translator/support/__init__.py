"""What every layer needs: faults, limits on input, escaping, and child processes."""
