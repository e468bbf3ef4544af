/* The loops of portable.py, compiled. That file documents each function; records.py describes the data.
 *
 * The GIL is held throughout, which guards the little that outlives a call: two tables of recent strings. A callback
 * may let another thread run, so whatever is used after one is a strong reference. Arguments of the wrong type
 * raise, and are never trusted.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>
#include <structmember.h>

enum { HOLE = 0, VALUE = 1, LABEL = 2, DEBUG_LOCATION = 3, INDEX = 4, MOST_DIGITS = 9 };
enum { KNOWN_SHAPE, KNOWN_RESULT_TYPE, KNOWN_OPERAND_TYPES, KNOWN_SOURCES, KNOWN_EQUAL_NAMES, KNOWN_FIELDS };
enum { PLAN_FORMAT, PLAN_TEMPORARIES, PLAN_RESULT, PLAN_RESULT_TEXT, PLAN_FOLDS_IF, PLAN_FIELDS };

/* The tree's classes. The slots of a Repeat and of a Shape are reached by offset, which spares a look-up for each. */

enum { TYPE, NAME, SHARED, OPERANDS, LOC, OFFSET, PLAN, FAMILY, DIGITS, SLOTS };
enum { RESULTS = SLOTS, REGIONS, SUCCESSORS, MEMBERS };
static const char *const member_names[MEMBERS] = {
    "type", "name", "shared", "operands", "loc", "offset", "plan", "family", "index", "results", "regions", "successors"};
static PyObject *members[MEMBERS];
static Py_ssize_t slot_offsets[SLOTS];
static PyTypeObject *Value, *Repeat, *Shape;
static PyObject *unknown_location, *void_type, *empty_string;

#define SLOT(object, member) (*(PyObject **)((char *)(object) + slot_offsets[member]))
#define OWNER(member) ((member) < PLAN ? Repeat : Shape)

static inline PyObject *get_member(PyObject *object, int member) {
    if (member < SLOTS && Py_IS_TYPE(object, OWNER(member)) && SLOT(object, member))
        return Py_NewRef(SLOT(object, member));
    return PyObject_GetAttr(object, members[member]);
}

/* The steps of a kernel do not fit in the nearest caches, and lie in no order that the processor could guess. */
static void prefetch_steps(PyObject *steps, Py_ssize_t index) {
#ifdef __GNUC__
    if (index + 8 < PyList_GET_SIZE(steps)) {
        PyObject *sooner = PyList_GET_ITEM(steps, index + 4), *later = PyList_GET_ITEM(steps, index + 8);
        __builtin_prefetch(later);
        __builtin_prefetch(&SLOT(later, OPERANDS));
        if (Py_IS_TYPE(sooner, Repeat))
            __builtin_prefetch(SLOT(sooner, OPERANDS));
    }
#endif
}

static int malformed(const char *what) {
    PyErr_Format(PyExc_TypeError, "malformed %s", what);
    return -1;
}

static int is_tuple_of(PyObject *object, Py_ssize_t size) {
    return PyTuple_Check(object) && PyTuple_GET_SIZE(object) == size;
}

static PyObject *get_tuple_member(PyObject *step, int member) {
    PyObject *found = get_member(step, member);
    if (found && !PyTuple_CheckExact(found))
        Py_SETREF(found, PySequence_Tuple(found));
    return found;
}

/* `object` as an index below `size`, or -1 with an exception. */
static Py_ssize_t as_index(PyObject *object, Py_ssize_t size) {
    Py_ssize_t index = PyLong_AsSsize_t(object);
    if (index >= 0 && index < size)
        return index;
    if (!PyErr_Occurred())
        PyErr_SetString(PyExc_IndexError, "index out of range");
    return -1;
}

/* A growing array of bytes. Functions that append return -1 with an exception if memory runs out. */

typedef struct {
    char *data;
    Py_ssize_t size, capacity;
} Buffer;

static int grow(Buffer *buffer, Py_ssize_t size) {
    char *grown = NULL;
    if (size < PY_SSIZE_T_MAX / 4 - buffer->size)
        grown = PyMem_Realloc(buffer->data, 2 * (buffer->size + size) + 256);
    if (!grown) {
        PyErr_NoMemory();
        return -1;
    }
    buffer->data = grown;
    buffer->capacity = 2 * (buffer->size + size) + 256;
    return 0;
}

/* Make room for `size` more bytes, and return where they go. */
static inline char *reserve(Buffer *buffer, Py_ssize_t size) {
    return size >= buffer->capacity - buffer->size && grow(buffer, size) < 0 ? NULL : buffer->data + buffer->size;
}

