/* `outputs` of `okey/network.py`. */

#include "racks.h"

enum { MOST_UNITS = 256 };

static inline double number_of(PyObject *number) {
    return PyFloat_CheckExact(number) ? PyFloat_AS_DOUBLE(number) : PyFloat_AsDouble(number);
}

/* The length of a tuple or a list, or -1 with an exception. */
static Py_ssize_t length_of(PyObject *row) {
    if (!row) return -1;
    if ((PyList_Check(row) || PyTuple_Check(row)) && Py_SIZE(row) <= MOST_UNITS) return Py_SIZE(row);
    PyErr_Format(PyExc_TypeError, "a network is made of lists or tuples, of up to %d items", MOST_UNITS);
    return -1;
}

static bool add_up(PyObject *unit, const double *inputs, Py_ssize_t width, double *total) {
    PyObject *bias = item(unit, 0), *weights = bias ? item(unit, 1) : NULL;
    Py_ssize_t count = length_of(weights);
    if (count < 0) return false;
    double sum = number_of(bias);
    PyObject **each = PySequence_Fast_ITEMS(weights);
    for (Py_ssize_t at = 0; at < count && at < width; at++) sum += number_of(each[at]) * inputs[at];
    *total = sum;
    return true;
}

PyObject *outputs(PyObject *module, PyObject *arguments) {
    PyObject *network, *given;
    double inputs[MOST_UNITS], sums[MOST_UNITS];
    if (!PyArg_ParseTuple(arguments, "OO", &network, &given)) return NULL;
    Py_ssize_t depth = length_of(network), width = depth < 0 ? -1 : length_of(given);
    if (width < 0) return NULL;
    for (Py_ssize_t at = 0; at < width; at++) inputs[at] = number_of(item(given, at));
    for (Py_ssize_t level = 0; level < depth; level++) {
        PyObject *layer = item(network, level);
        Py_ssize_t units = length_of(layer);
        if (units < 0) return NULL;
        for (Py_ssize_t unit = 0; unit < units; unit++) {
            if (!add_up(item(layer, unit), inputs, width, &sums[unit])) return NULL;
        }
        width = units;
        for (Py_ssize_t at = 0; at < width; at++) inputs[at] = sums[at] > 0 || level == depth - 1 ? sums[at] : 0;
    }
    PyObject *found = PyErr_Occurred() ? NULL : PyList_New(width);
    for (Py_ssize_t at = 0; found && at < width; at++) {
        PyObject *output = PyFloat_FromDouble(inputs[at]);
        if (output) PyList_SET_ITEM(found, at, output);
        else Py_CLEAR(found);
    }
    return found;
}
