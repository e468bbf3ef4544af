"""Launch data agrees with what ptxas and AMD's metadata say, and arguments are packed to match."""

import io
import json
import struct
import subprocess
import sysconfig
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

import translator

PARAMETERS = """%flag: i1, %byte: i8, %half: f16, %out: !llvm.ptr<1>, %pair: !llvm.struct<(i8, f64)>,
    %xyz: vector<3xf32>, %brain: bf16, %map: MAP, %wide: i128, %nothing: !llvm.struct<()>, %double: f64, %odd: i24"""
MAPS = {
    "nvvm": "!llvm.ptr {llvm.byval = !llvm.array<128 x i8>, llvm.align = 64}",
    "rocdl": "!llvm.ptr<4> {llvm.byref = !llvm.array<128 x i8>, llvm.align = 64}",
}
BOUNDS = {
    "nvvm": "nvvm.kernel, nvvm.reqntid = array<i32: 32, 2>",
    "rocdl": "rocdl.kernel, rocdl.reqd_work_group_size = array<i32: 32, 2, 1>",
}


def touch(name):
    return f"""%{name} = llvm.mlir.addressof @{name} : !llvm.ptr<3>
      llvm.store volatile %byte, %{name} : i8, !llvm.ptr<3>"""


def source(dialect):
    return f"""
    llvm.mlir.global internal @odd_size() {{addr_space = 3 : i32, alignment = 4}} : !llvm.array<5 x i8>
    llvm.mlir.global internal @tile() {{addr_space = 3 : i32, alignment = 128}} : !llvm.array<130 x i8>
    llvm.mlir.global external @dynamic() {{addr_space = 3 : i32, alignment = 64}} : !llvm.array<0 x i8>
    llvm.func @helper(%byte: i8) attributes {{no_inline}} {{\n{touch("dynamic")}\nllvm.return }}
    llvm.func @every({PARAMETERS.replace("MAP", MAPS[dialect])}) attributes {{{BOUNDS[dialect]}}} {{
      {touch("odd_size")}\n{touch("tile")}
      llvm.call @helper(%byte) : (i8) -> ()
      llvm.return
    }}
    llvm.func @plain(%byte: i8) attributes {{{dialect}.kernel}} {{\n{touch("tile")}\nllvm.return }}"""


def parameters_in_cubin(cubin, kernel):
    """The offset and size of each parameter, from the attributes that the driver reads."""
    data, found = ELFFile(io.BytesIO(cubin)).get_section_by_name(f".nv.info.{kernel}").data(), {}
    while data:
        form, attribute, size = struct.unpack_from("<BBH", data)
        if attribute == 0x17:
            ordinal, offset, flags = struct.unpack_from("<4xHHI", data, 4)
            found[ordinal] = offset, flags >> 18
        data = data[4 + size * (form == 4) :]
    return [found[ordinal] for ordinal in sorted(found)]


@pytest.mark.parametrize("chip", ["sm_75", "sm_89", "sm_90a", "sm_100a", "sm_120"])
def test_ptx_is_laid_out_as_ptxas_lays_it_out(tool, chip):
    tool("ptxas")
    ptx, cubin = (translator.compile(source("nvvm"), target=chip, emit=emit) for emit in ("asm", "cubin"))
    for name in ("every", "plain"):
        kernel = ptx.kernels[name]
        assert [(each.offset, each.size) for each in kernel.parameters if each.size] == parameters_in_cubin(
            cubin.code, name
        )
        assert (kernel.parameters, kernel.shared_bytes) == (
            cubin.kernels[name].parameters,
            cubin.kernels[name].shared_bytes,
        )


@pytest.mark.parametrize(("chip", "passed"), [("sm_90", [b"\7"]), ("gfx942", [b"", b"\7"])])
def test_the_arguments_are_those_that_the_code_declares(chip, passed):
    text = "llvm.func @k(%nothing: !llvm.struct<()>, %byte: i8) { llvm.return }"
    assert translator.compile(text, target=chip, kernels=["k"]).kernels["k"].arguments(b"", 7) == passed


