"""The groups of chips that the ops of several files need."""

from translator.targets import feature, gfx

GFX8, GFX9, GFX10, GFX12 = (feature(f"gfx{number}-insts") for number in (8, 9, 10, 12))
GFX90A, GFX942, GFX950 = feature("gfx90a-insts"), feature("gfx940-insts"), feature("gfx950-insts")
GFX1250 = feature("gfx1250-insts")
GFX125X = feature("tdm-insts")  # gfx13 has most of gfx1250's instructions, but not all
CLUSTERS = feature("clusters")
LOADS_TO_LDS = feature("vmem-to-lds-load-insts")

# Groups of chips with instructions that their successors dropped.
GFX8_AND_9 = feature("gcn3-encoding")
CDNA1_AND_2 = gfx("gfx908", "gfx90a")
RDNA3 = feature("gfx11")
RDNA4 = gfx("gfx1200", "gfx1201", "gfx12-generic")
BEFORE_GFX1250 = feature("s-memtime-inst") | RDNA3 | RDNA4
