"""LLVM 22 lacks asynchronous loads to LDS and their marks, so LLD's later code generator compiles them."""

import re

import translator

KERNEL = """
llvm.mlir.global external @lds() {addr_space = 3 : i32} : !llvm.array<0 x i32>
llvm.func @k(%buffer: !llvm.ptr<8>) attributes {rocdl.kernel} {
  %lds = llvm.mlir.addressof @lds : !llvm.ptr<3>
  %zero = llvm.mlir.constant(0 : i32) : i32
  %size = llvm.mlir.constant(16 : i32) : i32
  %lane = rocdl.workitem.id.x : i32
  rocdl.raw.ptr.buffer.load.async.lds %buffer, %lds, %size, %lane, %zero, %zero, 0
  rocdl.asyncmark
  rocdl.raw.ptr.buffer.load.async.lds %buffer, %lds, %size, %lane, %size, %zero, 0
  rocdl.asyncmark
  rocdl.wait.asyncmark 1
  rocdl.s.barrier
  rocdl.wait.asyncmark 0
  rocdl.s.barrier
  llvm.return
}
"""


def test_each_wait_leaves_only_the_later_groups_in_flight(tool):
    tool("iree-lld")
    assembly = translator.compile(KERNEL, target="gfx950").text
    steps = re.findall(r"buffer_load_dwordx4|vmcnt\(\d+\)|s_barrier\b", assembly)
    assert steps == [*["buffer_load_dwordx4"] * 2, "vmcnt(1)", "s_barrier", "vmcnt(0)", "s_barrier"]
