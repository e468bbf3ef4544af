cimport cython
from translator.opdef.draft cimport Draft
from translator.syntax.cursor cimport Cursor
from translator.syntax.parser cimport Int
from translator.syntax.scope cimport RegionScope

cdef object _use, _middle_uses

cdef class OpReader:
    cdef readonly Cursor cursor
    cdef readonly RegionScope scope
    cdef readonly Draft draft
    cdef public object read_region
    cdef public Int furthest
    cdef list _misses

    cpdef bint miss(self, expected) except -1
    cpdef optional_value(self, bint may_end_op=*)
    cpdef list values(self)
    cdef list _defined_values(self)
    cpdef set_attribute(self, key, value)
    cpdef dictionary(self)
    @cython.locals(start=Int, ahead=Int, next_character=str)
    cpdef attributes(self)
    cdef bint _clause(self) except -1
