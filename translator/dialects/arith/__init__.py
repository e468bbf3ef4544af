"""The `arith` dialect: integer and floating-point arithmetic on scalars and vectors."""
