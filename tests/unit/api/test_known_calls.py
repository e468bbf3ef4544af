"""The builder's fast path changes nothing but the time."""

import pytest

import translator
from translator.building import inserter
from translator.ops import llvm, nvvm
from translator.types import F32, I8, I32, I64, PTR, StructType

PAIR = StructType([I32, I32, F32])


def outcome(calls, **settings):
    """The module's IR, or the error of the first call that fails."""
    b = translator.Builder(**settings)
    try:
        with b.function("other", [I32]) as (foreign,):
            pass
        with b.function("f", [I32, I32, I64, F32, PTR, PAIR]) as values:
            calls(b, foreign, *values)
        return translator.translate(b.finish())
    except translator.TranslationError as error:
        return str(error)


@pytest.mark.parametrize("target", ["sm_90", "sm_75"])
@pytest.mark.parametrize(
    "calls",
    [
        lambda b, _, x, y, *rest: [llvm.sub(x, x), llvm.sub(x, y), llvm.sub(y, x), llvm.sub(rhs=x, lhs=y)],
        lambda b, _, x, y, wide, *rest: [llvm.add(x, y), llvm.add(x, wide)],
        lambda b, _, x, *rest: [llvm.add(x, n) for n in (1, True, 2**32 - 1, -5, 1.0)],
        lambda b, _, x, *rest: [llvm.sdiv(x, n) for n in (1, -1, 2**31)],
        lambda b, _, x, y, wide, real, *rest: [llvm.fmul(real, n) for n in (0.0, -0.0, 0, 1.5, 1e-60)],
        lambda b, _, x, y, wide, real, p, s: [
            llvm.store(b.constant(n, F32), p) for n in (0.0, -0.0, 1e99, 2)
        ],
        lambda b, _, x, y, wide, real, p, s: [llvm.store(b.constant(n, I8), p) for n in (1, 255, 256)],
        lambda b, _, x, y, wide, real, p, s: [llvm.getelementptr(p, [n], F32) for n in (1, 2, x, -3, 4, y)],
        lambda b, _, x, y, wide, real, p, s: [llvm.extractvalue(s, n) for n in (1, 0, 2, 1)],
        lambda b, _, x, y, wide, real, p, s: [llvm.load(p, I32, alignment=n) for n in (4, 8, 4, 3)],
        lambda b, foreign, x, *rest: [llvm.add(x, x), llvm.add(x, foreign)],
        lambda b, _, x, *rest: [llvm.add(x, x), llvm.return_(), llvm.add(x, x)],
        lambda b, _, x, *rest: [llvm.mlir_addressof(name) for name in ("other", "f", "absent")],
        lambda b, _, x, *rest: [nvvm.redux_sync(x, "add", -1) for _ in range(2)],
    ],
)
def test_near_repeats_give_the_same_answer_without_it(calls, target, monkeypatch):
    answers = [outcome(calls, target=target) for _ in range(2)]
    monkeypatch.setattr(inserter.Inserter, "_is_open", lambda self: False)
    assert answers == [outcome(calls, target=target)] * 2


def test_like_calls_share_a_shape():
    b = translator.Builder()
    with b.function("f", [I32, PTR]) as (x, p):
        assert llvm.add(x, 1).origin is llvm.add(llvm.mul(x, x), 2).origin
        first, second = (llvm.getelementptr(p, [n], I8).origin for n in (5, 6))
        assert second.family is (first.family or first)
