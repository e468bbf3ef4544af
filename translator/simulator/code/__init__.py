"""Compiles a kernel to code for one simulated thread. The ops lower themselves as ever, into another emitter."""
