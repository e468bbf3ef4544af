"""The `ub` dialect: undefined values and behaviour."""
