"""Gives back their identities to the `distinct[N]<>` of attributes that the writer spelt as text.

The writer numbers those from 0 in every attribute, so the numbers say nothing of which are the same. Two attributes of
the table always differ. One that stands inside another is taken to be the first that has the same text. For an alias
scope's domain that is safe, since one domain promises less than two.
"""

from __future__ import annotations

import re
from itertools import count

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|->|(\w+) = distinct\[(\d+)\]<>|distinct\[(\d+)\]|[<>]')
_GROUP = "#llvm.access_group"


class Identities:
    def __init__(self) -> None:
        self._numbers = count()
        self._by_contents: dict[tuple[int, str], int] = {}
        self._claimed: set[int] = set()  # by an attribute of the table

    def fresh(self) -> int:
        return next(self._numbers)

    def renumbered(self, text: str) -> str:
        if "distinct[" not in text:
            return text
        numbers: dict[str, int] = {}
        for holder, is_outermost, key, old in _holders(text):
            if old not in numbers:
                number = self._by_contents.setdefault((holder, key), self.fresh()) if holder else self.fresh()
                numbers[old] = self.fresh() if is_outermost and number in self._claimed else number
                self._claimed.update([numbers[old]] * is_outermost)

        def renumber(token: re.Match[str]) -> str:
            old = token[2] or token[3]
            if old and old not in numbers:
                numbers[old] = self.fresh()
            return token[0].replace(f"[{old}]", f"[{numbers[old]}]") if old else token[0]

        return _TOKEN.sub(renumber, text)


def _holders(text: str) -> list[tuple[int, bool, str, str]]:
    """For each `key = distinct[N]<>`, outermost first: a hash of the `<...>` that holds it, its place, the key and N.

    The hash leaves out the numbers. It is 0 for an access group inside a loop's annotation, which has no other text to
    go by: to take it for another would promise that the wrong accesses are parallel.
    """
    found: list[tuple[int, int, str, str]] = []
    stack: list[tuple[list[object], list[tuple[str, str]], bool]] = [([], [], False)]
    position = 0
    for token in _TOKEN.finditer(text):
        between, position = text[position : token.start()], token.end()
        parts, ids, _ = stack[-1]
        parts.append(between)
        if token[0] == "<":
            stack.append(([], [], between.endswith(_GROUP)))
        elif token[0] == ">" and stack[1:]:
            _, _, is_group = stack.pop()
            stack[-1][0].append(contents := hash(tuple(parts)))
            found += [(len(stack), 0 if is_group and stack[1:] else contents, *each) for each in ids]
        elif token[2]:
            parts.append(token[1])
            ids.append((token[1], token[2]))
        elif not token[3]:
            parts.append(token[0])
    return [
        (holder, depth == 1, key, old) for depth, holder, key, old in sorted(found, key=lambda each: each[0])
    ]
