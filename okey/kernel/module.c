/* The module. The build defines SOURCES as a checksum of these files. */

#include "racks.h"

static PyMethodDef functions[] = {{"outputs", outputs, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_compiled", .m_size = -1, .m_methods = functions};

PyMODINIT_FUNC PyInit__compiled(void) {
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddType(module, &LookaheadType) < 0 || PyModule_AddType(module, &PiecesType) < 0 ||
                   PyModule_AddType(module, &FitsType) < 0 || PyModule_AddIntConstant(module, "SOURCES", SOURCES) < 0)) {
        Py_CLEAR(module);
    }
    return module;
}
