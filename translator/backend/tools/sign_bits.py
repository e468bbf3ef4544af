"""Makes PTX's `neg` and `abs` change the sign bit alone, wherever a program can see the other bits.

LLVM defines `fneg` and `fabs` so, and turns integer code on a float's sign into them. PTX's instructions give an
unspecified NaN for a NaN, and may flush a subnormal number. Where only arithmetic reads the result they stay, since
ptxas then folds them into it.
"""

from __future__ import annotations

import re

from translator.backend.llvm.source import IrSource

_SIGNS = {
    **{b"f16": (16, 0x8000), b"bf16": (16, 0x8000), b"f16x2": (32, 0x80008000), b"bf16x2": (32, 0x80008000)},
    **{b"f32": (32, 1 << 31), b"f64": (64, 1 << 63)},
}
_FLOAT_TYPE = rb"b?f(?:16(?:x2)?|32|64)"
_SIGN_CHANGE = rb"\t(neg|abs)(\.ftz)?\.(%b) \t(%%\w+), (%%\w+);" % _FLOAT_TYPE
_INLINE_ASM = rb"// begin inline asm.*?// end inline asm"
_ARITHMETIC = re.compile(
    rb"(?:add|sub|mul|fma|div|min|max|setp?|cvt|rcp|r?sqrt|ex2|lg2|sin|cos|tanh|testp)(?:\.[\w:]+)*\.%b(?:x2)?\b"
    % _FLOAT_TYPE
)
_INSTRUCTION = re.compile(rb"(?m)^\s*(?:@\S+ +)?([^\s;]+)([^;]*);")
_COPIES = (b"mov", b"selp", b"neg", b"abs")


def may_need_them(source: IrSource) -> bool:
    """Whether the module has any op on the bits of a value."""
    return any(next(source.lexer.keywords(word), None) for word in ("bitcast", "xor", "and", "or"))


def exact(ptx: bytes, *, keeps_flushing: bool) -> bytes:
    """`keeps_flushing` is for a module that asks for the flushing instructions by name."""
    if not re.search(_SIGN_CHANGE, ptx):
        return ptx
    return b"\n}\n".join(_in_function(text, keeps_flushing) for text in ptx.split(b"\n}\n"))


def _in_function(text: bytes, keeps_flushing: bool) -> bytes:
    seen = _seen_as_bits(text) if re.search(_SIGN_CHANGE, text) else set()

    def respell(found: re.Match[bytes]) -> bytes:
        opcode, flushes, type, result, operand = found.groups()
        if result not in seen or (flushes and keeps_flushing):
            return found[0]
        bits, sign = _SIGNS[type]
        opcode, mask = (b"xor", sign) if opcode == b"neg" else (b"and", sign ^ (1 << bits) - 1)
        return b"\t%b.b%d \t%b, %b, 0x%X;" % (opcode, bits, result, operand, mask)

    return re.sub(b"%b|%b" % (_INLINE_ASM, _SIGN_CHANGE), respell, text, flags=re.DOTALL) if seen else text


def _seen_as_bits(function: bytes) -> set[bytes]:
    """The registers that anything but float arithmetic reads, directly or through copies."""
    seen: list[bytes] = []
    copied_from: dict[bytes, list[bytes]] = {}
    code = re.sub(rb"(?m)//.*|^\S+:$|^\s*(?:\.loc\b.*|[{}]\s*)$", b"", function)
    for opcode, operands in _INSTRUCTION.findall(code):
        if opcode.partition(b".")[0] in _COPIES:
            results, sources = re.split(rb",(?![^{]*\})|\Z", operands, maxsplit=1)
            for result in re.findall(rb"%\w+", results):
                copied_from.setdefault(result, []).extend(re.findall(rb"%\w+", sources))
            if b"%" in results:
                continue
        if not _ARITHMETIC.match(opcode):
            seen += re.findall(rb"%\w+", operands)
    for register in seen:
        seen += copied_from.pop(register, ())
    return set(seen)
