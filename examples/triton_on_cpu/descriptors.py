"""Turns a `TensorDescriptor` into the kernel's parameter. `tiling` is what Triton's compiler chose for it."""

import translator

SWIZZLES = ["none", "32b", "64b", "128b"]

# Where the fields of gfx1250's descriptor start, in bits, from the innermost dimension on.
SIZES, TILES, STRIDES = (176, 208, 384, 416, 560), (240, 256, 272, 496, 592), (288, 336, 448, 512)


def for_tma(descriptor, memory, tiling):
    if tiling.get("is_im2col") or descriptor.round_f32_to_tf32:
        raise NotImplementedError("the simulator models neither im2col nor TMA's rounding to tf32")
    return translator.TensorMap(
        memory,
        tiling["block_size"],
        SWIZZLES[tiling["swizzle"]],
        shape=descriptor.shape,
        strides=descriptor.strides,
        fill=descriptor.padding,
        packing="16u4_align16b" if tiling["fp4_padded"] else None,
    )


def for_tdm(descriptor, tiling, waves):
    """Each wave copies its own part of the tile. The waves divide the outer dimensions first."""
    tile, bits = [], tiling["elem_bits"]
    for size in tiling["block_size"]:
        parts = min(size, waves)
        tile, waves = [size // parts, *tile], waves // parts
    fields = {0: 1, 64: descriptor.base.data_ptr(), 126: 2, 144: (bits // 8).bit_length() - 1}
    for interval, amount in tiling.get("interval_padding_pairs", []):
        if amount * bits >= 32:
            fields |= {148: 1, 150: (interval * bits // 64).bit_length() - 1, 153: amount * bits // 32 - 1}
    for starts, values in (
        (SIZES, descriptor.shape[::-1]),
        (TILES, tile),
        (STRIDES, descriptor.strides[-2::-1]),
    ):
        fields |= zip(starts, values, strict=False)
    return sum(value << start for start, value in fields.items()).to_bytes(
        48 if len(tile) < 3 else 80, "little"
    )
