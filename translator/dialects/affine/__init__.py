"""The `affine` dialect: the ops that evaluate an affine map."""
