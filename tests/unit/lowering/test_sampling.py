"""Printing a module from samples: when it is done, and that LLVM still judges every kind of instruction."""

import pytest
from samples import answer, function, valid_modules
from variants import plain, sampled

import translator
from translator.extend import Dialect, Op, operand
from translator.lowering import sampling
from translator.types import I32, I64

ADDITIONS = "".join(f"%v{number + 1} = llvm.add %v{number}, %v0 : i32\n" for number in range(1000))
PARAMETERS = "%v0: i32, %t: i1, %p: !llvm.ptr, %s: !llvm.ptr<3>"


@pytest.fixture
def shown(monkeypatch):
    """For each module that is printed from samples, the text that LLVM saw."""
    texts, print_from_samples = [], sampling.print_from_samples

    def spy(module, reprint):
        seen = []
        pieces = print_from_samples(module, lambda text: reprint(seen.append(text) or text))
        texts.extend(seen if pieces else ())
        return pieces

    sampling._shared_spellings.cache_clear()
    monkeypatch.setattr(sampling, "print_from_samples", spy)
    return texts


def test_llvm_sees_one_of_a_thousand_like_instructions(shown):
    text = function(ADDITIONS + "llvm.return", PARAMETERS)
    assert answer(text) == plain(text)
    assert [each.count(" add ") + each.count("\nadd ") for each in shown] == [1]


def test_llvm_sees_one_of_the_indices_of_a_struct(shown):
    struct = f"!llvm.struct<({'i32, ' * 400}i8)>"
    body = "".join(f"%m{index} = llvm.extractvalue %s[{index}] : {struct}\n" for index in range(401))
    text = function(body + "llvm.return", f"%s: {struct}")
    assert answer(text) == plain(text)
    assert [each.count("extractvalue") for each in shown] == [1]


def test_branches_phis_and_switches_are_printed_from_samples(shown):
    body = """llvm.br ^late
    ^join(%x: i32, %y: i1):
    llvm.switch %x : i32, ^join(%v0, %t : i32, i1) [1: ^end, -2: ^join(%x, %y : i32, i1), 3: ^end]
    ^late:
    %k = llvm.mlir.constant(-1 : i32) : i32
    %u = llvm.mlir.poison : i1
    llvm.cond_br %t weights([1, 2]), ^join(%k, %u : i32, i1), ^end
    ^dead:
    llvm.br ^end
    ^end:
    llvm.return"""
    for line_tables in (False, True):
        text = function(body, PARAMETERS)
        assert sampled(text, line_tables=line_tables) == plain(text, line_tables=line_tables)
    assert len(shown) == 2


def test_a_fault_that_only_llvm_finds_is_found_in_a_sample(shown):
    call = "%w = llvm.mlir.constant(9 : i32) : i32\n"
    call += 'llvm.call_intrinsic "llvm.nvvm.setmaxnreg.inc.sync.aligned.u32"(%w) : (i32) -> ()\n'
    text = function(ADDITIONS + call + "llvm.return", PARAMETERS)
    ir, said = answer(text)
    assert ir is None and ":1003:" in said[0]
    assert (ir, said) == plain(text)
    assert shown == []


@pytest.mark.parametrize(
    "line",
    [
        'llvm.call_intrinsic "llvm.lifetime.start"(%p) : (!llvm.ptr) -> ()',  # valid for poison, but not for %p
        "%q = llvm.getelementptr %p[%v0] : (!llvm.ptr, i32) -> !llvm.ptr<3>, i8\n"  # it is really a !llvm.ptr
        "llvm.store %v0, %q : i32, !llvm.ptr<3>",
        "llvm.call musttail @f(%v0, %t, %p, %s) : (i32, i1, !llvm.ptr, !llvm.ptr<3>) -> ()\n"
        "%z = llvm.add %v0, %v0 : i32",
    ],
)
def test_what_a_sample_cannot_judge_goes_through_llvm_whole(line, shown):
    text = function(f"{ADDITIONS}{line}\nllvm.return", PARAMETERS)
    assert answer(text)[0] is None
    assert answer(text) == plain(text)
    assert shown == []


@pytest.mark.parametrize("stores", [1, 400])
def test_a_naked_function_that_uses_its_argument_is_refused_at_any_size(stores):
    body = "llvm.store %x, %p : i32, !llvm.ptr\n" * stores
    head = 'llvm.func @f(%x: i32, %p: !llvm.ptr) attributes {passthrough = ["naked"]}'
    ir, said = answer(f"{head} {{\n{body}llvm.unreachable\n}}")
    assert ir is None and "naked" in said[0]


def test_llvm_checks_the_types_in_a_users_instruction(shown):
    dialect = Dialect("mine")

    @dialect.op("wrong")
    class Wrong(Op):
        syntax = "{x}"
        x = operand(I32)

        def lower(self, ir):
            ir.instruction(I64, f"add i64 {ir.ref(self.x)}, 1")

    with pytest.raises(translator.TranslationError, match="i64"):
        translator.translate(
            function(f"{ADDITIONS}mine.wrong %v0\nllvm.return", PARAMETERS), dialects=[dialect]
        )
    assert shown == []


def test_most_of_the_projects_modules_can_be_printed_from_samples(shown):
    """Otherwise the tests that compare the two ways would compare LLVM's print with itself."""
    for _, text, _ in valid_modules():
        sampled(text)
    assert len(shown) > len(valid_modules()) * 2 // 3
