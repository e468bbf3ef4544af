"""A small function for each variant of each rocdl op, in the generic form, made from the op's own fields."""

from typing import NamedTuple

from translator.dialects.rocdl import rocdl
from translator.dialects.rocdl.base import GLOBAL, LDS, RESOURCE, registers
from translator.dialects.rocdl.formats import MatrixFormat
from translator.dialects.rocdl.immediates import ConstantOperand
from translator.dialects.rocdl.wmma import GFX1250, Wmma
from translator.ir.types import I1, I32, I64, Type
from translator.lowering.table import Imm

DPP_CONTROLS = (0x1B, 0x101, 0x11F, 0x121, 0x130, 0x13C, 0x141, 0x142, 0x150, 0x16F)


class Sample(NamedTuple):
    mnemonic: str
    label: str
    op: str
    parameters: dict
    constants: dict
    immediates: dict
    result: Type | None

    def function(self, name):
        listed = ", ".join(f"%{key}: {type}" for key, type in self.parameters.items())
        lines = [f"%{key} = llvm.mlir.constant({value} : i32) : i32" for key, value in self.constants.items()]
        if self.result:
            lines += [f"%res = {self.op}", f"llvm.return %res : {self.result}"]
        else:
            lines += [self.op, "llvm.return"]
        head = f"llvm.func @{name}({listed}){f' -> {self.result}' if self.result else ''}"
        return head + " {\n  " + "\n  ".join(lines) + "\n}\n"


def _variants(definition):
    """Each gives types or integers to some fields, and with `None` as its key a type to all the open ones."""
    node, name = definition.node, definition.mnemonic
    if issubclass(node, Wmma):
        for chips in node.chips:
            for lanes in (32,) if chips is GFX1250 else (32, 64):
                types = dict(zip(("a", "b", "c", "res"), node.layout(chips, lanes), strict=True))
                for format in MatrixFormat if types["a"] is None else ():
                    other = MatrixFormat((format + 2) % 5)
                    a, b = registers(64 * format.bits), registers(64 * other.bits)
                    yield types | {"a": a, "b": b, "fmt_a": int(format), "fmt_b": int(other)}
                if types["a"]:
                    yield types
    elif name.startswith("mfma.scale"):
        for format in MatrixFormat:
            other = MatrixFormat((format + 2) % 5)
            a, b = registers(32 * format.bits), registers(32 * other.bits)
            yield {"a": a, "b": b, "fmt_a": int(format), "fmt_b": int(other)}
    elif name == "update.dpp":
        yield from ({None: I32, "pattern": control} for control in DPP_CONTROLS)
    elif "lds_ptr" in definition.fields and "size" in definition.fields:
        yield from ({None: GLOBAL, "size": size} for size in (1, 2, 4, 12, 16))
    elif name == "make.buffer.rsrc":
        yield {"base": GLOBAL, "num_records": I64, "res": RESOURCE}
    elif types := getattr(node, "variants", None):
        yield from ({None: type} for type in types)
    else:
        yield {None: LDS if "barrier" in name else I64 if ".dim." in name or name == "ballot" else I32}


def _sample(definition, chosen):
    def type_of(field):
        fixed = getattr(field, "actual", field.types)
        return chosen.get(field.name) or (fixed if isinstance(fixed, Type) else chosen[None])

    operands = [field for field in definition.operands if field.count == "one"]
    constants = {
        each.name: chosen.get(each.name, 0) for each in operands if isinstance(each, ConstantOperand)
    }
    parameters = {each.name: type_of(each) for each in operands if each.name not in constants}
    attrs = [field for field in definition.attrs if isinstance(field, Imm)]
    immediates = {field.name: False if field.type is I1 else chosen.get(field.name, 0) for field in attrs}
    properties = [f"{field.key} = {int(immediates[field.name])} : {field.type}" for field in attrs]
    result = next((type_of(field) for field in definition.results if field.count == "one"), None)
    op = f'"{definition.name}"({", ".join(f"%{each.name}" for each in operands)})'
    op += f" <{{{', '.join(properties)}}}>" if properties else ""
    op += f" : ({', '.join(str(parameters.get(each.name, I32)) for each in operands)}) -> {result or '()'}"
    label = " ".join([definition.mnemonic, *map(str, chosen.values())])
    return Sample(definition.mnemonic, label, op, parameters, constants, immediates, result)


def samples():
    made = [_sample(definition, chosen) for definition in rocdl.ops() for chosen in _variants(definition)]
    return list({sample.label: sample for sample in made}.values())
