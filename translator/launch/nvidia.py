"""Kernels as PTX declares them, with what ptxas reported if it assembled that."""

from __future__ import annotations

import math
import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from translator.ir.data_layout import round_up
from translator.launch.formals import extent
from translator.launch.kernel import Kernel, Parameter
from translator.launch.signatures import Declared
from translator.targets import Chip

_FUNCTION = re.compile(r"^(?:\.\w+ +)*\.(entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)", re.MULTILINE)
_NAME = re.compile(r"[\w$]+")
# A type, a name and a count, after the alignment if there is one. A pointer's own `.align` comes later.
_VARIABLE = r"(?:\s+\.align (\d+))?\s+\.[a-z]+(\d+)(?:\s+\.\w+(?: \d+)?)*\s+([\w$]+)(?:\[(\d*)\])?"
_TENSOR_MEMORY = re.compile(r"tcgen05\.(alloc|dealloc)\.[^;,]*,\s*([%\w]+)\s*;")
_WARP = 32


class _Function(NamedTuple):
    """What the kernels that call a function need to know of it, so that its text is read only once."""

    callees: list[str]
    variables: list[str]  # in shared memory
    # A change to tensor memory is positive where it allocates, and None if it is not constant.
    column_changes: list[int | None]


def kernels_in(
    ptx: str, ptxas_log: str, chip: Chip, declared: Mapping[str, Sequence[Declared]]
) -> Iterator[Kernel]:
    ptx = re.sub(r"//.*", "", ptx)
    heads = list(_FUNCTION.finditer(ptx))
    texts = [
        ptx[head.start() : end]
        for head, end in zip(heads, [*(h.start() for h in heads[1:]), None], strict=False)
    ]
    bodies = {
        head[2]: text.partition("\n{")[2] for head, text in zip(heads, texts, strict=True) if "\n{" in text
    }
    parts = re.split(r"Compiling entry function '([^']+)'", ptxas_log)
    reports = dict(zip(parts[1::2], parts[2::2], strict=True))
    # ptxas lays out the variables inside functions, which LLVM indents, before those of the module.
    shared = [
        each
        for start in (r"\t", r"\n(?:\.\w+ )*")
        for each in re.findall(rf"{start}\.shared{_VARIABLE}\s*;", ptx)
    ]
    dynamic = {name for _, _, name, _ in re.findall(rf"\.extern\s+\.shared{_VARIABLE}", ptx)}
    places = {variable[2]: place for place, variable in enumerate(shared)}
    always = {places[name] for name in dynamic if name in places}
    variables = places.keys() | dynamic
    functions = {name: _summary(body, bodies, variables) for name, body in bodies.items()}
    for head, text in zip(heads, texts, strict=True):
        name, header = head[2], text.partition("\n{")[0]
        if head[1] != "entry" or name not in bodies:
            continue
        reached, report = _with_callees(name, functions), reports.get(name, "")
        mentioned = {variable for function in reached for variable in function.variables}
        used = [
            shared[place] for place in sorted(always | {places[each] for each in mentioned if each in places})
        ]
        required, most = _directive("reqntid", header), _directive("maxntid", header)
        yield Kernel(
            name,
            registers=_number(r"Used (\d+) registers", report),
            scalar_registers=0,
            spill_bytes=_number(r"(\d+) bytes spill stores", report),
            stack_bytes=max(
                _number(rf"(\d+) bytes {kind}", report) for kind in ("stack frame", "cumulative")
            ),
            shared_bytes=_number(r"(\d+) bytes smem", report) if report else _static_bytes(used, dynamic),
            parameters=tuple(_parameters(header, chip, declared.get(name))),
            required_threads=extent(required),
            max_threads=math.prod(map(int, required or most)) if required or most else None,
            cluster=extent(_directive("reqnctapercluster", header)),
            wave_size=_WARP,
            uses_dynamic_shared=not dynamic.isdisjoint(mentioned),
            tensor_memory_columns=_columns(
                change for function in reached for change in function.column_changes
            ),
        )


def _summary(body: str, functions: Container[str], variables: Container[str]) -> _Function:
    words = dict.fromkeys(_NAME.findall(body))
    callees, used = ([word for word in words if word in names] for names in (functions, variables))
    return _Function(callees, used, list(_column_changes(body)))


def _with_callees(name: str, functions: Mapping[str, _Function]) -> list[_Function]:
    reached, seen = [functions[name]], {name}
    for function in reached:
        reached += [functions[callee] for callee in function.callees if callee not in seen]
        seen.update(function.callees)
    return reached


def _directive(name: str, header: str) -> list[str]:
    found = re.search(rf"\.{name} ([\d, ]+)", header)
    return found[1].split(",") if found else []


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def _size_and_alignment(alignment: str, bits: str, _: str, count: str) -> tuple[int, int]:
    return int(bits) // 8 * int(count or 1), int(alignment or int(bits) // 8)


def _static_bytes(variables: Iterable[tuple[str, str, str, str]], dynamic: set[str]) -> int:
    """Static memory is padded to the alignment of the module's dynamic memory, which is at least 16."""
    end = 0
    for variable in sorted(variables, key=lambda variable: variable[2] in dynamic):
        size, alignment = _size_and_alignment(*variable)
        is_dynamic = variable[2] in dynamic
        end = round_up(end, max(alignment, 16)) if is_dynamic else round_up(end, alignment) + size
    return end


def _parameters(header: str, chip: Chip, declared: Sequence[Declared] | None) -> Iterator[Parameter]:
    variables = re.findall(rf"\.param{_VARIABLE}", header)
    layouts = iter([_size_and_alignment(*variable) for variable in variables])
    # From Volta to Hopper, ptxas aligns a parameter's place in the constant bank, and not its offset.
    start = 0x160 if 70 <= chip.sm < 90 else 0x210 if chip.sm == 90 else 0
    end = start
    for each in declared or [Declared(variable[2], "bytes", 1, 1) for variable in variables]:
        size, alignment = next(layouts) if each.size else (0, 1)  # PTX has no empty parameter
        place = round_up(end, alignment)
        yield Parameter(each.name, each.kind, place - start, size, alignment, is_passed=bool(size))
        end = place + size


def _column_changes(code: str) -> Iterator[int | None]:
    for action, operand in _TENSOR_MEMORY.findall(code):
        values = (
            re.findall(rf"\t(\w+)\S*\s+{re.escape(operand)}, (\w+)[;,]", code)
            if operand[0] == "%"
            else [("mov", operand)]
        )
        if len(values) != 1 or values[0][0] != "mov" or not values[0][1][0].isdigit():
            yield None
        else:
            yield int(values[0][1], 0) * (1 if action == "alloc" else -1)


def _columns(changes: Iterable[int | None]) -> int | None:
    held = most = 0
    for change in changes:
        if change is None:
            return None
        held = max(held + change, 0)
        most = max(most, held)
    return most
