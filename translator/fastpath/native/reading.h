/* split_line, find_operands and read_lines. */

enum { KNOWN_SHAPE, KNOWN_RESULT_TYPE, KNOWN_OPERAND_TYPES, KNOWN_SOURCES, KNOWN_EQUAL_NAMES, KNOWN_FIELDS };

typedef struct {
    PyObject *key, *holder; /* the latter has the characters of the names */
    Py_ssize_t key_end, end;
    Buffer names, operands, scratch; /* an array of `Name`, one of objects, and the key's characters */
} Line;

#define NAME_COUNT(line) ((line)->names.size / (Py_ssize_t)sizeof(Name))
#define NAME_AT(line, index) (((const Name *)(line)->names.data)[index])

static void free_line(Line *line) {
    Py_XDECREF(line->key);
    Py_XDECREF(line->holder);
    free_objects(&line->operands);
    PyMem_Free(line->names.data);
    PyMem_Free(line->scratch.data);
}

static const char name_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$.-";
static char is_name_character[256];

/* The offset of the last " loc(" between `start` and `end`, or else `end`. */
static Py_ssize_t find_key_end(PyObject *text, Py_ssize_t start, Py_ssize_t end) {
    static const char word[] = " loc(";
    const Py_ssize_t last = sizeof word - 2;
    for (Py_ssize_t at = end; (at = PyUnicode_FindChar(text, '(', start, at, -1)) >= start + last;) {
        Py_ssize_t matched = 0;
        while (matched < last && PyUnicode_READ_CHAR(text, at - last + matched) == (Py_UCS4)word[matched])
            matched++;
        if (matched == last)
            return at - last;
    }
    return end;
}

/* The first `c` from `at` on, or else `end`. */
static const char *find(const char *at, const char *end, char c) {
    const char *found = memchr(at, c, end - at);
    return found ? found : end;
}

static int split_at_names(const char *at, const char *end, Buffer *key, Buffer *names) {
    const char hole = HOLE, *copied = at, *value = find(at, end, '%'), *block = find(at, end, '^');
    while (value < end || block < end) {
        const char *start = value < block ? value : block;
        for (at = start + 1; at < end && is_name_character[(unsigned char)*at];)
            at++;
        if (start == value)
            value = find(at, end, '%');
        else
            block = find(at, end, '^');
        if (at == start + 1)
            continue;
        Name name = {start, at - start};
        if (append(names, &name, sizeof name) < 0)
            return -1;
        /* The sigil stays, so that a value and a block never share a key. */
        if (append(key, copied, start + 1 - copied) < 0 || append(key, &hole, 1) < 0)
            return -1;
        copied = at;
    }
    return append(key, copied, end - copied);
}

/* Return 1 and fill in `line`, 0 if the line has no key, or -1. */
static int split(PyObject *text, Py_ssize_t start, Line *line) {
    if (start < 0)
        return malformed("offset");
    line->end = PyUnicode_FindChar(text, '\n', start, PyUnicode_GET_LENGTH(text), 1);
    if (line->end < 0)
        return line->end == -1 ? 0 : -1;
    line->key_end = find_key_end(text, start, line->end);
    /* A substring is as narrow as its characters allow, so this finds the ASCII lines of any other text. */
    int is_ascii = PyUnicode_IS_ASCII(text);
    Py_XSETREF(line->holder, is_ascii ? Py_NewRef(text) : PyUnicode_Substring(text, start, line->key_end));
    if (!line->holder)
        return -1;
    const char *head = (const char *)PyUnicode_DATA(line->holder) + (is_ascii ? start : 0);
    Py_ssize_t size = line->key_end - start;
    if (!PyUnicode_IS_ASCII(line->holder) || memchr(head, HOLE, size))
        return 0;
    line->names.size = line->scratch.size = 0;
    if (split_at_names(head, head + size, &line->scratch, &line->names) < 0)
        return -1;
    Py_XSETREF(line->key, recent_string(line->scratch.data, line->scratch.size));
    return line->key ? 1 : -1;
}

