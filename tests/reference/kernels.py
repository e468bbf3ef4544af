"""Single ops, each alone in a function that stores its results, compiled many to a module."""

import re
import warnings
from collections import defaultdict
from typing import NamedTuple

import translator
from translator.targets import Needs, Target


class Alone(NamedTuple):
    """`function` is MLIR text, with `@f` for its name."""

    op: str
    function: str
    needs: Needs


def quietly(action, *arguments, **options):
    """The action's result, or None if the input is refused."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return action(*arguments, **options)
        except translator.TranslationError:
            return None


def ops_alone(text, prefixes=("nvvm.", "rocdl.")):
    """The ops of a module that has each op on a line. Without the stores, LLVM would delete most of them."""
    module = quietly(translator.parse, text)
    ops = list(module.walk()) if module else []
    lines = {op: text[op.offset :].lstrip().partition("\n")[0] for op in ops if op.offset is not None}
    constants = {op.results[0]: lines[op] for op in ops if op.name == "llvm.mlir.constant"}
    for op in (op for op in ops if op.name.startswith(prefixes)):
        operands = [value for value in dict.fromkeys(op.operands) if value.name]
        parameters = [
            f"{value.name.replace('#', '_')}: {value.type}" for value in operands if value not in constants
        ]
        named, equals, rest = lines[op].partition(" = ") if lines[op][0] == "%" else ("", "", lines[op])
        body = [
            *(constants[value] for value in operands if value in constants),
            named + equals + re.sub(r"(%\w+)#(\d)", r"\1_\2", rest),
            *(
                f"llvm.store volatile {each.name}, %out : {each.type}, !llvm.ptr<1>"
                for each in op.results
                if each.name
            ),
        ]
        head = f"llvm.func @f({', '.join(['%out: !llvm.ptr<1>', *parameters])}) {{"
        yield Alone(lines[op], "\n".join([head, *body, "llvm.return", "}", ""]), op.requirement())


def by_chip(samples, targets, **options):
    """Each sample under the first of the targets, each a chip and its features, that takes it."""
    parsed, groups = {target: Target.parse(*target) for target in targets}, defaultdict(list)
    for sample in samples:
        for chip, features in (target for target in targets if sample.needs.met_by(parsed[target])):
            if quietly(translator.translate, sample.function, target=chip, features=features, **options):
                groups[chip, features].append(sample)
                break
    return groups


def joined(samples):
    return "".join(each.function.replace("@f(", f"@f{n}(") for n, each in enumerate(samples))


def assembly(samples, chip, features, **options):
    """Each sample's lines of code, or else the error."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            text = translator.compile(
                joined(samples), target=chip, features=features, emit="asm", **options
            ).text
    except translator.TranslationError as error:
        if len(samples) == 1:
            return {samples[0]: error}
        half = len(samples) // 2
        return assembly(samples[:half], chip, features, **options) | assembly(
            samples[half:], chip, features, **options
        )
    assert "llvm." not in text, re.findall(r".*llvm\..*", text)[:3]
    bodies = dict(
        re.findall(r"(?ms)^(?:\.visible \.func )?f(\d+)[:(](.*?)^(?:\.Lfunc_end|\s*// -- End function)", text)
    )
    return {sample: bodies[str(n)] for n, sample in enumerate(samples)}
