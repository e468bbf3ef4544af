cimport cython
from translator.fastpath.reading cimport KnownLine, find_operands, read_lines, split_line
from translator.ir.values cimport Shape, Value
from translator.syntax.cursor cimport Cursor
from translator.syntax.families cimport Family, split_literals
from translator.syntax.parser cimport Int
from translator.syntax.scope cimport RegionScope

@cython.final
cdef class _Pattern:
    cdef readonly KnownLine line
    cdef readonly Family family
    cdef readonly object labels, argument_types
    cdef readonly bint is_shareable
    cdef readonly Int regions

@cython.final
cdef class LineCache:
    cdef Cursor _cursor
    cdef str _text
    cdef object _registry, _lines, _patterns
    cdef dict _locations, _block_headers
    cdef tuple _with_regions, _split_line
    cdef Int _split_at

    cdef tuple _split(self, Int start)
    @cython.locals(branch=_Pattern, opener=_Pattern, end=Int, stopped_at=Int, line=tuple)
    cpdef Int read_lines(self, Int start, list blocks, RegionScope scope) except -1
    @cython.locals(opener=_Pattern)
    cpdef tuple region_header(self, Int start)
    @cython.locals(pattern=_Pattern)
    cpdef KnownLine _recognise(self, str key)
    cdef bint _read_whole_op(self, _Pattern pattern, Shape shape, tuple line, Int start, block, RegionScope scope) except -1
    cdef bint _read_block_header(self, types, tuple line, Int start, list blocks, RegionScope scope) except -1
    cdef _location(self, Int start, Int end)
    cpdef _read_location(self, Int start, Int end)
    @cython.locals(pattern=_Pattern, key_end=Int)
    cpdef learn(self, op, RegionScope scope, Int start, Int text_end, bint is_shareable)

@cython.locals(named=list, own=list, places=dict, at=Int)
cdef KnownLine _known_line(op, list names, RegionScope scope)
