"""Seeded MLIR 22 inputs. The kernels have the habits of a tile compiler's output."""

from __future__ import annotations

import random

_INTEGER_OPS = ("add", "mul", "xor", "and", "shl", "or")


class _Kernel:
    """Unrolled address arithmetic, loads packed into a wide struct, lane shuffling and stores."""

    def __init__(self, name: str, seed: int, first_location: int) -> None:
        self.name, self.random, self.first_location = name, random.Random(seed), first_location
        self.lines: list[str] = []

    def op(self, text: str, *, has_result: bool = True) -> str:
        name = f"%v{len(self.lines)}"
        location = f"loc(#loc{self.first_location + self.random.randrange(LOCATIONS_PER_KERNEL)})"
        self.lines.append(f"    {f'{name} = ' if has_result else ''}{text} {location}")
        return name

    def text(self, ops: int) -> str:
        op, pick = self.op, self.random.choice
        width = pick((8, 16, 32, 64))
        tile = f"!llvm.struct<({', '.join(['f32'] * width)})>"
        lanes = [op(f"llvm.mlir.constant({lane} : i32) : i32") for lane in range(4)]
        sizes = [op(f"llvm.mlir.constant({self.random.randrange(1, 31)} : i32) : i32") for _ in range(12)]
        empty_tile, empty_vector = op(f"llvm.mlir.undef : {tile}"), op("llvm.mlir.undef : vector<4xf32>")
        index = op("nvvm.read.ptx.sreg.tid.x : i32")
        while len(self.lines) < ops:
            packed = empty_tile
            for member in range(width):
                index = op(f"llvm.{pick(_INTEGER_OPS)} {index}, {pick(sizes)} : i32")
                address = op(f"llvm.getelementptr %in[{index}] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32")
                value = op(f"llvm.load {address} {{alignment = 4 : i64}} : !llvm.ptr<1> -> f32")
                packed = op(f"llvm.insertvalue {value}, {packed}[{member}] : {tile}")
            for first in range(0, width, 4):
                vector = empty_vector
                for lane in range(4):
                    value = op(f"llvm.extractvalue {packed}[{first + lane}] : {tile}")
                    value = op(f"llvm.fmul {value}, %scale : f32")
                    vector = op(f"llvm.insertelement {value}, {vector}[{lanes[lane]} : i32] : vector<4xf32>")
                address = op(f"llvm.getelementptr %out[{first}] : (!llvm.ptr<1>) -> !llvm.ptr<1>, f32")
                op(f"llvm.store {vector}, {address} : vector<4xf32>, !llvm.ptr<1>", has_result=False)
            op("nvvm.barrier0", has_result=False)
        op("llvm.return", has_result=False)
        head = f"llvm.func @{self.name}(%in: !llvm.ptr<1>, %out: !llvm.ptr<1>, %scale: f32)"
        tail = f"}} loc(fused<#{self.name}>[#loc{self.first_location}])"
        return "\n".join([f"{head} attributes {{nvvm.kernel}} {{", *self.lines, tail])


LOCATIONS_PER_KERNEL = 60


def kernels(count: int, ops_each: int, seed: int = 0) -> str:
    """A module of kernels with line tables, and a location on every line."""
    lines = [
        '#file = #llvm.di_file<"kernels.py" in "">',
        "#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, "
        "isOptimized = true, emissionKind = LineTablesOnly>",
        "#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>",
    ]
    for number in range(count):
        name, first_location = f"kernel{number}", number * LOCATIONS_PER_KERNEL
        lines.append(
            f"#{name} = #llvm.di_subprogram<id = distinct[{number + 1}]<>, compileUnit = #unit, scope = #file, "
            f'name = "{name}", file = #file, subprogramFlags = "Definition|Optimized", type = #signature>'
        )
        lines += [
            f'#loc{line} = loc("kernels.py":{line + 1}:5)'
            for line in range(first_location, first_location + LOCATIONS_PER_KERNEL)
        ]
        lines.append(_Kernel(name, seed * count + number, first_location).text(ops_each))
    return "\n".join([*lines, ""])


