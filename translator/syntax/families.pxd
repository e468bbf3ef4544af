cimport cython
from translator.ir.values cimport Shape

cpdef tuple split_literals(str key)

cdef class Family:
    cdef readonly Shape model
    cdef object _indexed_by, _operands, _results
    cdef bint _verifies_literals
    cdef list _keys

    @cython.locals(model=Shape, shape=Shape)
    cpdef Shape member(self, tokens, registry)
    cdef _op_with(self, Shape shape)
    cdef dict _properties(self, tokens)

@cython.locals(token=str)
cdef _replaced(value, tokens)
cdef _index(str token)
