/* split_literals. */

static inline const char *skip_digits(const char *at) {
    while (Py_ISDIGIT(*at))
        at++;
    return at;
}

/* The end of the symbol or number that starts at `at`, or else `at`. The text ends with a NUL. */
static const char *skip_literal(const char *at, char before) {
    const char *end = at + (*at == '@' || *at == '-');
    if (*at == '@') {
        while (is_name_character[(unsigned char)*end])
            end++;
        return end > at + 1 ? end : at;
    }
    if (!Py_ISDIGIT(*end) || !before || !strchr(" ([,", before))
        return at;
    if (end[0] == '0' && end[1] == 'x' && Py_ISXDIGIT(end[2])) {
        for (end += 2; Py_ISXDIGIT(*end);)
            end++;
    } else if (*(end = skip_digits(end)) == '.') {
        end = skip_digits(end + 1);
        const char *exponent = *end == 'e' || *end == 'E' ? end + 1 + (end[1] == '-' || end[1] == '+') : NULL;
        if (exponent && Py_ISDIGIT(*exponent))
            end = skip_digits(exponent);
    }
    return *end != '-' && is_name_character[(unsigned char)*end] ? at : end;
}

static PyObject *split_literals(PyObject *module, PyObject *key) {
    if (!PyUnicode_Check(key) || !PyUnicode_IS_ASCII(key))
        return malformed("key"), NULL;
    const char *start = PyUnicode_DATA(key), *end = start + PyUnicode_GET_LENGTH(key), *at = start, *copied = start;
    PyObject *tokens = PyList_New(0);
    Buffer family = {0};
    while (tokens && at < end && !(*at && strchr("\"{<#!:/", *at))) {
        const char *after = skip_literal(at, at > start ? at[-1] : 0);
        if (after == at) {
            at++;
            continue;
        }
        const char hole[] = {'\n', *at == '@' ? '@' : memchr(at, '.', after - at) ? '.' : '0'};
        PyObject *token = ascii_string(at, after - at);
        if (!token || PyList_Append(tokens, token) < 0 || append(&family, copied, at - copied) < 0 ||
            append(&family, hole, sizeof hole) < 0)
            Py_CLEAR(tokens);
        Py_XDECREF(token);
        copied = at = after;
    }
    PyObject *family_key = tokens && append(&family, copied, end - copied) == 0 ? recent_string(family.data, family.size) : NULL;
    PyObject *parts = family_key ? PyTuple_Pack(2, family_key, tokens) : NULL;
    PyMem_Free(family.data);
    Py_XDECREF(family_key);
    Py_XDECREF(tokens);
    return parts;
}
