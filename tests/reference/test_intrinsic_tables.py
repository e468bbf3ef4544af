"""The tables of intrinsics and the rows of upgrades, held against LLVM 22's definitions and LLVM 24 itself."""

import re

import intrinsic_tables
import pytest

import translator
from translator.ir.types import F32, I32, METADATA, VOID, PointerType
from translator.lowering.signatures import fixed_type
from translator.support.package_files import package_text
from translator.targets import intrinsics
from translator.targets.intrinsics import upgrades
from translator.targets.releases import LLVM_22, LLVM_24


@pytest.fixture(scope="module")
def library():
    return intrinsic_tables.Library()


def test_the_tables_are_current(tool, library):
    tool("llvm-tblgen-22")
    folder = intrinsic_tables.TABLES
    names = [str(path.relative_to(folder)) for path in folder.glob("*/*.txt*")]
    stored = {name: package_text(intrinsic_tables.intrinsics.__name__, name) for name in names}
    made = intrinsic_tables.tables(library)
    stale = [name for name in stored | made if stored.get(name) != made.get(name)]
    assert not stale, "run python tests/reference/intrinsic_tables.py"


def sample_call(signature):
    """MLIR that calls the intrinsic as LLVM 22 has it, with one for each immediate but a predicate or a flag."""
    overloads = {}

    def choose(word):
        name, is_overload, kind = word.partition(":")
        if is_overload:
            overloads[name] = (
                PointerType(0 if overloads else 3) if "ptr" in kind else F32 if kind == "float" else I32
            )
        return overloads.get(name) or fixed_type(word)

    result, *types = map(choose, (signature.result, *signature.parameters))
    assert METADATA not in types
    number = 32 if signature.name.endswith("icmp") else 0 if "bulk" in signature.name else 1
    constants = "".join(
        f"%a{n} = llvm.mlir.constant({number * (types[n].bits > 1)} : {types[n]}) : {types[n]}\n"
        for n in signature.immediates
    )
    parameters = ", ".join(f"%a{n}: {type}" for n, type in enumerate(types) if n not in signature.immediates)
    arguments, listed = ", ".join(f"%a{n}" for n in range(len(types))), ", ".join(map(str, types))
    call = f'llvm.call_intrinsic "{signature.name}"({arguments}) : ({listed}) -> {"()" if result is VOID else result}'
    return f"llvm.func @f({parameters}) {{\n{constants}{call}\nllvm.return\n}}"


def body(ir):
    return re.search(r"(?ms)^define .*?^\}", ir)[0]


def test_each_changed_intrinsic_has_the_upgrade_that_the_rows_say(library):
    names = [f"llvm.{name}" for table in ("amdgcn", "nvvm") for name in intrinsics.names(24, table)]
    changed = [each for name in names if (each := LLVM_22.intrinsic(name)) and each.name == name]
    assert len(changed) > 300
    for signature in changed:
        name, text = signature.name, sample_call(signature)
        by_reader = library.reprint(translator.translate(text))
        is_upgraded = by_reader is not None and "; Unknown intrinsic" not in by_reader
        if upgrades.has_no_upgrade(name):
            assert not is_upgraded, name
            with pytest.raises(translator.TranslationError, match="--llvm-version 22"):
                translator.translate(text, llvm_version=24)
            continue
        ours = library.reprint(translator.translate(text, llvm_version=24))
        assert ours and "; Unknown intrinsic" not in ours, name
        _, row = upgrades.upgrade_of(name) or (None, upgrades.Upgrade(name))
        assert is_upgraded == (row.by_reader or bool(row.negating)), name
        assert not is_upgraded or body(ours) == body(by_reader), name


def test_llvm_24_reads_the_earlier_form_of_intrinsics_that_llvm_22_lacks(library):
    """LLVM 22's IR declares these without the arguments that have since been added."""
    for name in (f"llvm.{name}" for table in ("amdgcn", "nvvm") for name in intrinsics.names(24, table)):
        signature, upgrade = LLVM_24.intrinsic(name), upgrades.upgrade_of(name)
        if upgrade and upgrade[1].added and not LLVM_22.intrinsic(name):
            earlier = signature._replace(
                parameters=signature.parameters[:-1], immediates=signature.immediates[:-1]
            )
            assert library.reprint(translator.translate(sample_call(earlier))), name
