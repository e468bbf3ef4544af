"""The typed tree of a module, the means to define ops, and the checks that hold for all of them."""
