/* find_samples and write_lines. */

typedef struct {
    Py_ssize_t template_offset; /* of the mark */
    Py_ssize_t number;
} Mark;

/* A line of a function, taken apart. `marks` holds an array of `Mark`. */
typedef struct {
    Buffer template, marks;
} Parts;

#define MARK_COUNT(parts) ((parts)->marks.size / (Py_ssize_t)sizeof(Mark))
#define MARK_AT(parts, index) (((const Mark *)(parts)->marks.data)[index])

/* Take the line at `*next` apart and move past it. Return 1, 0 if no whole line is left, or -1. */
static int next_line(const char **next, const char *text_end, Parts *parts) {
    const char *at = *next, *end = memchr(at, '\n', text_end - at);
    if (!end)
        return 0;
    parts->template.size = parts->marks.size = 0;
    char *to = reserve(&parts->template, end - at);
    while (to && at < end) {
        for (; end - at >= 8 && !ANY_BYTE_BELOW(word_at(at), INDEX + 1); at += 8, to += 8)
            memcpy(to, at, 8);
        while (at < end && (unsigned char)(*to++ = *at++) > INDEX)
            continue;
        if (to[-1] >= VALUE && to[-1] <= INDEX && *at >= '0' && *at <= '9') { /* `*end` is the newline */
            Mark mark = {to - 1 - parts->template.data, read_number(&at, end)};
            if (append(&parts->marks, &mark, sizeof mark) < 0)
                return -1;
        }
    }
    if (!to)
        return -1;
    parts->template.size = to - parts->template.data;
    *next = end + 1;
    return 1;
}

static PyObject *template_of(const Parts *parts) {
    return recent_string(parts->template.data, parts->template.size);
}

#define KIND_OF(parts, index) ((parts)->template.data[MARK_AT(parts, index).template_offset])

/* The number of the line's last mark of this kind, or -1. */
static Py_ssize_t number_of(const Parts *parts, char kind) {
    for (Py_ssize_t index = MARK_COUNT(parts); index-- > 0;)
        if (KIND_OF(parts, index) == kind)
            return MARK_AT(parts, index).number;
    return -1;
}

static int sample_line(const Parts *parts, PyObject *templates, PyObject *nodes, PyObject *samples) {
    Py_ssize_t number = number_of(parts, DEBUG_LOCATION);
    PyObject *sample = NULL, *template = template_of(parts), *node = template ? PyLong_FromSsize_t(number) : NULL;
    int is_known = node ? PySet_Contains(templates, template) : -1;
    if (is_known > 0 && number >= 0)
        is_known = PySet_Contains(nodes, node);
    if (!is_known && PySet_Add(templates, template) == 0 && PySet_Add(nodes, node) == 0 &&
        (sample = Py_BuildValue("OOn", template, node, number_of(parts, INDEX))))
        PyList_Append(samples, sample);
    Py_XDECREF(template);
    Py_XDECREF(node);
    Py_XDECREF(sample);
    return is_known <= 0 && PyErr_Occurred() ? -1 : 0;
}

static PyObject *find_samples(PyObject *module, PyObject *args) {
    const char *at;
    Py_ssize_t size;
    PyObject *templates, *nodes, *samples;
    if (!PyArg_ParseTuple(args, "s#O!O!", &at, &size, &PySet_Type, &templates, &PySet_Type, &nodes) ||
        !(samples = PyList_New(0)))
        return NULL;
    Parts parts = {0};
    const char *end = at + size;
    while (next_line(&at, end, &parts) > 0 && sample_line(&parts, templates, nodes, samples) == 0)
        continue;
    PyMem_Free(parts.template.data);
    PyMem_Free(parts.marks.data);
    if (PyErr_Occurred())
        Py_CLEAR(samples);
    return samples;
}

/* `table[key]`, a number that is not negative, or -1 with an exception. */
static Py_ssize_t renumbered(PyObject *table, Py_ssize_t key) {
    if (PyList_CheckExact(table) && key < PyList_GET_SIZE(table))
        return as_index(PyList_GET_ITEM(table, key), PY_SSIZE_T_MAX);
    PyObject *found = PyLong_FromSsize_t(key);
    if (found)
        Py_SETREF(found, PyObject_GetItem(table, found));
    Py_ssize_t number = found ? as_index(found, PY_SSIZE_T_MAX) : -1;
    Py_XDECREF(found);
    return number;
}

static int write_mark(Buffer *out, const Parts *parts, Py_ssize_t index, PyObject *numbers, PyObject *nodes) {
    static const char attachment[] = ", !dbg !";
    char kind = KIND_OF(parts, index);
    PyObject *table = kind == DEBUG_LOCATION ? nodes : kind == INDEX ? Py_None : numbers;
    Py_ssize_t number = MARK_AT(parts, index).number;
    if (table != Py_None && (number = renumbered(table, number)) < 0)
        return -1;
    if (kind == DEBUG_LOCATION ? append(out, attachment, sizeof attachment - 1) : kind == INDEX ? 0 : append(out, "%", 1))
        return -1;
    return append_number(out, number);
}

/* The text after mark `index - 1` and before mark `index`. */
static int write_piece(Buffer *out, const Parts *parts, Py_ssize_t index, PyObject *pieces) {
    if (pieces)
        return append_string(out, PyTuple_GET_ITEM(pieces, index));
    Py_ssize_t start = index ? MARK_AT(parts, index - 1).template_offset + 1 : 0;
    Py_ssize_t end = index < MARK_COUNT(parts) ? MARK_AT(parts, index).template_offset : parts->template.size;
    return append(out, parts->template.data + start, end - start);
}

static int write_line(Buffer *out, const Parts *parts, PyObject *numbers, PyObject *templates, PyObject *nodes) {
    PyObject *pieces = NULL;
    if (templates != Py_None) {
        if ((pieces = template_of(parts)))
            Py_SETREF(pieces, PyObject_GetItem(templates, pieces));
        if (!pieces)
            return -1;
    }
    int status = pieces && !is_tuple_of(pieces, MARK_COUNT(parts) + 1) ? malformed("template") : append(out, "  ", 2);
    for (Py_ssize_t index = 0; status == 0 && index <= MARK_COUNT(parts); index++) {
        status = write_piece(out, parts, index, pieces);
        if (status == 0)
            status = index < MARK_COUNT(parts) ? write_mark(out, parts, index, numbers, nodes) : append(out, "\n", 1);
    }
    Py_XDECREF(pieces);
    return status;
}

static PyObject *write_lines(PyObject *module, PyObject *args) {
    const char *at;
    Py_ssize_t size;
    PyObject *numbers, *templates, *nodes;
    if (!PyArg_ParseTuple(args, "s#OOO", &at, &size, &numbers, &templates, &nodes))
        return NULL;
    int renumbers = PyObject_IsTrue(numbers);
    if (renumbers < 0)
        return NULL;
    Parts parts = {0};
    Buffer out = {0};
    const char *end = at + size;
    while (next_line(&at, end, &parts) > 0 &&
           write_line(&out, &parts, renumbers ? numbers : Py_None, templates, nodes) == 0)
        continue;
    PyObject *text = PyErr_Occurred() ? NULL : utf8_string(out.data, out.size);
    PyMem_Free(parts.template.data);
    PyMem_Free(parts.marks.data);
    PyMem_Free(out.data);
    return text;
}
