"""Ops on n-D vectors and views of memrefs, run on this CPU against NumPy."""

import itertools
import math

import numpy as np
import pytest
from host import Program

import translator


def vector(shape, element="i32"):
    return f"vector<{''.join(f'{size}x' for size in shape)}{element}>"


def numbers(shape, first=1):
    return np.arange(first, first + math.prod(shape), dtype=np.int32).reshape(shape)


def computed(body, shape, *operands, index=0):
    """The vector %r of this shape, where %a and %b are the operands and %i is an index."""
    count = math.prod(shape)
    loads = [
        f"%flat_{name} = vector.load %in_{name}[%c0] : memref<?xi32>, vector<{each.size}xi32>\n"
        f"%{name} = vector.shape_cast %flat_{name} : vector<{each.size}xi32> to {vector(each.shape)}"
        for name, each in zip("ab", operands, strict=False)
    ]
    parameters = "".join(f"%in_{name}: memref<?xi32>, " for name in "ab"[: len(operands)])
    source = f"""func.func @f({parameters}%out: memref<?xi32>, %i: index) {{
      %c0 = arith.constant 0 : index
      {chr(10).join(loads)}
      {body}
      %flat = vector.shape_cast %r : {vector(shape)} to vector<{count}xi32>
      vector.store %flat, %out[%c0] : memref<?xi32>, vector<{count}xi32>
      return
    }}"""
    result = np.zeros(count, np.int32)
    program = Program(translator.translate(source, target="host"))
    program.call("f", *(each.flatten() for each in operands), result, index)
    return result.reshape(shape).tolist()


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_transpose(order):
    a = numbers((2, 3, 4))
    wanted = a.transpose(order)
    body = f"%r = vector.transpose %a, {list(order)} : {vector(a.shape)} to {vector(wanted.shape)}"
    assert computed(body, wanted.shape, a) == wanted.tolist()


@pytest.mark.parametrize("shape", [(), (1,), (4,), (3, 1), (1, 4), (2, 1, 4), (1, 3, 1)])
def test_broadcast(shape):
    a, wide = numbers(shape), (2, 3, 4)
    body = f"%r = vector.broadcast %a : {vector(shape)} to {vector(wide)}"
    assert computed(body, wide, a) == np.broadcast_to(a, wide).tolist()


@pytest.mark.parametrize("position", ["1", "%i", "1, %i", "%i, 2", "%i, %i"])
def test_extract_and_insert(position):
    a, place = numbers((2, 3, 4)), tuple(map(int, position.replace("%i", "1").split(",")))
    part, whole = vector(a[place].shape), vector(a.shape)
    body = f"%r = vector.extract %a[{position}] : {part} from {whole}"
    assert computed(body, a[place].shape, a, index=1) == a[place].tolist()
    b, wanted = numbers(a[place].shape, 100), a.copy()
    wanted[place] = b
    body = f"%r = vector.insert %b, %a[{position}] : {part} into {whole}"
    assert computed(body, a.shape, a, b, index=1) == wanted.tolist()


@pytest.mark.parametrize(("offsets", "sizes"), [([1], [1]), ([0, 1], [2, 2]), ([1, 1, 2], [1, 2, 2])])
def test_extract_slice(offsets, sizes):
    a = numbers((2, 3, 4))
    wanted = a[tuple(slice(start, start + size) for start, size in zip(offsets, sizes, strict=True))]
    lists = f"offsets = {offsets}, sizes = {sizes}, strides = {[1] * len(sizes)}"
    body = f"%r = vector.extract_strided_slice %a {{{lists}}} : {vector(a.shape)} to {vector(wanted.shape)}"
    assert computed(body, wanted.shape, a) == wanted.tolist()


@pytest.mark.parametrize(
    ("offsets", "shape"), [([1, 2, 0], (4,)), ([1, 1, 1], (2, 2)), ([0, 2, 3], (2, 1, 1))]
)
def test_insert_slice(offsets, shape):
    a, b = numbers((2, 3, 4)), numbers(shape, 100)
    wanted, sizes = a.copy(), (1,) * (3 - len(shape)) + shape
    wanted[tuple(slice(start, start + size) for start, size in zip(offsets, sizes, strict=True))] = b
    lists = f"offsets = {offsets}, strides = {[1] * len(shape)}"
    body = f"%r = vector.insert_strided_slice %b, %a {{{lists}}} : {vector(shape)} into {vector(a.shape)}"
    assert computed(body, a.shape, a, b) == wanted.tolist()


