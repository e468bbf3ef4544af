from translator.ir.values cimport Value

cdef class RegionScope:
    cdef readonly RegionScope _outer
    cdef readonly bint is_top_level
    cdef readonly dict values
    cdef readonly set lost
    cdef readonly Py_ssize_t _outer_count
    cdef readonly dict _early, _blocks, _early_blocks
    cdef readonly list _own_early

    cpdef Value use(self, str name, offset)
    cpdef Value define(self, name, Value value, offset)
    cpdef block(self, name, offset)
    cpdef close(self)
