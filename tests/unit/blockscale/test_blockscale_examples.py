import re
from pathlib import Path

from translator.blockscale import InstructionDescriptor, SharedMemoryDescriptor

MATMUL = Path(__file__).parents[3] / "examples" / "mxfp4_matmul.mlir"


def constant(name):
    return int(re.search(rf"%{name} = llvm\.mlir\.constant\((\w+)", MATMUL.read_text())[1], 0)


def test_the_matmul_example_has_the_instruction_descriptors_that_it_describes():
    first = InstructionDescriptor("mxf4", m=128, n=128, a_type="e2m1", b_type="e2m1", scale_type="ue8m0")
    context = {"block_size": 32, "cta_group": 1, "chip": "sm_100a"}
    assert constant("first_half") == first.encode(**context)
    assert constant("second_half") == first._replace(a_scale_id=2, b_scale_id=2).encode(**context)


def test_the_matmul_example_has_the_layouts_that_it_describes():
    assert (
        constant("operand_layout") == SharedMemoryDescriptor(0, 16, 8 * constant("row_bytes"), "64b").encode()
    )
    assert constant("scale_layout") == SharedMemoryDescriptor(0, 0, 8 * 16).encode()
