"""The stage that converts the higher dialects, and what its results compute on this CPU."""

import ctypes
import itertools
import re

import numpy as np
import pytest
import structured_programs
from host import Program
from samples import ROOT, answer

import translator
from translator.extend import Dialect, Table
from translator.types import F32, INDEX, MemRefType

SAMPLES = [
    path.read_text()
    for path in sorted(ROOT.glob("tests/lit/kernels/*.mlir"))
    if path.stem not in ("invalid", "host-left-out")
]


def on_host(source, **options):
    return Program(translator.translate(source, target="host", strict=True, **options))


@pytest.mark.parametrize("seed", range(4))
def test_repeated_ops_convert_as_the_first_did(seed):
    source = "".join(structured_programs.program(f"f{each}", seed + each, 15) for each in range(2))
    ir, said = answer(source)
    assert ir and (ir, said) == answer(source, fast_path=False)


def test_a_callers_tree_is_left_as_it_was():
    for text in SAMPLES:
        module = translator.parse(text)
        before = translator.to_mlir(module, generic=True)
        assert translator.translate(module, target="sm_100a") == translator.translate(text, target="sm_100a")
        assert translator.to_mlir(module, generic=True) == before


@pytest.mark.parametrize("generic", [False, True])
def test_both_forms_read_back(generic):
    for text in SAMPLES:
        printed = translator.to_mlir(translator.parse(text), generic=generic)
        assert translator.to_mlir(translator.parse(printed), generic=generic) == printed


def test_the_tree_has_typed_fields():
    module = translator.parse((ROOT / "examples/mxfp4_portable.mlir").read_text())
    loop, load = (next(op for op in module.walk() if op.name == name) for name in ("scf.for", "vector.load"))
    assert loop.step.type is INDEX and load.indices[0] is loop.region.blocks[0].arguments[0]
    assert (load.base.type.sizes, load.base.type.strides, load.alignment) == ((None, 32), (32, 1), 16)


def test_the_builder_makes_higher_ops():
    b = translator.Builder()
    with b.function("f", [F32], F32) as (x,):
        slot, one = (
            b.op("memref.alloca", result=MemRefType([2], F32)),
            b.op("arith.constant", value=1, result=INDEX),
        )
        b.op("memref.store", b.op("arith.mulf", x, x), slot, [one])
        b.op("llvm.return", b.op("memref.load", slot, [one]))
    assert on_host(b.finish()).call("f", ctypes.c_float(3), returns=ctypes.c_float) == 9


def test_a_callers_own_dialect_takes_the_place_of_a_higher_one():
    own = Dialect("math")
    Table(own, "llvm.", args="x", syntax="{x} {attrs}")("canonicalize.f32", [F32], F32, "A quiet form.")
    source = "llvm.func @f(%x: f32) {\n%0 = math.canonicalize.f32 %x\nllvm.return\n}"
    assert "@llvm.canonicalize.f32(" in translator.translate(source, dialects=[own])


