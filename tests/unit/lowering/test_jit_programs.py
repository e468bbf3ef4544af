"""Translated programs, run on this CPU through llvmlite's JIT."""

import ctypes
import itertools
import math
import struct
import zlib

import pytest
from llvmlite import binding

import translator


class Program:
    def __init__(self, source):
        binding.initialize_native_target()
        binding.initialize_native_asmprinter()
        machine = binding.Target.from_default_triple().create_target_machine()
        layout = f'attributes {{llvm.data_layout = "{machine.target_data}"}}'
        module = binding.parse_assembly(translator.translate(f"module {layout} {{{source}}}", strict=True))
        self.engine = binding.create_mcjit_compiler(module, machine)
        self.engine.finalize_object()
        self.engine.run_static_constructors()

    def function(self, name, result, *parameters):
        return ctypes.CFUNCTYPE(result, *parameters)(self.engine.get_function_address(name))


def test_loop_with_block_arguments():
    program = Program("""
      llvm.func @gcd(%a: i64, %b: i64) -> i64 {
        %zero = llvm.mlir.constant(0 : index) : i64
        llvm.br ^test(%a, %b : i64, i64)
      ^test(%x: i64, %y: i64):
        %done = llvm.icmp "eq" %y, %zero : i64
        llvm.cond_br %done, ^exit, ^step
      ^step:
        %rest = llvm.urem %x, %y : i64
        llvm.br ^test(%y, %rest : i64, i64)
      ^exit:
        llvm.return %x : i64
      }""")
    gcd = program.function("gcd", ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint64)
    for a, b in itertools.product([0, 1, 12, 1071, 462, 2**63 + 2], repeat=2):
        assert gcd(a, b) == math.gcd(a, b)


def test_checksum_from_a_table_in_hex():
    table = b"".join(
        struct.pack("<I", zlib.crc32(bytes([byte]), 0xFFFFFFFF) ^ 0xFFFFFFFF) for byte in range(256)
    )
    program = Program(
        f'llvm.mlir.global internal constant @table(dense<"0x{table.hex()}"> : tensor<256xi32>)'
        """ : !llvm.array<256 x i32>
      llvm.func @crc(%data: !llvm.ptr, %length: i64) -> i32 {
        %table = llvm.mlir.addressof @table : !llvm.ptr
        %ones = llvm.mlir.constant(-1 : i32) : i32
        %eight = llvm.mlir.constant(8 : i32) : i32
        %end = llvm.getelementptr %data[%length] : (!llvm.ptr, i64) -> !llvm.ptr, i8
        llvm.br ^test(%data, %ones : !llvm.ptr, i32)
      ^test(%at: !llvm.ptr, %sum: i32):
        %more = llvm.icmp "ult" %at, %end : !llvm.ptr
        llvm.cond_br %more, ^step, ^exit
      ^step:
        %byte = llvm.load %at : !llvm.ptr -> i8
        %low = llvm.trunc %sum : i32 to i8
        %mixed = llvm.xor %low, %byte : i8
        %index = llvm.zext %mixed : i8 to i64
        %place = llvm.getelementptr %table[0, %index] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<256 x i32>
        %entry = llvm.load %place : !llvm.ptr -> i32
        %high = llvm.lshr %sum, %eight : i32
        %new = llvm.xor %high, %entry : i32
        %next = llvm.getelementptr %at[1] : (!llvm.ptr) -> !llvm.ptr, i8
        llvm.br ^test(%next, %new : !llvm.ptr, i32)
      ^exit:
        %result = llvm.xor %sum, %ones : i32
        llvm.return %result : i32
      }"""
    )
    crc = program.function("crc", ctypes.c_uint32, ctypes.c_char_p, ctypes.c_uint64)
    for data in (b"", b"a", bytes(range(256)) * 3):
        assert crc(data, len(data)) == zlib.crc32(data)


