"""Turns the ops of higher dialects into llvm, nvvm and rocdl ops, from one tree to another."""
