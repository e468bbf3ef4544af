"""`python -m translator.syntax.table` has Lark make the grammar's LALR table, and writes it to `parse_table.py`.

Importing Lark and analysing the grammar take longer than most translations, so no run does either. A test fails if
the table is stale. This reads Lark's private parse table, which is why Lark's version has an upper bound.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from lark import Lark
from lark.lexer import PatternStr
from lark.parsers.lalr_analysis import Shift

from translator.support.grammars import grammar_text

START_SYMBOLS = (
    "attribute",
    "block_header",
    "dictionary",
    "elements",
    "file_metadata",
    "generic_head",
    "location",
    "operand_type",
    "short",
    "type",
)
_PACKAGE = Path(__file__).parents[1]
TABLE_PATH = _PACKAGE / "syntax" / "parse_table.py"
_SOURCE = '''"""The grammar's LALR table. `python -m translator.syntax.table` writes this file."""

# Terminals and their regular expressions, by priority.
PATTERNS: dict[str, str] = {patterns}
# Keywords and punctuation, each of which is its own terminal.
LITERALS: list[str] = {literals}
# Each rule's result, its length, the parts that are kept, and its action.
RULES: list[tuple[str, int, list[int], str | None]] = {rules}
# For each state, the next one by terminal or rule.
SHIFTS: list[dict[str, int]] = {shifts}
# For each state, the rule to reduce by when nothing can be shifted.
REDUCTIONS: list[int | None] = {reductions}
# The first and last state of each start symbol.
STARTS: dict[str, list[int]] = {starts}
'''


def table_source() -> str:
    """What `parse_table.py` should hold."""
    return _SOURCE.format(**_build_table(grammar_text("mlir.lark")))


def _build_table(grammar: str) -> dict[str, Any]:
    lark: Any = Lark(grammar, parser="lalr", start=list(START_SYMBOLS), maybe_placeholders=False)
    analysis = lark.parser.parser._parse_table
    terminals = sorted(
        (each for each in lark.terminals if each.name not in lark.ignore_tokens), key=_precedence
    )
    literals = {each.name: each.pattern.value for each in terminals if isinstance(each.pattern, PatternStr)}

    if clashes := {str(rule.origin.name) for rule in lark.rules}.intersection(literals.values()):
        raise ValueError(f"the table cannot tell the rules {clashes} from keywords")

    # Lark numbers states in an order that differs from run to run, so number them as they are reached.
    order = [analysis.start_states[start] for start in START_SYMBOLS]
    shifts, reductions = [], []
    for state in order:
        row = {literals.get(symbol, str(symbol)): action for symbol, action in analysis.states[state].items()}
        targets = {symbol: target for symbol, (verb, target) in sorted(row.items()) if verb is Shift}
        order += [target for target in dict.fromkeys(targets.values()) if target not in order]
        shifts.append({symbol: order.index(target) for symbol, target in targets.items()})
        rules = {lark.rules.index(rule) for verb, rule in row.values() if verb is not Shift}
        if len(rules) > 1:
            raise ValueError(
                f"the grammar leaves a choice between {[str(lark.rules[rule]) for rule in rules]}"
            )
        reductions.append(rules.pop() if rules else None)
    return {
        "patterns": {
            str(each.name): each.pattern.to_regexp() for each in terminals if each.name not in literals
        },
        "literals": sorted(literals.values()),
        "rules": [_describe(rule) for rule in lark.rules],
        "shifts": shifts,
        "reductions": reductions,
        "starts": {
            start: [order.index(analysis.start_states[start]), order.index(analysis.end_states[start])]
            for start in START_SYMBOLS
        },
    }


def _precedence(terminal: Any) -> tuple[int, str]:
    return -terminal.priority, terminal.name


def _describe(rule: Any) -> tuple[Any, ...]:
    kept = [index for index, part in enumerate(rule.expansion) if not getattr(part, "filter_out", False)]
    return str(rule.origin.name), len(rule.expansion), kept, rule.alias and str(rule.alias)


if __name__ == "__main__":
    TABLE_PATH.write_text(table_source(), "utf-8")
