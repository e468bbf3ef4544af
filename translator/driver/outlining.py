"""Moves the region of each `gpu.launch` into a `gpu.func`. The tree that it is given is not changed."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import Any

from translator.convert.drafts import make_op
from translator.dialects.builtin import Module
from translator.dialects.gpu import gpu
from translator.dialects.gpu.inline_launch import Launch, Terminator
from translator.dialects.gpu.module import GpuModule
from translator.ir.attributes import IntegerAttr, SymbolRef
from translator.ir.operation import Argument, Block, LiteralOperand, Op, Region, Value
from translator.ir.report import Report
from translator.ir.types import UNKNOWN, Signature
from translator.opdef.dialect import Registry
from translator.opdef.kinds import SYMBOL
from translator.opdef.op import defined
from translator.opdef.scope import Scope
from translator.opdef.shape_checks import check_shape
from translator.support.problems import Problem

# What each three arguments of a launch's region stand for.
_ID_OPS = ("block_id", "thread_id", "grid_dim", "block_dim", "cluster_id", "cluster_dim_blocks")
_CONSTANTS = frozenset(
    ["arith.constant", "index.constant", "llvm.mlir.constant", "llvm.mlir.zero", "ub.poison"]
)


def outlined(module: Module, registry: Registry, report: Report) -> Module:
    """The module with its launches outlined, and a `gpu.module` after its own ops for their kernels."""
    if isinstance(module, GpuModule) or len(module.body.blocks) != 1:
        return module
    outliner, ops = _Outliner(module, registry, report), list[Op]()
    for op in module.ops:
        if isinstance(op, Module):
            ops.append(outlined(op, registry, report))
        else:
            ops.append(outliner.without_launches(op) if any(_launches(op)) else op)
    if ops == module.ops:
        return module
    return module.with_ops(outliner.with_devices(ops))


def _launches(op: Op) -> Iterator[Launch]:
    """The outermost launches inside the op. It makes no `Op` of the steps that have no regions."""
    for block in (block for region in op.regions for block in region.blocks):
        for inner in map(block.op_of, [step for step in block.steps if step.regions]):
            yield from [inner] if isinstance(inner, Launch) else _launches(inner)


def _copied(region: Region, values: Mapping[Value, Value], replace: Callable[[Op], Op | None]) -> Region:
    """New blocks for the same ops, with `values` in the place of their keys, and any op that `replace` gives."""
    blocks = {block: copy.copy(block) for block in region.blocks}
    for old, new in blocks.items():
        new.ops = [replace(op) or copy.copy(op) for op in old.ops]
        for op in new.ops:
            op.operands = tuple([values.get(each, each) for each in op.operands])
            op.successors = [blocks.get(each, each) for each in op.successors]
            op.regions = [_copied(each, values, replace) for each in op.regions]
    return Region(list(blocks.values()))


def _blocks(op: Op) -> list[Block]:
    return [block for each in op.walk() for region in each.regions for block in region.blocks]


def _captured(launch: Launch) -> list[Value]:
    """The values that the launch's region takes from around it, in the order of their first use."""
    blocks = _blocks(launch)
    ops = [op for block in blocks for op in block.ops]
    own = {
        *(value for op in ops for value in op.results),
        *(value for block in blocks for value in block.arguments),
    }
    used = dict.fromkeys(value for op in ops for value in op.operands)
    return [value for value in used if value not in own and not isinstance(value, LiteralOperand)]


def _known_sizes(sizes: Sequence[Value]) -> list[int] | None:
    stated = [_is_constant(size) and size.origin and size.origin.properties.get("value") for size in sizes]
    numbers = [each.value for each in stated if isinstance(each, IntegerAttr) and 0 < each.value < 1 << 31]
    return numbers if len(numbers) == len(sizes) else None


def _is_constant(value: Value) -> bool:
    return value.origin is not None and value.origin.definition.name in _CONSTANTS


def _mentioned(roots: Iterable[Op], symbols: Mapping[str, Op]) -> dict[str, Op]:
    """The symbols that these ops refer to, directly or through others."""
    found: dict[str, Op] = {}
    pending = list(roots)
    for root in pending:
        for op in root.walk():
            names = [
                op.properties.get(field.key) for field in defined(op).definition.attrs if field.kind is SYMBOL
            ]
            names += [
                each.name
                for each in (*op.properties.values(), *op.attributes.values())
                if isinstance(each, SymbolRef)
            ]
            for name in filter(None, names):
                if name in symbols and name not in found:
                    pending.append(found.setdefault(name, symbols[name]))
    return found


