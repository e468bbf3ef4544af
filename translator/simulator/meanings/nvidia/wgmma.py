"""Hopper's asynchronous MMA. Each warp of the four works out its own 16 rows."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import NamedTuple

from translator.simulator.code.bits import join
from translator.simulator.code.instructions import Instruction, Results, meaning
from translator.simulator.code.thread import ThreadCode
from translator.simulator.meanings import matrices
from translator.simulator.meanings.matrices import RESULT_BITS, bits_of
from translator.simulator.meanings.nvidia.descriptors import Footprint, element_places
from translator.simulator.meanings.nvidia.groups import Groups
from translator.simulator.meanings.nvidia.mma import KINDS, factor_places, sum_places
from translator.simulator.meanings.nvidia.qualifiers import types_of
from translator.simulator.running.cluster import Cluster
from translator.simulator.runtime.matrices import Factor, Product, Store, Sums, multiply
from translator.simulator.runtime.state import RESULTS, Rule

_A_OFFSET, _SUMS_OFFSET, _STAMP_OFFSET = 32, 64, 512  # in the mailbox; the stamp is among the results


class _Form(NamedTuple):
    columns: int
    depth: int
    kinds: tuple[str, ...]  # of D, A and B
    has_registers: bool
    negated: tuple[bool, bool]
    transposed: tuple[bool, bool]
    saturates: bool


@lru_cache(maxsize=1024)
def _in_shared(
    form: _Form, index: int, descriptor: int, rows: range, first_cell: int
) -> tuple[Factor, Footprint]:
    kind = form.kinds[1 + index]
    places = element_places(
        descriptor & ~(1 << 61), rows, form.depth, bits_of(kind), bits_of(kind), form.transposed[index]
    )
    return matrices.factor(
        kind, places + 8 * first_cell, Store.SHARED, negated=form.negated[index]
    ), Footprint(places)


@lru_cache(maxsize=64)
def _in_registers(form: _Form) -> tuple[Factor, Sums, Sums]:
    kind, a_kind, _ = form.kinds
    a = matrices.factor(
        a_kind, factor_places(16, form.depth, bits_of(a_kind)) + 8 * _A_OFFSET, negated=form.negated[0]
    )
    places = sum_places(16, form.columns, bits_of(kind))
    return a, matrices.sums(kind, places + 8 * _SUMS_OFFSET), matrices.sums(kind, places + RESULT_BITS)


@lru_cache(maxsize=2048)
def _plan(
    form: _Form, a_descriptor: int, b_descriptor: int, adds: int, quarter: int, first_cell: int
) -> tuple[Product, list[Footprint]]:
    a, c, d = _in_registers(form)
    b, *footprints = _in_shared(form, 1, b_descriptor, range(form.columns), first_cell)
    if not form.has_registers:
        a, footprint = _in_shared(form, 0, a_descriptor, range(16 * quarter, 16 * quarter + 16), first_cell)
        footprints.append(footprint)
    return matrices.product(
        (16, form.columns, form.depth), a, b, c, d, float(adds), saturates=form.saturates
    ), footprints


def _multiply(form: _Form, cluster: Cluster) -> None:
    m = cluster.m
    warp = m.warp % m.block_warps
    if warp | 3 >= m.block_warps:
        raise cluster.fault(
            "a whole warpgroup must run it, and the block ends inside this one",
            "divergence",
            "launch a multiple of 128 threads",
        )
    plan, footprints = _plan(form, *cluster.uniform(3), warp % 4, m.block * m.block_cells)
    stamp = cluster.state(Groups).issue("wgmma")
    for footprint in footprints:
        footprint.read(cluster, m.block, stamp)
    cluster.call(multiply, plan.address)
    cluster.words[32 * m.warp : 32 * m.warp + 32, (RESULTS + _STAMP_OFFSET) // 8] = stamp


@meaning(r"wgmma\.mma_async\.sync\.aligned\.m64n(\d+)k(\d+)", "satfinite", KINDS, first="both")
def _wgmma(code: ThreadCode, i: Instruction) -> Results:
    has_registers = len(i.operands[1]) > 1
    kinds = tuple(type.kind for type in types_of(i))
    options = [i.immediate(index) for index in range(4, len(i.operands))]
    signs = [*options, 1, 1][:2]
    transposed = [0, 0, *options[2:]][-2:]
    negated = signs[0] != 1, signs[1] != 1
    form = _Form(
        int(i.groups[0]),
        int(i.groups[1]),
        kinds,
        has_registers,
        negated,
        (bool(transposed[0]), bool(transposed[1])),
        "satfinite" in i,
    )
    sums = join(part.resize(32) for part in i.operands[0])
    assert sums.width * 32 == 16 * form.columns * bits_of(kinds[0])
    if has_registers:
        code.consume(a := join(part.resize(32) for part in i.operands[1]))
        code.put(a, _A_OFFSET)
    code.put(sums, _SUMS_OFFSET)
    code.build.has_matrices = True
    code.park(
        0 if has_registers else i[1],
        i[2],
        i[3].test("ne", 0),
        rule=Rule.WHOLE,
        handler=partial(_multiply, form),
    )
    return code.pending_results(sums.width, _STAMP_OFFSET).split(32)


def _wait(pending: int, cluster: Cluster) -> None:
    cluster.m.sums_done[cluster.m.warp] = cluster.state(Groups).wait("wgmma", pending)


@meaning(r"wgmma\.(fence|commit_group|wait_group)\.sync\.aligned", first="source")
def _group(code: ThreadCode, i: Instruction) -> Results:
    if "commit_group" in i:
        code.park(rule=Rule.WHOLE, handler=lambda cluster: cluster.state(Groups).commit("wgmma"))
    elif "wait_group" in i:
        code.park(rule=Rule.WHOLE, handler=partial(_wait, i.immediate(0)))
    return None
