"""The checks that depend only on an op's shape, and so run once for all the ops that share it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from translator.ir.attributes import Attribute
from translator.ir.types import FloatType, PointerType, StructType, Type, TypeSet
from translator.opdef.dialect import Dialect, Registry
from translator.opdef.fields import Attr
from translator.opdef.op import DefinedOp
from translator.support.diagnostics import did_you_mean, nearest
from translator.support.problems import Problem, brief

# Frontends leave these on their ops, and they mean nothing to a translation.
FRONTEND_EXTRAS = frozenset(
    {
        "noinline",
        "libname",
        "libpath",
        "ws_num_warps",
        "async_task_id",
        "llvm.emit_c_interface",
        "sym_visibility",
    }
)


def check_shape(op: DefinedOp, registry: Registry) -> tuple[Problem, ...]:
    """The problems of the op's shape. They are noted on the shape, with the named structs that it mentions."""
    shape = op.shared
    if shape.problems is None:
        problems = list(_check_types(op))
        if not problems:
            try:
                problems += op.verify()
            except Problem as problem:
                problems.append(problem.with_traceback(None))
        if shape.attributes and not op.forwards_attributes:
            problems += check_attributes(shape.attributes, registry, op.definition.attrs)
        mentioned = (*shape.operand_types, *shape.result_types, *shape.properties.values())
        shape.named_structs = tuple(named_structs_in(mentioned))
        has_surroundings = (
            op.regions
            or op.definition.regions
            or op.is_terminator
            or type(op).verify_in is not DefinedOp.verify_in
        )
        shape.is_plain = not (problems or shape.named_structs or has_surroundings or op.is_converted)
        shape.has_surroundings = bool(has_surroundings)
        shape.problems = tuple(problems)
    return shape.problems


def named_structs_in(attributes: Iterable[Attribute]) -> Iterator[StructType]:
    for attribute in attributes:
        if isinstance(attribute, Type):
            yield from attribute.named_structs
        elif isinstance(attribute, tuple | dict):
            yield from named_structs_in(attribute.values() if isinstance(attribute, dict) else attribute)


def storage_hint(type: Type) -> str | None:
    """What to use in place of a type that LLVM lacks."""
    scalar = type.scalar
    if isinstance(scalar, FloatType) and not scalar.llvm:
        return f"LLVM has no {scalar}: hold its bits in {'i8' if scalar.bits <= 8 else 'i32'}"
    if not type.llvm:
        return "convert it to an LLVM type first, as mlir-opt's --convert-to-llvm does"
    return None


def _type_hint(type: Type, wanted: TypeSet) -> str | None:
    if isinstance(type, PointerType) and any(PointerType(space) in wanted for space in range(10)):
        return "cast it with llvm.addrspacecast"
    return storage_hint(type)


def _check_types(op: DefinedOp) -> Iterator[Problem]:
    shape, definition = op.shared, op.definition
    for noun, fields, types in (
        ("operand", definition.operands, shape.operand_types),
        ("result", definition.results, shape.result_types),
    ):
        for field in fields:
            for type in types[shape.spans[field.name]]:
                if type not in field.types:
                    message = f"the {noun} '{field.name}' must be {field.types}, not {brief(type)}"
                    hint = op.type_hint(type) if op.is_converted else _type_hint(type, field.types)
                    yield Problem(message, code="type-mismatch", hint=hint)
                    return
                if field.same_as and (model := getattr(op, field.same_as)) and type is not model.type:
                    message = f"'{field.name}' must have the type of '{field.same_as}', {brief(model.type)}"
                    yield Problem(f"{message}, not {brief(type)}", code="type-mismatch")
                    return


def check_attributes(
    attributes: Mapping[str, Attribute], registry: Registry, fields: Sequence[Attr[Any]] = ()
) -> Iterator[Problem]:
    """Check attributes that are no field of their op. Those with another dialect's prefix are ignored."""
    for key, raw in attributes.items():
        if key in FRONTEND_EXTRAS:
            continue
        dialect, _ = registry.split(key)
        if annotation := registry.find_annotation(key):
            try:
                annotation.kind.read(raw)
            except Problem as problem:
                yield Problem(f"'{key}': {problem.message}", code=problem.code, hint=problem.hint, at=key)
        elif "." not in key or (dialect and dialect.has_annotations and dialect.name != "dlti"):
            message = f"the attribute '{brief(key)}' is unknown, and has no effect"
            hint = partial(
                _nearest_attribute, key, fields, [dialect] if dialect else registry.dialects.values()
            )
            yield Problem(message, code="unknown-attribute", level="warning", hint=hint, at=key)


def _nearest_attribute(key: str, fields: Sequence[Attr[Any]], dialects: Iterable[Dialect]) -> str | None:
    keys = {word: field.key for field in fields if not field.is_foreign for word in (field.name, field.key)}
    if own := nearest(key, keys):
        return f"did you mean '{keys[own]}'?"
    annotated = [dialect for dialect in dialects if dialect.has_annotations]
    hint = did_you_mean(key, [name for dialect in annotated for name in dialect.annotation_names()])
    listed = list(dict.fromkeys(keys.values()))
    return hint or (f"its attributes are: {', '.join(listed)}" if 0 < len(listed) <= 12 else None)
