"""The `vector` dialect: ops on whole vectors of one dimension."""