static PyObject *split_line(PyObject *module, PyObject *args) {
    PyObject *text;
    Py_ssize_t start;
    if (!PyArg_ParseTuple(args, "Un", &text, &start))
        return NULL;
    Line line = {0};
    int status = split(text, start, &line);
    PyObject *names = status > 0 ? PyList_New(NAME_COUNT(&line)) : NULL;
    for (Py_ssize_t i = 0; names && i < NAME_COUNT(&line); i++) {
        PyObject *name = ascii_string(NAME_AT(&line, i).data, NAME_AT(&line, i).size);
        PyList_SET_ITEM(names, i, name);
        if (!name)
            Py_CLEAR(names);
    }
    PyObject *parts = names ? Py_BuildValue("ONnn", line.key, names, line.key_end, line.end) : NULL;
    free_line(&line);
    return status ? parts : Py_NewRef(Py_None);
}

static int names_are_equal(PyObject *pairs, const Line *line) {
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(pairs); i++) {
        PyObject *pair = PyTuple_GET_ITEM(pairs, i);
        Py_ssize_t a = is_tuple_of(pair, 2) ? as_index(PyTuple_GET_ITEM(pair, 0), NAME_COUNT(line)) : malformed("known line");
        Py_ssize_t b = a < 0 ? -1 : as_index(PyTuple_GET_ITEM(pair, 1), NAME_COUNT(line));
        if (b < 0)
            return -1;
        if (!is_same_text(NAME_AT(line, a).data, NAME_AT(line, a).size, NAME_AT(line, b).data, NAME_AT(line, b).size))
            return 0;
    }
    return 1;
}

/* Fill in `line->operands`. Return 1, 0 if they do not fit, or -1. */
static int resolve_operands(PyObject *known, Line *line, const Names *values) {
    if (!is_tuple_of(known, KNOWN_FIELDS))
        return malformed("known line");
    PyObject *sources = PyTuple_GET_ITEM(known, KNOWN_SOURCES), *pairs = PyTuple_GET_ITEM(known, KNOWN_EQUAL_NAMES);
    PyObject *types = PyTuple_GET_ITEM(known, KNOWN_OPERAND_TYPES);
    if (!PyTuple_Check(sources) || !PyTuple_Check(pairs) || !is_tuple_of(types, PyTuple_GET_SIZE(sources)))
        return malformed("known line");
    clear_objects(&line->operands);
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(sources); i++) {
        PyObject *operand = PyTuple_GET_ITEM(sources, i);
        if (PyLong_Check(operand)) {
            Py_ssize_t position = as_index(operand, NAME_COUNT(line));
            if (position < 0)
                return -1;
            operand = find_value(values, NAME_AT(line, position));
        }
        if (!operand || !(is_repeat(operand) || PyObject_TypeCheck(operand, Value)) ||
            SLOT(operand, TYPE) != PyTuple_GET_ITEM(types, i))
            return 0;
        if (append_object(&line->operands, Py_NewRef(operand)) < 0)
            return -1;
    }
    return names_are_equal(pairs, line);
}

static PyObject *tuple_of(const Buffer *objects) {
    PyObject *tuple = PyTuple_New(OBJECT_COUNT(objects));
    for (Py_ssize_t i = 0; tuple && i < OBJECT_COUNT(objects); i++)
        PyTuple_SET_ITEM(tuple, i, Py_NewRef(OBJECTS(objects)[i]));
    return tuple;
}

static PyObject *find_operands(PyObject *module, PyObject *args) {
    PyObject *known, *names, *values;
    if (!PyArg_ParseTuple(args, "OO!O!", &known, &PyList_Type, &names, &NamesType, &values))
        return NULL;
    Line line = {.holder = PyList_AsTuple(names)};
    int status = line.holder ? 0 : -1;
    for (Py_ssize_t i = 0; status == 0 && i < PyTuple_GET_SIZE(line.holder); i++) {
        Name name;
        status = name_of(PyTuple_GET_ITEM(line.holder, i), &name) < 0 ? -1 : append(&line.names, &name, sizeof name);
    }
    if (status == 0)
        status = resolve_operands(known, &line, (Names *)values);
    PyObject *operands = status < 0 ? NULL : status ? tuple_of(&line.operands) : Py_NewRef(Py_None);
    free_line(&line);
    return operands;
}

typedef struct {
    PyObject *text, *known_lines, *recognise, *locations, *read_location, *values, *steps;
} Reading;

