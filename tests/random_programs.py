"""Seeded random modules that are valid in the llvm dialect, and rich in constants for folding to work on."""

import random

from translator.ir.floats import FORMATS

INTEGERS = ["i1", "i8", "i16", "i32", "i32", "i64", "i64", "i128", "i7", "i24"]
FLOATS = ["f16", "bf16", "f32", "f32", "f64", "f80", "f128"]
POINTERS = ["!llvm.ptr", "!llvm.ptr", "!llvm.ptr<3>"]
AGGREGATES = {
    "!llvm.struct<(i8, i64, f32)>": ["i8", "i64", "f32"],
    "!llvm.struct<packed (i8, i32)>": ["i8", "i32"],
    "!llvm.array<2 x i32>": ["i32"] * 2,
    "!llvm.struct<(ptr, array<2 x i32>, vector<2xf16>)>": [
        "!llvm.ptr",
        "!llvm.array<2 x i32>",
        "vector<2xf16>",
    ],
    "!llvm.array<2 x struct<(i8, i64, f32)>>": ["!llvm.struct<(i8, i64, f32)>"] * 2,
}
SYMBOLS = """
llvm.mlir.global external @table(dense<3> : tensor<16xi32>) : !llvm.array<16 x i32>
llvm.mlir.global internal @word(7 : i64) : i64
llvm.mlir.global external @elsewhere() {alignment = 64 : i64} : !llvm.struct<(i8, i64, f32)>
llvm.mlir.global extern_weak @maybe() : i32
llvm.mlir.global private unnamed_addr constant @text("text")
llvm.mlir.global external @scratch() {addr_space = 3 : i32, alignment = 16 : i64} : !llvm.array<0 x i8>
llvm.mlir.global internal @tile() {addr_space = 3 : i32} : !llvm.array<64 x f32>
llvm.mlir.alias external @other : i64 {
  %0 = llvm.mlir.addressof @word : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @callee()
"""
ADDRESSES = {
    "!llvm.ptr": ["table", "table", "word", "elsewhere", "maybe", "text", "other", "callee"],
    "!llvm.ptr<3>": ["scratch", "tile"],
}
INTEGER_OPS = "add sub mul shl udiv sdiv lshr ashr urem srem and and or xor"
FLOAT_PREDICATES = "_false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno _true"


def lanes_and_scalar(type):
    if not type.startswith("vector<"):
        return 0, type
    lanes, _, scalar = type[7:-1].partition("x")
    return int(lanes), scalar


def shaped(lanes, scalar):
    return f"vector<{lanes}x{scalar}>" if lanes else scalar


def width(scalar):
    return FORMATS[scalar].width if scalar in FORMATS else int(scalar[1:])


