"""Lets click read LLVM-style command lines, where a flag has one dash or two and its value follows `=` or a space."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import click

from translator.support.diagnostics import did_you_mean, usage_error
from translator.support.limits import TIME_LIMIT

Function = TypeVar("Function", bound=Callable[..., Any])
# Respells a flag that the command lacks, given its name, its value if that followed `=`, and the later arguments.
Unknown = Callable[[str, str | None, Iterator[str]], list[str]]


class OptionalValue(click.Option):
    """A flag that means `implied` when it stands alone. Any other value must follow `=`."""

    def __init__(self, *names: Any, implied: str, **settings: Any) -> None:
        super().__init__(*names, **settings)
        self.implied = implied


# A switch is `--fmad`, `--fmad=true` or `--fmad=false`.
switch = partial(click.option, cls=OptionalValue, implied="true", type=click.BOOL, default=False, metavar="")


def choice_of(meanings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings of an option whose words stand for other values."""
    return {"type": click.Choice(list(meanings)), "callback": lambda context, flag, word: meanings.get(word)}


class LlvmStyleCommand(click.Command):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"], "max_content_width": 110}
        settings["epilog"] = "Every flag takes one dash or two."
        super().__init__(*arguments, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, self.respelt(ctx, args))

    def flags(self, context: click.Context) -> dict[str, tuple[str, click.Option]]:
        """Each flag's longest spelling and its option, by each of its names without dashes."""
        options = [each for each in self.get_params(context) if isinstance(each, click.Option)]
        return {name.lstrip("-"): (option.opts[-1], option) for option in options for name in option.opts}

    def respelt(
        self, context: click.Context, arguments: Sequence[str], unknown: Unknown | None = None
    ) -> list[str]:
        """The arguments as click spells them. It would take `-o=x` for `-o =x`, and `-global-isel` for `-g`."""
        flags, respelt, rest = self.flags(context), [], iter(arguments)
        for argument in rest:
            name, equals, value = argument.lstrip("-").partition("=")
            if argument == "--":
                respelt += [argument, *rest]
            elif not argument.startswith("-") or not name:
                respelt.append(argument)
            elif name[0] in "Oj" and name[0] in flags and name[1:].isdigit():
                respelt += [f"-{name[0]}", name[1:]]
            elif name in flags:
                spelling, option = flags[name]
                if equals:
                    respelt += [spelling, value]
                elif isinstance(option, OptionalValue):
                    respelt += [spelling, option.implied]
                else:
                    respelt += [spelling, *islice(rest, 0 if option.is_flag else 1)]
            elif unknown:
                respelt += unknown(name, value if equals else None, rest)
            else:
                known = [spelling for spelling, _ in flags.values()]
                spelling = f"--{name}" if name[1:] else f"-{name}"
                raise usage_error(f"unknown flag '{spelling}'", did_you_mean(spelling, known))
        return respelt


def common_flags(function: Function) -> Function:
    """The flags that both commands have."""
    for option in (
        click.option(
            "--diagnostics-format",
            type=click.Choice(["text", "json"]),
            default="text",
            help="For people, or as one object a line.",
        ),
        click.option(
            "--time-limit",
            type=click.FloatRange(0, min_open=True),
            default=TIME_LIMIT,
            metavar="SECONDS",
            help=f"For code generation. Default: {TIME_LIMIT:g}.",
        ),
        click.option(
            "--llvm-version",
            type=click.Choice([22, 24]),
            help="The LLVM to write for. GPU machine code defaults to 24, and all else to 22.",
        ),
    ):
        function = option(function)
    return function