static PyObject *location_of(const Reading *reading, const Line *line) {
    if (line->key_end == line->end)
        return Py_NewRef(unknown_location);
    PyObject *tail = PyUnicode_IS_ASCII(reading->text)
                         ? recent_string((const char *)PyUnicode_DATA(reading->text) + line->key_end,
                                         line->end - line->key_end)
                         : PyUnicode_Substring(reading->text, line->key_end, line->end);
    if (!tail)
        return NULL;
    PyObject *found = Py_XNewRef(PyDict_GetItemWithError(reading->locations, tail));
    Py_DECREF(tail);
    if (found || PyErr_Occurred())
        return found;
    return PyObject_CallFunction(reading->read_location, "nn", line->key_end, line->end);
}

/* A Row, or a Repeat if the line has more operands than that holds. */
static PyObject *new_step(const Reading *reading, const Line *line, PyObject *known, PyObject *location, Py_ssize_t start) {
    int is_row = OBJECT_COUNT(&line->operands) <= ROW_OPERANDS;
    PyObject *type = PyTuple_GET_ITEM(known, KNOWN_RESULT_TYPE), *step = PyType_GenericAlloc(is_row ? Row : Repeat, 0);
    if (!step)
        return NULL;
    /* A step refers only to earlier values, so it lies on no cycle. The collector need never visit it. */
    PyObject_GC_UnTrack(step);
    SLOT(step, TYPE) = Py_NewRef(type == Py_None ? void_type : type);
    SLOT(step, SHARED) = Py_NewRef(PyTuple_GET_ITEM(known, KNOWN_SHAPE));
    SLOT(step, LOC) = Py_NewRef(location);
    SLOT(step, OFFSET) = PyLong_FromSsize_t(start);
    SLOT(step, NAME) = type == Py_None ? Py_NewRef(empty_string)
                       : is_row        ? Py_NewRef(reading->text)
                                       : ascii_string(NAME_AT(line, 0).data, NAME_AT(line, 0).size);
    for (int i = 0; is_row && i < ROW_OPERANDS; i++)
        SLOT(step, operand_slots[i]) = Py_NewRef(i < OBJECT_COUNT(&line->operands) ? OBJECTS(&line->operands)[i] : Py_None);
    if (!SLOT(step, OFFSET) || !SLOT(step, NAME) || !(is_row || (SLOT(step, OPERANDS) = tuple_of(&line->operands))))
        Py_CLEAR(step);
    return step;
}

/* Return 1 if the line at `start` became a step, 0 if it is left to the caller, or -1. */
static int read_line(const Reading *reading, Line *line, Py_ssize_t start) {
    PyObject *location = NULL, *step = NULL, *known = look_up(reading->known_lines, reading->recognise, line->key);
    int status = !known ? -1 : known == Py_None ? 0 : resolve_operands(known, line, (Names *)reading->values);
    int has_result = status > 0 && PyTuple_GET_ITEM(known, KNOWN_RESULT_TYPE) != Py_None;
    if (has_result && !NAME_COUNT(line))
        status = malformed("known line");
    if (status > 0)
        status = (location = location_of(reading, line)) ? location != Py_None : -1;
    if (status > 0 && !(step = new_step(reading, line, known, location, start)))
        status = -1;
    if (status > 0 && has_result)
        status = define_name((Names *)reading->values, NAME_AT(line, 0), line->holder, step);
    if (status > 0 && PyList_Append(reading->steps, step) < 0)
        status = -1;
    Py_XDECREF(known);
    Py_XDECREF(location);
    Py_XDECREF(step);
    return status;
}

static PyObject *read_lines(PyObject *module, PyObject *args) {
    Reading r;
    Py_ssize_t start;
    if (!PyArg_ParseTuple(args, "UnO!OO!OO!O!", &r.text, &start, &PyDict_Type, &r.known_lines, &r.recognise,
                          &PyDict_Type, &r.locations, &r.read_location, &NamesType, &r.values, &PyList_Type,
                          &r.steps))
        return NULL;
    Line line = {0};
    int status;
    while ((status = split(r.text, start, &line)) > 0 && (status = read_line(&r, &line, start)) > 0)
        start = line.end + 1;
    free_line(&line);
    return status < 0 ? NULL : PyLong_FromSsize_t(start);
}
