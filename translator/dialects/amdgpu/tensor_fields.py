"""Where the fields of gfx1250's tensor descriptors start."""

# A group and a bit of it, for each dimension from the innermost on.
SIZES = ((1, 48), (1, 80), (2, 0), (2, 32), (3, 48))  # of the tensor, in 32 bits
TILES = ((1, 112), (1, 128), (1, 144), (2, 112), (3, 80))  # in 16 bits
STRIDES = ((1, 160), (1, 208), (2, 64), (3, 0))  # in 48 bits; the innermost stride is always 1

# Bits of group 1.
ELEMENT_SIZE = 16
HAS_BARRIER, ITERATES, PADS, EARLY_TIMEOUT = range(18, 22)
PAD_INTERVAL, PAD_AMOUNT, BARRIER = 22, 25, 32
