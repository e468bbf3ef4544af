"""What a module holds beside functions: globals, aliases, comdats, flags and named metadata."""
