/* may_fold and replay_plans. */

enum { PLAN_FORMAT, PLAN_TEMPORARIES, PLAN_RESULT, PLAN_RESULT_TEXT, PLAN_FOLDS_IF, PLAN_FIELDS };

typedef struct {
    PyObject *plans, *texts, *constants, *implied_locations, *suffixes, *find_suffix;
    Py_ssize_t number;
    Buffer out;
    Buffer inputs, arguments; /* one step's operands and successors, and the arguments of its plan's format */
} Lowering;

static int check_plan(PyObject *plan) {
    if (is_tuple_of(plan, PLAN_FIELDS) && PyTuple_Check(PyTuple_GET_ITEM(plan, PLAN_FOLDS_IF)) &&
        PyUnicode_Check(PyTuple_GET_ITEM(plan, PLAN_FORMAT)))
        return 0;
    return malformed("plan");
}

static int folds(PyObject *plan, PyObject *const *operands, Py_ssize_t count, PyObject *constants) {
    PyObject *groups = PyTuple_GET_ITEM(plan, PLAN_FOLDS_IF);
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(groups); i++) {
        PyObject *group = PyTuple_GET_ITEM(groups, i);
        int status = PyTuple_Check(group) ? 1 : malformed("plan");
        for (Py_ssize_t j = 0; status > 0 && j < PyTuple_GET_SIZE(group); j++) {
            Py_ssize_t position = as_index(PyTuple_GET_ITEM(group, j), count);
            status = position < 0 ? -1 : PyDict_Contains(constants, operands[position]);
        }
        if (status)
            return status;
    }
    return 0;
}

static PyObject *may_fold(PyObject *module, PyObject *args) {
    PyObject *plan, *operands, *constants;
    if (!PyArg_ParseTuple(args, "OO!O!", &plan, &PyTuple_Type, &operands, &PyDict_Type, &constants) ||
        check_plan(plan) < 0)
        return NULL;
    int status = folds(plan, PySequence_Fast_ITEMS(operands), PyTuple_GET_SIZE(operands), constants);
    return status < 0 ? NULL : PyBool_FromLong(status);
}

/* Append the text before the next brace, and move `*next` there. This leaves room for the brace. */
static inline int copy_up_to_brace(Buffer *out, const char **next, const char *end) {
    const char *at = *next;
    char *to = reserve(out, end - at);
    if (!to)
        return -1;
    for (; end - at >= 8 && !ANY_BYTE_ABOVE(word_at(at), 'z'); at += 8, to += 8)
        memcpy(to, at, 8);
    while (at < end && *at != '{' && *at != '}')
        *to++ = *at++;
    out->size = to - out->data;
    *next = at;
    return 0;
}

/* `str.format` for a format that holds only `{0}`, `{{` and `}}`. */
static int append_formatted(Buffer *out, PyObject *format, const Buffer *arguments) {
    Py_ssize_t size;
    const char *at = PyUnicode_AsUTF8AndSize(format, &size);
    if (!at)
        return -1;
    for (const char *end = at + size; at < end;) {
        if (copy_up_to_brace(out, &at, end) < 0)
            return -1;
        if (at + 1 < end && at[0] == at[1]) {
            out->data[out->size++] = *at;
            at += 2;
        } else if (at < end) {
            at++;
            Py_ssize_t position = read_number(&at, end);
            if (at == end || *at++ != '}' || position >= OBJECT_COUNT(arguments))
                return malformed("plan");
            if (append_string(out, OBJECTS(arguments)[position]) < 0)
                return -1;
        }
    }
    return 0;
}

static PyObject *suffix_of(const Lowering *lowering, PyObject *step) {
    PyObject *location = get_member(step, LOC), *implied;
    if (location == unknown_location && PyDict_GET_SIZE(lowering->implied_locations) &&
        ((implied = PyDict_GetItemWithError(lowering->implied_locations, step)) || PyErr_Occurred()))
        Py_SETREF(location, Py_XNewRef(implied));
    if (location)
        Py_SETREF(location, look_up(lowering->suffixes, lowering->find_suffix, location));
    return location;
}

static PyObject *new_value_text(Py_ssize_t number) {
    PyObject *text = number < 0 ? (malformed("number"), NULL) : PyUnicode_New(1 + count_digits(number), 127);
    if (text) {
        PyUnicode_1BYTE_DATA(text)[0] = VALUE;
        spell_number((char *)PyUnicode_1BYTE_DATA(text) + PyUnicode_GET_LENGTH(text), number);
    }
    return text;
}

