cimport cython
from translator.ir.values cimport Plan, Repeat, Shape, Value

ctypedef Py_ssize_t Int

@cython.final
cdef class _Numbered:
    cdef str prefix
    cdef list texts
    cdef str text(self, Int number)

cdef _Numbered _marked, _locals, _indices, _attachments
cdef int _VALUE, _DEBUG_LOCATION, _INDEX, _NEWLINE, _ZERO, _NINE

@cython.locals(index=Int, _=Int, repeat=Repeat, shape=Shape, owner=Shape, plan=Plan, operands=tuple, inputs=tuple, pieces=tuple, out=list, arguments=list)
cpdef tuple replay_plans(list steps, Int start, dict plans, dict texts, dict constants, dict implied_locations, dict suffixes, find_suffix, Int number)
cdef bint _add_texts(list arguments, tuple inputs, dict texts) except -1
@cython.locals(group=tuple, position=Int)
cpdef bint may_fold(Plan plan, tuple operands, dict constants) except -1
@cython.locals(start=Int, at=Int, number=Int, code=int, digit=int)
cpdef str write_lines(str lines, numbers)

@cython.final
cdef class SplitLines:
    cdef list skeletons, fillers
    @cython.locals(at=Int, size=Int, node=Int, last_node=Int, index=Int, number=Int, byte=int, buffer=bytearray)
    cpdef list read(self, bytes lines, numbers, dict seen, set nodes)
    @cython.locals(at=Int, position=Int, spelling=tuple)
    cpdef str write(self, dict spellings, dict nodes)

cdef str _filler(int mark, Int number, numbers)