def test_shuffle_picks_rows():
    a, b = numbers((2, 3)), numbers((1, 3), 100)
    body = "%r = vector.shuffle %a, %b [2, 0, 2, 1] : vector<2x3xi32>, vector<1x3xi32>"
    assert computed(body, (4, 3), a, b) == np.concatenate([a, b])[[2, 0, 2, 1]].tolist()


def test_elementwise_ops_that_change_the_element_or_have_two_results():
    a, b = numbers((2, 2, 3)), numbers((2, 2, 3), -4)[::-1]
    ints, floats, flags = (vector(a.shape, element) for element in ("i32", "f32", "i1"))
    body = f"""
      %sum, %carry = arith.addui_extended %a, %b : {ints}, {flags}
      %x = arith.sitofp %sum : {ints} to {floats}
      %y = vector.fma %x, %x, %x : {floats}
      %z = math.absf %y : {floats}
      %back = arith.fptosi %z : {floats} to {ints}
      %r = arith.select %carry, %back, %a : {flags}, {ints}"""
    carries = a.view(np.uint32).astype(np.int64) + b.view(np.uint32) >= 1 << 32
    assert carries.any()
    assert computed(body, a.shape, a, b) == np.where(carries, abs((a + b) ** 2 + a + b), a).tolist()


@pytest.mark.parametrize("bound", [-1, 0, 2, 9])
def test_masks(bound):
    body = """
      %m = vector.create_mask %i, %i : vector<3x4xi1>
      %k = vector.constant_mask [1, 3] : vector<3x4xi1>
      %either = arith.xori %m, %k : vector<3x4xi1>
      %r = arith.extui %either : vector<3x4xi1> to vector<3x4xi32>"""
    rows, columns = np.indices((3, 4))
    wanted = (rows < bound) & (columns < bound) ^ (rows < 1) & (columns < 3)
    assert computed(body, (3, 4), index=bound) == wanted.tolist()


def test_rows_of_a_masked_access_lie_along_the_memref_and_those_of_a_packed_one_follow_each_other():
    program = Program(
        translator.translate(
            """func.func @f(%m: memref<?x?xi32>, %packed: memref<?xi32>) {
              %c0 = arith.constant 0 : index
              %c1 = arith.constant 1 : index
              %mask = arith.constant dense<[[true, false, true], [false, true, true]]> : vector<2x3xi1>
              %none = arith.constant dense<0> : vector<2x3xi32>
              %0 = vector.maskedload %m[%c1, %c1], %mask, %none
                  : memref<?x?xi32>, vector<2x3xi1>, vector<2x3xi32> into vector<2x3xi32>
              vector.compressstore %packed[%c0], %mask, %0 : memref<?xi32>, vector<2x3xi1>, vector<2x3xi32>
              return
            }""",
            target="host",
        )
    )
    packed = np.zeros(5, np.int32)
    program.call("f", numbers((3, 5), 0), packed)
    assert packed.tolist() == [6, 8, 12, 13, 0]


def test_collapsing_ignores_the_stride_of_a_dimension_of_size_one():
    program = Program(
        translator.translate(
            """func.func @f(%m: memref<?x?xi32, strided<[?, ?]>>, %out: memref<?xi32>) {
              %0 = memref.collapse_shape %m [[0, 1]] : memref<?x?xi32, strided<[?, ?]>> into memref<?xi32, strided<[?]>>
              memref.copy %0, %out : memref<?xi32, strided<[?]>> to memref<?xi32>
              return
            }""",
            target="host",
        )
    )
    out = np.zeros(3, np.int32)
    program.call("f", numbers((3, 5), 0)[:, 1:2], out)
    assert out.tolist() == [1, 6, 11]


@pytest.mark.parametrize(
    "access",
    [
        "%0 = vector.load %m[%i] : memref<8xi4>, vector<8xi4>",
        "vector.store %v, %m[%i] : memref<8xi4>, vector<8xi4>",
        "vector.maskedstore %m[%i], %k, %v : memref<8xi4>, vector<8xi1>, vector<8xi4>",
        "vector.transfer_write %v, %m[%i] : vector<8xi4>, memref<8xi4>",
    ],
)
def test_several_elements_under_a_byte_are_refused_with_the_remedy(access):
    source = f"func.func @f(%m: memref<8xi4>, %i: index, %v: vector<8xi4>, %k: vector<8xi1>) {{\n{access}\nreturn\n}}"
    with pytest.raises(translator.TranslationError) as caught:
        translator.translate(source)
    [found] = caught.value.diagnostics
    assert found.line == 2
    assert "vector.bitcast" in found.hints[0]
