/* Python's numbers into racks, and back. */

#include "racks.h"

bool read_rack(PyObject *number, Rack *rack) {
    unsigned char bytes[8 * WORDS];
    if (!number) return false;
    if (!PyLong_Check(number)) {
        PyErr_SetString(PyExc_TypeError, "a rack is an integer");
        return false;
    }
#if PY_VERSION_HEX >= 0x030D0000
    int flags = Py_ASNATIVEBYTES_LITTLE_ENDIAN | Py_ASNATIVEBYTES_UNSIGNED_BUFFER | Py_ASNATIVEBYTES_REJECT_NEGATIVE;
    Py_ssize_t size = PyLong_AsNativeBytes(number, bytes, sizeof bytes, flags);
    if (size > (Py_ssize_t)sizeof bytes) PyErr_SetString(PyExc_OverflowError, "too large for a rack");
    if (size < 0 || size > (Py_ssize_t)sizeof bytes) return false;
#else
    if (_PyLong_AsByteArray((PyLongObject *)number, bytes, sizeof bytes, 1, 0) < 0) return false;
#endif
    uint64_t below = 0;
    for (int at = 0; at < WORDS; at++) {
        uint64_t bits = 0;
        for (int byte = 0; byte < 8; byte++) bits |= (uint64_t)bytes[8 * at + byte] << 8 * byte;
        rack->word[at] = (bits << at | (at ? below >> (64 - at) : 0)) & UINT64_MAX >> 1;
        below = bits;
    }
    return true;
}

bool read_held(PyObject *number, Held *held) {
    Rack rack;
    if (!read_rack(number, &rack)) return false;
    *held = (Held){0, 0, 0};
    for (int field = 0; field < FACES; field++) {
        int copies = count_at(&rack, field);
        held->once |= (uint64_t)(copies > 0) << field;
        held->twice |= (uint64_t)(copies > 1) << field;
        held->thrice |= (uint64_t)(copies > 2) << field;
    }
    return true;
}

PyObject *write_fields(uint64_t fields) {
    unsigned char bytes[(3 * FACES + 7) / 8] = {0};
    for (int field = 0; field < FACES; field++) bytes[3 * field / 8] |= (fields >> field & 1) << 3 * field % 8;
#if PY_VERSION_HEX >= 0x030D0000
    return PyLong_FromUnsignedNativeBytes(bytes, sizeof bytes, Py_ASNATIVEBYTES_LITTLE_ENDIAN);
#else
    return _PyLong_FromByteArray(bytes, sizeof bytes, 1, 0);
#endif
}

/* Borrowed, from a tuple or a list. It passes on a NULL, so that calls can be nested. */
PyObject *item(PyObject *tuple, Py_ssize_t index) {
    if (!tuple) return NULL;
    return PyList_Check(tuple) ? PyList_GetItem(tuple, index) : PyTuple_GetItem(tuple, index);
}

bool read_index(PyObject *number, int below, int *index) {
    if (!number) return false;
    long value = PyLong_AsLong(number);
    if (value < 0 || value >= below) {
        if (!PyErr_Occurred()) PyErr_Format(PyExc_ValueError, "%ld is not from 0 to %d", value, below - 1);
        return false;
    }
    *index = (int)value;
    return true;
}

/* Each state is how many slots are free, and a list of next states. */
bool read_slots(PyObject *states, Slots slots[MOST_STATES]) {
    Py_ssize_t count = PyObject_Length(states);
    if (count < 1 || count > MOST_STATES) {
        if (!PyErr_Occurred()) PyErr_SetString(PyExc_ValueError, "too few or too many states");
        return false;
    }
    for (int at = 0; at < count; at++) {
        if (!read_index(item(item(states, at), 0), 5, &slots[at].free)) return false;
        PyObject *after = item(item(states, at), 1);
        Py_ssize_t steps = after ? PyObject_Length(after) : -1;
        if (steps < 0) return false;
        for (int step = 0; step < MOST_STEPS; step++) {
            slots[at].after[step] = -1;
            if (step >= steps || item(after, step) == Py_None) continue;
            if (!read_index(item(after, step), (int)count, &slots[at].after[step])) return false;
        }
    }
    return true;
}
