"""The loops that run once for each op. They know no op, and leave every doubtful case to their caller.

They are plain Python. Where pip finds a C compiler, Cython compiles them, with the C types in the .pxd files.
"""
