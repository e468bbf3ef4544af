cimport cython

cdef class Shape

# No cycle passes through a value, so the collector need not visit the many that a module has.
@cython.no_gc
cdef class Value:
    cdef public object type, name
    cdef public Shape origin

@cython.no_gc
cdef class Repeat(Value):
    cdef public tuple operands
    cdef public object loc, offset

@cython.final
cdef class Plan:
    cdef readonly tuple pieces, folds_if
    cdef readonly Py_ssize_t temporaries
    cdef readonly object result, result_text

@cython.final
cdef class Shape:
    cdef public object definition, properties, attributes, operand_types, result_types, spans
    cdef public object index, problems, named_structs
    cdef public Shape family
    cdef public Plan plan
    cdef public bint is_plain, has_surroundings, is_lowered

    @cython.locals(shape=Shape)
    cpdef Shape with_properties(self, properties)
