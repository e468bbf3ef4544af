"""Integer divisions that round up or down. None overflows unless the quotient itself does."""

from __future__ import annotations

from translator.convert.expressions import Expr


def _signed_division(lhs: Expr, rhs: Expr, *, rounds_up: bool) -> Expr:
    """Division rounds toward zero, which is already the wanted way for quotients of one of the signs."""
    quotient = lhs.apply("sdiv", rhs)
    is_inexact = lhs.compare("ne", quotient * rhs)
    signs = lhs.compare("slt", 0), rhs.compare("slt", 0)
    is_short = is_inexact & signs[0].compare("eq" if rounds_up else "ne", signs[1])
    return is_short.select(quotient + (1 if rounds_up else -1), quotient)


def ceil_signed(lhs: Expr, rhs: Expr) -> Expr:
    return _signed_division(lhs, rhs, rounds_up=True)


def floor_signed(lhs: Expr, rhs: Expr) -> Expr:
    return _signed_division(lhs, rhs, rounds_up=False)


def ceil_unsigned(lhs: Expr, rhs: Expr) -> Expr:
    return lhs.compare("eq", 0).select(0, (lhs - 1).apply("udiv", rhs) + 1)
