"""The `amdgpu` dialect: AMD's instructions on memrefs and on MLIR's own types. Its ops become `rocdl` ops."""
