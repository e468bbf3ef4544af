cimport cython
from translator.opdef.draft cimport Draft
from translator.syntax.cursor cimport Cursor
from translator.syntax.line_cache cimport LineCache
from translator.syntax.op_reader cimport OpReader
from translator.syntax.parser cimport Int
from translator.syntax.scope cimport RegionScope

@cython.final
cdef class _Reader:
    cdef object report, registry, version, actions
    cdef Cursor cursor
    cdef LineCache lines
    cdef Int depth
    cdef tuple last_braces
    cdef OpReader previous

    cdef _read_alias(self, str name)
    @cython.locals(scope=RegionScope)
    cpdef _read_region(self, RegionScope outer, arguments)
    @cython.locals(start=Int, line_start=Int, end=Int, text=str)
    cdef _read_statements(self, list blocks, RegionScope scope)
    @cython.locals(reader=OpReader, previous=OpReader, groups=list)
    cdef _read_statement(self, block, RegionScope scope, Int start, Int line_start)
    cdef tuple _open_op(self, RegionScope scope)

cdef list _result_names(list groups, op)