def lit_test() -> str:
    """A typical lit test: 48 block-scaled MMAs, each in its own way."""
    operands = "%d, %a, %b, %descriptor, %accumulate, %sa, %sb"
    types = ["!llvm.ptr<6>", "i64", "i64", "i32", "i1", "!llvm.ptr<6>", "!llvm.ptr<6>"]
    parameters = ", ".join(f"{name}: {type}" for name, type in zip(operands.split(", "), types, strict=True))
    lines = []
    for kind, other_block in (("mxf8f6f4", "default"), ("mxf4", "default"), ("mxf4nvf4", "block16")):
        for group in ("cta_1", "cta_2"):
            lines.append(f"llvm.func @{kind}_{group}({parameters}) {{")
            lines += [
                f"  nvvm.tcgen05.mma.block_scale {operands}\n"
                f"    {{kind = #nvvm.block_scale_kind<{kind}>, ctaGroup = #nvvm.cta_group<{group}>, "
                f"blockScale = #nvvm.tcgen05_mma_block_scale<{block}>, "
                f"collectorOp = #nvvm.tcgen05_mma_collectorop<{collector}>}} : ({', '.join(types)})"
                for block in (other_block, "block32")
                for collector in ("discard", "lastuse", "fill", "use")
            ]
            lines += ["  llvm.return", "}"]
    return "\n".join([*lines, ""])


def small_functions(count: int) -> str:
    """Text that repeats little: each function has constants and an offset of its own."""
    rng = random.Random(count)
    return "".join(
        f"""llvm.func @clamp{number}(%in: !llvm.ptr<1>, %out: !llvm.ptr<1>) {{
  %at = llvm.getelementptr %in[{rng.randrange(1 << 20)}] : (!llvm.ptr<1>) -> !llvm.ptr<1>, i64
  %x = llvm.load %at : !llvm.ptr<1> -> i64
  %mask = llvm.mlir.constant({rng.getrandbits(60)} : i64) : i64
  %bits = llvm.and %x, %mask : i64
  %y = llvm.sitofp %bits : i64 to f64
  %bias = llvm.mlir.constant({rng.random():e} : f64) : f64
  %z = llvm.fadd %y, %bias : f64
  llvm.store %z, %out : f64, !llvm.ptr<1>
  llvm.return
}}
"""
        for number in range(count)
    )


def own_locations(text: str) -> str:
    """The kernels with another location on every op, as `mlir-opt --mlir-print-debuginfo` gives them."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if line.startswith("    "):
            lines[number] = f'{line.rpartition(" loc(")[0]} loc("kernels.py":{number}:5)'
    return "\n".join(lines)


def blocks(count: int) -> str:
    """One function of that many blocks, each of which only branches to the next."""
    chain = "".join(f"  llvm.br ^b{number}\n^b{number}:\n" for number in range(count))
    return f"llvm.func @chain() {{\n{chain}  llvm.return\n}}\n"


def _table(elements: str, count: int) -> str:
    return f"llvm.mlir.global constant @table(dense<{elements}> : tensor<{count}xi32>) : !llvm.array<{count} x i32>\n"


def hex_table(count: int) -> str:
    return _table(f'"0x{random.Random(count).randbytes(4 * count).hex()}"', count)


def listed_table(count: int) -> str:
    rng = random.Random(count)
    return _table(str([rng.randrange(-(1 << 31), 1 << 31) for _ in range(count)]), count)


def variables(count: int) -> str:
    return "".join(f"llvm.mlir.global internal @v{number}({number} : i32) : i32\n" for number in range(count))


def unknown_attributes(count: int) -> str:
    lines = [f"  %v{n + 1} = llvm.add %v{n}, %v0 {{unknown{n} = {n} : i32}} : i32\n" for n in range(count)]
    return f"llvm.func @f(%v0: i32) {{\n{''.join(lines)}  llvm.return\n}}\n"


def _stores_of(types: list[str]) -> str:
    lines = [
        f"  %v{n} = llvm.load %p : !llvm.ptr -> {type}\n  llvm.store %v{n}, %p : {type}, !llvm.ptr\n"
        for n, type in enumerate(types)
    ]
    return f"llvm.func @f(%p: !llvm.ptr) {{\n{''.join(lines)}  llvm.return\n}}\n"


def wide_structs(count: int) -> str:
    """Each has 64 fields, whose types spell its number in binary."""
    fields = [[("f32", "i32")[n >> bit & 1] for bit in range(64)] for n in range(count)]
    return _stores_of([f"!llvm.struct<({', '.join(each)})>" for each in fields])


def named_structs(count: int) -> str:
    return _stores_of([f'!llvm.struct<"s{n}", (i32, f32, ptr)>' for n in range(count)])


def memref_globals(count: int) -> str:
    return "".join(f"memref.global @g{n} : memref<4xi32> = dense<{n}>\n" for n in range(count))


def checked_test(number: int) -> str:
    """A lit test as upstream writes them."""
    return f"""// RUN: mlir-translate --mlir-to-llvmir %s | FileCheck %s
