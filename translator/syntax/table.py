"""The LALR table that Lark makes of the grammar.

Importing Lark and analysing the grammar take longer than most translations, so the table is stored beside
the grammar as plain JSON. `python -m translator.syntax.table` writes it anew, and a test fails if it is stale.
Only that reads Lark's private parse table, which is why Lark's version has an upper bound.
"""

from __future__ import annotations

import json
import os
from typing import Any, TypedDict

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
_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_INSTALLED = os.path.join(_PACKAGE, "grammars")  # in a checkout, the folder stands beside the package
_FOLDER = _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(os.path.dirname(_PACKAGE), "grammars")
GRAMMAR_PATH, TABLE_PATH = os.path.join(_FOLDER, "mlir.lark"), os.path.join(_FOLDER, "mlir.json")


class ParseTable(TypedDict):
    patterns: dict[str, str]  # terminals and their regular expressions, by priority
    literals: list[str]  # keywords and punctuation, each of which is its own terminal
    rules: list[list[Any]]  # result, length, the parts that are kept, action
    shifts: list[dict[str, int]]  # for each state, the next one by terminal or rule
    reductions: list[int | None]  # for each state, the rule to reduce by when nothing can be shifted
    starts: dict[str, list[int]]  # the first and last state of each start symbol


def read_grammar() -> str:
    with open(GRAMMAR_PATH, encoding="utf-8") as file:
        return file.read()


def load_table() -> ParseTable:
    with open(TABLE_PATH, encoding="utf-8") as file:
        stored: ParseTable = json.load(file)
    return stored


def build_table(grammar: str) -> ParseTable:
    from lark import Lark
    from lark.lexer import PatternStr
    from lark.parsers.lalr_analysis import Shift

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


def _describe(rule: Any) -> list[Any]:
    kept = [index for index, part in enumerate(rule.expansion) if not getattr(part, "filter_out", False)]
    return [str(rule.origin.name), len(rule.expansion), kept, rule.alias and str(rule.alias)]


if __name__ == "__main__":
    with open(TABLE_PATH, "w", encoding="utf-8") as output:
        print(json.dumps(build_table(read_grammar()), separators=(",", ":")), file=output)