static inline int append(Buffer *buffer, const void *data, Py_ssize_t size) {
    char *end = reserve(buffer, size);
    if (!end)
        return -1;
    memcpy(end, data, size);
    buffer->size += size;
    return 0;
}

static inline int append_string(Buffer *buffer, PyObject *string) {
    if (PyUnicode_CheckExact(string) && PyUnicode_IS_COMPACT_ASCII(string))
        return append(buffer, PyUnicode_DATA(string), PyUnicode_GET_LENGTH(string));
    Py_ssize_t size;
    const char *data = PyUnicode_AsUTF8AndSize(string, &size);
    return data ? append(buffer, data, size) : -1;
}

/* A buffer may hold strong references, which spares making a list or a tuple for each line. */

#define OBJECTS(buffer) ((PyObject **)(buffer)->data)
#define OBJECT_COUNT(buffer) ((buffer)->size / (Py_ssize_t)sizeof(PyObject *))

/* This takes over `object`, which may be NULL with an exception. */
static inline int append_object(Buffer *buffer, PyObject *object) {
    if (object && append(buffer, &object, sizeof object) == 0)
        return 0;
    Py_XDECREF(object);
    return -1;
}

static void clear_objects(Buffer *buffer) {
    for (Py_ssize_t i = 0; i < OBJECT_COUNT(buffer); i++)
        Py_DECREF(OBJECTS(buffer)[i]);
    buffer->size = 0;
}

static inline int count_digits(size_t number) {
    int digits = 1;
    for (size_t limit = 10; number >= limit && digits < 19; limit *= 10)
        digits++;
    return digits;
}

/* Write `number` so that it ends at `end`. */
static inline void spell_number(char *end, size_t number) {
    do
        *--end = (char)('0' + number % 10);
    while (number /= 10);
}

static inline int append_number(Buffer *buffer, Py_ssize_t number) {
    int digits = count_digits(number);
    char *start = reserve(buffer, digits);
    if (!start)
        return -1;
    spell_number(start + digits, number);
    buffer->size += digits;
    return 0;
}

static PyObject *ascii_string(const char *data, Py_ssize_t size) {
    PyObject *string = PyUnicode_New(size, 127);
    if (string && size)
        memcpy(PyUnicode_1BYTE_DATA(string), data, size);
    return string;
}

