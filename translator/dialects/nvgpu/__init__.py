"""The `nvgpu` dialect: NVIDIA's instructions on memrefs and n-D vectors. Its ops become `nvvm` ops."""
