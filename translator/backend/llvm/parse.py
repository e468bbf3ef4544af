"""Parsing and verifying a module that anyone may have written. This can abort the process, so it runs in a worker."""

from __future__ import annotations

import re

from translator.backend.errors.fault import Fault
from translator.backend.errors.messages import parse_error, verifier_error
from translator.backend.llvm.intrinsics import has_changed
from translator.backend.llvm.module import Context, Module
from translator.backend.llvm.source import IrSource
from translator.backend.requests import RejectedError
from translator.support import input_kinds
from translator.support.escapes import TEMPORARY_PREFIX, quote


class LaterBitcodeError(Exception):
    """The bitcode is from a later LLVM, and llvmlite cannot read it."""


def source_of(ir: str | bytes, context: Context) -> IrSource:
    """Text or bitcode as text for the parser, with every line where it was."""
    kind = input_kinds.kind_of(ir)
    if kind == input_kinds.LLVM_BITCODE and isinstance(ir, bytes):
        return _printed(parse_bitcode(ir, context))
    if kind and kind != input_kinds.LLVM_IR:
        message = f"the input is {kind}, not LLVM IR in UTF-8"
        raise Fault(message, input_kinds.REMEDIES[kind], code="wrong-input").as_error()
    text = ir if isinstance(ir, str) else ir.decode("utf-8-sig", "surrogateescape")
    if "\0" in text:  # the parser would take it for the end
        fault = Fault("the input has a NUL byte", r"in a string, write it as \00", code="wrong-input")
        raise fault.point_at(text, text.index("\0")).as_error()
    return IrSource(text)


def _printed(module: Module) -> IrSource:
    hidden = {
        f"{TEMPORARY_PREFIX}{function.name}": function
        for function in module.functions
        if has_changed(function.name)
    }
    for name, function in hidden.items():
        function.rename(name)
    source = IrSource(module.as_text())
    for token in source.lexer.global_names() if hidden else ():
        if token.value in hidden:
            source.replace_token(token, f"@{quote(token.value.removeprefix(TEMPORARY_PREFIX))}")
    return IrSource(source.edited()) if hidden else source


def parse_bitcode(data: bytes, context: Context) -> Module:
    try:
        return context.parse_bitcode(data)
    except RejectedError as error:
        # A fault in metadata does not name the producer. The symbol table has its version, just before the triple.
        producer = re.search(r"Producer: 'LLVM(\d+)", str(error)) or re.search(
            rb"(\d\d)\.\d\.\d+(?:git)?(?:nvptx|amdg)", data
        )
        if producer and int(producer[1]) > 22:
            raise LaterBitcodeError from None
        raise parse_error(str(error)).as_error() from None


def parse(source: IrSource, context: Context) -> Module:
    """The module with the source's edits made, not yet verified."""
    text = source.edited()
    try:
        return context.parse(_encodable(text))
    except RejectedError as error:
        fault = parse_error(str(error))
    if fault.line:
        *above, line = text.split("\n", fault.line)[: fault.line]
        before = line.encode(errors="replace")[: fault.column - 1].decode(errors="ignore")
        fault.point_at(source.text, source.original_offset(sum(map(len, above)) + len(above) + len(before)))
    raise fault.as_error()


def _encodable(text: str) -> str:
    """A byte that is not UTF-8 becomes the escape that means the same in a string, and nothing in a comment."""
    return (
        text
        if text.isascii()
        else text.translate({0xDC00 + byte: f"\\{byte:02X}" for byte in range(128, 256)})
    )


def verify(module: Module) -> None:
    try:
        module.verify()
    except RejectedError as error:
        raise verifier_error(str(error)).as_error() from None
