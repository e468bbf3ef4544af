"""The commands: thin click wrappers over the library."""
