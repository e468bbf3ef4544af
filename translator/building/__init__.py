"""Makes modules from Python, through the same definitions and checks as text goes through."""
