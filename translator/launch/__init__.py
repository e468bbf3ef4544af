"""What a host program must know to launch a kernel, read from the code that was generated."""
