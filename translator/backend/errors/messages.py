"""LLVM's messages, put in our words, with clues to the IR that caused them."""

from __future__ import annotations

import re
import signal
from collections.abc import Callable

from translator.backend.errors.chips import refusal, unknown_intrinsic
from translator.backend.errors.fault import Fault
from translator.backend.llvm.lexer import Lexer
from translator.support.escapes import quote
from translator.targets import Target

_LONGEST_QUOTE = 300
_OTHER_GENERATOR = "if only LLVM 22 has it, compile with --llvm-version 22"
_INLINE_ASM = r"\basm\b"
_MATHS_NODE = r"(?:strict_)?f?(a?(?:sin|cos|tan)h?|atan2|sincos|(?:exp|log)(?:2|10)?|powi?|ldexp|modf)"

# How a message starts, from a fatal error or from the context's diagnostic handler.
_HEADLINE = (
    r"(?m)^(?:LLVM ERROR|(?:<unknown>:[\d:]+ |iree-lld: )?(error|warning)): "
    r"(?:<unknown>:[\d:]+ |\S+:\d+:\d+: )?(.+)$"
)
_IN_FUNCTION = r"in function (\S+) .*?\): (.*)"
_UNRECOGNISED = r"'(.*)' is not a recognized (processor|feature) for this target"


def parse_error(message: str) -> Fault:
    """From the parser's exception. The place is in the text that the parser saw, and its column counts bytes."""
    found = re.search(r"^<string>:(\d+):(\d+): error: (.*)", message, re.MULTILINE)
    if found is None:
        return Fault(f"cannot read the module: {_brief(message.strip().splitlines()[-1])}", code="invalid-ir")
    unknown = re.fullmatch(r"unknown intrinsic '(.*)'", found[3])
    fault = unknown_intrinsic(unknown[1]) if unknown else Fault(_brief(found[3]), code="invalid-ir")
    fault.line, fault.column = int(found[1]), int(found[2])
    return fault


def verifier_error(message: str) -> Fault:
    """From the verifier's exception: a headline, then the values concerned, as LLVM prints them."""
    headline, *values = message.strip().splitlines() or [""]
    values = values[: next((i for i, line in enumerate(values) if line.endswith("!")), len(values))]
    instructions = [line.strip() for line in values if line.startswith("  ")]
    name = next((token.value for token in Lexer("\n".join(instructions[-1:] or values)).global_names()), "")
    pattern = _instruction_pattern(instructions[-1]) if instructions else ""
    subject = f" in a call to '{name}'" if name.startswith("llvm.") else ""
    reason = _brief(headline.rstrip("!"))
    return Fault(f"invalid IR{subject}: {reason}", code="invalid-ir", symbol=name, pattern=pattern)


def _instruction_pattern(printed: str) -> str:
    """Match an instruction as it was written, when LLVM has renumbered it and added what it implies."""
    core = re.sub(r"( #\d+|, align \d+|, ![\w.]+ !\d+)+$", "", printed)[:_LONGEST_QUOTE]
    core = re.sub(r"(@llvm\.[\w.]+?)(\.(v\d+)?(p|i|f|bf)\d+)*\(", r"\1.TYPES(", core)
    pattern = re.sub(r"%\d+", lambda _: r"%\d+", re.escape(core))
    pattern = pattern.replace(r"i1\ false", r"i1\ (?:false|0)").replace(r"i1\ true", r"i1\ (?:true|-?1)")
    return pattern.replace(r"\.TYPES", r"[\w.]*").replace(r"\ ", r"\s*")


def unrecognised(log: str) -> list[Fault]:
    """Chips, features and option values that LLVM says it has ignored."""
    faults = [
        Fault(f"unknown chip '{name}' for this triple", code="unknown-chip", pattern=re.escape(f'"{name}"'))
        if kind == "processor"
        else Fault(
            f"unknown feature '{name}'", _OTHER_GENERATOR, code="unknown-feature", pattern=re.escape(name)
        )
        for name, kind in dict.fromkeys(re.findall(_UNRECOGNISED, log))
    ]
    for name, reason in re.findall(r": for the -?(\S+) option: (.*)", log):
        faults.append(Fault(f"bad value for {name}: {reason}", code="usage"))
    for value, name in re.findall(r"invalid value '(.*)' in '(-[^=]*)=", log):
        faults.append(Fault(f"bad value for {name}: '{value}'", code="usage"))
    for name in re.findall(r"Unknown command line argument '([^'=]*)", log):
        faults.append(Fault(f"LLVM 24 has no option '{name}'", code="usage"))
    return faults


def split_warnings(log: str) -> tuple[list[Fault], str]:
    """The warnings in the log of a run that succeeded, and the rest of it."""
    warnings: list[Fault] = []

    def take(line: re.Match[str]) -> str:
        if line[1] != "warning":
            return line[0]
        function, said = _split_function(line[2])
        fell_back = re.fullmatch(r"Instruction selection used fallback path for (.*)", said)
        if fell_back:
            function = fell_back[1]
            said = f"GlobalISel cannot compile '{function}', so the default instruction selector did"
        warnings.append(Fault(_brief(said), code="codegen", severity="warning", function=function))
        return ""

    rest = log and re.sub(_HEADLINE, take, log)
    return warnings, rest if rest.strip() else ""


