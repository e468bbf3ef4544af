/* Errors, buffers and strings, for all the loops. */

static int malformed(const char *what) {
    PyErr_Format(PyExc_TypeError, "malformed %s", what);
    return -1;
}

static int is_tuple_of(PyObject *object, Py_ssize_t size) {
    return PyTuple_Check(object) && PyTuple_GET_SIZE(object) == size;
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

static inline void clear_objects(Buffer *buffer) {
    for (Py_ssize_t i = 0; i < OBJECT_COUNT(buffer); i++)
        Py_DECREF(OBJECTS(buffer)[i]);
    buffer->size = 0;
}

static void free_objects(Buffer *buffer) {
    clear_objects(buffer);
    PyMem_Free(buffer->data);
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

static inline int is_same_text(const char *data, Py_ssize_t size, const char *other, Py_ssize_t other_size) {
    return size == other_size && !memcmp(data, other, size);
}

static uint64_t hash_seed; /* as random as that of Python, so that no input can be made of names that clash */

/* The high bits are the best mixed. `words` bounds the work on a long text. */
static inline uint32_t hash_of(const char *data, Py_ssize_t size, Py_ssize_t words) {
    const uint64_t odd = 0x9E3779B97F4A7C15u;
    uint64_t hash = hash_seed ^ size;
    for (Py_ssize_t at = 0; size < 8 && at < size; at++)
        hash ^= (uint64_t)(unsigned char)data[at] << (8 * at + 8);
    for (Py_ssize_t at = 0; at + 8 < size && at / 8 < words; at += 8)
        hash = (hash ^ (hash >> 32) ^ word_at(data + at)) * odd;
    hash = (hash ^ (hash >> 32) ^ (size < 8 ? 0 : word_at(data + size - 8))) * odd;
    return ((hash ^ (hash >> 32)) * odd) >> 32;
}

/* Keys, locations and templates recur within a few lines. Finding the same string again spares making it, hashing all
 * of it, and comparing it with a dictionary's key. The table holds two megabytes at most. */

enum { RECENT_BITS = 10, LONGEST_RECENT = 2048, HASHED_WORDS = 8 };
static struct {
    uint32_t hash;
    PyObject *string;
} recent[1 << RECENT_BITS];

static inline PyObject *recent_string(const char *data, Py_ssize_t size) {
    uint32_t hash = hash_of(data, size, HASHED_WORDS), at = hash >> (32 - RECENT_BITS);
    PyObject *string = recent[at].hash == hash ? recent[at].string : NULL;
    if (string && is_same_text(data, size, PyUnicode_DATA(string), PyUnicode_GET_LENGTH(string)))
        return Py_NewRef(string);
    if ((string = utf8_string(data, size)) && size <= LONGEST_RECENT && PyUnicode_IS_ASCII(string)) {
        recent[at].hash = hash;
        Py_XSETREF(recent[at].string, Py_NewRef(string));
    }
    return string;
}

/* `cache[key]` or else `find(key)`, as a new reference. */
static PyObject *look_up(PyObject *cache, PyObject *find, PyObject *key) {
    PyObject *found = PyDict_GetItemWithError(cache, key);
    return found ? Py_NewRef(found) : PyErr_Occurred() ? NULL : PyObject_CallOneArg(find, key);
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
