/* The class Names. A name points into the string that it was read from, so it needs no string of its own. */

typedef struct {
    const char *data;
    Py_ssize_t size;
} Name;

typedef struct {
    Name name;
    PyObject *holder, *value; /* the first keeps the name's characters alive */
    uint32_t hash, next;      /* the latter is the number of the bucket's next older entry; entries count from 1 */
} Entry;

typedef struct {
    PyObject_HEAD
    Buffer entries;
    uint32_t *buckets, mask;
} Names;

#define ENTRY_COUNT(names) ((names)->entries.size / (Py_ssize_t)sizeof(Entry))
#define ENTRY(names, number) ((Entry *)(names)->entries.data + (number) - 1)

static inline uint32_t hash_of_name(Name name) {
    return hash_of(name.data, name.size, PY_SSIZE_T_MAX);
}

static inline Entry *find_entry(const Names *names, Name name, uint32_t hash) {
    for (uint32_t number = names->buckets ? names->buckets[hash & names->mask] : 0; number;) {
        Entry *entry = ENTRY(names, number);
        if (entry->hash == hash && is_same_text(name.data, name.size, entry->name.data, entry->name.size))
            return entry;
        number = entry->next;
    }
    return NULL;
}

/* The value, borrowed, or NULL. */
static inline PyObject *find_value(const Names *names, Name name) {
    Entry *entry = find_entry(names, name, hash_of_name(name));
    return entry ? entry->value : NULL;
}

static inline void link_entry(Names *names, uint32_t number) {
    uint32_t *bucket = &names->buckets[ENTRY(names, number)->hash & names->mask];
    ENTRY(names, number)->next = *bucket;
    *bucket = number;
}

static int add_buckets(Names *names) {
    size_t count = names->buckets ? 8 * ((size_t)names->mask + 1) : 64;
    uint32_t *buckets = count <= INT32_MAX ? PyMem_Calloc(count, sizeof *buckets) : NULL;
    if (!buckets)
        return PyErr_NoMemory(), -1;
    PyMem_Free(names->buckets);
    names->buckets = buckets;
    names->mask = count - 1;
    for (uint32_t number = 1; number <= ENTRY_COUNT(names); number++)
        link_entry(names, number);
    return 0;
}

/* Return 1 if the name was new, 0 if it keeps the value that it had, or -1. */
static inline int define_name(Names *names, Name name, PyObject *holder, PyObject *value) {
    Entry entry = {name, holder, value, hash_of_name(name), 0};
    if (find_entry(names, name, entry.hash))
        return 0;
    if ((ENTRY_COUNT(names) >= names->mask / 2 && add_buckets(names) < 0) || append(&names->entries, &entry, sizeof entry) < 0)
        return -1;
    Py_INCREF(holder);
    Py_INCREF(value);
    link_entry(names, ENTRY_COUNT(names));
    return 1;
}

static void keep_entries(Names *names, Py_ssize_t count) {
    while (ENTRY_COUNT(names) > Py_MAX(count, 0)) {
        Entry last = *ENTRY(names, ENTRY_COUNT(names));
        names->buckets[last.hash & names->mask] = last.next;
        names->entries.size -= sizeof last;
        Py_DECREF(last.holder);
        Py_DECREF(last.value);
    }
}

static int name_of(PyObject *string, Name *name) {
    return (name->data = PyUnicode_AsUTF8AndSize(string, &name->size)) ? 0 : -1;
}

static PyObject *names_get(PyObject *self, PyObject *key) {
    Name name;
    if (name_of(key, &name) < 0)
        return NULL;
    PyObject *value = find_value((Names *)self, name);
    return Py_NewRef(value ? value : Py_None);
}

static PyObject *names_setdefault(PyObject *self, PyObject *const *args, Py_ssize_t count) {
    Name name;
    if (count != 2)
        return malformed("call"), NULL;
    int is_new = name_of(args[0], &name) < 0 ? -1 : define_name((Names *)self, name, args[0], args[1]);
    return is_new < 0 ? NULL : Py_NewRef(is_new ? args[1] : find_value((Names *)self, name));
}

static PyObject *names_truncate(PyObject *self, PyObject *count) {
    Py_ssize_t kept = PyLong_AsSsize_t(count);
    if (kept == -1 && PyErr_Occurred())
        return NULL;
    keep_entries((Names *)self, kept);
    Py_RETURN_NONE;
}

static Py_ssize_t names_length(PyObject *self) {
    return ENTRY_COUNT((Names *)self);
}

/* Through this, Python iterates over the names. */
static PyObject *names_item(PyObject *self, Py_ssize_t index) {
    if (index < 0 || index >= names_length(self))
        return PyErr_SetNone(PyExc_IndexError), NULL;
    Name name = ENTRY((Names *)self, index + 1)->name;
    return utf8_string(name.data, name.size);
}

static void names_free(PyObject *self) {
    Names *names = (Names *)self;
    keep_entries(names, 0);
    PyMem_Free(names->entries.data);
    PyMem_Free(names->buckets);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef names_methods[] = {
    {"get", names_get, METH_O, NULL},
    {"setdefault", (PyCFunction)(void (*)(void))names_setdefault, METH_FASTCALL, NULL},
    {"truncate", names_truncate, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
static PySequenceMethods names_as_sequence = {.sq_length = names_length, .sq_item = names_item};
static PyTypeObject NamesType = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "translator.fastpath._native.Names",
    .tp_basicsize = sizeof(Names),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = PyType_GenericNew,
    .tp_dealloc = names_free,
    .tp_methods = names_methods,
    .tp_as_sequence = &names_as_sequence,
};
