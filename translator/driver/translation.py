"""One translation from end to end: read, choose, verify, lower, and hand over to LLVM."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from translator.backend.printer import RejectedError, reprint
from translator.dialects.builtin import Module, module_of
from translator.driver.options import Options, usage_error
from translator.driver.selection import choose_module, mark_kernels
from translator.ir.operation import Op
from translator.ir.report import Report, Source
from translator.lowering.module import ModuleBuilder
from translator.lowering.printing import print_module
from translator.lowering.wide_structs import spelt_out
from translator.lowering.writer import write_module
from translator.opdef.verifier import Verifier
from translator.support import limits
from translator.support.diagnostics import Diagnostic, TranslationError
from translator.support.escapes import MODULE_NAME
from translator.support.problems import Problem
from translator.syntax.reader import read_ops

if TYPE_CHECKING:
    from translator.backend.job import Generated


class Translation:
    """Each method raises `TranslationError`; the warnings of one that returns are in `report`."""

    def __init__(self, source: Source, options: Options) -> None:
        self.options = options
        self.report = Report(source, options.target, options.strict)
        self._verifier = Verifier(options.registry, self.report)
        self._own_tree: list[Op] = []

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        # A translation makes many objects and frees almost none, so collecting meanwhile only costs time.
        collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        except Problem as problem:
            self.report.add(problem)
        except RecursionError:
            self.report.add(limits.exceeded("the depth of nesting", limits.NESTING))
        except UnicodeEncodeError as error:
            self.report.add(
                Problem(f"the text holds {error.object[error.start]!a}, which is no character", code="syntax")
            )
        except MemoryError:
            self.report.add(Problem("there is not enough memory for this input", code="limit"))
        except TranslationError:
            raise
        except Exception as error:  # a fault of ours, or of a caller's own op: the cause stays attached
            message = f"internal error: {type(error).__name__}: {error}"
            found = Diagnostic(message, code="internal", filename=self.report.source.filename)
            raise TranslationError([found, *self.report.errors]) from error
        finally:
            self._free_tree()
            if collecting:
                gc.enable()
        self.report.raise_errors()

    def _free_tree(self) -> None:
        """Empty a tree that no caller has seen. Branches make cycles, which would wait for a slow collection."""
        pending, self._own_tree = self._own_tree, []
        for op in pending:
            for block in (block for region in op.regions for block in region.blocks):
                pending += block.ops if op.holds_symbols else []
                block.ops = []

    def _read(self) -> Module:
        source, options = self.report.source, self.options
        if len(source.text) > limits.INPUT_CHARACTERS:
            raise limits.exceeded("the length of the input", limits.INPUT_CHARACTERS)
        try:
            block = read_ops(
                self.report,
                options.registry,
                version=options.mlir_version,
                memory=options.memory,
            )
        except TranslationError:
            self._refuse_wrong_input()
            raise
        if block.has_parse_error:
            self._refuse_wrong_input()
        if len(block.ops) == 1 and isinstance(block.ops[0], Module) and not block.has_parse_error:
            return block.ops[0]
        if not options.implicit_module and not block.has_parse_error:
            hint = "wrap the ops in `module { ... }`"
            raise Problem("the input must be exactly one module", code="syntax", hint=hint, offset=0)
        return module_of(block)

    def _refuse_wrong_input(self) -> None:
        from translator.driver.wrong_input import wrong_input

        if problem := wrong_input(self.report.source.text):
            self.report.errors.clear()  # they only describe the symptoms
            raise problem

    def parse(self) -> Module:
        """The whole of the source, verified."""
        with self._guarded():
            module = self._read()
            self._verifier.verify(module)
        return module

    def _verified(self, root: Module | None) -> Module:
        if root is None:
            root = self._read()
            self._own_tree = [] if self.options.one_shot else [root]
        module = choose_module(root, self.options, self.report)
        if self.options.kernels:
            module = mark_kernels(module, self.options.kernels, self.report.target)
        self._verifier.verify(module)
        self.report.raise_errors()
        return self._converted(module) if self._verifier.needs_conversion else module

    def _converted(self, module: Module) -> Module:
        from translator.convert.walk import convert_module

        options = self.options
        module = convert_module(
            module, options.registry, self.report, bare_pointers=options.bare_pointers, repeats=options.memory
        )
        self.report.raise_errors()
        self._verifier.verify(module)
        self.report.raise_errors()
        return module

    def _lower(self, module: Module, *, marked: bool = False, shields: bool = False) -> ModuleBuilder:
        options, target = self.options, self.report.target
        builder = ModuleBuilder(
            options.registry, self.report, _ask_llvm, replays=options.memory, marked=marked, shields=shields
        )
        builder.line_tables, builder.version = options.line_tables, options.mlir_version
        if target and (options.target or options.needs_back_end):
            builder.fix_machine(target.chip.triple, target.chip.data_layout)
        module.lower_as_root(builder)
        builder.finish()
        return builder

    def _text(self, builder: ModuleBuilder) -> str:
        return spelt_out(write_module(builder, self._verifier.named_structs))

    def to_ir(self, root: Module | None = None) -> str:
        """LLVM IR text for the source or, if one is given, for a module that was read from it or built."""
        return (
            self.generate(root).code.decode()
            if self.options.needs_back_end
            else "".join(self.ir_pieces(root))
        )

    def ir_pieces(self, root: Module | None = None) -> Iterable[str]:
        """The module's own IR, piece by piece. Every fault is raised before this returns."""
        with self._guarded():
            module = self._verified(root)
            builder = self._lower(module, shields=True)
            try:
                return print_module(
                    builder, self._verifier.named_structs, _ask_llvm, samples=self.options.memory
                )
            except Problem as error:
                complaint = str(error).partition("\n")[0]
            from translator.backend import codegen

            with self._blaming(module):  # the back end tells what is wrong, and where
                codegen.reprint(self._text(self._lower(module)), one_shot=self.options.one_shot)
            self.report.add(Problem(f"LLVM refuses the module: {complaint}", code="invalid-ir"), module)
        raise AssertionError("a guarded block that does not return has an error")

    def generate(self, root: Module | None = None) -> Generated:
        """What the back end makes of the IR. LLVM parses that as we wrote it: nothing is printed in between."""
        from translator.backend.codegen import generate
        from translator.backend.job import Job

        options = self.options
        with self._guarded():
            module = self._verified(root)
            target = self.report.target
            if target is None:
                raise usage_error(
                    "this needs a chip", "name one with --target, such as sm_90, gfx950 or host"
                )
            builder = self._lower(module)
            needs = (*self._verifier.needs, *builder.needs)
            job = Job(
                target,
                options.emit,  # type: ignore[arg-type]
                opt_level=options.opt_level,
                codegen_level=options.opt_level,
                lowest_ptx=max((each.lowest_ptx(target.chip) for each in needs), default=0),
                link=options.link,
                filename=MODULE_NAME,
                time_limit=options.time_limit,
            )
            with self._blaming(module):
                made = generate(self._text(builder), job, one_shot=options.one_shot)
            self._blame(made.warnings, module)
        return made

    @contextmanager
    def _blaming(self, module: Module) -> Iterator[None]:
        try:
            yield
        except TranslationError as error:
            self._blame(error.diagnostics, module)
        self.report.raise_errors()

    def _blame(self, faults: Iterable[Diagnostic], module: Module) -> None:
        if faults:
            from translator.driver.blame import blame

            marked = self._lower(module, marked=True)
            blame(faults, self._text(marked), marked, self.report)


def _ask_llvm(text: str) -> str:
    try:
        return reprint(text)
    except RejectedError as error:
        raise Problem(str(error), code="invalid-ir") from None
