/* The tree's classes. Their slots are reached by offset, which spares a look-up for each. */

enum { TYPE, NAME, SHARED, OPERANDS, LOC, OFFSET, SECOND, THIRD, PLAN, FAMILY, DIGITS, IS_PLAIN, SLOTS };
enum { RESULTS = SLOTS, REGIONS, SUCCESSORS, MEMBERS };
static const char *const member_names[MEMBERS] = {
    "type", "name", "shared", "operands", "loc", "offset", /* of a Repeat */
    "second", "third",                                     /* of a Row */
    "plan", "family", "index", "is_plain",                 /* of a Shape */
    "results", "regions", "successors",
};
static PyObject *members[MEMBERS];
static Py_ssize_t slot_offsets[SLOTS];
static PyTypeObject *Value, *Repeat, *Row, *Shape;
static PyObject *unknown_location, *void_type, *empty_string;

#define SLOT(object, member) (*(PyObject **)((char *)(object) + slot_offsets[member]))
#define OWNER(member) ((member) < SECOND ? Repeat : (member) < PLAN ? Row : Shape)

/* A Row has its source where a Repeat has its name, and its operands one by one. */
enum { ROW_OPERANDS = 3 };
static const int operand_slots[ROW_OPERANDS] = {OPERANDS, SECOND, THIRD};

static inline int is_repeat(PyObject *step) {
    return Py_IS_TYPE(step, Row) || Py_IS_TYPE(step, Repeat);
}

static inline PyObject *get_member(PyObject *object, int member) {
    int has_slot = member < SECOND ? is_repeat(object) : member < SLOTS && Py_IS_TYPE(object, OWNER(member));
    return has_slot && SLOT(object, member) ? Py_NewRef(SLOT(object, member)) : PyObject_GetAttr(object, members[member]);
}

/* Append the items of a step's operands, results or successors to a buffer of objects. */
static inline int append_items(Buffer *objects, PyObject *step, int member) {
    int status = 0;
    if (member == OPERANDS && Py_IS_TYPE(step, Row)) {
        for (int i = 0; status == 0 && i < ROW_OPERANDS; i++)
            if (SLOT(step, operand_slots[i]) && SLOT(step, operand_slots[i]) != Py_None)
                status = append_object(objects, Py_NewRef(SLOT(step, operand_slots[i])));
    } else if (member != OPERANDS && is_repeat(step)) {
        if (member == RESULTS && SLOT(step, NAME) != empty_string)
            status = append_object(objects, Py_NewRef(step));
    } else {
        PyObject *items = get_member(step, member);
        if (items)
            Py_SETREF(items, PySequence_Tuple(items));
        status = items ? 0 : -1;
        for (Py_ssize_t i = 0; status == 0 && i < PyTuple_GET_SIZE(items); i++)
            status = append_object(objects, Py_NewRef(PyTuple_GET_ITEM(items, i)));
        Py_XDECREF(items);
    }
    return status;
}

/* The steps of a kernel do not fit in the nearest caches. */
static inline void prefetch_step(PyObject *steps, Py_ssize_t index) {
#ifdef __GNUC__
    if (index + 8 < PyList_GET_SIZE(steps)) {
        __builtin_prefetch(PyList_GET_ITEM(steps, index + 8));
        __builtin_prefetch(&SLOT(PyList_GET_ITEM(steps, index + 8), THIRD));
    }
#endif
}

static PyObject *import_from(const char *module, const char *name) {
    PyObject *found = PyImport_ImportModule(module);
    if (found)
        Py_SETREF(found, PyObject_GetAttrString(found, name));
    return found;
}

static int find_slot(int member) {
    PyObject *descriptor = PyObject_GetAttr((PyObject *)OWNER(member), members[member]);
    if (!descriptor)
        return -1;
    int is_slot = Py_IS_TYPE(descriptor, &PyMemberDescr_Type);
    if (is_slot)
        slot_offsets[member] = ((PyMemberDescrObject *)descriptor)->d_member->offset;
    Py_DECREF(descriptor);
    return is_slot ? 0 : malformed(OWNER(member)->tp_name);
}

static int find_classes(void) {
    if (!(Value = (PyTypeObject *)import_from("translator.ir.operation", "Value")) ||
        !(Repeat = (PyTypeObject *)import_from("translator.ir.operation", "Repeat")) ||
        !(Shape = (PyTypeObject *)import_from("translator.ir.operation", "Shape")) ||
        !(Row = (PyTypeObject *)import_from("translator.fastpath.records", "Row")) ||
        !(unknown_location = import_from("translator.ir.locations", "UNKNOWN_LOCATION")) ||
        !(void_type = import_from("translator.ir.types", "VOID")) || !(empty_string = PyUnicode_New(0, 0)))
        return -1;
    for (int member = 0; member < MEMBERS; member++)
        if (!(members[member] = PyUnicode_InternFromString(member_names[member])) ||
            (member < SLOTS && find_slot(member) < 0))
            return -1;
    return 0;
}