def descriptor(array):
    strides = [stride // array.itemsize for stride in array.strides]
    return np.array([array.ctypes.data, array.ctypes.data, 0, *array.shape, *strides], np.int64)


def test_the_c_interface_takes_and_gives_descriptors():
    program = on_host("""
      func.func @row(%m: memref<?x?xi32>, %i: index) -> memref<2xi32, strided<[2], offset: ?>>
          attributes {llvm.emit_c_interface} {
        %row = memref.subview %m[%i, 1] [1, 2] [1, 2] : memref<?x?xi32> to memref<2xi32, strided<[2], offset: ?>>
        return %row : memref<2xi32, strided<[2], offset: ?>>
      }""")
    matrix = np.zeros((3, 5), np.int32)
    given, result = descriptor(matrix), np.zeros(5, np.int64)
    program.call("_mlir_ciface_row", result.ctypes.data, given.ctypes.data, 2)
    assert result.tolist() == [matrix.ctypes.data, matrix.ctypes.data, 11, 2, 2]


def test_a_bare_pointer_that_is_returned_points_at_the_data():
    source = """
      memref.global "private" @pair : memref<2xi64> = dense<[5, 6]>
      func.func @get() -> memref<2xi64> {
        %0 = memref.get_global @pair : memref<2xi64>
        return %0 : memref<2xi64>
      }"""
    program = on_host(source, bare_pointers=True)
    assert program.call("get", returns=ctypes.POINTER(ctypes.c_int64))[:2] == [5, 6]


def binary(op, type="i64"):
    return on_host(f"func.func @f(%a: {type}, %b: {type}) -> {type} {{\n%0 = {op}\nreturn %0 : {type}\n}}")


def test_rounded_divisions_hold_at_the_ends_of_the_range():
    up, down = (binary(f"index.{op} %a, %b", "index") for op in ("ceildivs", "floordivs"))
    numbers = [-(2**63), 1 - 2**63, -7, -2, -1, 1, 2, 7, 2**63 - 1]
    for a, b in itertools.product([*numbers, 0], numbers):
        if (a, b) != (-(2**63), -1):
            found = [each.call("f", a, b, returns=ctypes.c_int64) for each in (up, down)]
            assert found == [-(-a // b), a // b], (a, b)


def test_integer_powers():
    program = binary("math.ipowi %a, %b : i64")
    for base, exponent in itertools.product([-3, -1, 1, 2, 7], [-3, -2, 0, 1, 5, 20]):
        assert program.call("f", base, exponent, returns=ctypes.c_int64) == int(base**exponent)
    program = on_host(
        "func.func @f(%x: f64, %n: i64) -> f64 {\n%0 = math.fpowi %x, %n : f64, i64\nreturn %0 : f64\n}"
    )
    for base, exponent, power in ((2, -3, 0.125), (-1, 2**60 + 1, -1), (0.5, 2**40, 0), (9, 0, 1)):
        assert program.call("f", ctypes.c_double(base), exponent, returns=ctypes.c_double) == power


@pytest.mark.parametrize("target", [None, "host"])
def test_a_switch_takes_all_bits_of_its_index(target):
    source = """
      func.func @f(%i: index) -> index {
        %0 = scf.index_switch %i -> index
        case 1 {
          %other = arith.constant 99 : index
          scf.yield %other : index
        }
        case 2 {
          %square = arith.muli %i, %i : index
          scf.yield %square : index
        }
        default {
          scf.yield %i : index
        }
        return %0 : index
      }"""
    program = Program(translator.translate(source, target=target))
    found = [program.call("f", index, returns=ctypes.c_int64) for index in (1, 2, 3, 2**32 + 1)]
    assert found == [99, 4, 3, 2**32 + 1]


@pytest.mark.parametrize("function", ["expm1", "log1p"])
@pytest.mark.parametrize(("type", "held"), [("f32", ctypes.c_float), ("f64", ctypes.c_double)])
def test_with_no_target_values_near_zero_keep_their_digits(function, type, held):
    source = f"func.func @f(%x: {type}) -> {type} {{ %y = math.{function} %x : {type} return %y : {type} }}"
    program, dtype = Program(translator.translate(source)), np.dtype(held)
    sizes = [0.0, np.inf, np.nan, 1, 2, 15, 17, 30, 88, 700, 1e38, *(3.0**-power for power in range(1, 80))]
    given = np.array([*sizes, *(-each for each in sizes)], dtype)
    found = np.array([program.call("f", held(x), returns=held) for x in given], dtype)
    with np.errstate(all="ignore"):
        expected = getattr(np, function)(given)
    np.testing.assert_allclose(found, expected, rtol=4 * np.finfo(dtype).eps)
    assert list(np.signbit(found[given == 0])) == [False, True]


def test_a_mask_takes_all_bits_of_its_bound():
    source = """
      func.func @f(%i: index) -> i8 {
        %mask = vector.create_mask %i : vector<8xi1>
        %lanes = vector.bitcast %mask : vector<8xi1> to vector<1xi8>
        %bits = vector.extract %lanes[0] : i8 from vector<1xi8>
        return %bits : i8
      }"""
    program = Program(translator.translate(source))
    found = [program.call("f", index, returns=ctypes.c_uint8) for index in (3, 2**31, 2**32 + 1, 3 - 2**32)]
    assert found == [0b111, 255, 255, 0]


def test_six_bit_lanes_are_packed_from_the_lowest_bit():
    program = on_host("""
      func.func @f(%codes: memref<?xi8>, %words: memref<?xi32>, %again: memref<?xi8>) {
        %c0 = arith.constant 0 : index
        %bytes = vector.load %codes[%c0] : memref<?xi8>, vector<16xi8>
        %0 = arith.trunci %bytes : vector<16xi8> to vector<16xi6>
        %1 = vector.bitcast %0 : vector<16xi6> to vector<3xi32>
        vector.store %1, %words[%c0] : memref<?xi32>, vector<3xi32>
        %2 = vector.bitcast %1 : vector<3xi32> to vector<16xi6>
        %3 = arith.extui %2 : vector<16xi6> to vector<16xi8>
        vector.store %3, %again[%c0] : memref<?xi8>, vector<16xi8>
        return
      }""")
    codes, words, again = (
        np.arange(63, 15, -3, dtype=np.uint8),
        np.zeros(3, np.uint32),
        np.zeros(16, np.uint8),
    )
    program.call("f", codes, words, again)
    assert int.from_bytes(words.tobytes(), "little") == sum(
        int(code) << 6 * at for at, code in enumerate(codes)
    )
    assert again.tolist() == codes.tolist()


@pytest.mark.parametrize(("location", "returns"), [("", 1), ('loc("kernel.py":7:1)', 2)])
def test_alike_exits_become_one_unless_their_locations_differ(location, returns):
    ir = translator.translate(f"""
      func.func @f(%c: i1, %a: i64, %b: i64) -> i64 {{
        cf.cond_br %c, ^first(%a : i64), ^second(%b : i64)
      ^first(%x: i64):
        return %x : i64
      ^second(%y: i64):
        return %y : i64 {location}
      }}""")
    assert ir.count("ret i64") == returns
    assert [Program(ir).call("f", c, 5, 6, returns=ctypes.c_int64) for c in (1, 0)] == [5, 6]


def test_a_loop_frees_what_each_step_allocates():
    program = on_host("""
      func.func @f(%size: index, %places: memref<?xindex>) {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %steps = memref.dim %places, %c0 : memref<?xindex>
        scf.for %i = %c0 to %steps step %c1 {
          %room = memref.alloca(%size) : memref<?xi8>
          %place = memref.extract_aligned_pointer_as_index %room : memref<?xi8> -> index
          memref.store %place, %places[%i] : memref<?xindex>
        }
        return
      }""")
    places = np.zeros(3, np.int64)
    program.call("f", 64, places)
    assert places[0] and len(set(places)) == 1


def test_an_atomic_product():
    program = on_host("""
      func.func @f(%m: memref<?xf64>, %i: index, %x: f64) -> f64 {
        %old = memref.atomic_rmw mulf %x, %m[%i] : (f64, memref<?xf64>) -> f64
        return %old : f64
      }""")
    numbers = np.array([1.0, 3.0])
    assert program.call("f", numbers, 1, ctypes.c_double(2.5), returns=ctypes.c_double) == 3
    assert numbers.tolist() == [1, 7.5]


def test_the_size_of_amds_dynamic_shared_memory_is_read_where_the_runtime_puts_it():
    source = """
      gpu.module @m {
        gpu.func @k(%out: memref<index>, %byte: i8) kernel {
          %c0 = arith.constant 0 : index
          %bytes = gpu.dynamic_shared_memory : memref<?xi8, 3>
          %size = memref.dim %bytes, %c0 : memref<?xi8, 3>
          memref.store %size, %out[] : memref<index>
          memref.store %byte, %bytes[%c0] : memref<?xi8, 3>
          gpu.return
        }
      }"""
    assembly = translator.compile(source, target="gfx942", bare_pointers=True).text
    # That is `group_segment_size` in the dispatch packet, whose address the kernel must ask for.
    assert ".amdhsa_user_sgpr_dispatch_ptr 1" in assembly
    assert re.search(r"s_load_dword \w+, s\[0:1\], 0x1c\n", assembly)


@pytest.mark.parametrize(("lanes", "count"), [(5000, 1), (4096, 200)])
def test_ops_on_long_vectors_are_limited(lanes, count):
    type = f"vector<{lanes}xf32>"
    body = "".join(f"%{number} = math.erf %x : {type}\n" for number in range(count))
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(f"func.func @f(%x: {type}) {{\n{body}return\n}}")
    assert caught.value.diagnostics[0].code == "limit"
