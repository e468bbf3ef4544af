cimport cython
from translator.ir.values cimport Shape, Value

cdef class Draft:
    cdef public object definition, name, version, successors, regions, target
    cdef public dict values, types, attributes

    cpdef type_of(self, name)
    @cython.locals(spans=dict, operands=list, result_types=list, value=Value)
    cpdef assemble(self)
    cpdef deal_operands(self)
    cdef _implied_type(self, field)
    @cython.locals(value=Value, at=Py_ssize_t)
    cdef _typed_values(self, field)
    cdef _result_types(self, field)
    cdef dict _take_properties(self)
