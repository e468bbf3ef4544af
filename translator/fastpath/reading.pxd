cimport cython
from translator.ir.values cimport Repeat, Shape, Value

ctypedef Py_ssize_t Int

cdef object _is_number

@cython.final
cdef class KnownLine:
    cdef readonly Shape shape
    cdef readonly object result_type
    cdef readonly Int name_count
    cdef readonly tuple operand_types, sources, equal_names
    cdef str next_key, other_next_key
    cdef list pieces

    cpdef KnownLine with_shape(self, Shape shape)

@cython.locals(end=Int, key_end=Int, known=KnownLine, previous=KnownLine, step=Repeat, key=str, tail=str, names=list)
cpdef Int read_lines(str text, Int start, dict known_lines, recognise, dict locations, read_location, dict values, list steps) except -1
@cython.locals(position=Int, end=Int, piece=str)
cdef Int _match(str text, Int at, KnownLine known, str key, list names) except -2
@cython.locals(end=Int, key_end=Int)
cpdef split_line(str text, Int start)
@cython.locals(at=Int, operand=Value)
cpdef tuple find_operands(KnownLine known, list names, dict values)
@cython.locals(start=Int, at=Int, end=Int, pieces=list, token=str)
cpdef tuple split_literals(str key)
@cython.locals(value=Int, sigil=Int, after=Int)
cdef str _key(str text, Int start, Int end, list names, Int label)
cdef bint _is_key(str key, list names) except -1
@cython.locals(found=Int)
cdef Int _key_end(str text, Int start, Int end) except -1
cdef Int _name_end(str text, Int at) except -1
@cython.locals(found=Int)
cdef Int _find(str text, str character, Int start, Int end) except -1
