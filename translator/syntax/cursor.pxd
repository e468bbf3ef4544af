cimport cython
from translator.syntax.parser cimport Int, Parser

cdef object _blanks, _word, _plain_dictionary, _up_to_parenthesis
cdef frozenset _MARKS

cdef class Cursor(Parser):
    @cython.locals(pos=Int, text=str)
    cpdef Int ahead(self) except -1
    cpdef bint sees(self, start) except -1
    @cython.locals(start=Int)
    cpdef bint accept(self, literal) except -1
    cpdef expect(self, literal)
    cpdef str peek_word(self)
    cpdef parse(self, str symbol)
    @cython.locals(start=Int)
    cpdef optional_type(self)
    cpdef list known_types(self)
    @cython.locals(start=Int)
    cpdef dict optional_dictionary(self)
    cdef dict _known_entries(self, list texts, Int offset)
    cpdef optional_location(self)