static inline uint64_t word_at(const char *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

/* Text is scanned eight bytes at a time: its pieces are too short for the C library's functions to pay. */
#define EACH_BYTE(byte) (UINT64_MAX / 0xFF * (byte))
#define ANY_BYTE_BELOW(word, limit) (((word) - EACH_BYTE(limit)) & ~(word) & EACH_BYTE(0x80))
#define ANY_BYTE_ABOVE(word, limit) ((((word) + EACH_BYTE(0x7F - (limit))) | (word)) & EACH_BYTE(0x80))

/* Python's decoder takes several times as long as this check and a copy. */
static PyObject *utf8_string(const char *data, Py_ssize_t size) {
    uint64_t bits = 0;
    Py_ssize_t at = 0;
    for (; at + 8 <= size; at += 8)
        bits |= word_at(data + at);
    for (; at < size; at++)
        bits |= (unsigned char)data[at];
    return bits & EACH_BYTE(0x80) ? PyUnicode_DecodeUTF8(data, size, NULL) : ascii_string(data, size);
}

/* Names, keys and templates recur within a few lines. Finding the same string again spares making it, hashing all of
 * it, and comparing it with the dictionary's key. Each table holds a few megabytes at most. */

enum { RECENT_BITS = 11, LONGEST_RECENT = 2048, HASHED_BYTES = 64 };
static PyObject *recent_names[1 << RECENT_BITS], *recent_lines[1 << RECENT_BITS];

/* The one place in the table where such a text may be. A clash only costs time, so the hash is a simple one. */
static inline PyObject **recent_entry(PyObject **table, const char *data, Py_ssize_t size) {
    const uint64_t odd = 0x9E3779B97F4A7C15u;
    uint64_t hash = size;
    for (Py_ssize_t at = 0; size < 8 && at < size; at++)
        hash = hash << 8 | (unsigned char)data[at];
    for (Py_ssize_t at = 0; at + 8 < Py_MIN(size, HASHED_BYTES + 8); at += 8)
        hash = (hash ^ (hash >> 32) ^ word_at(data + at)) * odd;
    hash ^= (hash >> 32) ^ (size < 8 ? 0 : word_at(data + size - 8));
    return &table[(hash * odd) >> (64 - RECENT_BITS)];
}

static inline int holds(PyObject *ascii, const char *data, Py_ssize_t size) {
    return ascii && PyUnicode_GET_LENGTH(ascii) == size && !memcmp((PyASCIIObject *)ascii + 1, data, size);
}

static inline PyObject *recent_string(PyObject **table, const char *data, Py_ssize_t size) {
    PyObject **entry = recent_entry(table, data, size);
    if (holds(*entry, data, size))
        return Py_NewRef(*entry);
    PyObject *string = utf8_string(data, size);
    if (string && size <= LONGEST_RECENT && PyUnicode_IS_COMPACT_ASCII(string))
        Py_XSETREF(*entry, Py_NewRef(string));
    return string;
}

/* Reading */

typedef struct {
    PyObject *key;
    Py_ssize_t key_end, end;
    Buffer names, scratch;
} Line;

static void free_line(Line *line) {
    Py_XDECREF(line->key);
    clear_objects(&line->names);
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
        if (append_object(names, recent_string(recent_names, start, at - start)) < 0)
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
    Buffer *key = &line->scratch;
    Py_CLEAR(line->key);
    clear_objects(&line->names);
    if (start < 0)
        return malformed("offset");
    line->end = PyUnicode_FindChar(text, '\n', start, PyUnicode_GET_LENGTH(text), 1);
    if (line->end < 0)
        return line->end == -1 ? 0 : -1;
    line->key_end = find_key_end(text, start, line->end);
    Py_ssize_t size = line->key_end - start;
    /* A substring is as narrow as its characters allow, so this finds the ASCII lines of any other text. */
    int is_ascii = PyUnicode_IS_ASCII(text);
    PyObject *holder = is_ascii ? Py_NewRef(text) : PyUnicode_Substring(text, start, line->key_end);
    if (!holder)
        return -1;
    const char *head = (const char *)PyUnicode_DATA(holder) + (is_ascii ? start : 0);
    int status = PyUnicode_IS_ASCII(holder) && !memchr(head, HOLE, size);
    key->size = 0;
    if (status && (split_at_names(head, head + size, key, &line->names) < 0 ||
                   !(line->key = recent_string(recent_lines, key->data, key->size))))
        status = -1;
    Py_DECREF(holder);
    return status;
}

static PyObject *split_line(PyObject *module, PyObject *args) {
    PyObject *text;
    Py_ssize_t start;
    if (!PyArg_ParseTuple(args, "Un", &text, &start))
        return NULL;
    Line line = {0};
    int status = split(text, start, &line);
    PyObject *names = status > 0 ? PyList_New(OBJECT_COUNT(&line.names)) : NULL;
    for (Py_ssize_t i = 0; names && i < PyList_GET_SIZE(names); i++)
        PyList_SET_ITEM(names, i, Py_NewRef(OBJECTS(&line.names)[i]));
    PyObject *parts = names ? Py_BuildValue("ONnn", line.key, names, line.key_end, line.end) : NULL;
    free_line(&line);
    return status ? parts : Py_NewRef(Py_None);
}

/* The name at a position, borrowed. */
static PyObject *name_at(const Buffer *names, PyObject *position) {
    Py_ssize_t index = as_index(position, OBJECT_COUNT(names));
    if (index < 0)
        return NULL;
    PyObject *name = OBJECTS(names)[index];
    return PyUnicode_CheckExact(name) ? name : (malformed("name"), NULL);
}

static int names_are_equal(PyObject *pairs, const Buffer *names) {
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(pairs); i++) {
        PyObject *pair = PyTuple_GET_ITEM(pairs, i), *first, *second;
        if (!is_tuple_of(pair, 2))
            return malformed("known line");
        if (!(first = name_at(names, PyTuple_GET_ITEM(pair, 0))) ||
            !(second = name_at(names, PyTuple_GET_ITEM(pair, 1))))
            return -1;
        if (PyUnicode_Compare(first, second))
            return 0;
    }
    return 1;
}