class _Outliner:
    """Launches that name no module share one, so that they are compiled together."""

    def __init__(self, module: Module, registry: Registry, report: Report) -> None:
        self._module, self._registry, self._report = module, registry, report
        self._symbols = {op.symbol: op for op in module.ops if op.symbol is not None}
        self._taken, self._suffixes = set(self._symbols), count()
        # Each name that was asked for has its label and its kernels.
        self._devices: dict[str | None, tuple[str, list[Op]]] = {}

    def without_launches(self, function: Op) -> Op:
        self._check(function)
        changed = copy.copy(function)
        changed.regions = [
            _copied(region, {}, lambda op: self._outline(op, function) if isinstance(op, Launch) else None)
            for region in function.regions
        ]
        return changed

    def with_devices(self, ops: list[Op]) -> list[Op]:
        """Each device gets the symbols that its kernels use. The host loses the private ones that only they use."""
        devices, moved = [], set()
        for label, kernels in self._devices.values():
            used, body = _mentioned(kernels, self._symbols), Block()
            body.ops = [*used.values(), *kernels]
            devices.append(_placed(kernels[0], "module", label=label, body=Region([body])))
            moved |= {op for op in used.values() if op.properties.get("sym_visibility") == "private"}
        kept = _mentioned([op for op in ops if op not in moved], self._symbols) if moved else {}
        return [*(op for op in ops if op not in moved or op.symbol in kept), *devices]

    def _check(self, function: Op) -> None:
        """The tree is not verified yet, and outlining relies on the launches being well formed."""
        for launch in _launches(function):
            scope = Scope(None, Block(), self._symbols, self._registry, None)
            try:
                problems = list(check_shape(launch, self._registry)) or list(launch.verify_in(scope))
            except Problem as problem:
                problems = [problem]
            for each in problems:
                self._report.add(each, launch)
            if any(value.type is UNKNOWN for value in _captured(launch)):
                for unread in (each for block in _blocks(function) for each in block.unread):
                    self._report.add(unread)
        self._report.raise_errors()

    def _fresh(self, name: str) -> str:
        labels = chain([name], (f"{name}_{number}" for number in self._suffixes))
        label = next(each for each in labels if each not in self._taken)
        self._taken.add(label)
        return label

    def _outline(self, launch: Launch, function: Op) -> Op:
        name, captured = self._fresh(launch.function or f"{function.symbol}_kernel"), _captured(launch)
        if launch.module not in self._devices:
            label = name if launch.module in (None, name) else self._fresh(str(launch.module))
            self._devices[launch.module] = label, []
        label, kernels = self._devices[launch.module]
        kernels.append(_kernel(launch, name, captured))
        stems = ("grid", "block", "cluster")
        sizes = {
            f"{stem}_{axis}": size
            for stem in stems
            for axis, size in zip("xyz", launch.sizes(stem), strict=False)
        }
        call = _placed(
            launch,
            "launch_func",
            kernel=SymbolRef(label, (name,)),
            dependencies=launch.async_dependencies,
            token=launch.shared.result_types,
            shared_bytes=launch.dynamic_shared_memory_size,
            arguments=[value for value in captured if not _is_constant(value)],
            **sizes,
        )
        call.results = launch.results
        return call


def _placed(origin: Op, mnemonic: str, **fields: Any) -> Op:
    """An op of the gpu dialect, at the place of another."""
    definition = gpu.find_op(mnemonic)
    assert definition is not None
    op = make_op(definition, (), fields)
    op.loc, op.offset = origin.loc, origin.offset
    return op


def _kernel(launch: Launch, name: str, captured: Sequence[Value]) -> Op:
    """Constants are made again inside the kernel, so that the optimiser sees them. Other values are parameters."""
    values: dict[Value, Value] = {}
    parameters, prelude = [], []
    used = {value for op in launch.walk() for value in op.operands}
    for place, argument in enumerate(launch.body.arguments[: launch.id_count]):
        if argument in used:
            prelude.append(_placed(launch, _ID_OPS[place // 3], dimension=place % 3))
            values[argument] = prelude[-1].results[0]
    for value in captured:
        if value.origin and _is_constant(value):
            constant: Op = value.origin.definition.node()
            constant.shared, constant.loc, constant.offset = value.origin, launch.loc, launch.offset
            constant.results = (values.setdefault(value, Value(value.type, value.name, value.origin)),)
            prelude.append(constant)
        else:
            parameters.append(Argument(value.type, value.name))
            values[value] = parameters[-1]
    exits = {block.last for block in launch.body.blocks if block.steps and isinstance(block.last, Terminator)}
    body = _copied(launch.body, values, lambda op: _placed(op, "return") if op in exits else None)
    entry = body.blocks[0]
    entry.arguments, entry.ops = parameters + entry.arguments[launch.id_count :], prelude + entry.ops
    return _placed(
        launch,
        "func",
        sym_name=name,
        function_type=Signature([each.type for each in parameters], ()),
        kernel=True,
        workgroup_attributions=launch.workgroup_attributions,
        known_block_size=_known_sizes(launch.sizes("block")),
        known_grid_size=_known_sizes(launch.sizes("grid")),
        body=body,
    )
