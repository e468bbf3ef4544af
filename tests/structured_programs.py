"""Seeded random functions of loops, branches, arithmetic, vectors and memrefs. None has undefined behaviour."""

import itertools
import random
from contextlib import contextmanager

import numpy as np

INTEGERS, FLOATS = ("i8", "i32", "i64", "index"), ("f32", "f64")
VECTORS = {"vector<4xi32>": "i32", "vector<4xf32>": "f32"}
TYPES = (*INTEGERS, *FLOATS, *VECTORS)
SIDE = 8
BUFFERS = {
    "%words": ("memref<?x?xi32>", "i32"),
    "%floats": (f"memref<{SIDE}x{SIDE}xf32>", "f32"),
    "%reversed": ("memref<?x?xi64, strided<[?, ?], offset: ?>>", "i64"),
}
_WRAPPING = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
_DIVIDING = ["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"]
_INDEX_OPS = ["add", "sub", "mul", "and", "or", "xor", "maxs", "minu"]
_FLOAT_OPS = ["addf", "subf", "mulf", "divf", "maximumf", "minimumf"]
_PREDICATES = {
    "cmpi": ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"],
    "cmpf": ["oeq", "ogt", "ole", "one", "ord", "ueq", "ult", "une", "uno"],
}


def arguments(seed):
    """Arrays for `BUFFERS`."""
    numbers = np.random.default_rng(seed)
    words = numbers.integers(-1000, 1000, (SIDE, SIDE), dtype=np.int32)
    floats = numbers.standard_normal((SIDE, SIDE), dtype=np.float32)
    return words, floats, numbers.integers(-(2**62), 2**62, (SIDE, 2 * SIDE))[:, ::2].T


def program(name, seed, statements=40):
    return _Writer(seed).function(name, statements)


