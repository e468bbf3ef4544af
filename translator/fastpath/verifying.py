"""The checks that every op needs, even if its shape has been verified."""

from translator.ir.operation import Op, Repeat, Value


def check_dominance(steps: list[Op | Repeat], start: int, visible: set[Value], defined: list[Value]) -> int:
    """Add the results of the steps from `start` on to `visible` and `defined`.

    Stop at the first step that has regions or an operand that is not visible, and return its index.
    """
    for index in range(start, len(steps)):
        step = steps[index]
        for operand in step.operands:
            if operand not in visible:
                return index
        if type(step) is Repeat:  # it is its own result; if it has none, no op looks for it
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
    return [step for step in steps if not step.shared.is_plain]
