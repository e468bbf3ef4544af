"""Splits LLVM IR text into tokens, so that spacing, comments and the contents of strings mean nothing."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

_COMMENT = r";[^\n\r]*|/\*.*?(?:\*/|\Z)"
_STRING = r'"[^"]*"?'
_TOKEN = re.compile(rf"(?:\s+|{_COMMENT})*+([@%!$]?{_STRING}|[@%!#]?[-\w$.+]+|\S)", re.DOTALL | re.ASCII)
_STRING_OR_COMMENT = re.compile(rf"{_STRING}|{_COMMENT}", re.DOTALL)
_NAME_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._")
_BEFORE_NO_KEYWORD = _NAME_CHARACTERS | set("@%!#")
_AFTER_NO_KEYWORD = _NAME_CHARACTERS | {":"}  # with a colon, the word is a label
_CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">"}


class Token(NamedTuple):
    text: str  # empty at the end of the input
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def value(self) -> str:
        """A string's contents, or a name without its sigil and quotes."""
        return unquoted(self.text[1:] if self.text[:1] in "@%!" else self.text)


def unquoted(spelling: str) -> str:
    if "\\" not in spelling:
        return spelling.strip('"')
    data = spelling.strip('"').encode(errors="surrogateescape")
    return re.sub(rb"\\(\\|[0-9A-Fa-f]{2})", _escaped_byte, data).decode(errors="surrogateescape")


def _escaped_byte(escape: re.Match[bytes]) -> bytes:
    return b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)])


class Lexer:
    """Random access to the tokens of a text. Only those that are asked for are made, since most are of no interest."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._spans = [found.span() for found in _STRING_OR_COMMENT.finditer(text)]
        self._starts = [start for start, _ in self._spans]

    def is_code(self, offset: int) -> bool:
        """Whether the offset is outside every string and comment."""
        index = bisect_right(self._starts, offset) - 1
        return index < 0 or offset >= self._spans[index][1]

    def at(self, offset: int) -> Token:
        """The first token from this offset on."""
        found = _TOKEN.match(self.text, offset)
        return Token(found[1], found.start(1)) if found else Token("", len(self.text))

    def after(self, token: Token, count: int = 1) -> Token:
        for _ in range(count):
            token = self.at(token.end)
        return token

    def between(self, start: int, end: int) -> Iterator[Token]:
        token = self.at(start)
        while token.text and token.start < end:
            yield token
            token = self.after(token)

    def last_of_group(self, token: Token) -> Token:
        """The bracket that closes this one, or the token itself if it opens nothing."""
        depth = 0
        while token.text:
            depth += (token.text in _CLOSING) - (token.text in _CLOSING.values())
            if depth <= 0:
                break
            token = self.after(token)
        return token

    def keywords(self, word: str) -> Iterator[Token]:
        return (Token(word, offset) for offset in self._offsets(word) if self._is_keyword(word, offset))

    def keyword_before(self, word: str, offset: int, limit: int) -> Token | None:
        """The nearest such keyword between `limit` and `offset`."""
        while (offset := self.text.rfind(word, limit, offset)) >= 0:
            if self._is_keyword(word, offset):
                return Token(word, offset)
        return None

    def global_names(self) -> Iterator[Token]:
        return (self.at(offset) for offset in self._offsets("@") if self.is_code(offset))

    def metadata_nodes(self, kind: str) -> Iterator[Token]:
        """The tokens that start the nodes of a kind, such as `DIFile`."""
        tokens = (self.at(offset) for offset in self._offsets(f"!{kind}") if self.is_code(offset))
        return (token for token in tokens if token.value == kind)

    def strings(self, value: str) -> Iterator[Token]:
        """The string literals with these contents. A metadata string's token starts at its `!`."""
        for start, end in self._spans:
            if self.text[start] == '"' and len(value) + 2 <= end - start <= 3 * len(value) + 2:
                token = self.at(start - (self.text[start - 1 : start] in ("@", "%", "!", "$")))
                if token.text[0] in '"!' and token.value == value:
                    yield token

    def _offsets(self, text: str) -> Iterator[int]:
        offset = -1
        while (offset := self.text.find(text, offset + 1)) >= 0:
            yield offset

    def _is_keyword(self, word: str, offset: int) -> bool:
        before, after = self.text[offset - 1 : offset], self.text[offset + len(word) : offset + len(word) + 1]
        return before not in _BEFORE_NO_KEYWORD and after not in _AFTER_NO_KEYWORD and self.is_code(offset)
