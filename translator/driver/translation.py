"""One translation from end to end: read, select, verify, lower, and hand over to LLVM."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from translator.backend.llvm_process import SHARED, Llvm
from translator.backend.requests import Generated, Job, RejectedError
from translator.dialects.builtin import Module, module_of
from translator.driver.guard import guarded
from translator.driver.jobs import changes_ir, job_for
from translator.driver.options import Options
from translator.driver.selection import device_modules, select
from translator.ir.operation import Block, Op
from translator.ir.report import Report, Source
from translator.lowering.module import ModuleBuilder
from translator.lowering.printing import print_module
from translator.lowering.wide_structs import shortened, spelt_out
from translator.lowering.writer import write_module
from translator.opdef.verifier import Verifier
from translator.support import limits
from translator.support.diagnostics import Diagnostic, TranslationError, usage_error
from translator.support.escapes import from_bytes
from translator.support.problems import Level, Problem
from translator.syntax.reader import read_ops
from translator.targets.releases import LLVM_22

if TYPE_CHECKING:
    from translator.launch.signatures import Declared


class BackEndRun:
    """What the back end was given, and what it made of that. `signatures` are those of the kernels."""

    def __init__(
        self, units: list[str], job: Job, made: Generated, signatures: dict[str, list[Declared]]
    ) -> None:
        self.units, self.job, self.made, self.signatures = units, job, made, signatures


class Translation:
    """Each method raises `TranslationError`; the warnings of one that returns are in `report`.

    `root` is a module that was read from the source or built. Without one, the source is read.
    """

    def __init__(self, source: Source, options: Options, llvm: Llvm = SHARED) -> None:
        self.options, self._llvm = options, llvm
        self.report = Report(source, options.target, options.strict)
        self._verifier = Verifier(options.registry, self.report)

    def parse(self) -> Module:
        """The whole of the source, verified."""
        with guarded(self.report):
            module = self._read()
            self._verifier.verify(module)
        return module

    def converted_mlir(self) -> str:
        """The modules that would be lowered, as MLIR with only llvm, nvvm and rocdl ops."""
        from translator.syntax.printer import print_module as print_mlir

        with self._verified(None) as (modules, _):
            whole = modules[0] if len(modules) == 1 else module_of(Block()).with_ops(list(modules))
            return print_mlir(whole, self.report.source, self.options.registry)

    def to_ir(self, root: Module | None = None) -> str:
        return "".join(self.ir_pieces(root))

    def ir_pieces(self, root: Module | None = None) -> Iterable[str]:
        """LLVM IR text, piece by piece. Every fault is raised before this returns."""
        with self._verified(root) as (modules, job):
            if modules[1:] or changes_ir(job):
                return [from_bytes(self._compile(modules, job).made.code)]
            return self._print(modules[0], job)

    def compile(self, root: Module | None = None) -> BackEndRun:
        with self._verified(root) as (modules, job):
            return self._compile(modules, job)

    @contextmanager
    def _verified(self, root: Module | None) -> Iterator[tuple[list[Module], Job]]:
        """The modules to lower, and what the back end is to do with them."""
        with guarded(self.report):
            tree = root or self._read()
            try:
                modules, attribute = select(self._with_binaries(tree), self.options, self.report)
                higher = []
                for module in modules:
                    self._verifier.verify(module)
                    higher += [module] * self._verifier.needs_conversion
                self.report.raise_errors()
                modules = [self._convert(module, tree) if module in higher else module for module in modules]
                if self.options.needs_chip and self.report.target is None:
                    raise usage_error(
                        "this needs a chip", "name one with --target, such as sm_90, gfx950 or host"
                    )
                yield modules, job_for(self.options, self.report.target, attribute)
            finally:
                if root is None and self.options.frees_tree:
                    _free(tree)

    def _with_binaries(self, tree: Module) -> Module:
        options = self.options
        if not options.is_for_host or options.gpu_module or not any(device_modules(tree)):
            return tree
        from translator.driver.programs import with_binaries

        self.report.raise_errors()
        tree = with_binaries(tree, options, self.report, self._compile_device)
        self.report.raise_errors()
        return tree

    def _compile_device(self, device: Module, options: Options) -> bytes:
        translation = Translation(self.report.source, options, self._llvm)
        code = translation.compile(device).made.code
        self.report.warnings += translation.report.warnings
        return code

    def _read(self) -> Module:
        source, options = self.report.source, self.options
        if len(source.text) > limits.INPUT_CHARACTERS:
            raise limits.exceeded("the length of the input", limits.INPUT_CHARACTERS)
        try:
            block = read_ops(
                self.report, options.registry, version=options.mlir_version, memory=options.memory
            )
        except TranslationError:
            self._refuse_wrong_input()
            raise
        if block.has_parse_error:
            self._refuse_wrong_input()
        elif len(block.ops) == 1 and isinstance(block.ops[0], Module):
            return block.ops[0]
        elif not options.implicit_module:
            hint = "wrap the ops in `module { ... }`"
            raise Problem("the input must be exactly one module", code="syntax", hint=hint, offset=0)
        return module_of(block)

    def _refuse_wrong_input(self) -> None:
        from translator.support import input_kinds

        kind = input_kinds.kind_of(self.report.source.text)
        if kind and kind != input_kinds.MLIR:
            self.report.errors.clear()  # they only describe the symptoms
            message = f"the input is {kind}, not MLIR text in UTF-8"
            raise Problem(message, code="wrong-input", hint=input_kinds.REMEDIES[kind], offset=0)

    def _convert(self, module: Module, root: Module) -> Module:
        from translator.convert.rewriter import Settings
        from translator.convert.walk import convert_module
        from translator.dialects.dlti.spec import index_type

        options = self.options
        settings = Settings(options.bare_pointers, index_type([module, root], self.report), options.memory)
        module = convert_module(module, options.registry, self.report, settings)
        self.report.raise_errors()
        self._verifier.verify(module)
        self.report.raise_errors()
        return module

    def _lower(
        self, module: Module, job: Job, *, marked: bool = False, shields: bool = False
    ) -> ModuleBuilder:
        options, target = self.options, self.report.target
        builder = ModuleBuilder(
            options.registry,
            self.report,
            self._reprint,
            replays=options.memory,
            marked=marked,
            shields=shields,
        )
        builder.line_tables, builder.version = options.line_tables, options.mlir_version
        builder.release = options.release
        if target and job.sets_layout:
            builder.fix_machine(
                job.triple or target.chip.triple, options.release.data_layout(target.chip, job.triple)
            )
        module.lower_as_root(builder)
        if target and not marked and any(name.startswith("llvm.nvvm.tcgen05.") for name in builder.functions):
            from translator.analysis.tcgen05 import check_module

            self.report.raise_errors()
            check_module(builder)
        builder.finish()
        return builder

    def _text(self, builder: ModuleBuilder) -> str:
        return spelt_out(write_module(builder, self._verifier.named_structs))

    def _reprint(self, text: str, temporary_names: dict[str, str] | None = None) -> str:
        try:
            return self._llvm.verify_and_print(text, temporary_names or {}, self.options.release.version)
        except RejectedError as error:
            raise Problem(str(error), code="invalid-ir") from None

    def _print(self, module: Module, job: Job) -> Iterable[str]:
        builder = self._lower(module, job, shields=True)
        self.report.raise_errors()
        reprint = partial(self._reprint, temporary_names=builder.temporary_names)
        try:
            if self.options.release is not LLVM_22:
                # llvmlite's printer aborts on some calls of later intrinsics, so it sees only their temporary names.
                self._reprint(self._text(builder))
                return [self._text(self._lower(module, job))]
            return print_module(builder, self._verifier.named_structs, reprint, samples=self.options.memory)
        except Problem as error:
            message = str(error).partition("\n")[0]
        self._compile([module], job)  # the back end tells what is wrong, and where
        raise Problem(f"LLVM refuses the module: {message}", code="invalid-ir", offset=module.offset)

    def _compile(self, modules: list[Module], job: Job) -> BackEndRun:
        """LLVM parses the IR as we wrote it: nothing is printed in between."""
        from translator.launch.signatures import signatures

        builders = [self._lower(module, job) for module in modules]
        self.report.raise_errors()
        if target := self.report.target:
            needs = [*self._verifier.needs, *(each for builder in builders for each in builder.needs)]
            job = job._replace(lowest_ptx=max((each.lowest_ptx(target.chip) for each in needs), default=0))
        written = [write_module(builder, self._verifier.named_structs) for builder in builders]
        units = list(map(spelt_out, written))
        try:
            made = self._generate(units, written[0], builders[0], job)
        except TranslationError as error:
            self._report_faults(error.diagnostics, modules, job)
            raise TranslationError([*self.report.errors, *self.report.warnings]) from None
        self._report_faults(made.warnings, modules, job)
        declared = {name: each for builder in builders for name, each in signatures(builder).items()}
        return BackEndRun(units, job, made, declared)

    def _generate(self, units: list[str], written: str, first: ModuleBuilder, job: Job) -> Generated:
        """`written` is the first unit before its wide structs were spelt out."""
        from translator.backend import client

        # Wide structs may keep their short names where those reach no output, and no other module.
        if not (job.is_ir or job.link or units[1:]):
            short, spellings = shortened(written, first, self._verifier.named_structs)
            try:
                return client.generate(short, job, self._llvm)
            except TranslationError as error:
                if not spellings or error.diagnostics[0].code != "invalid-ir":
                    raise
        return client.generate(units, job, self._llvm)

    def _report_faults(self, faults: Iterable[Diagnostic], modules: list[Module], job: Job) -> None:
        lowered: dict[int, tuple[list[str], ModuleBuilder]] = {}
        for fault in faults:
            from translator.backend.errors.fault import Fault
            from translator.driver.locate import op_at_fault

            op = None
            if isinstance(fault, Fault):
                if fault.unit not in lowered:
                    marked = self._lower(modules[fault.unit], job, marked=True)
                    lowered[fault.unit] = self._text(marked).split("\n"), marked
                op = op_at_fault(fault, *lowered[fault.unit])
            hint = "; ".join(fault.hints)
            level: Level = "error" if fault.severity == "error" else "warning"
            self.report.add(Problem(fault.message, code=fault.code, hint=hint, level=level), op)


def _free(root: Op) -> None:
    """Empty a tree that no caller has seen. Branches make cycles, which would wait for a slow collection."""
    pending = [root]
    for op in pending:
        for block in (block for region in op.regions for block in region.blocks):
            pending += block.ops if op.holds_symbols else []
            block.ops = []
