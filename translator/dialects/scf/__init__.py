"""The `scf` dialect: loops and conditions as ops with regions."""
