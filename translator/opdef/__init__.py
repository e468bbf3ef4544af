"""How an op is defined (dialects, fields, attribute kinds), and how a tree of ops is verified."""
