"""The control characters that stand for names and numbers. Users' text is escaped, so it never holds them."""

HOLE = "\0"  # stands for the name of each %value and ^block in the key of a line of MLIR

# In a function's lines of IR, each of these is followed by a number, and stands for what only the writer can spell.
# A line without those numbers is a skeleton.
VALUE = "\1"
LABEL = "\2"
DEBUG_LOCATION = "\3"  # a whole `, !dbg !N`; the number is the node's
INDEX = "\4"  # of a member of an aggregate, or of an element; it is spelt as the number itself
