"""Text to tree. This layer knows no particular op: it reads whatever a registry defines."""
