"""What runs once for each thread, access or matrix element. `native.subset` compiles it, and Python never runs it."""
