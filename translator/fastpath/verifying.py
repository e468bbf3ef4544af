"""The checks that every op needs, even if its shape has been verified."""

from translator.ir.operation import Op
from translator.ir.values import Repeat, Shape, Value


def check_dominance(steps: list[Op | Repeat], start: int, visible: set[Value], defined: list[Value]) -> int:
    """Add the results of the steps from `start` on to `visible` and `defined`.

    Stop at the first step that has regions or an operand that is not visible, and return its index.
    """
    for index in range(start, len(steps)):
        step = steps[index]
        for operand in _operands(step):
            if operand not in visible:
                return index
        if isinstance(step, Repeat):  # it is its own result; if it has none, no op looks for it
            visible.add(step)
            defined.append(step)
        elif step.regions:
            return index
        else:
            visible.update(step.results)
            defined += step.results
    return len(steps)


def steps_to_verify(steps: list[Op | Repeat]) -> list[Op | Repeat]:
    """The steps whose shapes are not known to be plain."""
    return [step for step in steps if not _shape(step).is_plain]


def _shape(step: Op | Repeat) -> Shape:
    if isinstance(step, Repeat):
        repeat = step  # Cython knows the type of this variable, and reads its fields directly
        return repeat.origin  # type: ignore[return-value]
    return step.shared


def _operands(step: Op | Repeat) -> tuple[Value, ...]:
    if isinstance(step, Repeat):
        repeat = step
        return repeat.operands
    return step.operands
