"""Takes a module through the layers below, for the library and the commands alike."""
