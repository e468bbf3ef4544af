/* The loops of portable.py, compiled. That file documents each function; records.py describes the data.
 *
 * The GIL is held throughout, which guards the little that outlives a call: a table of recent strings. A callback
 * may let another thread run, so whatever is used after one is a strong reference. Arguments of the wrong type
 * raise, and are never trusted. The files of native/ are compiled as one, so that their small functions are inlined.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>
#include <structmember.h>

enum { HOLE = 0, VALUE = 1, LABEL = 2, DEBUG_LOCATION = 3, INDEX = 4, MOST_DIGITS = 9 };

#include "native/support.h"
#include "native/tree.h"
#include "native/names.h"
#include "native/reading.h"
#include "native/literals.h"
#include "native/verifying.h"
#include "native/lowering.h"
#include "native/writing.h"

#define FUNCTION(name) {#name, name, METH_VARARGS, NULL}
static PyMethodDef functions[] = {
    FUNCTION(split_line),
    {"split_literals", split_literals, METH_O, NULL},
    FUNCTION(find_operands),
    FUNCTION(read_lines),
    FUNCTION(check_dominance),
    {"steps_to_verify", steps_to_verify, METH_O, NULL},
    FUNCTION(may_fold),
    FUNCTION(replay_plans),
    FUNCTION(find_samples),
    FUNCTION(write_lines),
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT, .m_name = "translator.fastpath._native", .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void) {
    if (find_classes() < 0)
        return NULL;
    hash_seed = PyObject_Hash(members[NAME]);
    for (const char *each = name_characters; *each; each++)
        is_name_character[(int)*each] = 1;
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddType(module, &NamesType) < 0)
        Py_CLEAR(module);
    return module;
}
