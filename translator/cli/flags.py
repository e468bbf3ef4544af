"""Flags as data, and the one reader of LLVM-style command lines: one dash or two, a value after `=` or a space.

click would read `-mcpu` as four one-letter flags, and takes a fifth of a short run to import. It lays out the help.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from translator.support.diagnostics import did_you_mean, one_of, usage_error
from translator.support.limits import TIME_LIMIT

Reader = Callable[[str], Any]  # raises ValueError, with what it would take


def choice(values: Mapping[str, Any] | Iterable[str]) -> Reader:
    meanings = values if isinstance(values, Mapping) else {value: value for value in values}

    def read(text: str) -> Any:
        if text not in meanings:
            raise ValueError(one_of(meanings))
        return meanings[text]

    return read


def positive(kind: Callable[[str], float]) -> Reader:
    def read(text: str) -> float:
        try:
            if (number := kind(text)) > 0:
                return number
        except ValueError:
            pass
        raise ValueError("a positive number")

    return read


def boolean(text: str) -> bool:
    return bool(choice({"true": True, "1": True, "false": False, "0": False})(text.lower()))


class Flag(NamedTuple):
    """With no `metavar` it is a switch. `implied` is the value of a flag that may stand with none."""

    names: str  # separated by spaces
    help: str
    metavar: str = ""
    read: Reader = str
    default: Any = None
    key: str = ""  # in the values that are read; by default the last name, with underscores
    implied: str | None = None
    repeats: bool = False

    @property
    def destination(self) -> str:
        return self.key or self.names.split()[-1].replace("-", "_")


def switch(names: str, help: str, *, key: str = "", default: bool | None = False) -> Flag:
    return Flag(names, help, read=boolean, default=default, key=key, implied="true")


LEVEL = choice({str(level): level for level in range(4)})
COMMON = (
    Flag(
        "llvm-version",
        "The LLVM to write for. GPU machine code defaults to 24, and all else to 22.",
        "22|24",
        choice({"22": 22, "24": 24}),
    ),
    Flag(
        "time-limit", f"For code generation. Default: {TIME_LIMIT:g}.", "SECONDS", positive(float), TIME_LIMIT
    ),
    Flag(
        "diagnostics-format",
        "For people, or as one object a line.",
        "text|json",
        choice(["text", "json"]),
        "text",
    ),
    switch("version", "Show the version."),
    switch("h help", "Show this help."),
)

# Takes an unknown flag's name, its value if that followed `=`, and the arguments after it.
Unknown = Callable[[str, str | None, Iterator[str]], None]


def read_arguments(
    arguments: Sequence[str], flags: Sequence[Flag], unknown: Unknown | None = None
) -> tuple[list[str], dict[str, Any]]:
    """The arguments that are no flags, and the value of every flag. Raises `TranslationError`."""
    by_name = {name: flag for flag in flags for name in flag.names.split()}
    values = {flag.destination: () if flag.repeats else flag.default for flag in flags}
    files: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        name, equals, text = argument.lstrip("-").partition("=")
        if argument == "--":
            files += rest
        elif not argument.startswith("-") or not name:
            files.append(argument)
        elif name[0] in "Oj" and name[0] in by_name and name[1:].isdigit():
            _store(values, by_name[name[0]], name[0], name[1:])
        elif flag := by_name.get(name):
            _store(
                values,
                flag,
                name,
                text if equals else next(rest, None) if flag.implied is None else flag.implied,
            )
        elif unknown:
            unknown(name, text if equals else None, rest)
        else:
            raise usage_error(
                f"unknown flag '{_spelt(name)}'", did_you_mean(_spelt(name), map(_spelt, by_name))
            )
    return files, values


def _store(values: dict[str, Any], flag: Flag, name: str, text: str | None) -> None:
    if text is None:
        raise usage_error(f"{_spelt(name)} needs a value", f"write {_spelt(name)} {flag.metavar}")
    try:
        value = flag.read(text)
    except ValueError as error:
        raise usage_error(f"{_spelt(name)} cannot be '{text}'", f"use {error}") from None
    values[flag.destination] = (*values[flag.destination], value) if flag.repeats else value


def _spelt(name: str) -> str:
    return f"--{name}" if name[1:] else f"-{name}"


def help_text(program: str, usage: str, description: str, flags: Sequence[Flag]) -> str:
    import click

    formatter = click.HelpFormatter(max_width=110)
    formatter.write_usage(program, f"[FLAGS] {usage}")
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(description)
    with formatter.section("Flags, with one dash or two"):
        formatter.write_dl([(_synopsis(flag), flag.help) for flag in flags], col_max=34)
    return formatter.getvalue()


def _synopsis(flag: Flag) -> str:
    value = flag.metavar and (f" {flag.metavar}" if flag.implied is None else f"[={flag.metavar}]")
    return ", ".join(map(_spelt, flag.names.split())) + value
