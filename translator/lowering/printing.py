"""A lowered module as LLVM prints it, which is the reference's output byte for byte."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from itertools import accumulate

from translator.ir.types import StructType
from translator.lowering.module import ModuleBuilder
from translator.lowering.wide_structs import restored, shortened, spelt_out
from translator.lowering.writer import write_module
from translator.support.problems import Problem

# Below these numbers of instructions, LLVM prints the whole module in less time than sampling it takes.
_LEAST_IN_MODULE = 300
_LEAST_PER_FUNCTION = 30
_LEAST_PER_NODE = 4  # of metadata: each debug location needs a sample of its own


def print_module(
    module: ModuleBuilder,
    named_structs: Collection[StructType],
    reprint: Callable[[str], str],
    *,
    samples: bool = True,
) -> Iterable[str]:
    """The text in pieces, which a command can write and forget. Any fault is raised before this returns.

    `reprint` has LLVM parse, verify and print a text, giving functions their true names in place of
    `module.temporary_names`. It raises a `Problem` if LLVM refuses the text.
    """
    if samples and module.tables:
        from translator.lowering.tables import put_back, set_aside

        tables = set_aside(module)
        return put_back(print_module(module, named_structs, reprint), tables)
    by_llvm = partial(_reprint_with_wide_structs, module, named_structs, reprint)
    if samples and not named_structs and _is_worth_sampling(module):
        from translator.lowering.sampling import print_from_samples

        with suppress(Problem):  # the whole module's verdict is the one to report
            if pieces := print_from_samples(module, by_llvm):
                return pieces
    return by_llvm(write_module(module, named_structs))


def _is_worth_sampling(module: ModuleBuilder) -> bool:
    codes = [function.code for function in module.functions.values() if function.code]
    if module.numbered_structs or any(code.label_names for code in codes):  # a sample would not show these
        return False
    least = max(_LEAST_IN_MODULE, _LEAST_PER_FUNCTION * len(codes), _LEAST_PER_NODE * len(module.nodes))
    counts = accumulate(block.lines.count("\n") for code in codes for block in code.blocks)
    return any(count >= least for count in counts)


def _reprint_with_wide_structs(
    module: ModuleBuilder, named_structs: Collection[StructType], reprint: Callable[[str], str], text: str
) -> Iterable[str]:
    short, spellings = shortened(text, module, named_structs)
    if spellings:
        with suppress(Problem):
            return restored(reprint(short), spellings)
    return [reprint(spelt_out(text))]
