"""Edits to a module's text, made token by token before it is parsed."""
