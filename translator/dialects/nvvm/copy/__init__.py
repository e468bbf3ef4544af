"""Asynchronous copies, tensor maps and prefetching."""
