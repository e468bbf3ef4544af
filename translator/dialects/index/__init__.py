"""The `index` dialect: arithmetic on sizes and positions."""
