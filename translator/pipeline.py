"""One translation from end to end: read, verify, lower, and let LLVM verify and print."""

from __future__ import annotations

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager

from translator.dialects import STANDARD
from translator.dialects.builtin import Module, module_of
from translator.ir import limits
from translator.ir.dialect import Registry
from translator.ir.operation import Op
from translator.ir.problems import Problem, brief
from translator.ir.report import Report
from translator.ir.verifier import Verifier
from translator.lowering.module import MARK, ModuleBuilder
from translator.syntax.reader import read_ops


class Translation:
    """With `memory` off, every op is read and lowered by itself. The result is the same, only slower."""

    def __init__(
        self,
        report: Report,
        *,
        registry: Registry = STANDARD,
        version: int = 22,
        implicit_module: bool = True,
        memory: bool = True,
    ) -> None:
        self.report, self.registry, self.version = report, registry, version
        self.implicit_module, self.memory = implicit_module, memory
        self.verifier = Verifier(registry, report)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        # A translation makes many objects and frees almost none, so collecting meanwhile only costs time.
        collecting = gc.isenabled()
        gc.disable()
        try:
            yield
        except RecursionError:
            self.report.add(limits.exceeded("the depth of nesting", limits.NESTING))
        except Problem as problem:
            self.report.add(problem)
        finally:
            if collecting:
                gc.enable()
        self.report.raise_errors()

    def read(self) -> Module:
        """The verified module."""
        with self._guarded():
            if len(self.report.source.text) > limits.INPUT_CHARACTERS:
                raise limits.exceeded("the length of the input", limits.INPUT_CHARACTERS)
            block = read_ops(self.report, self.registry, version=self.version, memory=self.memory)
            if len(block.ops) == 1 and isinstance(block.ops[0], Module):
                module = block.ops[0]
            elif self.implicit_module or block.damaged:
                module = module_of(block)
            else:
                hint = "wrap the ops in `module { ... }`"
                raise Problem("the input must be exactly one module", code="syntax", hint=hint, offset=0)
            self.verifier.verify(module)
        return module

    def lower(self, module: Module, *, marked: bool = False) -> tuple[str, ModuleBuilder]:
        """IR that LLVM has not seen yet."""
        with self._guarded():
            builder = ModuleBuilder(self.registry, self.report, _ask_llvm, replays=self.memory, marked=marked)
            module.lower_as_root(builder)
            if target := self.report.target:
                builder.triple, builder.data_layout = target.chip.triple, target.chip.data_layout
            text = builder.text(self.verifier.named_structs)
        return text, builder

    def to_ir(self) -> str:
        from translator.backend.ir_text import RejectedError, reprint

        with self._guarded():
            module = self.read()
            try:
                return reprint(self.lower(module)[0])
            except RejectedError as error:
                complaint = str(error)
            text, builder = self.lower(module, marked=True)
            try:
                reprint(text)
            except RejectedError as error:
                complaint = str(error)
            said = [
                line for line in complaint.splitlines() if line and not line.startswith("LLVM IR parsing")
            ]
            message = f"LLVM refuses it: {brief(re.sub(r'^<string>.*?error: ', '', said[0]), 300)}"
            self.report.add(Problem(message, code="llvm"), _culprit(complaint, builder) or module)
        raise AssertionError("the report has an error")


def _culprit(complaint: str, builder: ModuleBuilder) -> Op | None:
    if builder.marked_ops and (mark := re.search(rf"!{MARK} !{{i64 (\d+)", complaint)):
        return builder.marked_ops[int(mark[1])]
    for name in re.findall(r'@"?([\w.$]+)', complaint):
        if found := builder.intrinsic_users.get(name) or builder.symbols.get(name):
            return found
    return None


def _ask_llvm(text: str) -> str:
    from translator.backend.ir_text import RejectedError, reprint

    try:
        return reprint(text)
    except RejectedError as error:
        raise Problem(str(error), code="llvm") from None