def failure(log: str, status: int, chip: str, target: Target | None) -> Fault:
    """Why a process that was running LLVM ended with `status`, having printed `log`."""
    log, _, stack = log.partition("Please report issues to")
    running = re.search(r"on function [\"']@?(.*)[\"']", stack)
    errors = [found[2] for found in re.finditer(_HEADLINE, log) if found[1] != "warning"]
    if not errors:
        fault = _crash(log, stack, status)
        fault.function = running[1] if running else ""
        return fault
    if errors[-1].startswith("Broken module found"):
        return verifier_error(re.sub(_HEADLINE, "", log))
    function, said = _split_function(errors[0])
    if holder := re.search(r"^In function: (.*)|\(in function: (.*)\)|in function '(.*)'", log, re.MULTILINE):
        function = function or holder[1] or holder[2] or holder[3]
    for pattern, phrase in _PHRASES:
        if found := re.search(pattern, said):
            fault = phrase(found, chip, target)
            break
    else:
        fault = Fault(f"cannot generate code for {chip}: {_brief(said)}", code="codegen")
    fault.function = fault.function or function or (running[1] if running else "")
    return fault


def _split_function(said: str) -> tuple[str, str]:
    found = re.match(_IN_FUNCTION, said)
    return (found[1], found[2]) if found else ("", said)


def _brief(text: str) -> str:
    text = text.replace("LLVM ERROR: ", "").strip()
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def _crash(log: str, stack: str, status: int) -> Fault:
    if status == -signal.SIGSEGV:
        how, hint = "crashed", "look for an operand that is out of range, or for very deeply nested types"
    elif status == -signal.SIGABRT:
        how, hint = "failed one of its own checks", "look for an operand that is out of range or ill-sized"
    else:
        how, hint = f"ended with status {status}", "it may have run out of memory"
    said = [line for line in log.splitlines() if line.strip() and not line.startswith("UNREACHABLE")]
    detail = f": {_brief(re.sub(r'.*(?=Assertion )', '', said[-1]))}" if said else ""
    pattern = r"@llvm\.amdgcn\.iglp\.opt\b" if "IGLP" in log or "Instruction Scheduler" in stack else ""
    if re.search(r"InlineAsm|getCopyToParts|getCopyFromParts|RegsForValue|copyPhysReg", log):
        pattern, hint = _INLINE_ASM, "look for an asm operand of another width than its constraint"
    return Fault(f"LLVM {how} on this module{detail}", hint, code="codegen-crash", pattern=pattern)


def _no_intrinsic(found: re.Match[str], chip: str, target: Target | None) -> Fault:
    known = refusal(found[1], target) if target else None
    message = f"'{found[1]}' does not exist on {chip}, or not with these operands"
    return known or Fault(message, code="cannot-select", symbol=found[1])


def _no_instruction(found: re.Match[str], chip: str, target: Target | None) -> Fault:
    node = found["node"]
    maths = re.fullmatch(_MATHS_NODE, node)
    if maths is None and "no libcall" in found[0]:
        return _WIDE_FLOATS(found, chip, target)
    if maths is None:
        return Fault(f"{chip} has no instruction for the operation '{node}' here", code="cannot-select")
    name = maths[1]
    width = found.groupdict().get("width")
    if target and target.chip.vendor == "nvidia":
        hint = f"call libdevice instead: __nv_{name}f for f32, __nv_{name} for f64"
    else:
        hint = f"call the device library instead: __ocml_{name}_f{width or 'NN'}"
    return Fault(
        f"{chip} has no instruction for 'llvm.{name}'{f' on f{width}' if width else ''}",
        hint,
        code="no-device-library",
        symbol=f"llvm.{name}",
        pattern=rf"@llvm\.{name}\.(v\d+)?f{width}" if width else "",
    )


def _bad_placeholder(found: re.Match[str], chip: str, target: Target | None) -> Fault:
    return Fault(
        "the inline asm uses an operand or a modifier that it does not have",
        "operands are $0, $1 and so on, results first; write a plain dollar sign as $$",
        code="inline-asm",
        pattern=rf"\basm\b[^\"\n]*{re.escape(quote(found[1])[:-1])}",
    )


def _bad_constraint(found: re.Match[str], chip: str, target: Target | None) -> Fault:
    letter = found[1]
    letters = {
        "nvidia": "NVIDIA's are b (1 bit), h (16), r and f (32), l and d (64) and q (128)",
        "amd": "AMD's are v (vector), s (scalar) and a (accumulation) registers",
    }
    if letter in ("n", "i"):
        message, hint = f"the inline asm constraint '{letter}' needs a constant", "use a register constraint"
    else:
        message = f"{chip} has no register of this type for the inline asm constraint '{letter}'"
        hint = letters.get(target.chip.vendor if target else "", "")
    pattern = rf'\basm\b[^"\n]*"[^"]*",\s*"(?:[^"]*[,=&])?{re.escape(letter)}[,"]'
    return Fault(message, hint, code="inline-asm", pattern=pattern)


