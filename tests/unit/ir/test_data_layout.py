"""Our rules for layout strings are LLVM's."""

import random

from samples import reprint

from translator.backend.requests import RejectedError
from translator.ir.data_layout import layout_of
from translator.support.problems import Problem

HEADS = [*"eEmifvapnSFAGPsx", "ni", "Fi", "Fn", "m:e", "m:", "pe", "pu", "peu", "i8", "p:64", "p3:32", ""]
NUMBERS = [
    "",
    "0",
    "1",
    "8",
    "8",
    "16",
    "24",
    "32",
    "32",
    "64",
    "064",
    "32768",
    "65536",
    "16777216",
    "-",
    "x",
]


def accepts(check, text, refusal):
    try:
        check(text)
    except refusal:
        return False
    return True


def test_we_accept_exactly_the_layouts_that_llvm_does():
    rng, verdicts = random.Random(1), []
    for _ in range(3000):
        layout = rng.choice(HEADS) + ":".join(rng.choices(NUMBERS, k=rng.randrange(6)))
        verdicts.append(accepts(reprint, f'target datalayout = "{layout}"', RejectedError))
        assert accepts(layout_of, layout, Problem) == verdicts[-1], layout
    assert 200 < sum(verdicts) < 2800
