"""Runs kernels on the CPU, and says at which line they go wrong. `docs/simulator.md` describes it."""
