"""Finds where the next statement starts without parsing, so that reading can go on after an error."""

from __future__ import annotations

import re

from translator.syntax.cursor import Cursor
from translator.syntax.op_reader import RESULT_NAMES
from translator.syntax.parse_table import PATTERNS


def at_statement(cursor: Cursor) -> bool:
    """Whether the next token surely starts a statement, and so cannot belong to the op before it."""
    return (
        cursor.sees(("}", "^"))
        or "." in cursor.peek_word()
        or bool(RESULT_NAMES.match(cursor.text, cursor.ahead()))
    )


def skip_statement(cursor: Cursor, start: int) -> bool:
    """Move to the next line, outside the braces of the statement at `start`, that seems to start another."""
    other_start = re.compile(r'"[\w.]+"\s*\(|[#!][\w$\-]+\s*=|(module|return)\b')
    depth = next_token = 0
    for match in re.compile(rf"{PATTERNS['STRING']}|//.*|[{{}}\n]").finditer(cursor.text, start):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        cursor.pos = match.start()
        if depth < 0 and cursor.pos > start:
            return True
        if depth <= 0 and match[0] == "\n" and cursor.pos >= next_token:
            next_token = cursor.ahead()  # the lines up to it are blank, and would give the same answer
            if at_statement(cursor) or other_start.match(cursor.text, next_token):
                return True
    cursor.pos = len(cursor.text)
    return False
