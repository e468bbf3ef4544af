/* check_dominance and steps_to_verify. */

/* Return 1 if the step has passed, 0 if it is left to the caller, or -1. */
static int check_step(PyObject *step, PyObject *visible, PyObject *defined, Buffer *values) {
    int status = append_items(values, step, OPERANDS) < 0 ? -1 : 1;
    for (Py_ssize_t i = 0; status > 0 && i < OBJECT_COUNT(values); i++)
        status = PySet_Contains(visible, OBJECTS(values)[i]);
    clear_objects(values);
    if (status > 0)
        status = append_items(values, step, REGIONS) < 0 ? -1 : !OBJECT_COUNT(values);
    if (status > 0 && append_items(values, step, RESULTS) < 0)
        status = -1;
    for (Py_ssize_t i = 0; status > 0 && i < OBJECT_COUNT(values); i++)
        if (PySet_Add(visible, OBJECTS(values)[i]) < 0 || PyList_Append(defined, OBJECTS(values)[i]) < 0)
            status = -1;
    clear_objects(values);
    return status;
}

static PyObject *check_dominance(PyObject *module, PyObject *args) {
    PyObject *steps, *visible, *defined;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "O!nO!O!", &PyList_Type, &steps, &index, &PySet_Type, &visible, &PyList_Type,
                          &defined))
        return NULL;
    Buffer values = {0};
    int status = 1;
    while (status > 0 && index >= 0 && index < PyList_GET_SIZE(steps)) {
        prefetch_step(steps, index);
        PyObject *step = Py_NewRef(PyList_GET_ITEM(steps, index));
        status = check_step(step, visible, defined, &values);
        index += status > 0;
        Py_DECREF(step);
    }
    free_objects(&values);
    return status < 0 ? NULL : PyLong_FromSsize_t(index);
}

static PyObject *steps_to_verify(PyObject *module, PyObject *steps) {
    PyObject *found = PyList_Check(steps) ? PyList_New(0) : (malformed("steps"), NULL);
    for (Py_ssize_t index = 0; found && index < PyList_GET_SIZE(steps); index++) {
        prefetch_step(steps, index);
        PyObject *step = Py_NewRef(PyList_GET_ITEM(steps, index)), *shape = get_member(step, SHARED);
        PyObject *is_plain = shape ? get_member(shape, IS_PLAIN) : NULL;
        if (!is_plain || (is_plain != Py_True && PyList_Append(found, step) < 0))
            Py_CLEAR(found);
        Py_DECREF(step);
        Py_XDECREF(shape);
        Py_XDECREF(is_plain);
    }
    return found;
}
