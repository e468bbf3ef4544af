"""The order of the passes.

Each function here raises `TranslationError` for faulty input, and leaves its warnings in `translation.report`.
`root` is a module that was parsed or built earlier. Without one, the translation's source is read.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from translator.dialects import STANDARD
from translator.dialects.builtin import Module, module_of
from translator.driver.guard import guarded
from translator.driver.passes.analyse import analyse
from translator.driver.passes.choose_job import changes_ir, choose_job
from translator.driver.passes.convert import convert
from translator.driver.passes.embed_binaries import DeviceCode, embed_binaries
from translator.driver.passes.generate_code import generate_code
from translator.driver.passes.lower import Lowered, lower
from translator.driver.passes.mark_kernels import mark_kernels
from translator.driver.passes.outline_launches import outline_launches
from translator.driver.passes.print_ir import print_ir
from translator.driver.passes.read import read
from translator.driver.passes.select import select
from translator.driver.passes.verify import verify
from translator.driver.translation import BackEndRun, Translation
from translator.ir.operation import Block, Op
from translator.support.escapes import from_bytes
from translator.support.forks import no_fork

Pass = Callable[[Translation, list[Module]], list[Module]]


def _tree_passes(device_code: DeviceCode) -> list[Pass]:
    """Each takes modules and returns modules. None changes the tree that it is given."""
    return [
        outline_launches,  # the region of each gpu.launch becomes a kernel
        partial(embed_binaries, device_code=device_code),  # for the host, each gpu.module is compiled
        select,  # the modules that go into the output, and their chip
        mark_kernels,  # those that the caller names, or that a frontend implies
        verify,
        convert,  # higher dialects become llvm, nvvm and rocdl
        verify,
        choose_job,  # the options and the target attribute become a job for the back end
    ]


def _machine_code(translation: Translation, device: Module) -> tuple[bytes, list[Module]]:
    run, modules = _compile(translation, device)
    return run.made.code, modules


@contextmanager
def prepared(
    translation: Translation, root: Module | None = None, device_code: DeviceCode = _machine_code
) -> Iterator[list[Module]]:
    """The modules, ready to be lowered. Inside the block, a `Problem` becomes a `TranslationError`."""
    with guarded(translation.report):
        translation.root = root or read(translation)
        try:
            modules = [translation.root]
            for run in _tree_passes(device_code):
                modules = run(translation, modules)
            yield modules
        finally:
            if root is None and translation.options.frees_tree:
                _free(translation.root)


def compile(translation: Translation, root: Module | None = None) -> BackEndRun:
    """A tree, or an op of the caller's own, is no key for the cache. Then `generate_code` looks up the IR."""
    source = translation.report.source
    if translation.options.cache is None or root or translation.options.registry is not STANDARD:
        return _compile(translation, root)[0]
    with no_fork:
        from translator.driver.cache import remembered

    translation.is_cached_whole = True
    return remembered(translation, source.contents(), lambda: _compile(translation, None)[0])


def _compile(translation: Translation, root: Module | None) -> tuple[BackEndRun, list[Module]]:
    """The code, and the converted modules that it was made from."""
    if translation.options.emit == "fatbin":
        with no_fork:
            from translator.driver.fatbins import compile_fatbin

        return compile_fatbin(translation, root, _compile)
    with prepared(translation, root) as modules, _lowered(translation, modules) as lowered:
        return generate_code(translation, lowered), modules


def translate(translation: Translation, root: Module | None = None) -> Iterable[str]:
    """LLVM IR text, piece by piece. Every fault is raised before this returns."""
    with prepared(translation, root) as modules:
        # Only the back end links modules and optimises them.
        is_plain = len(modules) == 1 and not changes_ir(translation.job)
        with _lowered(translation, modules, shields=is_plain) as lowered:
            if is_plain:
                return print_ir(translation, lowered[0])
            return [from_bytes(generate_code(translation, lowered).made.code)]


@contextmanager
def _lowered(
    translation: Translation, modules: list[Module], *, shields: bool = False
) -> Iterator[list[Lowered]]:
    lowered = [lower(translation, module, shields=shields) for module in modules]
    analyse(translation, lowered)
    yield lowered
    for each in lowered:
        each.records.discard()


def parse(translation: Translation) -> Module:
    """The whole of the source, verified."""
    with guarded(translation.report):
        return verify(translation, [read(translation)])[0]


def converted_mlir(translation: Translation) -> str:
    """The modules that would be lowered, as MLIR with only llvm, nvvm and rocdl ops."""
    from translator.syntax.printer import print_module

    with prepared(translation) as modules:
        whole = modules[0] if len(modules) == 1 else module_of(Block()).with_ops(list(modules))
        return print_module(whole, translation.report.source, translation.options.registry)


def _free(root: Op) -> None:
    """Empty a tree that no caller has seen. Branches make cycles, which would wait for a slow collection."""
    pending = [root]
    for op in pending:
        for block in (block for region in op.regions for block in region.blocks):
            pending += block.ops if op.holds_symbols else []
            block.ops = []
