cimport cython

ctypedef Py_ssize_t Int

cdef object _next_token
cdef frozenset _KEYWORDS, _LONE_PUNCTUATION, _TYPE_STARTS
cdef list _REDUCTIONS, _TERMINALS
cdef dict _OPAQUE_WORDS, _WHOLE_LOCATIONS
cdef tuple _OPAQUE_TERMINALS

cdef class Parser:
    cdef public str text
    cdef public object actions, cache
    cdef public Int pos

    cpdef known_type(self, Int start)
    cdef _known_part(self, Int start, Int stack)
    @cython.locals(count=Int, item=str)
    cdef Int _skip_repeats(self, Int start) except -1
    @cython.locals(terminal=str, text=str)
    cpdef tuple token(self, Int pos)
    @cython.locals(terminal=str, text=str, shifts=dict, states=list, offsets=list, values=list, length=Int, base=Int)
    cpdef optional(self, str symbol)
