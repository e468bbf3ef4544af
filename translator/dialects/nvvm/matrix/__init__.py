"""Matrix ops of warps and warp groups."""
