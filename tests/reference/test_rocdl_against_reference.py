"""Holds every rocdl op against mlir-translate, and the chips that it claims against llc and llvm-mc.

llc alone is no judge, since it prints instructions for chips that lack them. So a chip has a variant if llc
compiles it and the assembler takes the result.
"""

import re
import subprocess
import warnings

import pytest
import sweep
from rocdl_samples import samples

import translator

TARGETS = [
    *[(f"gfx{chip}", "") for chip in ("908", "90a", "942", "950", "1030", "1100", "1200", "1250")],
    ("gfx1100", "+wavefrontsize64"),
    ("gfx1200", "+wavefrontsize64"),
]
# LLVM 22 cannot judge these: it lacks the intrinsic, or the op calls a library.
UNJUDGED = re.compile(r".*asyncmark|.*async\.lds|load\.async\.to\.lds|ptr\.s\.buffer\.load|\w+\.dim\..")
# On a chip without clusters, llc quietly gives these an undefined value.
QUIETLY_DROPPED = re.compile(r"cluster\.(workgroup\.)?id\..")
# What llc puts around any instruction.
SCAFFOLDING = re.compile(
    r"s_(wait|set_?pc|nop|delay|clause|mov|code_end)|v_(dual_)?mov_b\d+(_e32)?$|v_accvgpr"
)


def _accepts(sample, chip, features):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            translator.translate(sample.function("f"), target=chip, features=features)
    except translator.TranslationError as error:
        assert error.diagnostics[0].code in ("wrong-chip", "type-mismatch"), error
        return False
    return True


class Toolchain:
    def __init__(self, tool, chip, features):
        flags = ["-mcpu=" + chip, "-mattr=" + features]
        self._llc = [tool("llc-22"), "-mtriple=amdgcn-amd-amdhsa", "-O1", *flags]
        self._mc = [tool("llvm-mc-22"), "-triple=amdgcn-amd-amdhsa", "-filetype=null", *flags]

    def _run(self, command, text):
        environment = {"LLVM_DISABLE_SYMBOLIZATION": "1"}
        return subprocess.run(command, input=text, capture_output=True, text=True, env=environment)

    def instructions(self, batch):
        """The names of the instructions that each sample compiles to, without those that fail."""
        ir = translator.translate("".join(sample.function(f"f{n}") for n, sample in enumerate(batch)))
        done = self._run(self._llc, ir)
        if done.returncode == 0 and self._run(self._mc, done.stdout).returncode == 0:
            bodies = re.findall(r"(?ms)^f\d+:(.*?)^\.Lfunc_end", done.stdout)
            names = [re.findall(r"(?m)^\t([a-z]\w+)", body) for body in bodies]
            return {
                sample.label: {name for name in found if not SCAFFOLDING.match(name)}
                for sample, found in zip(batch, names, strict=True)
            }
        half = len(batch) // 2
        return self.instructions(batch[:half]) | self.instructions(batch[half:]) if half else {}

    def lacking(self, instructions):
        listed = sorted(instructions)
        errors = self._run(self._mc, "\n".join(listed) + "\n").stderr
        pattern = r":(\d+):\d+: error: (?:instruction not supported|invalid instruction)"
        return {listed[int(line) - 1] for line in re.findall(pattern, errors)}


@pytest.fixture(scope="module")
def judged():
    return [sample for sample in samples() if not UNJUDGED.fullmatch(sample.mnemonic)]


@pytest.fixture(scope="module")
def accepted(judged):
    return {target: [sample for sample in judged if _accepts(sample, *target)] for target in TARGETS}


@pytest.fixture(scope="module")
def compiled(tool, accepted):
    return {target: Toolchain(tool, *target).instructions(accepted[target]) for target in TARGETS}


def test_some_chip_has_each_variant(judged, accepted):
    somewhere = {sample.label for listed in accepted.values() for sample in listed}
    assert [sample.label for sample in judged if sample.label not in somewhere] == []


@pytest.mark.parametrize("target", TARGETS, ids="".join)
def test_the_chip_has_what_we_accept(accepted, compiled, target):
    assert [sample.label for sample in accepted[target] if sample.label not in compiled[target]] == []


@pytest.mark.parametrize("target", TARGETS, ids="".join)
def test_the_chip_lacks_what_we_refuse(tool, judged, accepted, compiled, target):
    toolchain = Toolchain(tool, *target)
    lacking = toolchain.lacking(
        {name for found in compiled.values() for each in found.values() for name in each}
    )

    def is_ruled_out(sample):
        """Each way in which other chips do it takes an instruction that this one lacks. It saves a run of llc."""
        ways = [found[sample.label] for found in compiled.values() if sample.label in found]
        return ways and all(way & lacking for way in ways)

    doubtful = [sample for sample in judged if sample not in accepted[target] and not is_ruled_out(sample)]
    working = {
        label: found for sample in doubtful for label, found in toolchain.instructions([sample]).items()
    }
    wrongly_refused = [label for label, found in working.items() if found or not QUIETLY_DROPPED.match(label)]
    assert not wrongly_refused, ", ".join(wrongly_refused)


def test_the_ops_of_mlir_22_give_its_bytes(tool):
    # The reference turns rocdl.exp into invalid IR.
    checked = [sample for sample in samples() if sample.mnemonic != "exp"]
    modules = [sample.function("f") for sample in checked]
    expected = sweep.reference_outputs(tool("mlir-translate-22"), modules)
    known = [(sample, ir) for sample, ir in zip(checked, expected, strict=True) if ir]
    assert len({sample.mnemonic for sample, _ in known}) == 323 - 1
    assert [sample.label for sample, ir in known if translator.translate(sample.function("f")) != ir] == []


def test_the_builder_makes_what_the_text_does():
    def built(sample):
        builder = translator.Builder()
        with builder.function("f", list(sample.parameters.values()), sample.result) as values:
            fields = dict(zip(sample.parameters, values, strict=True)) | sample.constants | sample.immediates
            made = builder.op(f"rocdl.{sample.mnemonic}", result=sample.result, **fields)
            builder.op("llvm.return", made)
        return translator.translate(builder.finish())

    assert [each.label for each in samples() if built(each) != translator.translate(each.function("f"))] == []
