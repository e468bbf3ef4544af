"""Line tables for a function that has no debug info, from the plain locations of its ops."""

from __future__ import annotations

import os

from translator.dialects.llvm.debug.attributes import (
    DICompileUnit,
    DIFile,
    DILexicalBlockFile,
    DISubprogram,
    DISubroutineType,
)
from translator.dialects.llvm.debug.fields import DEFINITION, OPTIMIZED, Emission
from translator.dialects.llvm.debug.locations import DebugLocation, DebugLocations, DebugScope
from translator.ir.attributes import Distinct
from translator.ir.locations import FileLocation, Location
from translator.ir.operation import Op
from translator.ir.source_lines import implied_locations_of, source_line
from translator.lowering.module import ModuleBuilder


def _file(path: str) -> DIFile:
    directory, name = os.path.split(path)
    return DIFile(name=name or "<unknown>", directory=directory)


class LineTables:
    """All functions of a module share one compile unit, which is named after the file of the first."""

    def __init__(self, module: ModuleBuilder) -> None:
        self._module, self._locations = module, module.state(DebugLocations)
        self._unit: DICompileUnit | None = None
        self._blocks: dict[tuple[DebugScope, str], DebugScope] = {}

    def subprogram(self, function: Op) -> DebugScope:
        origin = function.loc.file_location()
        if origin is None:
            origin = next(filter(None, (op.loc.file_location() for op in function.walk())), None)
        if origin is None:
            self._module.implied_locations |= implied_locations_of(function, self._module.report.source)
            origin = source_line(self._module.report.source, function.offset or 0)
        file = _file(origin.filename)
        self._unit = self._unit or DICompileUnit(
            id=Distinct(0),
            source_language="DW_LANG_C",
            file=file,
            producer="gpu-translate",
            is_optimized=True,
            emission_kind=Emission.LINES,
        )
        attribute = DISubprogram(
            id=Distinct(0),
            compile_unit=self._unit,
            scope=file,
            name=function.symbol,
            linkage_name=function.symbol,
            file=file,
            line=origin.line,
            scope_line=origin.line,
            subprogram_flags=DEFINITION | OPTIMIZED,
            type=DISubroutineType(calling_convention="DW_CC_normal"),
        )
        scope = self._locations.scope(attribute)
        self._blocks[scope, origin.filename] = scope
        return scope

    def place(self, location: Location, subprogram: DebugScope) -> DebugLocation:
        """An op with no place gets line 0, since LLVM wants a location on every call that it might inline."""
        # For a call site, `file_location` gives the line in the callee.
        origin = location if isinstance(location, FileLocation) else location.file_location()
        if origin is None:
            return self._locations.at(0, 0, subprogram)
        key = subprogram, origin.filename
        if key not in self._blocks:
            outer = self._locations.nodes.attributes[subprogram.node]
            block = DILexicalBlockFile(scope=outer, file=_file(origin.filename), discriminator=0)
            self._blocks[key] = self._locations.scope(block)
        return self._locations.at(origin.line, origin.column, self._blocks[key])
