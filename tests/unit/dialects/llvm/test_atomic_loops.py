"""The atomic operations that are written as loops, run on the host."""

import ctypes
import math

import llvmlite.binding as llvm
import pytest

import translator

UPDATE = """
llvm.func @update(%p: !llvm.ptr, %x: f32) -> f32 {
  %old = llvm.atomicrmw OPERATION %p, %x acq_rel : !llvm.ptr, f32
  llvm.return %old : f32
}
"""


@pytest.mark.parametrize(
    ("operation", "held", "given", "stored"),
    [
        ("fmaximumnum", 1.0, 2.0, 2.0),
        ("fmaximumnum", 0.0, -3.0, 0.0),
        ("fmaximumnum", -0.0, 0.0, 0.0),
        ("fmaximumnum", math.nan, -5.0, -5.0),
        ("fminimumnum", 0.0, -0.0, -0.0),
        ("fminimumnum", 4.0, math.nan, 4.0),
    ],
)
def test_the_value_stored_and_the_value_returned(operation, held, given, stored):
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    ir = translator.translate(UPDATE.replace("OPERATION", operation), llvm_version=24)
    machine = llvm.Target.from_default_triple().create_target_machine()
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(ir), machine)
    signature = ctypes.CFUNCTYPE(ctypes.c_float, ctypes.c_void_p, ctypes.c_float)
    cell = ctypes.c_float(held)
    returned = signature(engine.get_function_address("update"))(ctypes.byref(cell), given)
    assert (repr(returned), repr(cell.value)) == (repr(held), repr(stored))


@pytest.mark.parametrize(
    ("chip", "instruction"), [("sm_90", "atom.acq_rel.sys.cas.b32"), ("gfx942", "flat_atomic_cmpswap")]
)
def test_on_a_gpu(chip, instruction):
    text = translator.compile(UPDATE.replace("OPERATION", "fmaximumnum"), target=chip, emit="asm").text
    assert instruction in text and "__gpu_translate" not in text
