"""The `memref` dialect: buffers with a shape and strides."""
