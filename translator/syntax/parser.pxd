cimport cython

ctypedef Py_ssize_t Int

cdef object _next_token
cdef frozenset _KEYWORDS, _TYPE_STARTS
cdef list _REDUCTIONS, _TERMINALS
cdef dict _OPAQUE_WORDS, _WHOLE_LOCATIONS
cdef tuple _LIST_ACTIONS, _OPAQUE_TERMINALS
cdef Int _DEEPEST_STACK, _LONGEST_ITEM, _SLOTS_PER_LEVEL

cdef class Parser:
    cdef public str text
    cdef public object actions, cache
    cdef public Int pos

    cpdef known_type(self, Int start)
    cdef _known_part(self, Int start, Int stack)
    @cython.locals(end=Int, entries=dict, item=str, repeat=str, text=str)
    cdef _known_items(self, str rule, list types, Int start, Int stack)
    @cython.locals(terminal=str, text=str, start=Int, end=Int)
    cpdef tuple token(self, Int pos)
    @cython.locals(terminal=str, text=str, shifts=dict, states=list, offsets=list, values=list, length=Int, base=Int)
    cpdef optional(self, str symbol)