/* A new tuple, or NULL: with an exception, or without one if the operands do not fit. */
static PyObject *operands_of(PyObject *known, const Buffer *names, PyObject *values) {
    if (!is_tuple_of(known, KNOWN_FIELDS))
        return malformed("known line"), NULL;
    PyObject *sources = PyTuple_GET_ITEM(known, KNOWN_SOURCES), *pairs = PyTuple_GET_ITEM(known, KNOWN_EQUAL_NAMES);
    PyObject *types = PyTuple_GET_ITEM(known, KNOWN_OPERAND_TYPES);
    if (!PyTuple_Check(sources) || !PyTuple_Check(pairs) || !is_tuple_of(types, PyTuple_GET_SIZE(sources)))
        return malformed("known line"), NULL;
    PyObject *operands = PyTuple_New(PyTuple_GET_SIZE(sources));
    for (Py_ssize_t i = 0; operands && i < PyTuple_GET_SIZE(sources); i++) {
        PyObject *operand = PyTuple_GET_ITEM(sources, i);
        if (PyLong_Check(operand) && (operand = name_at(names, operand)))
            operand = PyDict_GetItemWithError(values, operand);
        if (operand && PyObject_TypeCheck(operand, Value) && SLOT(operand, TYPE) == PyTuple_GET_ITEM(types, i))
            PyTuple_SET_ITEM(operands, i, Py_NewRef(operand));
        else
            Py_CLEAR(operands);
    }
    if (operands && names_are_equal(pairs, names) <= 0)
        Py_CLEAR(operands);
    return operands;
}

static PyObject *find_operands(PyObject *module, PyObject *args) {
    PyObject *known, *names, *values;
    if (!PyArg_ParseTuple(args, "OO!O!", &known, &PyList_Type, &names, &PyDict_Type, &values))
        return NULL;
    Line line = {0};
    int status = 0;
    for (Py_ssize_t i = 0; status == 0 && i < PyList_GET_SIZE(names); i++)
        status = append_object(&line.names, Py_NewRef(PyList_GET_ITEM(names, i)));
    PyObject *operands = status == 0 ? operands_of(known, &line.names, values) : NULL;
    free_line(&line);
    return operands || PyErr_Occurred() ? operands : Py_NewRef(Py_None);
}

typedef struct {
    PyObject *text, *known_lines, *recognise, *locations, *read_location, *values, *steps;
} Reading;

/* `cache[key]` or else `find(key)`, as a new reference. */
static PyObject *look_up(PyObject *cache, PyObject *find, PyObject *key) {
    PyObject *found = PyDict_GetItemWithError(cache, key);
    return found ? Py_NewRef(found) : PyErr_Occurred() ? NULL : PyObject_CallOneArg(find, key);
}

