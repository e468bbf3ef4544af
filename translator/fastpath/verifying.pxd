cimport cython

@cython.locals(index=Py_ssize_t)
cpdef Py_ssize_t check_dominance(list steps, Py_ssize_t start, set visible, list defined) except -1
cpdef list steps_to_verify(list steps)
