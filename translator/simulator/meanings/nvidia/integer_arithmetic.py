"""PTX's arithmetic, logic and comparisons on integers."""

from __future__ import annotations

from translator.simulator.code import floats, scalars
from translator.simulator.code.bits import Bits, greatest, join, least, number
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings.bit_fields import extract_field, truth_table
from translator.simulator.meanings.common.integers import wide_product
from translator.simulator.meanings.nvidia.qualifiers import FLOAT, INTEGER, PtxType, types_of

_UNSIGNED_TESTS = {"lo": "lt", "ls": "le", "hi": "gt", "hs": "ge"}
_TESTS = r"eq|ne|lt|le|gt|ge|lo|ls|hi|hs|equ|neu|ltu|leu|gtu|geu|num|nan"
# The bytes that each mode of `prmt` picks, by the selector's low bits, with the lowest byte of the result last.
_PERMUTATIONS = {
    "f4e": (0x3210, 0x4321, 0x5432, 0x6543),
    "b4e": (0x5670, 0x6701, 0x7012, 0x0123),
    "rc8": (0x0000, 0x1111, 0x2222, 0x3333),
    "ecl": (0x3210, 0x3211, 0x3222, 0x3333),
    "ecr": (0x0000, 0x1110, 0x2210, 0x3210),
    "rc16": (0x1010, 0x3232, 0x1010, 0x3232),
}


def _typed(i: Instruction) -> tuple[PtxType, list[Bits]]:
    type = types_of(i)[-1]
    return type, [value.resize(type.width) for value in i.values]


@meaning(rf"(add|sub|and|or|xor|min|max|div|rem)(\.sat|\.relu)?\.(?:{INTEGER})")
def _binary(code: ThreadCode, i: Instruction) -> Results:
    name, option = i.groups
    type, (left, right) = _typed(i)
    results = []
    for a, b in zip(type.split(left), type.split(right), strict=True):
        if name in ("min", "max"):
            result = (least if name == "min" else greatest)(a, b, type.is_signed)
            results.append(greatest(result, 0, signed=True) if option else result)
        elif name in ("div", "rem"):
            results.append(scalars.divide(code, "us"[type.is_signed] + name, a, b))
        else:
            results.append(
                code.intrinsic(f"{'us'[type.is_signed]}{name}.sat", a, b) if option else a.apply(name, b)
            )
    return join(results)


@meaning(rf"(mul|mad)(24)?\.(lo|hi|wide)\.(?:{INTEGER})")
def _multiply(code: ThreadCode, i: Instruction) -> Results:
    type, (a, b, *_) = _typed(i)
    product = (
        wide_product(a[:24], b[:24], type.is_signed) if i.groups[1] else wide_product(a, b, type.is_signed)
    )
    result = {"lo": product[: type.width], "hi": product[-type.width :], "wide": product}[i.groups[2]]
    return result + i[2].resize(result.width) if i.groups[0] == "mad" else result


@meaning(rf"sad\.(?:{INTEGER})")
def _distance(code: ThreadCode, i: Instruction) -> Results:
    type, (a, b, c) = _typed(i)
    return greatest(a, b, type.is_signed) - least(a, b, type.is_signed) + c


