cimport cython
from translator.ir.values cimport Repeat, Shape, Value

@cython.locals(index=Py_ssize_t)
cpdef Py_ssize_t check_dominance(list steps, Py_ssize_t start, set visible, list defined) except -1
cpdef list steps_to_verify(list steps)
@cython.locals(repeat=Repeat)
cdef Shape _shape(step)
@cython.locals(repeat=Repeat)
cdef tuple _operands(step)
