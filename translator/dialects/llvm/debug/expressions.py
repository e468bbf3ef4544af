"""DWARF expressions, which say how to get a variable's value from what the program holds."""

from __future__ import annotations

from collections.abc import Sequence

from translator.dialects.llvm import llvm
from translator.dialects.llvm.debug.dwarf import ENCODING, OPERATION
from translator.dialects.llvm.debug.fields import NODE_FLAGS, DINode
from translator.ir.attributes import Attribute, Parameters, Word
from translator.lowering.module import ModuleBuilder
from translator.opdef.fields import attr
from translator.opdef.kinds import ArrayOf, AttrKind, Int
from translator.opdef.records import Record
from translator.support.problems import Problem, counted

Step = tuple[str, tuple[int | Word, ...]]  # an operation and its arguments
_FRAGMENT = "DW_OP_LLVM_fragment"
_ARGUMENT = Int(None, range(-(1 << 63), 1 << 64))


def _argument_count(operation: str) -> int:
    name = operation.removeprefix("DW_OP_").removeprefix("LLVM_")
    if operation == "DW_OP_LLVM_convert" or name.startswith(("fragment", "extract_bits_", "bregx")):
        return 2
    takes_one = ("constu", "consts", "deref_size", "plus_uconst", "regx", "tag_offset", "arg")
    return int(name in takes_one or name.startswith("breg") or operation == "DW_OP_LLVM_entry_value")


class _StepKind(AttrKind[Step]):
    description = "an operation such as DW_OP_deref or DW_OP_plus_uconst(4)"

    def read(self, raw: Attribute) -> Step:
        name, given = (raw.name, raw.positional) if isinstance(raw, Parameters) else (raw, ())
        if isinstance(raw, tuple) and len(raw) == 2 and isinstance(raw[1], tuple):
            name, given = raw
        operation = OPERATION.read(name).text
        if len(given) != (count := _argument_count(operation)):
            message = f"{operation} takes {counted(count, 'argument')}, not {len(given)}"
            raise Problem(message, code="invalid-attribute")
        return operation, tuple(
            [
                ENCODING.read(each) if isinstance(each, Word) else _ARGUMENT.read(each) % (1 << 64)
                for each in given
            ]
        )

    def write(self, value: Step) -> str:
        operation, arguments = value
        return f"{operation}({', '.join(map(str, arguments))})" if arguments else operation


def _joined_fragments(steps: Sequence[Step]) -> list[Step]:
    """LLVM allows one fragment, so a part of a part becomes one: the offsets add up, and the first size stays."""
    joined: list[Step] = []
    for step in steps:
        match joined[-1:], step:
            case [(first, (int(offset), size))], (second, (int(further), _)) if first == second == _FRAGMENT:
                joined[-1] = _FRAGMENT, ((offset + further) % (1 << 64), size)
            case _:
                joined.append(step)
    return joined


def _valid_expressions(module: ModuleBuilder) -> set[DIExpression]:
    return set()


def _size_of(variable: DINode) -> int:
    """In bits, or 0 where it is unknown. A typedef or a qualifier has that of its base type."""
    type = variable.properties.get("type")
    while type and type.llvm_class == "DIDerivedType" and "sizeInBits" not in type.properties:
        type = type.properties.get("baseType")
    # LLVM trusts no size of an artificial variable.
    is_made_up = variable.properties.get("flags", 0) & NODE_FLAGS.read("Artificial")
    size: int = type.properties.get("sizeInBits", 0) if type and not is_made_up else 0
    return size


@llvm.record
class DIExpression(Record, mnemonic="llvm.di_expression"):
    operations = attr("operations", ArrayOf(_StepKind()), default=())

    @property
    def text(self) -> str:
        """LLVM's spelling, which stands in place of a node's number."""
        words = [str(word) for name, rest in _joined_fragments(self.operations) for word in (name, *rest)]
        return f"!DIExpression({', '.join(words)})"

    def check(self, module: ModuleBuilder, variable: DINode) -> None:
        """Refuse an expression that does not suit this variable. LLVM's verifier would too, but name no line."""
        if not self.operations:
            return
        if self not in (valid := module.state(_valid_expressions)):
            try:
                module.ask_llvm(f"!expressions = !{{{self.text}}}")
            except Problem:
                hint = f"{_FRAGMENT} comes last, with DW_OP_stack_value just before it or at the end"
                raise Problem(
                    "LLVM cannot use this DWARF expression", code="invalid-attribute", hint=hint
                ) from None
            valid.add(self)
        size = _size_of(variable)
        match _joined_fragments(self.operations)[-1]:
            case (name, (int(start), int(length))) if name == _FRAGMENT and size:
                if start + length > size or length == size:
                    message = (
                        f"a fragment of {length} bits at {start} is no part of a variable of {size} bits"
                    )
                    raise Problem(
                        message, code="invalid-attribute", hint="for all of it, leave the fragment out"
                    )

    def spell_parameters(self) -> str:
        return DIExpression.operations.kind.write(self.operations) if self.operations else ""