class _Writer:
    def __init__(self, seed):
        self.random, self.lines, self.numbers, self.depth = random.Random(seed), [], itertools.count(), 0
        self.pick, self.values, self.buffers = self.random.choice, [], dict(BUFFERS)

    def function(self, name, statements):
        for _ in range(8):
            self.load()
        self.statements(statements)
        for value, type in self.values[:]:
            self.fold_into_memory(value, type)
        parameters = ", ".join(f"{buffer}: {type}" for buffer, (type, _) in BUFFERS.items())
        return "\n".join([f"func.func @{name}({parameters}) {{", *self.lines, "func.return", "}", ""])

    def name(self):
        return f"%v{next(self.numbers)}"

    def op(self, text, type=None):
        """With a `type`, later ops may use the result."""
        self.lines.append(f"{(name := self.name())} = {text}")
        self.values += [(name, type)] if type else []
        return name

    def constant(self, number, type):
        text = str(float(number) if VECTORS.get(type, type) in FLOATS else number)
        return self.op(f"arith.constant {f'dense<{text}>' if type in VECTORS else text} : {type}")

    def value(self, type):
        known = [name for name, each in self.values if each == type][-6:]
        return self.pick(known) if known else self.constant(self.random.randrange(-99, 99), type)

    def below(self, bound, type="index"):
        return self.op(f"arith.remui {self.value(type)}, {self.constant(bound, type)} : {type}")

    def condition(self):
        type = self.pick((*INTEGERS, *FLOATS))
        op = "cmpf" if type in FLOATS else "cmpi"
        return self.op(
            f"arith.{op} {self.pick(_PREDICATES[op])}, {self.value(type)}, {self.value(type)} : {type}"
        )

    def statements(self, count):
        plain = [self.integer, self.integer, self.float, self.cast, self.select, self.affine, self.vector]
        memory = [self.load, self.store, self.view, self.vector_memory]
        nested = [self.counted_loop, self.choice, self.conditional_loop, self.switch, self.blocks]
        for _ in range(count):
            self.pick(plain + memory + nested * (self.depth < 3))()

    def fold_into_memory(self, value, type):
        if type in VECTORS:
            value, type = (
                self.op(f"vector.extract {value}[{self.pick(range(4))}] : {VECTORS[type]} from {type}"),
                VECTORS[type],
            )
        if type in FLOATS:  # the bits of a NaN are not defined
            is_nan = self.op(f"math.isnan {value} : {type}")
            number = self.op(f"arith.select {is_nan}, {self.constant(0, type)}, {value} : {type}")
            value, type = self.op(f"arith.bitcast {number} : {type} to i{type[1:]}"), f"i{type[1:]}"
        if type != "i64":
            value = self.op(f"arith.{'index_cast' if type == 'index' else 'extsi'} {value} : {type} to i64")
        place = ", ".join(self.constant(self.random.randrange(SIDE), "index") for _ in range(2))
        self.op(
            f"memref.atomic_rmw addi {value}, %reversed[{place}] : (i64, {BUFFERS['%reversed'][0]}) -> i64"
        )

    # Arithmetic

    def integer(self):
        type = self.pick((*INTEGERS, "vector<4xi32>"))
        lhs, rhs, kind = self.value(type), self.value(type), self.random.randrange(5)
        if kind == 0:  # a divisor of 2 to 64, of either sign, neither overflows nor divides by zero
            rhs = self.op(f"arith.addi {self.below(63, type)}, {self.constant(2, type)} : {type}")
            rhs = self.op(f"arith.muli {rhs}, {self.constant(self.pick((1, -1)), type)} : {type}")
            self.op(f"arith.{self.pick(_DIVIDING)} {lhs}, {rhs} : {type}", type)
        elif kind == 1:
            self.op(
                f"arith.{self.pick(('shli', 'shrsi', 'shrui'))} {lhs}, {self.below(8, type)} : {type}", type
            )
        elif kind == 2 and type == "index":
            self.op(f"index.{self.pick(_INDEX_OPS)} {lhs}, {rhs}", type)
        elif kind == 2:
            self.op(f"math.{self.pick(('absi', 'ctlz', 'cttz', 'ctpop'))} {lhs} : {type}", type)
        else:
            self.op(f"arith.{self.pick(_WRAPPING)} {lhs}, {rhs} : {type}", type)

    def float(self):
        type = self.pick((*FLOATS, "vector<4xf32>"))
        if self.random.random() < 0.3:
            self.op(
                f"{self.pick(('math.absf', 'math.sqrt', 'math.rsqrt', 'arith.negf'))} {self.value(type)} : {type}",
                type,
            )
        else:
            self.op(f"arith.{self.pick(_FLOAT_OPS)} {self.value(type)}, {self.value(type)} : {type}", type)

    def cast(self):
        op, source, result = self.pick(
            [
                *[(op, "i8", result) for op in ("extsi", "extui") for result in ("i32", "i64")],
                *[
                    (op, *sides)
                    for op in ("index_cast", "index_castui")
                    for sides in (("i32", "index"), ("index", "i8"))
                ],
                *[(op, "i32", result) for op in ("sitofp", "uitofp") for result in FLOATS],
                *[
                    ("trunci", "i64", "i32"),
                    ("extf", "f32", "f64"),
                    ("truncf", "f64", "f32"),
                    ("index_cast", "i64", "index"),
                ],
            ]
        )
        self.op(f"arith.{op} {self.value(source)} : {source} to {result}", result)

    def select(self):
        type = self.pick(TYPES)
        self.op(f"arith.select {self.condition()}, {self.value(type)}, {self.value(type)} : {type}", type)

    def affine(self):
        def expression(depth):
            if not depth:
                return self.pick(("d0", "d1", "s0", str(self.random.randrange(-9, 9))))
            operator = self.pick(("+", "-", "*", "floordiv", "ceildiv", "mod"))
            rhs = expression(depth - 1) if operator in "+-" else self.random.randrange(1, 9)
            return f"({expression(depth - 1)} {operator} {rhs})"

        op = self.pick(("apply", "min", "max"))
        results = ", ".join(expression(3) for _ in range(1 if op == "apply" else 3))
        small = [self.op(f"arith.index_cast {self.value('i8')} : i8 to index") for _ in range(2)]
        symbol = self.constant(self.random.randrange(-9, 9), "index")
        self.op(f"affine.{op} affine_map<(d0, d1)[s0] -> ({results})>({', '.join(small)})[{symbol}]", "index")

    def vector(self):
        type, element = self.pick(list(VECTORS.items()))
        vector, other, scalar = self.value(type), self.value(type), self.value(element)
        kind = self.pick(("add", "mul", "maximumf") if element == "f32" else ("add", "xor", "minsi", "maxui"))
        half, mask = f"vector<2x{element}>", self.random.choices(range(8), k=4)
        part = self.op(
            f"vector.extract_strided_slice {other} {{offsets = [1], sizes = [2], strides = [1]}} : {type} to {half}"
        )
        self.op(
            *self.pick(
                [
                    (f"vector.broadcast {scalar} : {element} to {type}", type),
                    (f"vector.extract {vector}[{self.below(4)}] : {element} from {type}", element),
                    (f"vector.insert {scalar}, {vector}[{self.below(4)}] : {element} into {type}", type),
                    (f"vector.shuffle {vector}, {other} {mask} : {type}, {type}", type),
                    (f"vector.shuffle {part}, {vector} {[lane % 6 for lane in mask]} : {half}, {type}", type),
                    (f"vector.reduction <{kind}>, {vector}, {scalar} : {type} into {element}", element),
                    (
                        f"vector.insert_strided_slice {part}, {vector} {{offsets = [2], strides = [1]}}"
                        f" : {half} into {type}",
                        type,
                    ),
                ]
            )
        )

    # Memory

    def element(self):
        buffer, (type, element) = self.pick(list(self.buffers.items()))
        sizes = [
            self.op(f"memref.dim {buffer}, {self.constant(place, 'index')} : {type}") for place in range(2)
        ]
        indices = [self.op(f"arith.remui {self.value('index')}, {size} : index") for size in sizes]
        return f"{buffer}[{', '.join(indices)}] : {type}", element

    def load(self):
        place, element = self.element()
        self.op(f"memref.load {place}", element)
        if element == "i64":
            self.op(f"arith.index_cast {self.values[-1][0]} : i64 to index", "index")

    def store(self):
        place, element = self.element()
        self.lines.append(f"memref.store {self.value(element)}, {place}")

    def view(self):
        buffer, (type, element) = self.pick(list(BUFFERS.items()))
        starts, rows, step = (
            [self.below(3) for _ in range(2)],
            self.pick((1, 2, 3)),
            self.constant(2, "index"),
        )
        columns = self.op(f"arith.addi {self.below(3)}, {self.constant(1, 'index')} : index")
        result = f"memref<{rows}x?x{element}, strided<[?, ?], offset: ?>>"
        lists = f"[{', '.join(starts)}] [{rows}, {columns}] [{step}, {step}]"
        self.buffers[self.op(f"memref.subview {buffer}{lists} : {type} to {result}")] = result, element

    def vector_memory(self):
        buffer, (memory, element) = self.pick(list(BUFFERS.items())[:2])
        type, place = f"vector<4x{element}>", f"{buffer}[{self.below(SIDE)}, {self.below(SIDE - 3)}]"
        mask, vector = self.op(f"vector.create_mask {self.below(6)} : vector<4xi1>"), self.value(type)
        self.op(f"vector.load {place} : {memory}, {type}", type)
        self.op(
            f"vector.maskedload {place}, {mask}, {vector} : {memory}, vector<4xi1>, {type} into {type}", type
        )
        self.lines.append(f"vector.maskedstore {place}, {mask}, {vector} : {memory}, vector<4xi1>, {type}")

    # Control flow

    @contextmanager
    def region(self, opening, arguments=()):
        values, buffers = self.values[:], dict(self.buffers)
        self.lines.append(opening)
        self.values, self.depth = [*values, *arguments], self.depth + 1
        self.statements(self.random.randrange(5))
        yield
        self.values, self.buffers, self.depth = values, buffers, self.depth - 1

    def give(self, types, terminator="scf.yield", end="}"):
        values = ", ".join([self.value(type) for type in types])
        self.lines += [f"{terminator} {values} : {', '.join(types)}", end]

    @contextmanager
    def results(self):
        """Some types, and the start of an op that gives them."""
        results = [(self.name(), self.pick(TYPES)) for _ in range(self.pick((1, 2, 3)))]
        yield [type for _, type in results], f"{', '.join(name for name, _ in results)} ="
        self.values += results

    def counted_loop(self):
        with self.results() as (types, start):
            type, counter, carried = (
                self.pick(("index", "i32")),
                self.name(),
                [(self.name(), each) for each in types],
            )
            bounds = f"{self.below(3, type)} to {self.below(7, type)} step {self.constant(self.pick((1, 2)), type)}"
            first = ", ".join([f"{name} = {self.value(each)}" for name, each in carried])
            head = (
                f"{start} scf.for {counter} = {bounds} iter_args({first}) -> ({', '.join(types)}) : {type} {{"
            )
            with self.region(head, [(counter, type), *carried]):
                self.give(types)

    def conditional_loop(self):
        type, left, carried, result = self.pick(TYPES), self.name(), self.name(), self.name()
        first = f"({left} = {self.below(5)}, {carried} = {self.value(type)})"
        with self.region(
            f"{self.name()}, {result} = scf.while {first} : (index, {type}) -> (index, {type}) {{",
            [(carried, type)],
        ):
            more = self.op(f"index.cmp ne({left}, {self.op('index.constant 0')})")
            self.lines.append(f"scf.condition({more}) {left}, {self.value(type)} : index, {type}")
        with self.region(f"}} do {{\n^body({left}: index, {carried}: {type}):", [(carried, type)]):
            fewer = self.op(f"index.sub {left}, {self.op('index.constant 1')}")
            self.lines += [f"scf.yield {fewer}, {self.value(type)} : index, {type}", "}"]
        self.values.append((result, type))

    def choice(self):
        with self.results() as (types, start):
            for opening in (f"{start} scf.if {self.condition()} -> ({', '.join(types)}) {{", "else {"):
                with self.region(opening):
                    self.give(types)

    def switch(self):
        with self.results() as (types, start):
            self.lines.append(f"{start} scf.index_switch {self.below(4)} -> {', '.join(types)}")
            for opening in ("case 2 {", "case 0 {", "default {"):
                with self.region(opening):
                    self.give(types)

    def blocks(self):
        with (
            self.results() as (types, start),
            self.region(f"{start} scf.execute_region -> ({', '.join(types)}) {{"),
        ):
            type, argument = self.pick(TYPES), self.name()
            one, other = (f"^join({self.value(type)} : {type})" for _ in range(2))
            self.lines.append(
                f"cf.switch {self.below(3, 'i32')} : i32, [default: {one}, 1: ^side, 2: {other}]"
            )
            with self.region(f"^join({argument}: {type}):", [(argument, type)]):
                self.give(types, end="")
            with self.region("^side:"):
                self.lines += [
                    f"cf.cond_br {self.condition()}, ^join({self.value(type)} : {type}), {one}",
                    "}",
                ]
