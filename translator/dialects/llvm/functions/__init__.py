"""Functions, calls, and the attributes of both."""
