"""Runs a compiled kernel: its memory, its clusters, and what is reported when it goes wrong."""