def test_initializers_constructors_and_folded_addresses():
    source = """
      llvm.mlir.global internal @node() : !node {
        %self = llvm.mlir.addressof @node : !llvm.ptr
        %count = llvm.getelementptr %self[0, 1] : (!llvm.ptr) -> !llvm.ptr, !node
        %six = llvm.mlir.constant(6) : i64
        %empty = llvm.mlir.zero : !node
        %counted = llvm.insertvalue %six, %empty[1] : !node
        %linked = llvm.insertvalue %count, %counted[2] : !node
        llvm.return %linked : !node
      }
      llvm.func @place() -> !llvm.ptr {
        %node = llvm.mlir.addressof @node : !llvm.ptr
        %whole = llvm.load %node : !llvm.ptr -> !node
        %link = llvm.extractvalue %whole[2] : !node
        llvm.return %link : !llvm.ptr
      }
      llvm.func @square() {
        %place = llvm.call @place() : () -> !llvm.ptr
        %old = llvm.load %place : !llvm.ptr -> i64
        %new = llvm.mul %old, %old : i64
        llvm.store %new, %place : i64, !llvm.ptr
        llvm.return
      }
      llvm.mlir.global_ctors ctors = [@square], priorities = [1 : i32], data = [#llvm.zero]
    """
    program = Program(source.replace("!node", "!llvm.struct<(i8, i64, ptr)>"))
    assert program.function("place", ctypes.POINTER(ctypes.c_int64))()[0] == 36


def test_vectors():
    program = Program("""
      llvm.func @weigh(%in: !llvm.ptr) -> f32 {
        %weights = llvm.mlir.constant(dense<[0.5, 2.0, -1.0, 8.0]> : vector<4xf32>) : vector<4xf32>
        %bytes = llvm.load %in {alignment = 1} : !llvm.ptr -> vector<4xi8>
        %numbers = llvm.sitofp %bytes : vector<4xi8> to vector<4xf32>
        %terms = llvm.fmul %numbers, %weights : vector<4xf32>
        %swapped = llvm.shufflevector %terms, %terms [2, 3, 0, 1] : vector<4xf32>
        %sums = llvm.fadd %terms, %swapped : vector<4xf32>
        %first = llvm.mlir.constant(0 : i32) : i32
        %second = llvm.mlir.constant(1 : i32) : i32
        %a = llvm.extractelement %sums[%first : i32] : vector<4xf32>
        %b = llvm.extractelement %sums[%second : i32] : vector<4xf32>
        %result = llvm.fsub %a, %b : f32
        llvm.return %result : f32
      }""")
    weigh = program.function("weigh", ctypes.c_float, ctypes.c_char_p)
    assert weigh(struct.pack("4b", 3, -5, 7, 11)) == (1.5 - 7) - (-10 + 88)


INTEGER_CASES = [(-7, 2), (7, -2), (-(2**31), 3), (2**31 - 1, 31), (-1, 1), (12345, 17)]
FLOAT_CASES = [(0.1, 3.0), (-1.0e30, 7.0e-10), (5.5, -0.25), (-0.0, 2.0), (1.0e-38, 1000.0)]


@pytest.mark.parametrize(
    ("type", "c_type", "opcodes", "cases"),
    [
        ("i32", ctypes.c_int32, "add sub mul udiv sdiv urem srem and or xor shl lshr ashr", INTEGER_CASES),
        ("f32", ctypes.c_float, "fadd fsub fmul fdiv", FLOAT_CASES),
        ("f64", ctypes.c_double, "fadd fsub fmul fdiv", FLOAT_CASES),
    ],
)
def test_folding_gives_what_the_processor_does(type, c_type, opcodes, cases):
    trials = [
        (opcode, a, b)
        for opcode in opcodes.split()
        for a, b in cases
        if b >= 0 or opcode not in ("shl", "lshr", "ashr")
    ]
    spell = str if type == "i32" else "{:.17e}".format
    program = Program(
        "".join(
            f"""llvm.func @run{index}(%a: {type}, %b: {type}) -> {type} {{
                  %result = llvm.{opcode} %a, %b : {type}
                  llvm.return %result : {type}
                }}
                llvm.func @fold{index}() -> {type} {{
                  %a = llvm.mlir.constant({spell(a)} : {type}) : {type}
                  %b = llvm.mlir.constant({spell(b)} : {type}) : {type}
                  %result = llvm.{opcode} %a, %b : {type}
                  llvm.return %result : {type}
                }}"""
            for index, (opcode, a, b) in enumerate(trials)
        )
    )
    for index, (opcode, a, b) in enumerate(trials):
        computed = program.function(f"run{index}", c_type, c_type, c_type)(a, b)
        assert repr(program.function(f"fold{index}", c_type)()) == repr(computed), (opcode, a, b)
