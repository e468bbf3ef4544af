"""Translates a subset of Python to LLVM IR.

A value is an `int` of 64 bits, a `float`, a `Vector`, or the address of an `Array` or a `Record`. A variable keeps
the type of its first value. `//` and `%` take no negative numbers, and a shift count must be below 64. A name that
is not local is a constant or a function, and is looked up as the function is compiled.
"""

from __future__ import annotations

import ast
import inspect
import itertools
import struct
from collections.abc import Callable
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple, get_type_hints

from translator.simulator.native import primitives
from translator.simulator.native.records import Array, Record

_INTEGER_OPCODES: dict[type, str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.FloorDiv: "udiv",
    ast.Mod: "urem",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "shl",
    ast.RShift: "ashr",
}
_FLOAT_OPCODES: dict[type, str] = {ast.Add: "fadd", ast.Sub: "fsub", ast.Mult: "fmul", ast.Div: "fdiv"}
_PREDICATES: dict[type, tuple[str, str]] = {
    ast.Eq: ("icmp eq", "fcmp oeq"),
    ast.NotEq: ("icmp ne", "fcmp une"),
    ast.Lt: ("icmp slt", "fcmp olt"),
    ast.LtE: ("icmp sle", "fcmp ole"),
    ast.Gt: ("icmp sgt", "fcmp ogt"),
    ast.GtE: ("icmp sge", "fcmp oge"),
}
_BUILTINS = {
    ("min", int): "call i64 @llvm.smin.i64({}, {})",
    ("max", int): "call i64 @llvm.smax.i64({}, {})",
    ("abs", float): "call double @llvm.fabs.f64({})",
    ("float", int): "sitofp {} to double",
    ("int", float): "call i64 @llvm.fptosi.sat.i64.f64({})",
}

hints = cache(get_type_hints)


def llvm_type(type: Any) -> str:
    return "double" if type is float else "<8 x double>" if type is primitives.Vector else "i64"


class _Value(NamedTuple):
    text: str
    type: Any

    def __str__(self) -> str:
        return f"{llvm_type(self.type)} {self.text}"


@cache
def _definitions(module: ModuleType) -> dict[str, ast.FunctionDef]:
    tree = ast.parse(inspect.getsource(module))
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def module_text(entry: Callable[..., Any], linked: Callable[[Any], int | None]) -> str:
    """The IR of `entry` and of all that it calls. `linked` gives the address of a function that is compiled apart."""
    functions = [entry]

    def callee(function: Callable[..., Any]) -> str:
        if function is not entry and (address := linked(function)):
            return f"inttoptr (i64 {address} to ptr)"
        if function not in functions:
            functions.append(function)
        return f"@{function.__name__}"

    texts = []
    for function in functions:
        types = dict(hints(function))
        result = llvm_type(types.pop("return"))
        parameters = ", ".join(f"{llvm_type(type)} %{name}" for name, type in types.items())
        body = primitives.BODIES.get(function) or _Body(function, callee).text
        attributes = "naked noinline" if function is primitives.switch_fiber else "nounwind"
        linkage = "" if function is entry else "internal"
        texts.append(
            f"define {linkage} {result} @{function.__name__}({parameters}) {attributes} {{\n{body}\n}}"
        )
    return "\n".join(texts)


