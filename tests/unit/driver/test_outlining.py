"""gpu.launch becomes a kernel and a launch of it."""

import re

import translator

LAUNCH = """gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c1, %gz = %c1)
                       threads(%tx, %ty, %tz) in (%sx = %c64, %sy = %c1, %sz = %c1)"""
SOURCE = f"""
memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]>
func.func private @lane() -> index {{
  %0 = gpu.lane_id
  return %0 : index
}}
func.func @main(%m: memref<8xf32>, %n: index) {{
  %c1 = arith.constant 1 : index
  %c64 = arith.constant 64 : index
  %half = arith.constant 0.5 : f32
  {LAUNCH} {{
    memref.store %half, %m[%tx] : memref<8xf32>
    gpu.terminator
  }}
  scf.for %i = %c1 to %n step %c1 {{
    {LAUNCH} workgroup(%shared: memref<4xf32, 3>) {{
      %lane = func.call @lane() : () -> index
      %table = memref.get_global @table : memref<2xf32>
      %x = memref.load %table[%lane] : memref<2xf32>
      memref.store %x, %m[%i] : memref<8xf32>
      gpu.terminator
    }}
  }}
  return
}}"""


def test_constants_are_sunk_and_other_values_become_parameters():
    ir = translator.translate(SOURCE, target="sm_80", bare_pointers=True)
    kernels = dict(re.findall(r"ptx_kernel void @(\w+)\((.*)\)", ir))
    assert kernels == {"main_kernel": "ptr %0", "main_kernel_0": "ptr %0, i64 %1"}
    assert "store float 5.000000e-01" in ir
    assert '"nvvm.maxntid"="64,1,1"' in ir


def test_the_host_loses_the_private_symbols_that_only_kernels_use():
    ir = translator.translate(SOURCE, target="host", device_target="gfx942")
    assert ir.count("call void @mgpuLaunchKernel(") == 2
    assert "@lane(" not in ir


def test_the_callers_module_is_left_as_it_was():
    module = translator.parse(SOURCE)
    before = translator.to_mlir(module)
    assert translator.translate(module, target="sm_80") == translator.translate(SOURCE, target="sm_80")
    assert translator.to_mlir(module) == before