@meaning(r"dp([24])a(?:\.(lo|hi))?\.([su])32\.([su])32")
def _dot(code: ThreadCode, i: Instruction) -> Results:
    count, half, a_sign, b_sign = i.groups
    a, b, total = _typed(i)[1]
    for x, y in zip(a.split(32 // int(count)), b.split(8)[2 * (half == "hi") :], strict=False):
        total += x.resize(32, a_sign == "s") * y.resize(32, b_sign == "s")
    return total


@meaning(rf"(not|cnot|neg|abs|popc|clz|brev)\.(?:{INTEGER})")
def _unary(code: ThreadCode, i: Instruction) -> Results:
    name, (value,) = i.groups[0], _typed(i)[1]
    if name in ("not", "cnot", "neg"):
        return ~value if name == "not" else -value if name == "neg" else value.test("eq", 0)
    intrinsic = {"abs": "abs", "popc": "ctpop", "clz": "ctlz", "brev": "bitreverse"}[name]
    return code.intrinsic(intrinsic, value, flag=name in ("abs", "clz"))


@meaning(r"bfind(\.shiftamt)?\.[su](?:32|64)")
def _find_top_bit(code: ThreadCode, i: Instruction) -> Results:
    type, (value,) = _typed(i)
    value = value ^ value.shift("ashr", type.width) if type.is_signed else value
    zeros = code.intrinsic("ctlz", value, flag=True).resize(32)
    return value.test("eq", 0).choose(-1, zeros if i.groups[0] else number(type.width - 1) - zeros)


@meaning(rf"sh([lr])\.(?:{INTEGER})")
def _shift(code: ThreadCode, i: Instruction) -> Results:
    type, (value, _) = _typed(i)
    return value.shift("shl" if i.groups[0] == "l" else "ashr" if type.is_signed else "lshr", i[1].resize(32))


@meaning(r"shf\.([lr])\.(clamp|wrap)\.b32")
def _funnel_shift(code: ThreadCode, i: Instruction) -> Results:
    low, high, count = _typed(i)[1]
    count = least(count, 32) if "clamp" in i else count & 31
    return (join([low, high]) << count)[32:] if i.groups[0] == "l" else (join([low, high]) >> count)[:32]


@meaning(r"bfe\.[su](?:32|64)")
def _extract_field(code: ThreadCode, i: Instruction) -> Results:
    type, (value, start, length) = _typed(i)
    return extract_field(value, start[:32] & 255, length[:32] & 255, signed=type.is_signed)


@meaning(r"bfi\.b(?:32|64)")
def _insert_field(code: ThreadCode, i: Instruction) -> Results:
    field, value, start, length = _typed(i)[1]
    mask = ~(value.like(-1) << (length & 255)) << (start & 255)
    return value & ~mask | field << (start & 255) & mask


@meaning(r"(bmsk|szext)\.(clamp|wrap)\.[bsu]32")
def _mask_or_extend(code: ThreadCode, i: Instruction) -> Results:
    type, (first, length) = _typed(i)
    length = length if "clamp" in i else length & 31
    if "szext" in i:
        return extract_field(first, number(0), length, signed=type.is_signed)
    return ~(number(-1) << length) << (first if "clamp" in i else first & 31)


@meaning(r"lop3\.b32")
def _three_inputs(code: ThreadCode, i: Instruction) -> Results:
    return truth_table(i.immediate(3), *_typed(i)[1][:3])


@meaning(rf"prmt\.b32(?:\.({'|'.join(_PERMUTATIONS)}))?")
def _permute_bytes(code: ThreadCode, i: Instruction) -> Results:
    low, high, selectors = _typed(i)[1]
    both, results = join([low, high]), []
    if i.groups[0]:
        selectors = join(number(each, 16) for each in _PERMUTATIONS[i.groups[0]]) >> (selectors & 3) * 16
    for selector in selectors[:16].split(4):
        index = selector[:3].resize(32)
        byte = (both >> index * 8)[:8] if index.constant is None else both.split(8)[index.constant]
        results.append(
            byte if selector[3].constant == 0 else selector[3].choose(byte[7].resize(8, signed=True), byte)
        )
    return join(results)


def _compare(code: ThreadCode, test: str, type: PtxType, a: Bits, b: Bits, flushes: bool) -> Bits:
    if not type.is_float:
        return a.test(
            test if test in ("eq", "ne") else "us"[type.is_signed] + _UNSIGNED_TESTS.get(test, test), b
        )
    if flushes:
        a, b = floats.flush(a, type.kind), floats.flush(b, type.kind)
    predicate = {"num": "ord", "nan": "uno"}.get(test, f"u{test[:2]}" if test[2:] else f"o{test}")
    return floats.compare(code, predicate, a, b, type.kind)


@meaning(rf"set(p?)\.({_TESTS})(?:\.(and|or|xor))?", "ftz", INTEGER, FLOAT)
def _set(code: ThreadCode, i: Instruction) -> Results:
    (to_predicate, test, operation), type = i.groups, types_of(i)[-1]
    lanes = [
        _compare(code, test, type, *pair, "ftz" in i)
        for pair in zip(type.split(i[0]), type.split(i[1]), strict=True)
    ]
    if to_predicate and type.lanes == 1:  # the second predicate gets the opposite
        lanes.append(~lanes[0])
    lanes = [lane.apply(operation, i[2].test("ne", 0)) for lane in lanes] if operation else lanes
    if to_predicate:
        return lanes
    result = types_of(i)[0]
    truth = floats.constant(1.0, result.kind) if result.is_float else number(-1, result.width // len(lanes))
    return join(lane.choose(truth, 0) for lane in lanes)


@meaning(r"selp", INTEGER, FLOAT)
def _select(code: ThreadCode, i: Instruction) -> Results:
    return i[2].test("ne", 0).choose(*_typed(i)[1][:2])