static PyObject *location_of(const Reading *reading, const Line *line) {
    if (line->key_end == line->end)
        return Py_NewRef(unknown_location);
    PyObject *tail = PyUnicode_IS_ASCII(reading->text)
                         ? recent_string(recent_names, (const char *)PyUnicode_DATA(reading->text) + line->key_end,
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

/* Return 1 if the line at `start` became a step, 0 if it is left to the caller, or -1. */
static int read_line(const Reading *reading, const Line *line, Py_ssize_t start) {
    PyObject *operands = NULL, *location = NULL, *step = NULL;
    int is_read = 0;
    PyObject *known = look_up(reading->known_lines, reading->recognise, line->key);
    if (!known || known == Py_None || !(operands = operands_of(known, &line->names, reading->values)))
        goto done;
    PyObject *type = PyTuple_GET_ITEM(known, KNOWN_RESULT_TYPE);
    if (type != Py_None && !OBJECT_COUNT(&line->names) && malformed("known line"))
        goto done;
    if (!(location = location_of(reading, line)) || location == Py_None || !(step = Repeat->tp_alloc(Repeat, 0)))
        goto done;
    /* A step refers only to earlier values, so it lies on no cycle. The collector need never visit it. */
    PyObject_GC_UnTrack(step);
    PyObject_GC_UnTrack(operands);
    SLOT(step, TYPE) = Py_NewRef(type == Py_None ? void_type : type);
    SLOT(step, NAME) = Py_NewRef(type == Py_None ? empty_string : OBJECTS(&line->names)[0]);
    SLOT(step, SHARED) = Py_NewRef(PyTuple_GET_ITEM(known, KNOWN_SHAPE));
    SLOT(step, OPERANDS) = Py_NewRef(operands);
    SLOT(step, LOC) = Py_NewRef(location);
    is_read = (SLOT(step, OFFSET) = PyLong_FromSsize_t(start)) &&
              (type == Py_None || PyDict_SetDefault(reading->values, SLOT(step, NAME), step) == step) &&
              PyList_Append(reading->steps, step) == 0;
done:
    Py_XDECREF(known);
    Py_XDECREF(operands);
    Py_XDECREF(location);
    Py_XDECREF(step);
    return is_read ? 1 : PyErr_Occurred() ? -1 : 0;
}

static PyObject *read_lines(PyObject *module, PyObject *args) {
    Reading r;
    Py_ssize_t start;
    if (!PyArg_ParseTuple(args, "UnO!OO!OO!O!", &r.text, &start, &PyDict_Type, &r.known_lines, &r.recognise,
                          &PyDict_Type, &r.locations, &r.read_location, &PyDict_Type, &r.values, &PyList_Type,
                          &r.steps))
        return NULL;
    Line line = {0};
    int status;
    while ((status = split(r.text, start, &line)) > 0 && (status = read_line(&r, &line, start)) > 0)
        start = line.end + 1;
    free_line(&line);
    return status < 0 ? NULL : PyLong_FromSsize_t(start);
}

/* Verifying */

/* Return 1 if the step may pass, 0 if it is left to the caller, or -1. */
static int is_dominated(PyObject *step, PyObject *visible) {
    PyObject *operands = get_tuple_member(step, OPERANDS);
    int status = operands ? 1 : -1;
    for (Py_ssize_t i = 0; status > 0 && i < PyTuple_GET_SIZE(operands); i++)
        status = PySet_Contains(visible, PyTuple_GET_ITEM(operands, i));
    Py_XDECREF(operands);
    if (status > 0 && !Py_IS_TYPE(step, Repeat)) {
        PyObject *regions = PyObject_GetAttr(step, members[REGIONS]);
        status = regions ? PyObject_Not(regions) : -1;
        Py_XDECREF(regions);
    }
    return status;
}

static int define(PyObject *value, PyObject *visible, PyObject *defined) {
    return PySet_Add(visible, value) < 0 ? -1 : PyList_Append(defined, value);
}

static int define_results(PyObject *step, PyObject *visible, PyObject *defined) {
    if (Py_IS_TYPE(step, Repeat))
        return SLOT(step, NAME) == empty_string ? 0 : define(step, visible, defined);
    PyObject *results = get_tuple_member(step, RESULTS);
    int status = results ? 0 : -1;
    for (Py_ssize_t i = 0; status == 0 && i < PyTuple_GET_SIZE(results); i++)
        status = define(PyTuple_GET_ITEM(results, i), visible, defined);
    Py_XDECREF(results);
    return status;
}

static PyObject *check_dominance(PyObject *module, PyObject *args) {
    PyObject *steps, *visible, *defined;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "O!nO!O!", &PyList_Type, &steps, &index, &PySet_Type, &visible, &PyList_Type,
                          &defined))
        return NULL;
    for (; index >= 0 && index < PyList_GET_SIZE(steps); index++) {
        prefetch_steps(steps, index);
        PyObject *step = Py_NewRef(PyList_GET_ITEM(steps, index));
        int status = is_dominated(step, visible);
        if (status > 0 && define_results(step, visible, defined) < 0)
            status = -1;
        Py_DECREF(step);
        if (status < 0)
            return NULL;
        if (!status)
            break;
    }
    return PyLong_FromSsize_t(index);
}

/* Lowering */

typedef struct {
    PyObject *plans, *texts, *constants, *implied_locations, *suffixes, *find_suffix;
    Py_ssize_t number;
    Buffer out, arguments; /* the latter are those of one plan's format */
} Lowering;

static int check_plan(PyObject *plan) {
    if (is_tuple_of(plan, PLAN_FIELDS) && PyTuple_Check(PyTuple_GET_ITEM(plan, PLAN_FOLDS_IF)) &&
        PyUnicode_Check(PyTuple_GET_ITEM(plan, PLAN_FORMAT)))
        return 0;
    return malformed("plan");
}

