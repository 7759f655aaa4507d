/* `_most` of `okey/solver/distance.py`. */

#include "racks.h"

enum { MOST_PIECES = 2048 };

typedef struct {
    uint64_t fields;
    int size, kind;
} Piece;

typedef struct {
    PyObject_HEAD
    Piece pieces[MOST_PIECES];
    int count;
    Slots slots[MOST_STATES];
} Pieces;

static int most_of(const Slots *states, Held rack, const Piece *piece, const Piece *end, int state, int best, int enough) {
    const Slots *slots = &states[state];
    if (slots->free > best) best = slots->free;
    for (; piece < end && piece->size * slots->free > best && best < enough; piece++) {
        int size = piece->size, left = slots->after[piece->kind];
        if (left >= 0 && holds(rack, piece->fields)) {
            best = size + most_of(states, without(rack, piece->fields), piece, end, left, best - size, enough - size);
        }
    }
    return best;
}

static PyObject *most(Pieces *self, PyObject *arguments) {
    PyObject *number;
    Held rack;
    Piece held[MOST_PIECES];
    int best, enough, count = 0;
    if (!PyArg_ParseTuple(arguments, "Oii", &number, &best, &enough) || !read_held(number, &rack)) return NULL;
    for (int at = 0; at < self->count; at++) {
        if (holds(rack, self->pieces[at].fields)) held[count++] = self->pieces[at];
    }
    return PyLong_FromLong(most_of(self->slots, rack, held, held + count, 0, best, enough));
}

static bool set_up(Pieces *self, PyObject *pieces, PyObject *states) {
    if (PyList_GET_SIZE(pieces) > MOST_PIECES) return PyErr_Format(PyExc_ValueError, "too many pieces");
    for (; self->count < PyList_GET_SIZE(pieces); self->count++) {
        Piece *piece = &self->pieces[self->count];
        PyObject *given = item(pieces, self->count);
        Held tiles;
        if (!read_index(item(given, 0), 6, &piece->size) || !read_held(item(given, 1), &tiles)) return false;
        if (!read_index(item(given, 2), MOST_STEPS, &piece->kind)) return false;
        piece->fields = tiles.once;
    }
    return read_slots(states, self->slots);
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *named) {
    PyObject *pieces, *states;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyList_Type, &pieces, &states)) return NULL;
    Pieces *self = (Pieces *)type->tp_alloc(type, 0);
    if (self && !set_up(self, pieces, states)) Py_CLEAR(self);
    return (PyObject *)self;
}

static PyMethodDef methods[] = {{"most", (PyCFunction)most, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};

PyTypeObject PiecesType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "okey.kernel._compiled.Pieces",
    .tp_basicsize = sizeof(Pieces),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = create,
    .tp_methods = methods,
};