class Function:
    """Every result is stored, so that the value of one that folds shows in the output."""

    def __init__(self, seed, name, size):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.lines, self.values, self.count = [], {"i32": ["%n"], "f32": ["%x"], "!llvm.ptr": ["%out"]}, 0
        # A few types at a time, so that results meet again.
        self.lanes = [0, 0, 0, self.pick([1, 2, 2, 4])]
        self.integers = [self.pick(INTEGERS), self.pick(["i32", "i64"])]
        self.floats = self.random.sample(FLOATS, 2)
        self.steps = self.random.sample(self.STEPS, 5)
        for _ in range(size):
            if self.chance(0.05):
                self.pick([self.branch, self.loop])()
            else:
                self.step()
        body = "\n".join([*self.lines, "  llvm.return"])
        self.text = f"llvm.func @{name}(%out: !llvm.ptr, %n: i32, %x: f32) {{\n{body}\n}}\n"

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self, sigil):
        self.count += 1
        return f"{sigil}{self.count}"

    def emit(self, type, text):
        name = self.fresh("%v")
        self.lines.append(f"  {name} = llvm.{text}")
        self.values.setdefault(type, []).append(name)
        return name

    def step(self):
        type, text = getattr(self, self.pick(self.steps))()
        self.lines.append(f"  llvm.store {self.emit(type, text)}, %out : {type}, !llvm.ptr")

    def type_of(self, scalars):
        return shaped(self.pick(self.lanes), self.pick(scalars))

    def any_type(self):
        return self.pick([self.type_of(self.integers + self.floats + POINTERS), self.pick(list(AGGREGATES))])

    # Constants

    def number(self, scalar):
        bits = width(scalar)
        if scalar in FORMATS:
            format = FORMATS[scalar]
            payload = self.random.getrandbits(format.fraction)
            near_one = format.encode(2.0 ** self.random.randint(-12, 14)) | payload
            special = [0, payload, format.infinity(), format.infinity() | payload, format.infinity() - 1]
            plain = [format.encode(value) for value in (1.0, 0.5, 3.0, 127.0, 128.0, 255.5)]
            magnitude = self.pick(
                [near_one, self.pick(plain), self.pick(special[:4] if bits == 80 else special)]
            )
            return f"0x{magnitude | format.sign_bit * self.chance(0.4):X}"
        if bits == 1:
            return self.pick(["true", "false"])
        top = 1 << bits - 1
        small = self.random.randint(-9, 17)
        return str(
            self.pick([0, 1, -1, -top, top - 1, bits, small, small, -16, self.random.randrange(-top, top)])
        )

    def constant(self, type):
        lanes, scalar = lanes_and_scalar(type)
        if type in AGGREGATES or self.chance(0.2) or (lanes and scalar in POINTERS):
            return self.emit(type, f"mlir.{self.pick(['undef', 'poison', 'zero'])} : {type}")
        if type in POINTERS:
            return self.emit(type, f"mlir.addressof @{self.pick(ADDRESSES[type])} : {type}")
        if not lanes:
            return self.emit(
                type, f"mlir.constant({self.number(type)}{f' : {type}' * (type != 'i1')}) : {type}"
            )
        listed = f"[{', '.join(self.number(scalar) for _ in range(lanes))}]"
        elements = self.pick([listed, listed, self.number(scalar)])
        return self.emit(type, f"mlir.constant(dense<{elements}> : {type}) : {type}")

    def value(self, type):
        known = self.values.get(type)
        return self.pick(known[-3:]) if known and self.chance(0.6) else self.constant(type)

    def index(self, bound):
        number = self.random.randint(0, bound)
        return (
            self.value("i32") if self.chance(0.1) else self.emit("", f"mlir.constant({number} : i32) : i32")
        )

    # Steps: each gives a result's type and its op

    STEPS = (
        *("integer", "integer", "float", "negate", "compare", "select", "convert", "reinterpret"),
        *("pointer_cast", "pointer_cast", "address", "lane", "shuffle", "member", "memory"),
    )

    def integer(self):
        type, op = self.type_of(self.integers), self.pick(INTEGER_OPS.split())
        before = after = ""
        if self.chance(0.2):
            before = "exact" if op in ("udiv", "sdiv", "lshr", "ashr") else "disjoint" * (op == "or")
            wraps = op in ("add", "sub", "mul", "shl")
            after = f"overflow<{self.pick(['nsw', 'nuw', 'nsw, nuw'])}>" * wraps
        return type, f"{op} {before} {self.value(type)}, {self.value(type)} {after} : {type}"

    def fast_math(self):
        return f"{{fastmathFlags = #llvm.fastmath<{self.pick(['fast', 'nnan, nsz'])}>}}" * self.chance(0.2)

    def float(self):
        type, op = self.type_of(self.floats), self.pick(["fadd", "fsub", "fmul", "fdiv", "frem"])
        return type, f"{op} {self.value(type)}, {self.value(type)} {self.fast_math()} : {type}"

    def negate(self):
        type = self.type_of(self.floats)
        return type, f"{self.pick(['fneg', 'fneg', 'freeze'])} {self.value(type)} : {type}"

    def compare(self):
        type = self.type_of(self.integers + self.floats + POINTERS)
        lanes, scalar = lanes_and_scalar(type)
        if scalar in FORMATS:
            op = f'fcmp "{self.pick(FLOAT_PREDICATES.split())}"'
        else:
            op = f'icmp "{self.pick(["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"])}"'
        return shaped(lanes, "i1"), f"{op} {self.value(type)}, {self.value(type)} : {type}"

    def select(self):
        type = self.any_type()
        condition = shaped(self.pick([0, lanes_and_scalar(type)[0]]), "i1")
        operands = f"{self.value(condition)}, {self.value(type)}, {self.value(type)}"
        return type, f"select {operands} : {condition}, {type}"

    def cast(self, op, source, target):
        return target, f"{op} {self.value(source)} : {source} to {target}"

    def convert(self):
        lanes, (source, target) = self.pick(self.lanes), self.random.sample(self.integers + self.floats, 2)
        if (source in FORMATS) != (target in FORMATS):
            op = self.pick(["fptosi", "fptoui"] if source in FORMATS else ["sitofp", "uitofp"])
        elif width(source) == width(target):
            op = "bitcast"
        elif source in FORMATS:
            op = "fpext" if width(target) > width(source) else "fptrunc"
        else:
            op = self.pick(["zext", "sext"]) if width(target) > width(source) else "trunc"
        return self.cast(op, shaped(lanes, source), shaped(lanes, target))

    def reinterpret(self):
        source = self.type_of([each for each in self.integers + self.floats if each != "f80"])
        lanes, scalar = lanes_and_scalar(source)
        bits = width(scalar) * (lanes or 1)
        targets = [f"i{bits}", *(each for each in FLOATS if width(each) == bits)]
        targets += [
            shaped(bits // width(each), each)
            for each in ("i8", "i16", "i32", "i64", "f16", "f32")
            # The reference crashes where neither lane is a multiple of the other.
            if bits % width(each) == 0 and not (width(scalar) % width(each) and width(each) % width(scalar))
        ]
        return self.cast("bitcast", source, self.pick(targets))

    def pointer_cast(self):
        lanes = self.pick(self.lanes)
        pointer, number = shaped(lanes, self.pick(POINTERS)), shaped(lanes, self.pick(self.integers))
        generic, shared = self.random.sample([shaped(lanes, each) for each in ADDRESSES], 2)
        # For a vector, the reference puts off folding `ptrtoint (inttoptr x)` until some later op.
        to_integer = ("ptrtoint", self.pick(POINTERS), self.pick(self.integers))
        casts = [to_integer, to_integer, ("inttoptr", number, pointer), ("addrspacecast", generic, shared)]
        return self.cast(*self.pick(casts))

    def address(self):
        pointer, element = self.pick(POINTERS), self.any_type()
        index_type = self.pick(self.integers)
        indices, part = [self.pick([self.value(index_type), str(self.random.randint(-2, 5))])], element
        while part in AGGREGATES and self.chance(0.7):
            position = self.random.randrange(len(AGGREGATES[part]))
            indices.append(str(position))
            part = AGGREGATES[part][position]
        types = ", ".join([pointer, *[index_type] * indices[0].startswith("%")])
        flags = self.pick(["", "", "inbounds", "nusw", "nuw", "inbounds|nuw"])
        operands = f"{self.value(pointer)}[{', '.join(indices)}]"
        return pointer, f"getelementptr {flags} {operands} : ({types}) -> {pointer}, {element}"

    def lane(self):
        lanes, scalar = self.lanes[-1], self.pick(self.integers + self.floats + POINTERS[:1])
        type = shaped(lanes, scalar)
        place = f"{self.value(type)}[{self.index(lanes - self.chance(0.9))} : i32] : {type}"
        if self.chance(0.4):
            return scalar, f"extractelement {place}"
        return type, f"insertelement {self.value(scalar)}, {place}"

    def shuffle(self):
        lanes, scalar = self.lanes[-1], self.pick(self.integers + self.floats)
        type, last = shaped(lanes, scalar), self.pick([0, 2 * lanes - 1, 2 * lanes - 1])
        mask = [self.random.randint(-1, last) for _ in range(self.pick([lanes, lanes, 3]))]
        return shaped(
            len(mask), scalar
        ), f"shufflevector {self.value(type)}, {self.value(type)} {mask} : {type}"

    def member(self):
        type = part = self.pick(list(AGGREGATES))
        position = []
        while part in AGGREGATES and (not position or self.chance(0.6)):
            position.append(self.random.randrange(len(AGGREGATES[part])))
            part = AGGREGATES[part][position[-1]]
        if self.chance(0.3):
            return part, f"extractvalue {self.value(type)}{position} : {type}"
        return type, f"insertvalue {self.value(part)}, {self.value(type)}{position} : {type}"

    def memory(self):
        type, pointer = self.any_type(), self.pick(POINTERS)
        if self.chance(0.3):
            return "!llvm.ptr", f"alloca {self.index(4)} x {type} : (i32) -> !llvm.ptr"
        volatile, aligned = "volatile" * self.chance(0.2), "{alignment = 2 : i64}" * self.chance(0.3)
        return type, f"load {volatile} {self.value(pointer)} {aligned} : {pointer} -> {type}"

    # Control flow

    def start_block(self, label, type):
        argument = self.fresh("%v")
        self.lines.append(f"{label}({argument}: {type}):")
        self.values.setdefault(type, []).append(argument)

    def branch(self):
        """A block that may be skipped, whose values are out of sight after it."""
        type, side, join = self.any_type(), self.fresh("^b"), self.fresh("^b")
        edges = [f"{target}({self.value(type)} : {type})" for target in (self.pick([side, side, join]), join)]
        self.lines.append(f"  llvm.cond_br {self.value('i1')}, {', '.join(edges)}")
        if edges[0].startswith(f"{side}("):  # else both edges lead to one block
            visible = {key: list(names) for key, names in self.values.items()}
            self.start_block(side, type)
            self.step()
            self.lines.append(f"  llvm.br {join}({self.value(type)} : {type})")
            self.values = visible
        self.start_block(join, type)

    def loop(self):
        type, head, done = self.any_type(), self.fresh("^b"), self.fresh("^b")
        self.lines.append(f"  llvm.br {head}({self.value(type)} : {type})")
        self.start_block(head, type)
        self.step()
        edges = [f"{target}({self.value(type)} : {type})" for target in (head, done)]
        self.lines.append(f"  llvm.cond_br {self.value('i1')}, {', '.join(edges)}")
        self.start_block(done, type)


def functions(seed, count, size):
    """The text of each function, by name."""
    return {f"f{index}": Function(f"{seed}.{index}", f"f{index}", size).text for index in range(count)}


def module(texts, layout=""):
    attributes = f'attributes {{llvm.data_layout = "{layout}"}}' * bool(layout)
    return f"module {attributes} {{{SYMBOLS}{''.join(texts)}}}\n"
