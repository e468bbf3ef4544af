"""Every nvvm and rocdl op and variant that LLVM 22 compiles gives the same instructions with LLVM 24."""

import re
from pathlib import Path

import mma_cases
import pytest
import test_nvvm_convert_sweep as convert
import test_nvvm_matrix_sweep as matrix
import test_nvvm_sync_sweep as sync
import test_tcgen05_sweep as tcgen05
from kernels import assembly, by_chip, ops_alone, quietly
from rocdl_samples import samples as rocdl_samples

import translator
from translator.dialects import STANDARD

LIT = Path(__file__).parents[1] / "lit"
TARGETS = {
    "nvvm": [(f"sm_{chip}", "") for chip in ("100a", "103a", "120a", "90a", "80", "70", "60")],
    "rocdl": [
        *[(f"gfx{chip}", "") for chip in ("1250", "950", "942", "90a", "1200", "1100", "1030")],
        *[(f"gfx{chip}", "+wavefrontsize64") for chip in ("1200", "1100")],
    ],
}
# What only moves values to where an instruction wants them, and waits for that.
SCAFFOLDING = re.compile(
    r"(ld\.param|st\.volatile|mov|cvta|ret)\b"
    r"|s_(wait_\w+cnt|wait_alu|waitcnt|set_?pc|nop|delay|clause|mov|code_end|endpgm|set_vgpr|setreg)"
    r"|v_(dual_)?mov_b|v_accvgpr|v_nop|v_readfirstlane|global_store_(b|d|s)|scratch_"
)


def lit_modules(dialect):
    for path in sorted((LIT / dialect).glob("*.mlir")):
        text = path.read_text()
        if "--verify-diagnostics" not in text and "RUN: not " not in text:
            for part in text.split("// -----"):
                yield translator.to_mlir(quietly(translator.parse, part), generic=True)


def nvvm_modules():
    yield from (module for op in convert.CONVERSIONS for module in convert.conversions(op))
    yield from (sync.as_module(op) for family in sync.FAMILIES for op in family())
    for family in (
        *tcgen05.FAMILIES,
        matrix.warp_modules,
        matrix.matrix_moves,
        matrix.wmma_moves,
        matrix.wmma_products,
    ):
        yield from family()
    yield from (
        case.module for cases in (mma_cases.dense, mma_cases.sparse, mma_cases.scaled) for case in cases()
    )


def instructions(code, op):
    """The names of the instructions, with PTX's modifiers and AMD's."""
    lines = [
        line.strip().removeprefix("{").strip() for line in re.split(r"[;\n]" if "%" in code else "\n", code)
    ]
    found = [re.match(r"(?:@\S+ )?([a-z][\w.:]+)([^;]*)", line) for line in lines]
    is_wait = "wait" in op or "s.nop" in op
    return sorted(
        " ".join(
            [each[1].removesuffix("_e32").removesuffix("_e64"), *re.findall(r" ([a-z_]+:\S+|clamp)", each[2])]
        )
        for each in found
        if each and (not SCAFFOLDING.match(each[1]) or (is_wait and each[1].startswith(("s_wait", "s_nop"))))
    )


@pytest.mark.parametrize("dialect", TARGETS)
def test_the_same_instructions(dialect):
    variants = nvvm_modules() if dialect == "nvvm" else (each.function("f") for each in rocdl_samples())
    samples = {each.function: each for text in (*variants, *lit_modules(dialect)) for each in ops_alone(text)}
    differences, compared = [], set()
    for target, group in by_chip(samples.values(), TARGETS[dialect]).items():
        old = {
            sample: code
            for sample, code in assembly(group, *target, llvm_version=22).items()
            if isinstance(code, str)
        }
        for sample, code in assembly(list(old), *target).items():
            compared.add(re.search(rf"{dialect}\.[\w.]+", sample.op)[0])
            before = instructions(old[sample], sample.op)
            after = instructions(code, sample.op) if isinstance(code, str) else str(code)
            if before != after and after != [f"{each}x2" for each in before[::2]]:  # 24 packs pairs of f32
                differences.append(f"{sample.op[:150]} on {target[0]}:\n  {before}\n  {after}")
    assert not differences, f"{len(differences)} differ:\n" + "\n".join(differences[:400])
    defined = [
        op for op in STANDARD.dialects[dialect].ops() if any(chip.since == 22 for chip in op.needs.chips())
    ]
    assert [op.name for op in defined if op.name not in compared] == []