def _bad_scope(found: re.Match[str], chip: str, target: Target | None) -> Fault:
    nvidia = bool(target and target.chip.vendor == "nvidia")
    scopes = [
        "singlethread",
        *(("block", "cluster", "device") if nvidia else ("wavefront", "workgroup", "agent")),
    ]
    return Fault(
        f"{chip} has no such synchronisation scope",
        f"its scopes are {', '.join(scopes)}, and none for the whole system",
        code="sync-scope",
        pattern=rf'syncscope\("(?!(?:{"|".join(scopes)}{"" if nvidia else "|cluster|one-as"})(?:-one-as)?")',
    )


Phrase = Callable[[re.Match[str], str, Target | None], Fault]


def _say(message: str, hint: str = "", pattern: str = "", code: str = "codegen") -> Phrase:
    """A phrase that only fills in `{chip}` and the groups that matched; a group `symbol` names what is at fault."""

    def phrase(found: re.Match[str], chip: str, target: Target | None) -> Fault:
        fields = found.groupdict()
        return Fault(
            message.format(chip=chip, **fields),
            hint,
            code=code,
            symbol=fields.get("symbol", ""),
            pattern=pattern.format(**{name: re.escape(text) for name, text in fields.items()}),
        )

    return phrase


_WIDE_FLOATS = _say(
    "{chip} cannot do this arithmetic without a run-time library",
    "floating-point types wider than f64 are not supported",
    r"= (?!fneg|freeze)(?:f\w+|\w+tofp|call) [^\n]*\b(?:fp128|x86_fp80|ppc_fp128)\b",
)
_SHARED_INITIALISER = _say(
    "'{symbol}' is in memory that cannot be initialised", "give shared memory the value undef or poison"
)
_PHRASES: tuple[tuple[str, Phrase], ...] = (
    (r"call to unknown intrinsic '(.*?)'", lambda found, chip, target: unknown_intrinsic(found[1])),
    (
        r"relocation R_AMDGPU_ABS\w+ cannot be used against",
        _say("the loader cannot put a part of an address in an initialiser", pattern=r"\bptrtoint\s*\("),
    ),
    (r"Failed to run codegen", _say("{chip} has no such output with these options", code="usage")),
    (
        r"Part count doesn't match",
        _say("an asm operand has another width than its constraint", pattern=_INLINE_ASM, code="inline-asm"),
    ),
    (r"duplicate symbol: (?P<symbol>.*)", _say("cannot link: '{symbol}' is defined twice", code="link")),
    (r"Cannot select: (?:target )?intrinsic %(\S+)", _no_intrinsic),
    (r"Cannot select: \w+: (?:v\d+)?(?:f(?P<width>\d+))?\S* = (?P<node>[\w:]+)", _no_instruction),
    (r"no libcall available for (?P<node>\w+)", _no_instruction),
    (
        r" in inline asm(?: string)?: '(.*?)'?$",
        _bad_placeholder,
    ),
    (r"constraint '([^']*)'", _bad_constraint),
    (r"does not support syncscope|synchronization scope", _bad_scope),
    (r"initial value of '(?P<symbol>.*)' is not allowed", _SHARED_INITIALISER),
    (r"(?P<symbol>.*): unsupported initializer for address space", _SHARED_INITIALISER),
    (
        r"local memory \((?P<used>\d+)\) exceeds limit \((?P<limit>\d+)\)",
        _say("the kernel uses {used} bytes of shared memory (LDS), but {chip} has {limit}", code="resources"),
    ),
    (
        r"unsupported library call operation",
        _WIDE_FLOATS,
    ),
    (r"[Ss]calable", _say("{chip} has no scalable vectors", pattern=r"<\s*vscale\b")),
    (
        r"can't parse .*attribute (?P<name>\S+)",
        _say(
            "the attribute '{name}' has a malformed value",
            "it takes integers, separated by commas",
            '"{name}"',
        ),
    ),
    (
        r"non-compute shaders with HSA",
        _say("graphics shaders cannot be compiled for amdhsa", "use the triple amdgcn or amdgcn-amd-amdpal"),
    ),
    (
        r"[Uu]nsupported calling convention",
        _say("{chip} does not support a calling convention in this module"),
    ),
    (
        r"does not support the (?P<model>\w+) CodeModel",
        _say("{chip} has no '{model}' code model", code="usage"),
    ),
    (
        r"^(?:unable to (?:translate|legalize|map|lower)|cannot select:)",
        _say(
            "GlobalISel cannot compile this function",
            "-global-isel-abort=2 falls back to the default selector",
        ),
    ),
)