class _Body:
    def __init__(self, function: Callable[..., Any], callee: Callable[[Any], str]) -> None:
        self._function, self._callee = function, callee
        self._lines: list[str] = []
        self._numbers = itertools.count()
        self._variables: dict[str, Any] = {}
        self._loops: list[tuple[str, str]] = []  # where `continue` and `break` go
        for name, type in hints(function).items():
            if name != "return":
                self._assign(ast.Name(name), _Value(f"%{name}", type))
        module = inspect.getmodule(function)
        assert module is not None
        self._block(_definitions(module)[function.__name__].body)
        slots = [f"%{name}.slot = alloca {llvm_type(type)}" for name, type in self._variables.items()]
        end = "ret i64 0" if hints(function)["return"] is None.__class__ else "unreachable"
        self.text = "\n".join([*slots, *self._lines, end])

    def _refuse(self, node: ast.AST) -> TypeError:
        return TypeError(f"{self._function.__name__}: the compiled subset lacks `{ast.unparse(node)}`")

    def _emit(self, text: str, type: Any = int) -> _Value:
        name = f"%t.{next(self._numbers)}"
        self._lines.append(f"{name} = {text}")
        return _Value(name, type)

    def _labels(self, count: int) -> list[str]:
        return [f"b.{next(self._numbers)}" for _ in range(count)]

    def _jump(self, target: str, start: str) -> None:
        self._lines += [f"br label %{target}", f"{start}:"]

    def _place(self, node: ast.expr) -> tuple[str, str, Any]:
        """The pointer to a variable, field or element, its type in memory, and the type of its value."""
        if isinstance(node, ast.Name):
            return f"%{node.id}.slot", llvm_type(self._variables[node.id]), self._variables[node.id]
        assert isinstance(node, ast.Attribute | ast.Subscript)
        owner = self._value(node.value)
        if isinstance(node, ast.Attribute):
            type = hints(owner.type)[node.attr]
            index = f"i64 {owner.type.indices[node.attr]}"
            stored = llvm_type(type)
        else:
            stored, index = owner.type.llvm, str(self._value(node.slice))
            type = float if stored == "double" else int
        base = self._emit(f"inttoptr {owner} to ptr").text
        return self._emit(f"getelementptr {stored}, ptr {base}, {index}").text, stored, type

    def _assign(self, target: ast.expr, value: _Value) -> None:
        if isinstance(target, ast.Name):
            self._variables.setdefault(target.id, value.type)
        pointer, stored, _ = self._place(target)
        text = self._emit(f"trunc {value} to {stored}").text if stored in ("i8", "i32") else value.text
        self._lines.append(f"store {stored} {text}, ptr {pointer}")

    def _global(self, node: ast.expr) -> Any:
        """The object that a dotted name stands for, or None if it starts with a variable."""
        if isinstance(node, ast.Attribute):
            owner = self._global(node.value)
            return None if owner is None else getattr(owner, node.attr)
        if isinstance(node, ast.Name) and node.id not in self._variables:
            return self._function.__globals__[node.id]
        return None

    def _value(self, node: ast.expr) -> _Value:
        constant = node.value if isinstance(node, ast.Constant) else self._global(node)
        if isinstance(constant, int):
            return _Value(str(int(constant)), int)
        if isinstance(constant, float):
            return _Value(f"0x{struct.pack('>d', constant).hex()}", float)
        match node:
            case ast.Attribute(owner, "address"):
                value = self._value(owner)
                assert issubclass(value.type, Array | Record)
                return _Value(value.text, int)
            case ast.Name() | ast.Attribute() | ast.Subscript():
                pointer, stored, type = self._place(node)
                value = self._emit(f"load {stored}, ptr {pointer}", type)
                return self._emit(f"zext {stored} {value.text} to i64") if stored in ("i8", "i32") else value
            case ast.UnaryOp(ast.USub(), operand):
                value = self._value(operand)
                return self._emit(f"fneg {value}" if value.type is float else f"mul {value}, -1", value.type)
            case ast.UnaryOp(ast.Invert(), operand):
                return self._emit(f"xor {self._value(operand)}, -1")
            case ast.BinOp(left, operator, right):
                first, second = self._value(left), self._value(right)
                opcodes = _FLOAT_OPCODES if first.type is float else _INTEGER_OPCODES
                return self._emit(f"{opcodes[operator.__class__]} {first}, {second.text}", first.type)
            case ast.IfExp(test, if_true, if_false):
                result = ast.Name(f"choice.{next(self._numbers)}")
                self._block([ast.If(test, [ast.Assign([result], if_true)], [ast.Assign([result], if_false)])])
                return self._value(result)
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
                return self._value(ast.IfExp(node, ast.Constant(1), ast.Constant(0)))
            case ast.Call():
                return self._call(node)
        raise self._refuse(node)

    def _call(self, node: ast.Call) -> _Value:
        arguments = [self._value(argument) for argument in node.args]
        if isinstance(node.func, ast.Name) and (text := _BUILTINS.get((node.func.id, arguments[0].type))):
            return self._emit(text.format(*arguments), float if node.func.id in ("abs", "float") else int)
        function = self._global(node.func)
        *parameters, result = hints(function).values()
        if list(map(llvm_type, parameters)) != [llvm_type(argument.type) for argument in arguments]:
            raise self._refuse(node)
        listed = ", ".join(map(str, arguments))
        return self._emit(f"call {llvm_type(result)} {self._callee(function)}({listed})", result)

    def _branch(self, node: ast.expr, if_true: str, if_false: str) -> None:
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self._branch(operand, if_false, if_true)
            case ast.BoolOp(operator, [*others, last]):
                for other, label in zip(others, self._labels(len(others)), strict=True):
                    self._branch(
                        other, *((label, if_false) if isinstance(operator, ast.And) else (if_true, label))
                    )
                    self._lines.append(f"{label}:")
                return self._branch(last, if_true, if_false)
            case ast.Compare(left, [operator], [right]):
                first, second = self._value(left), self._value(right)
                test = self._emit(
                    f"{_PREDICATES[operator.__class__][first.type is float]} {first}, {second.text}"
                )
            case ast.Compare(left, [low, high], [middle, right]):
                both: list[ast.expr] = [
                    ast.Compare(left, [low], [middle]),
                    ast.Compare(middle, [high], [right]),
                ]
                return self._branch(ast.BoolOp(ast.And(), both), if_true, if_false)
            case _:
                test = self._emit(f"icmp ne {self._value(node)}, 0")
        self._lines.append(f"br i1 {test.text}, label %{if_true}, label %{if_false}")

    def _loop(self, test: ast.expr, body: list[ast.stmt], step: list[ast.stmt]) -> None:
        head, inside, latch, after = self._labels(4)
        self._jump(head, head)
        self._branch(test, inside, after)
        self._lines.append(f"{inside}:")
        self._loops.append((latch, after))
        self._block(body)
        self._loops.pop()
        self._jump(latch, latch)
        self._block(step)
        self._jump(head, after)

    def _block(self, nodes: list[ast.stmt]) -> None:
        for node in nodes:
            match node:
                case ast.Expr(ast.Constant()):
                    pass  # a docstring
                case ast.Expr(ast.Call() as call):
                    self._call(call)
                case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                    for target, result in zip(targets, list(map(self._value, values)), strict=True):
                        self._assign(target, result)
                case ast.Assign([target], value):
                    self._assign(target, self._value(value))
                case ast.AugAssign(target, operator, value):
                    self._assign(target, self._value(ast.BinOp(target, operator, value)))
                case ast.Return(returned):
                    self._lines += [
                        f"ret {self._value(returned or ast.Constant(0))}",
                        f"{self._labels(1)[0]}:",
                    ]
                case ast.Continue() | ast.Break():
                    self._jump(self._loops[-1][isinstance(node, ast.Break)], *self._labels(1))
                case ast.If(test, if_true, if_false):
                    first, second, after = self._labels(3)
                    self._branch(test, first, second)
                    self._lines.append(f"{first}:")
                    self._block(if_true)
                    self._jump(after, second)
                    self._block(if_false)
                    self._jump(after, after)
                case ast.While(test, body, []):
                    self._loop(test, body, [])
                case ast.For(ast.Name() as counter, ast.Call(ast.Name("range"), bounds), body, []):
                    start, stop, *step = bounds if bounds[1:] else [ast.Constant(0), *bounds]
                    end = ast.Name(f"end.{next(self._numbers)}")
                    self._block([ast.Assign([end], stop), ast.Assign([counter], start)])
                    advance = ast.AugAssign(counter, ast.Add(), step[0] if step else ast.Constant(1))
                    self._loop(ast.Compare(counter, [ast.Lt()], [end]), body, [advance])
                case _:
                    raise self._refuse(node)