// CHECK-COUNT-{number + 1}: define void @clamp
// CHECK-COUNT-48: call void @llvm.nvvm.tcgen05.mma
{small_functions(number + 1)}{lit_test()}"""


class _StructuredKernel(_Kernel):
    """Loops over strided arrays, with the constants, bounds checks and casts that a frontend leaves to be folded."""

    ARRAY = "memref<?x?xf32, strided<[?, ?], offset: ?>>"

    def constant(self, type: str) -> str:
        number = self.random.randrange(1, 300)
        return self.op(f"arith.constant {number / 4 if type == 'f32' else number} : {type}")

    def element(self, counter: str) -> str:
        op, indices = self.op, []
        for dimension in range(2):
            index = op(
                f"arith.{self.random.choice(('addi', 'muli', 'subi'))} {counter}, {self.constant('index')} : index"
            )
            zero, place = op("arith.constant 0 : index"), op(f"arith.constant {dimension} : index")
            wrapped = op(f"arith.addi {index}, {op(f'memref.dim %in, {place} : {self.ARRAY}')} : index")
            is_negative = op(f"arith.cmpi slt, {index}, {zero} : index")
            indices.append(op(f"arith.select {is_negative}, {wrapped}, {index} : index"))
        return f"[{', '.join(indices)}] : {self.ARRAY}"

    def loop(self, total: str) -> str:
        op, number = self.op, len(self.lines)
        counter, carried = f"%i{number}", f"%sum{number}"
        bounds = f"{self.constant('index')} to %n step {self.constant('index')}"
        self.lines.append(
            f"    %r{number} = scf.for {counter} = {bounds} iter_args({carried} = {total}) -> (f32) {{"
        )
        for _ in range(self.random.randrange(1, 5)):
            value = op(f"memref.load %in{self.element(counter)}")
            value = op(f"math.{self.random.choice(('exp', 'sqrt', 'absf'))} {value} : f32")
            value = op(f"arith.mulf {value}, {self.constant('f32')} : f32")
            carried = op(f"arith.addf {carried}, {value} : f32")
        lanes = op(f"vector.broadcast {carried} : f32 to vector<4xf32>")
        lanes = op(f"vector.insert {value}, {lanes}[{self.random.randrange(4)}] : f32 into vector<4xf32>")
        carried = op(f"vector.reduction <add>, {lanes} : vector<4xf32> into f32")
        self.lines.append(f"    scf.if {op(f'arith.cmpf ogt, {carried}, {total} : f32')} {{")
        op(f"memref.store {carried}, %out{self.element(counter)}", has_result=False)
        self.lines.append("    }")
        op(f"scf.yield {carried} : f32", has_result=False)
        self.lines.append("    }")
        return f"%r{number}"

    def text(self, ops: int) -> str:
        total = self.constant("f32")
        while len(self.lines) < ops:
            total = self.loop(total)
        self.op(f"return {total} : f32", has_result=False)
        head = f"func.func @{self.name}(%in: {self.ARRAY}, %out: {self.ARRAY}, %n: index) -> f32 {{"
        return "\n".join([head, *self.lines, "}"])


def structured_kernels(count: int, ops_each: int) -> str:
    """A module in func, arith, math, scf, memref and vector, with a location on every plain op."""
    lines = [f'#loc{line} = loc("kernels.py":{line + 1}:5)' for line in range(LOCATIONS_PER_KERNEL)]
    lines += [_StructuredKernel(f"kernel{number}", number, 0).text(ops_each) for number in range(count)]
    return "\n".join([*lines, ""])


# Each body uses the values of the step before it, which end in `_{last}`, and defines its own, which end in `_{n}`.
_GPU_DIALECT_STEPS = {
    "amdgpu": (
        "%m: memref<4096xi8>, %lds: memref<64x64xi8, 3>, %i: index, %j: i32, %s: vector<4xf8E8M0FNU>, %x: f32",
        "vector<4xf32>",
        """%bytes_{n} = amdgpu.raw_buffer_load {{indexOffset = {offset} : i32}} %m[%j]
    : memref<4096xi8>, i32 -> vector<16xi8>
  amdgpu.gather_to_lds %m[%i], %lds[%i, %i] : vector<4xi8>, memref<4096xi8>, memref<64x64xi8, 3>
  amdgpu.lds_barrier
  %a_{n} = vector.bitcast %bytes_{n} : vector<16xi8> to vector<32xf4E2M1FN>
  %c_{n} = amdgpu.scaled_mfma 16x16x128 (%s[{byte}] * %a_{n}) * (%s[0] * %a_{n}) + %v_{last}
    : vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf32>
  %v_{n} = amdgpu.swizzle_bitmode %c_{n} 31 0 {byte} : vector<4xf32>""",
    ),
    "nvgpu": (
        "%m: memref<64x64xf16>, %shared: memref<64x64xf16, 3>, %i: index, %j: index",
        "vector<2x2xf32>",
        """%copy_{n} = nvgpu.device_async_copy %m[%i, %j], %shared[%j, %i], 8
    : memref<64x64xf16> to memref<64x64xf16, 3>
  nvgpu.device_async_wait %copy_{n} {{numGroups = {byte} : i32}}
  %a_{n} = nvgpu.ldmatrix %shared[%i, %j] {{numTiles = 4 : i32, transpose = false}}
    : memref<64x64xf16, 3> -> vector<4x2xf16>
  %b_{n} = nvgpu.ldmatrix %shared[%j, %i] {{numTiles = 2 : i32, transpose = true}}
    : memref<64x64xf16, 3> -> vector<2x2xf16>
  %c_{n} = nvgpu.mma.sync(%a_{n}, %b_{n}, %v_{last}) {{mmaShape = [16, 8, 16]}}
    : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %v_{n} = arith.mulf %c_{n}, %v_{last} : vector<2x2xf32>""",
    ),
    "vectors": (
        "%m: memref<?xf32>, %i: index, %x: f32, %mask: vector<16xi1>, %steps: vector<16xi32>",
        "vector<4x4xf32>",
        """%row_{n} = vector.transfer_read %m[%i], %x : memref<?xf32>, vector<16xf32>
  %picked_{n} = vector.gather %m[%i][%steps], %mask, %row_{n}
    : memref<?xf32>, vector<16xi32>, vector<16xi1>, vector<16xf32> into vector<16xf32>
  %tile_{n} = vector.shape_cast %picked_{n} : vector<16xf32> to vector<4x4xf32>
  %turned_{n} = vector.transpose %tile_{n}, [1, 0] : vector<4x4xf32> to vector<4x4xf32>
  %sum_{n} = vector.fma %tile_{n}, %turned_{n}, %v_{last} : vector<4x4xf32>
  %v_{n} = arith.addf %sum_{n}, %tile_{n} : vector<4x4xf32>""",
    ),
}


def gpu_dialect_kernels(dialect: str, count: int, steps: int) -> str:
    """Functions of six ops a step, on one of `amdgpu`, `nvgpu` and `vectors`, as a compiler prints them."""
    parameters, type, step = _GPU_DIALECT_STEPS[dialect]
    step = "  " + step.replace("\n    :", " :")
    body = [step.format(n=n + 1, last=n, byte=n % 4, offset=16 * n) for n in range(steps)]
    ending = f"  return %v_{steps} : {type}\n}}\n"
    heads = (f"func.func @f{number}(%v_0: {type}, {parameters}) -> {type} {{" for number in range(count))
    return "".join("\n".join([head, *body, ending]) for head in heads)
