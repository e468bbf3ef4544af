"""What functions, globals and ops ask of debug info."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from translator.ir.attributes import Attribute
from translator.ir.locations import UNKNOWN_LOCATION, FusedLocation, Location
from translator.ir.operation import Op
from translator.lowering.module import ModuleBuilder
from translator.opdef.kinds import ArrayOf, AttrKind
from translator.support.caching import cached_property
from translator.support.problems import Problem

if TYPE_CHECKING:
    from translator.dialects.llvm.debug.attributes import DISubprogram
    from translator.dialects.llvm.debug.fields import DINode
    from translator.dialects.llvm.debug.locations import DebugLocations, DebugScope

Locate = Callable[[Location], str]


class _GlobalExpression(AttrKind[Any]):
    description = "#llvm.di_global_variable_expression<...>"

    def read(self, raw: Attribute) -> DINode:
        from translator.dialects.llvm.debug.entities import DIGlobalVariableExpression

        found: DINode = DIGlobalVariableExpression.attr_kind.read(raw)
        return found


GLOBAL_EXPRESSIONS = ArrayOf(_GlobalExpression())  # the kind of a global's `dbg_exprs`


def subprogram_of(function: Op) -> DISubprogram | None:
    for location in function.loc.walk() if function.loc is not UNKNOWN_LOCATION else ():
        if (
            isinstance(location, FusedLocation)
            and getattr(location.metadata, "llvm_class", "") == "DISubprogram"
        ):
            return location.metadata  # type: ignore[return-value]
    return None


def _report_stray(module: ModuleBuilder, function: Op, location: Location) -> None:
    stray = next((op for op in function.walk() if module.location_of(op) == location), function)
    problem = Problem(
        "its location lies in another subprogram than its function does",
        code="invalid-attribute",
        hint="for inlined code, use loc(callsite(fused<#callee>[...] at ...))",
    )
    module.report.add(problem, stray)


class DebugInfo:
    """The debug info of one module: `module.state(DebugInfo)`."""

    def __init__(self, module: ModuleBuilder) -> None:
        self._module = module
        self._functions: dict[Op, tuple[str, Locate | None]] = {}
        self._scopes: dict[Op, DebugScope] = {}
        self._owners: dict[DebugScope, Op] = {}
        self._unscoped: set[Location] = set()

    def function(self, op: Op) -> tuple[str, Locate | None]:
        """The function's subprogram, if it has one, and what gives the nodes of the locations inside it."""
        if op not in self._functions:
            self._functions[op] = self._describe(op)
        return self._functions[op]

    @cached_property
    def _locations(self) -> DebugLocations:
        from translator.dialects.llvm.debug.locations import DebugLocations

        locations = self._module.state(DebugLocations)
        # Compile units are listed as they are met, and the reference meets those of functions first.
        for op in self._module.symbols.values():
            if op.name == "llvm.func" and (subprogram := subprogram_of(op)):
                self._scopes[op] = locations.scope(subprogram)
        return locations

    def _describe(self, op: Op) -> tuple[str, Locate | None]:
        module, attribute, has_body = self._module, subprogram_of(op), bool(op.regions[0].blocks)
        if attribute is None and not (module.line_tables and has_body):
            return "", self.location
        if attribute is None:
            from translator.dialects.llvm.debug.line_tables import LineTables

            tables = module.state(LineTables)
            made = tables.subprogram(op)
            return made.node, lambda location: tables.place(location, made).node
        from translator.ir.source_lines import implied_locations_of

        if attribute.is_distinct != has_body:
            message = f"its subprogram must {'have' if has_body else 'lack'} the flag Definition"
            raise Problem(
                f"{message}, since it has {'a' if has_body else 'no'} body", code="invalid-attribute"
            )
        locations = self._locations
        scope = self._scopes[op] = locations.scope(attribute)
        if has_body:
            if (owner := self._owners.setdefault(scope, op)) is not op:
                hint = "give each its own `id = distinct[N]<>`"
                message = f"@{owner.symbol} has the same subprogram"
                raise Problem(message, code="invalid-attribute", hint=hint)
            module.implied_locations |= implied_locations_of(op, module.report.source)

        def locate(location: Location) -> str:
            place = locations.of(location, scope)
            if place and place.outermost is not scope:
                _report_stray(module, op, location)
            return place.node if place else ""

        return scope.node, locate

    def scope_of(self, function: Op) -> DebugScope | None:
        """The subprogram that the function's own location states."""
        return self._scopes.get(function)

    def global_variable(self, op: Op, expressions: Sequence[DINode] | None) -> list[str]:
        """The nodes for the global's `!dbg` attachments."""
        if not expressions:
            return []
        return list(map(self._locations.nodes.add_global, expressions))

    def location(self, location: Location) -> str:
        """The node of a location that brings its own scope, or else an empty string."""
        location = location.resolved()
        if not (location.children and self._has_scope(location)):
            return ""
        place = self._locations.of(location, None)
        return place.node if place else ""

    def _has_scope(self, location: Location) -> bool:
        """Whether any location inside has metadata. Call sites share tails, so the answer no is remembered."""
        seen, pending = set(), [location.resolved()]
        while pending:
            inner = pending.pop()
            if inner.children and inner not in self._unscoped and inner not in seen:
                if isinstance(inner, FusedLocation) and inner.metadata is not None:
                    return True
                seen.add(inner)
                pending += inner.children
        self._unscoped |= seen
        return False