@pytest.mark.parametrize("emit", ["asm", "hsaco"])
def test_amd_offsets_follow_from_the_sizes_and_alignments(emit):
    kernel = translator.compile(source("rocdl"), target="gfx942", emit=emit).kernels["every"]
    end = 0
    for each in kernel.parameters:
        assert each.offset == -(-end // each.alignment) * each.alignment
        end = each.offset + each.size
    assert end == 220


@pytest.mark.parametrize(
    ("dialect", "chip", "wave_size"),
    [("nvvm", "sm_90", 32), ("rocdl", "gfx942", 64), ("rocdl", "gfx1100", 32)],
)
def test_bounds_names_and_shared_memory(dialect, chip, wave_size):
    every, plain = map(translator.compile(source(dialect), target=chip).kernels.get, ("every", "plain"))
    assert (every.required_threads, every.max_threads, every.cluster, every.wave_size) == (
        (32, 2, 1),
        64,
        None,
        wave_size,
    )
    assert (every.uses_dynamic_shared, plain.uses_dynamic_shared) == (True, False)
    assert (plain.required_threads, plain.tensor_memory_columns) == (None, 0)
    assert plain.shared_bytes == (
        192 if dialect == "nvvm" else 130
    )  # ptxas pads to the dynamic memory's alignment
    assert [(each.name, each.kind) for each in every.parameters[2:5]] == [
        ("half", "f16"),
        ("out", "pointer"),
        ("pair", "bytes"),
    ]
    assert isinstance(every, translator.KernelUsage)


@pytest.mark.parametrize(("count", "columns"), [("%fixed", 128), ("%given", None)])
def test_cluster_and_tensor_memory(count, columns):
    text = f"""llvm.func @k(%slot: !llvm.ptr<3>, %t: !llvm.ptr<6>, %given: i32)
        attributes {{nvvm.kernel, nvvm.cluster_dim = array<i32: 2>}} {{
      %fixed = llvm.mlir.constant(128 : i32) : i32
      nvvm.tcgen05.alloc %slot, {count} : !llvm.ptr<3>, i32
      nvvm.tcgen05.dealloc %t, {count} : !llvm.ptr<6>, i32
      nvvm.tcgen05.alloc %slot, {count} : !llvm.ptr<3>, i32
      nvvm.tcgen05.dealloc %t, {count} : !llvm.ptr<6>, i32
      llvm.return
    }}"""
    kernel = translator.compile(text, target="sm_100a").kernels["k"]
    assert (kernel.cluster, kernel.tensor_memory_columns) == ((2, 1, 1), columns)


VALUES = [
    True,
    -2,
    1.5,
    0x7F0000001000,
    bytes(range(16)),
    bytearray(16),
    1.5,
    b"m" * 128,
    -1,
    b"",
    0.25,
    2**23,
]


def test_packing():
    packed = translator.compile(source("rocdl"), target="gfx942").kernels["every"].pack(*VALUES)
    assert packed[:32] == struct.pack("<?be4xQ16s", True, -2, 1.5, 0x7F0000001000, bytes(range(16)))
    assert packed[48:] == b"\xc0\x3f" + bytes(14) + b"m" * 128 + b"\xff" * 16 + struct.pack(
        "<dI", 0.25, 2**23
    )


@pytest.mark.parametrize(
    ("index", "value", "error", "words"),
    [
        (1, 256, ValueError, "'byte'.*does not fit"),
        (1, 1.0, TypeError, "'byte' takes a number of type i8, not float"),
        (3, "0", TypeError, "'out' takes an address"),
        (4, b"short", ValueError, "'pair' takes 16 bytes, not 5"),
        (4, 7, TypeError, "'pair' takes 16 bytes"),
        (12, 0, TypeError, "takes 12 arguments"),
    ],
)
def test_a_wrong_argument_is_named(index, value, error, words):
    kernel = translator.compile(source("nvvm"), target="sm_90").kernels["every"]
    with pytest.raises(error, match=words):
        kernel.pack(*VALUES[:index], value, *VALUES[index + 1 :])


def test_the_command_gives_the_same_as_json(tmp_path):
    command = [
        Path(sysconfig.get_path("scripts"), "gpu-translate"),
        "--target=sm_90",
        "--emit=asm",
        "--kernels-json=k.json",
    ]
    subprocess.run(command, input=source("nvvm"), text=True, cwd=tmp_path, check=True, capture_output=True)
    kernels = translator.compile(source("nvvm"), target="sm_90").kernels
    expected = json.dumps({name: kernel.as_data() for name, kernel in kernels.items()})
    assert json.loads((tmp_path / "k.json").read_text()) == json.loads(expected)
