"""The fifth-generation tensor cores and their tensor memory."""
