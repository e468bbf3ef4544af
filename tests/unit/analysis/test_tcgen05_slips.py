"""Slips in tcgen05 kernels draw one warning each, and their sound twins draw none."""

import pytest
from samples import answer

from translator.blockscale import InstructionDescriptor, SharedMemoryDescriptor

TMEM, SHARED = "!llvm.ptr<6>", "!llvm.ptr<3>"
WIDE = SharedMemoryDescriptor(0, 16, 1024, "128b").encode()
FREE = f"nvvm.tcgen05.dealloc %t, %columns : {TMEM}, i32"
LOAD = "%v = nvvm.tcgen05.ld %at {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<8xi32>"
STORE = "nvvm.tcgen05.st %t, %n {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : i32"


def warnings(body, end=FREE, alignment=1024, top="", marker="nvvm.kernel"):
    text = f"""{top}
    llvm.mlir.global internal @tile() {{addr_space = 3 : i32, alignment = {alignment}}} : !llvm.array<8192 x i8>
    llvm.mlir.global internal @slots() {{addr_space = 3 : i32}} : !llvm.array<2 x i32>
    llvm.func @k(%n: i32, %b: i64, %c: i1) attributes {{{marker}}} {{
      %tile = llvm.mlir.addressof @tile : {SHARED}
      %slots = llvm.mlir.addressof @slots : {SHARED}
      %slot = llvm.getelementptr %slots[1] : ({SHARED}) -> {SHARED}, i32
      %columns = llvm.mlir.constant(64 : i32) : i32
      nvvm.tcgen05.alloc %slot, %columns : {SHARED}, i32
      %again = llvm.getelementptr %slots[4] : ({SHARED}) -> {SHARED}, i8
      %word = llvm.load %again : {SHARED} -> i32
      %t = llvm.inttoptr %word : i32 to {TMEM}
      {body}
      {end}
      llvm.return
    }}"""
    ir, said = answer(text, target="sm_100a")
    assert ir, said
    return said


def constant(name, value, kind="i64"):
    return f"%{name} = llvm.mlir.constant({value} : {kind}) : {kind}\n"


def mma(fields=WIDE, offset="0", n=64, combine="or", before=""):
    word = InstructionDescriptor("f16", m=128, n=n, a_type="f16", b_type="f16").encode()
    signature = f"({SHARED}, i32)" if offset.startswith("%") else f"({SHARED})"
    return f"""{constant("fields", fields)}{constant("mask", 0x3FFFF)}{constant("four", 4)}{constant("i", word, "i32")}
    {before}
    %start = llvm.getelementptr %tile[{offset}] : {signature} -> {SHARED}, i8
    %address = llvm.ptrtoint %start : {SHARED} to i64
    %low = llvm.and %address, %mask : i64
    %units = llvm.lshr %low, %four : i64
    %a = llvm.{combine} %units, %fields : i64
    nvvm.tcgen05.mma %t, %a, %b, %i, %c {{kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_1>}}
      : ({TMEM}, i64, i64, i32, i1)"""


def load_at(column, wait="nvvm.tcgen05.wait <load>"):
    return f"""{constant("lanes", 21, "i32")}%row = llvm.shl %n, %lanes : i32
    %mine = llvm.getelementptr %t[%row] : ({TMEM}, i32) -> {TMEM}, i8
    %at = llvm.getelementptr %mine[{column}] : ({TMEM}) -> {TMEM}, i8\n{LOAD}\n{wait}"""


def asm(text):
    return f'llvm.inline_asm has_side_effects "{text}", "" : () -> ()'


def times(factor):
    return constant("size", factor, "i32") + "%step = llvm.mul %n, %size : i32"


REALIGNED = mma().replace(
    "%low = llvm.and %address, %mask",
    f"{constant('up', 1023)}{constant('down', 0x3FC00)}"
    "%past = llvm.add %address, %up : i64\n%low = llvm.and %past, %down",
)
WAITS = "llvm.func @helper() {\nnvvm.tcgen05.wait <load>\nllvm.return }"
IN_A_BRANCH = "llvm.cond_br %c, ^wait, ^on\n^wait:\nnvvm.tcgen05.wait <load>\nllvm.br ^on\n^on:"
SLIPS = {
    "swizzle, with or": ({"body": mma(WIDE | 1 << 61)}, "has code 3"),
    "version, with add": ({"body": mma(WIDE & ~(1 << 46), combine="add")}, "version"),
    "alignment": ({"body": mma(), "alignment": 512}, "aligned to 512 bytes"),
    "alignment, in a K loop": (
        {"body": mma(offset="%step", before=times(32)), "alignment": 16},
        "needs 1024",
    ),
    "offset": ({"body": mma(offset="256")}, "multiple of 1024"),
    "accumulator": ({"body": mma(n=72)}, "column 71"),
    "load": ({"body": load_at(57)}, "allocate and free 128"),
    "not freed": ({"body": "", "end": ""}, "never freed"),
    "half freed": (
        {"body": constant("half", 32, "i32"), "end": FREE.replace("%columns", "%half")},
        "only 32 of the 64",
    ),
    "no wait": ({"body": load_at(0, "")}, "wait <load>"),
    "wait too late": ({"body": load_at(0, ""), "end": f"{FREE}\nnvvm.tcgen05.wait <load>"}, "wait <load>"),
    "wait of the other kind": ({"body": f"{STORE}\nnvvm.tcgen05.wait <load>"}, "wait <store>"),
    "other inline PTX": ({"body": load_at(0, asm("tcgen05.wait::st.sync.aligned;"))}, "wait <load>"),
}
SOUND = {
    "a step along K": {"body": mma(offset="96")},
    "a later stage": {"body": mma(offset="%step", before=times(4096))},
    "a base offset": {"body": mma(WIDE | 2 << 49, offset="256")},
    "no swizzle": {"body": mma(WIDE & ~(7 << 61)), "alignment": 16},
    "realigned with a mask": {"body": REALIGNED, "alignment": 16},
    "realigned with padding": {"body": mma(offset="%n"), "alignment": 16},
    "the last columns": {"body": load_at(56)},
    "freed in PTX": {"body": "", "end": asm("tcgen05.dealloc.cta_group::1.sync.aligned.b32 0, 64;")},
    "freed elsewhere": {"body": "", "end": "llvm.call @other() : () -> ()", "top": "llvm.func @other()"},
    "no kernel": {"body": load_at(0, ""), "end": "", "marker": ""},
    "waits in PTX": {"body": load_at(0, asm("tcgen05.wait::ld.sync.aligned;"))},
    "waits in a call": {"body": load_at(0, "llvm.call @helper() : () -> ()"), "top": WAITS},
    "waits in a branch": {"body": load_at(0, IN_A_BRANCH)},
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named_with_its_remedy(name):
    kernel, words = SLIPS[name]
    (warning,) = warnings(**kernel)
    assert words in warning


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_kernel_draws_nothing(name):
    assert warnings(**SOUND[name]) == []


@pytest.mark.parametrize(("last", "count"), [(FREE, 0), ("", 1)])
def test_a_long_chain_of_calls_is_followed(last, count):
    call = f"llvm.call @f{{}}(%t, %columns) : ({TMEM}, i32) -> ()"
    bodies = [*(call.format(n + 1) for n in range(1500)), last]
    top = "".join(
        f"llvm.func @f{n}(%t: {TMEM}, %columns: i32) {{ {body}\nllvm.return }}\n"
        for n, body in enumerate(bodies)
    )
    assert len(warnings("", end=call.format(0), top=top)) == count