static int folds(PyObject *plan, PyObject *operands, PyObject *constants) {
    PyObject *groups = PyTuple_GET_ITEM(plan, PLAN_FOLDS_IF);
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(groups); i++) {
        PyObject *group = PyTuple_GET_ITEM(groups, i);
        int status = PyTuple_Check(group) ? 1 : malformed("plan");
        for (Py_ssize_t j = 0; status > 0 && j < PyTuple_GET_SIZE(group); j++) {
            Py_ssize_t position = as_index(PyTuple_GET_ITEM(group, j), PyTuple_GET_SIZE(operands));
            status = position < 0 ? -1 : PyDict_Contains(constants, PyTuple_GET_ITEM(operands, position));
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
    int status = folds(plan, operands, constants);
    return status < 0 ? NULL : PyBool_FromLong(status);
}

/* Read up to MOST_DIGITS digits, and move `*at` past them. */
static inline Py_ssize_t read_number(const char **at, const char *end) {
    Py_ssize_t number = 0;
    const char *digit = *at, *last = digit + Py_MIN(end - digit, MOST_DIGITS);
    for (; digit < last && *digit >= '0' && *digit <= '9'; digit++)
        number = 10 * number + (*digit - '0');
    *at = digit;
    return number;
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

/* The step's operands, and then its successors. */
static PyObject *inputs_of(PyObject *step) {
    PyObject *inputs = get_tuple_member(step, OPERANDS);
    if (inputs && !Py_IS_TYPE(step, Repeat)) {
        PyObject *successors = get_tuple_member(step, SUCCESSORS);
        Py_SETREF(inputs, successors ? PySequence_Concat(inputs, successors) : NULL);
        Py_XDECREF(successors);
    }
    return inputs;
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
static int find_arguments(Lowering *lowering, PyObject *step, PyObject *plan, PyObject *inputs) {
    Buffer *arguments = &lowering->arguments;
    if (append_object(arguments, Py_NewRef(empty_string)) < 0)
        return -1;
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(inputs); i++)
        if (append_object(arguments, Py_XNewRef(PyDict_GetItemWithError(lowering->texts, PyTuple_GET_ITEM(inputs, i)))) < 0)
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
    PyObject *value = Py_IS_TYPE(step, Repeat) ? Py_NewRef(step) : PyObject_GetAttr(step, members[RESULTS]);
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
    PyObject *inputs = NULL, *shape = get_member(step, SHARED), *plan = shape ? plan_of(shape, lowering->plans) : NULL;
    int is_replayed = plan && plan != Py_None && check_plan(plan) == 0 && (inputs = inputs_of(step)) &&
                      !folds(plan, inputs, lowering->constants) && find_arguments(lowering, step, plan, inputs) > 0 &&
                      append_object(&lowering->arguments, get_member(shape, DIGITS)) == 0 &&
                      append_formatted(&lowering->out, PyTuple_GET_ITEM(plan, PLAN_FORMAT), &lowering->arguments) == 0 &&
                      bind_result(lowering, step, plan) == 0;
    Py_XDECREF(shape);
    Py_XDECREF(plan);
    Py_XDECREF(inputs);
    clear_objects(&lowering->arguments);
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
        prefetch_steps(steps, index);
        PyObject *step = Py_NewRef(PyList_GET_ITEM(steps, index));
        status = replay_plan(&l, step);
        index += status > 0;
        Py_DECREF(step);
    }
    PyObject *lines = status < 0 ? NULL : utf8_string(l.out.data, l.out.size);
    PyMem_Free(l.out.data);
    PyMem_Free(l.arguments.data);
    return lines ? Py_BuildValue("Nnn", lines, index, l.number) : NULL;
}

/* Writing */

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
    return recent_string(recent_lines, parts->template.data, parts->template.size);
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

/* The module */

#define FUNCTION(name) {#name, name, METH_VARARGS, NULL}
static PyMethodDef functions[] = {
    FUNCTION(split_line),   FUNCTION(find_operands), FUNCTION(read_lines),  FUNCTION(check_dominance), FUNCTION(may_fold),
    FUNCTION(replay_plans), FUNCTION(find_samples),  FUNCTION(write_lines), {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT, .m_name = "translator.fastpath._native", .m_size = -1, .m_methods = functions};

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

PyMODINIT_FUNC PyInit__native(void) {
    if (!(Value = (PyTypeObject *)import_from("translator.ir.operation", "Value")) ||
        !(Repeat = (PyTypeObject *)import_from("translator.ir.operation", "Repeat")) ||
        !(Shape = (PyTypeObject *)import_from("translator.ir.operation", "Shape")) ||
        !(unknown_location = import_from("translator.ir.locations", "UNKNOWN_LOCATION")) ||
        !(void_type = import_from("translator.ir.types", "VOID")) || !(empty_string = PyUnicode_New(0, 0)))
        return NULL;
    for (int member = 0; member < MEMBERS; member++)
        if (!(members[member] = PyUnicode_InternFromString(member_names[member])) ||
            (member < SLOTS && find_slot(member) < 0))
            return NULL;
    for (const char *each = name_characters; *each; each++)
        is_name_character[(int)*each] = 1;
    return PyModule_Create(&definition);
}
