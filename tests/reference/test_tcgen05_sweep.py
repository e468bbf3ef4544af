"""The tcgen05 ops' attributes and types, swept against mlir-translate."""

from itertools import product

import pytest
from sweep import assert_same, in_function

TMEM = "!llvm.ptr<6>"
GROUPS = ("#nvvm.cta_group<cta_1>", "#nvvm.cta_group<cta_2>")
COLLECTORS = [f"#nvvm.tcgen05_mma_collectorop<{case}>" for case in ("discard", "lastuse", "fill", "use")]
KINDS = [f"#nvvm.tcgen05_mma_kind<{kind}>" for kind in ("f16", "tf32", "f8f6f4", "i8")]


def mma(name, a, sparse, attributes, extra="", extra_types=(), scale=0, **parameters):
    types = [TMEM, a, "i64", "i32", "i1", *[TMEM] * sparse, *extra_types]
    return in_function(
        f"%scale = llvm.mlir.constant({scale} : i64) : i64\n"
        f"  nvvm.tcgen05.{name} %t, %a, %b, %i, %e{', %t' * sparse}{extra} {{{attributes}}} : ({', '.join(types)})",
        t=TMEM,
        a=a,
        b="i64",
        i="i32",
        e="i1",
        **parameters,
    )


def unscaled_mmas():
    modules = [
        mma(
            "mma" + ".sp" * sparse,
            a,
            sparse,
            f"kind = {kind}, ctaGroup = {group}, collectorOp = {collector}{shift}",
            " scale = %scale" * scaled + " mask = %mask" * bool(mask),
            ["i64"] * scaled + [mask] * bool(mask),
            mask=mask or "i32",
        )
        for sparse, a, kind, group, collector, shift, scaled, mask in product(
            (0, 1),
            ("i64", TMEM),
            KINDS,
            GROUPS,
            COLLECTORS,
            ("", ", aShift"),
            (0, 1),
            ("", "vector<4xi32>", "vector<8xi32>"),
        )
    ]
    plain = f"kind = {KINDS[0]}, ctaGroup = {GROUPS[0]}"
    modules += [mma("mma", "i64", 0, plain, " scale = %scale", ["i64"], scale) for scale in (-1, 15, 16)]
    modules.append(mma("mma", "i64", 0, plain, " scale = %b", ["i64"]))
    return modules


def block_scaled_mmas():
    modules = [
        mma(
            f"mma{'.sp' * sparse}.block_scale",
            a,
            sparse,
            f"kind = #nvvm.block_scale_kind<{kind}>, ctaGroup = {group}, collectorOp = {collector},"
            f" blockScale = #nvvm.tcgen05_mma_block_scale<{scaling}>",
            ", %t, %t",
            [TMEM, TMEM],
        )
        for sparse, a, kind, scaling, group, collector in product(
            (0, 1),
            ("i64", TMEM),
            ("mxf8f6f4", "mxf4", "mxf4nvf4"),
            ("default", "block16", "block32"),
            GROUPS,
            COLLECTORS,
        )
    ]
    return modules


def weight_stationary_mmas():
    modules = [
        mma(
            "mma.ws" + ".sp" * sparse,
            a,
            sparse,
            f"kind = {kind}, collectorBBuffer = #nvvm.tcgen05_mma_collectorb<b{buffer}>, collectorOp = {collector}",
            ", %b" * masked,
            ["i64"] * masked,
        )
        for sparse, a, kind, buffer, collector, masked in product(
            (0, 1), ("i64", TMEM), KINDS, range(4), COLLECTORS, (0, 1)
        )
    ]
    return modules


def loads_and_stores():
    modules = []
    for shape, count, offset, packed in product(
        ("16x64b", "16x128b", "16x256b", "32x32b", "16x32bx2"),
        (1, 2, 4, 8, 16, 32, 64, 128, 256),
        ("", ", %offset"),
        (0, 1),
    ):
        type = f"vector<{count}xi32>" if count > 1 else "i32"
        rest = f"{{shape = #nvvm.tcgen05_ldst_shape<shape_{shape}>}} : {type}"
        modules += [
            in_function(f"%offset = llvm.mlir.constant(8 : i64) : i64\n  {op} {rest}", t=TMEM, data=type)
            for op in (
                f"%r = nvvm.tcgen05.ld %t{offset}{' pack' * packed}",
                f"nvvm.tcgen05.st %t, %data{offset}{' unpack' * packed}",
            )
        ]
    return modules


def copies():
    modules = [
        in_function(
            f"nvvm.tcgen05.cp %t, %source {{shape = #nvvm.tcgen05_cp_shape<shape_{shape}>, group = {group},"
            f" multicast = #nvvm.tcgen05_cp_multicast<{multicast}>"
            f"{format and f', srcFormat = #nvvm.tcgen05_cp_src_fmt<{format}>'}}}",
            t=TMEM,
            source="i64",
        )
        for shape, group, multicast, format in product(
            ("128x256b", "4x256b", "128x128b", "64x128b", "32x128b"),
            GROUPS,
            ("none", "warpx2_02_13", "warpx2_01_23", "warpx4"),
            ("", "b6x16_p32", "b4x16_p64"),
        )
    ]
    return modules


def address_spaces():
    modules = [
        in_function(
            f"nvvm.tcgen05.{op} {{group = {group}}} : {pointer}{rest}", p=pointer, n="i32", mask="i16"
        )
        for (op, rest), group, pointer in product(
            [
                ("alloc %p, %n", ", i32"),
                ("dealloc %p, %n", ", i32"),
                ("shift %p", ""),
                ("commit %p", ""),
                ("commit %p, multicast_mask = %mask", ", i16"),
            ],
            GROUPS,
            [f"!llvm.ptr<{space}>" for space in (0, 1, 3, 6, 7)],
        )
    ]
    return modules


def constant_descriptors():
    constants = [("i32", 0x12345), ("i32", 16), ("i32", -1), ("i8", 9), ("i1", 1), ("i8", 2)]
    types = [type for type, _ in constants]
    definitions = [
        f"%c{n} = llvm.mlir.constant({value} : {t}) : {t}" for n, (t, value) in enumerate(constants)
    ]
    modules = [
        in_function(
            "\n  ".join(definitions)
            + f"\n  %r = nvvm.tcgen05.mma_smem_desc({', '.join(f'%{k}{n}' for n, k in enumerate(sources))})"
            f" : ({', '.join(types)}) -> i64\n  llvm.store %r, %out : i64, !llvm.ptr",
            out="!llvm.ptr",
            **{f"p{n}": type for n, type in enumerate(types)},
        )
        for sources in product("cp", repeat=len(types))
    ]
    return modules


FAMILIES = [
    unscaled_mmas,
    block_scaled_mmas,
    weight_stationary_mmas,
    loads_and_stores,
    copies,
    address_spaces,
    constant_descriptors,
]


@pytest.mark.parametrize("family", FAMILIES)
def test_same_as_the_reference(tool, family):
    assert_same(tool("mlir-translate-22"), family())