/* Fill in `lowering->arguments`. Return 1, 0 if a text is not known, or -1. */
static int find_arguments(Lowering *lowering, PyObject *step, PyObject *plan) {
    Buffer *inputs = &lowering->inputs, *arguments = &lowering->arguments;
    if (append_object(arguments, Py_NewRef(empty_string)) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < OBJECT_COUNT(inputs); i++)
        if (append_object(arguments, Py_XNewRef(PyDict_GetItemWithError(lowering->texts, OBJECTS(inputs)[i]))) < 0)
            return PyErr_Occurred() ? -1 : 0;
    if (!PyUnicode_GET_LENGTH(PyTuple_GET_ITEM(plan, PLAN_FORMAT)))
        return 1;
    Py_ssize_t temporaries = as_index(PyTuple_GET_ITEM(plan, PLAN_TEMPORARIES), 1 << 30);
    PyObject *suffix = temporaries < 0 ? NULL : suffix_of(lowering, step);
    if (!suffix)
        return -1;
    Py_SETREF(OBJECTS(arguments)[0], suffix);
    for (Py_ssize_t i = 0; suffix != Py_None && i < temporaries; i++)
        if (append_object(arguments, new_value_text(lowering->number++)) < 0)
            return -1;
    return suffix != Py_None;
}

static int bind_result(Lowering *lowering, PyObject *step, PyObject *plan) {
    PyObject *result = PyTuple_GET_ITEM(plan, PLAN_RESULT), *text = PyTuple_GET_ITEM(plan, PLAN_RESULT_TEXT);
    if (result == Py_None)
        return 0;
    PyObject *value = is_repeat(step) ? Py_NewRef(step) : PyObject_GetAttr(step, members[RESULTS]);
    if (value && value != step)
        Py_SETREF(value, PySequence_GetItem(value, 0));
    int status = value ? 0 : -1;
    if (value && PyLong_Check(result)) {
        Py_ssize_t position = as_index(result, OBJECT_COUNT(&lowering->arguments));
        status = position < 0 ? -1 : PyDict_SetItem(lowering->texts, value, OBJECTS(&lowering->arguments)[position]);
    } else if (value) {
        status = PyDict_SetItem(lowering->constants, value, result);
        if (status == 0 && text != Py_None)
            status = PyDict_SetItem(lowering->texts, value, text);
    }
    Py_XDECREF(value);
    return status;
}

/* A new reference, or NULL with or without an exception. */
static PyObject *plan_of(PyObject *shape, PyObject *plans) {
    PyObject *owner = get_member(shape, FAMILY);
    if (owner == Py_None)
        Py_SETREF(owner, Py_NewRef(shape));
    PyObject *plan = owner ? get_member(owner, PLAN) : NULL;
    if (plan == Py_None)
        Py_SETREF(plan, Py_XNewRef(PyDict_GetItemWithError(plans, owner)));
    Py_XDECREF(owner);
    return plan;
}

/* Return 1 if the step was lowered, 0 if it is left to the caller, or -1. */
static int replay_plan(Lowering *lowering, PyObject *step) {
    Buffer *inputs = &lowering->inputs, *arguments = &lowering->arguments;
    PyObject *shape = get_member(step, SHARED), *plan = shape ? plan_of(shape, lowering->plans) : NULL;
    int is_replayed = plan && plan != Py_None && check_plan(plan) == 0 && append_items(inputs, step, OPERANDS) == 0 &&
                      !folds(plan, OBJECTS(inputs), OBJECT_COUNT(inputs), lowering->constants) &&
                      append_items(inputs, step, SUCCESSORS) == 0 && find_arguments(lowering, step, plan) > 0 &&
                      append_object(arguments, get_member(shape, DIGITS)) == 0 &&
                      append_formatted(&lowering->out, PyTuple_GET_ITEM(plan, PLAN_FORMAT), arguments) == 0 &&
                      bind_result(lowering, step, plan) == 0;
    Py_XDECREF(shape);
    Py_XDECREF(plan);
    clear_objects(inputs);
    clear_objects(arguments);
    return is_replayed ? 1 : PyErr_Occurred() ? -1 : 0;
}

static PyObject *replay_plans(PyObject *module, PyObject *args) {
    Lowering l = {0};
    PyObject *steps;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "O!nO!O!O!O!O!On", &PyList_Type, &steps, &index, &PyDict_Type, &l.plans,
                          &PyDict_Type, &l.texts, &PyDict_Type, &l.constants, &PyDict_Type, &l.implied_locations,
                          &PyDict_Type, &l.suffixes, &l.find_suffix, &l.number))
        return NULL;
    int status = 1;
    while (status > 0 && index >= 0 && index < PyList_GET_SIZE(steps)) {
        prefetch_step(steps, index);
        PyObject *step = Py_NewRef(PyList_GET_ITEM(steps, index));
        status = replay_plan(&l, step);
        index += status > 0;
        Py_DECREF(step);
    }
    PyObject *lines = status < 0 ? NULL : utf8_string(l.out.data, l.out.size);
    PyMem_Free(l.out.data);
    free_objects(&l.inputs);
    free_objects(&l.arguments);
    return lines ? Py_BuildValue("Nnn", lines, index, l.number) : NULL;
}
