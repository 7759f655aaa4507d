/* The searches of `okey/classic/players/nearest.py` and `prospects.py`.

Both answer for each face that could leave the rack, and last for the whole rack. */

#include "racks.h"

#include <math.h>

enum { MOST_FITS = 4096, MOST_COMPLETIONS = 8, MOST_HOLES = 5, WHOLE = FACES };

typedef struct {
    uint64_t fields, wanted;
    int holes, size, completion_count;
    unsigned char completions[MOST_COMPLETIONS][MOST_HOLES];
} Fit;

typedef struct {
    PyObject_HEAD
    Fit fits[MOST_FITS]; /* Those with fewer holes come first. */
    int count;
    Slots slots[MOST_STATES];
} Fits;

/* A fit that the rack holds. */
typedef struct {
    const Fit *fit;
    uint64_t fields;
    int size;
    double powers[5], one_okey, two_okeys;
} Candidate;

typedef struct {
    const Slots *slots;
    Candidate *candidates, *end;
    int faces[FACES], face_count; /* Those on the rack. */
    uint64_t wanted[FACES + 1];
    double weights[FACES + 1], floor, negligible, flattening;
    int okeys;
} Search;

static bool begin(Search *search, const Fits *self, Held rack, int most_holes, bool with_empty) {
    int count = 0;
    for (int at = 0; at < self->count; at++) count += holds(rack, self->fits[at].fields);
    *search = (Search){.slots = self->slots, .candidates = PyMem_New(Candidate, count + 1)};
    if (!(search->end = search->candidates)) return PyErr_NoMemory();
    for (const Fit *fit = self->fits; fit < self->fits + self->count; fit++) {
        if (fit->fields ? fit->holes <= most_holes && holds(rack, fit->fields) : with_empty) {
            *search->end++ = (Candidate){.fit = fit, .fields = fit->fields, .size = fit->size};
        }
    }
    for (int face = 0; face < FACES; face++) {
        if (rack.once >> field_of(face) & 1) search->faces[search->face_count++] = face;
    }
    return true;
}

static void follow_nearest(Search *search, const Candidate *next, int state, Held rack, int most_holes, uint64_t wanted) {
    const Slots *slots = &search->slots[state];
    for (; next < search->end && next->fit->holes * slots->free <= most_holes; next++) {
        int left = slots->after[next->size];
        if (left < 0 || !holds(rack, next->fields)) continue;
        Held rest = without(rack, next->fields);
        uint64_t all = wanted | next->fit->wanted;
        if (search->slots[left].free) {
            follow_nearest(search, next, left, rest, most_holes - next->fit->holes, all);
            continue;
        }
        search->wanted[WHOLE] |= all;
        for (int at = 0; at < search->face_count; at++) {
            if (rest.once >> field_of(search->faces[at]) & 1) search->wanted[search->faces[at]] |= all;
        }
    }
}

/* A dictionary by the tile that goes, written as a rack. */
static PyObject *answer(Search *search, bool of_weights) {
    PyObject *found = PyDict_New();
    for (int at = 0; found && at <= search->face_count; at++) {
        int face = at < search->face_count ? search->faces[at] : WHOLE;
        PyObject *gone = write_fields(face == WHOLE ? 0 : (uint64_t)1 << field_of(face));
        PyObject *value = of_weights ? PyFloat_FromDouble(search->weights[face]) : write_fields(search->wanted[face]);
        if (!gone || !value || PyDict_SetItem(found, gone, value) < 0) Py_CLEAR(found);
        Py_XDECREF(gone);
        Py_XDECREF(value);
    }
    PyMem_Free(search->candidates);
    return found;
}

static PyObject *wanted(Fits *self, PyObject *arguments) {
    PyObject *number;
    Held rack;
    Search search;
    int most_holes;
    if (!PyArg_ParseTuple(arguments, "Oi", &number, &most_holes) || !read_held(number, &rack)) return NULL;
    if (!begin(&search, self, rack, MOST_HOLES, false)) return NULL;
    follow_nearest(&search, search.candidates, 0, rack, most_holes, 0);
    return answer(&search, false);
}

static void weigh(Candidate *candidate, const double *chance, double one_copy, double two_holes, double lone_tile) {
    const Fit *fit = candidate->fit;
    double none = 0, one = 0, two = 0, weight;
    for (int at = 0; at < fit->completion_count; at++) {
        double none_here = 1, one_here = 0, two_here = 0;
        for (int hole = 0; hole < fit->holes; hole++) {
            double its = chance[fit->completions[at][hole]];
            two_here = two_here * its + one_here, one_here = one_here * its + none_here, none_here *= its;
        }
        none += none_here, one += one_here, two += two_here;
    }
    if (fit->holes == 1) weight = none;
    else if (fit->holes == 2) weight = (fit->size - fit->holes == 1 ? lone_tile : two_holes) * none;
    else weight = pow(one_copy, fit->holes);
    candidate->powers[1] = weight;
    for (int power = 2; power < 5; power++) candidate->powers[power] = pow(weight, power);
    candidate->one_okey = fit->fields ? one / none : 1;
    candidate->two_okeys = fit->fields ? two / none : 1;
}

static int heavier_first(const void *first, const void *second) {
    const Candidate *one = first, *other = second;
    if (one->powers[1] != other->powers[1]) return one->powers[1] > other->powers[1] ? -1 : 1;
    return one->fit > other->fit ? -1 : 1;
}

static void follow_prospects(Search *search, const Candidate *next, int state, Held rack, double weight, double one,
                             double two) {
    const Slots *slots = &search->slots[state];
    for (; next < search->end && weight * next->powers[slots->free] >= search->floor; next++) {
        int left = slots->after[next->size];
        if (left < 0 || !holds(rack, next->fields)) continue;
        Held rest = without(rack, next->fields);
        double total = weight * next->powers[1];
        double with_one = one + next->one_okey, with_two = two + next->two_okeys + one * next->one_okey;
        if (search->slots[left].free) {
            follow_prospects(search, next, left, rest, total, with_one, with_two);
            continue;
        }
        if (total * search->negligible > search->floor) search->floor = total * search->negligible;
        double way = pow(total * (search->okeys == 0 ? 1 : search->okeys == 1 ? with_one : with_two), search->flattening);
        search->weights[WHOLE] += way;
        for (int at = 0; at < search->face_count; at++) {
            if (rest.once >> field_of(search->faces[at]) & 1) search->weights[search->faces[at]] += way;
        }
    }
}

static PyObject *prospects(Fits *self, PyObject *arguments) {
    PyObject *number, *chances;
    Held rack;
    Search search;
    int okeys, most_holes;
    double chance[FACES], one_copy, two_holes, lone_tile, flattening, negligible;
    if (!PyArg_ParseTuple(arguments, "OiOddddid", &number, &okeys, &chances, &one_copy, &two_holes, &lone_tile,
                          &flattening, &most_holes, &negligible)) {
        return NULL;
    }
    for (int face = 0; face < FACES; face++) {
        PyObject *its = item(chances, face);
        if (!its || ((chance[face] = PyFloat_AsDouble(its)) < 0 && PyErr_Occurred())) return NULL;
    }
    if (!read_held(number, &rack) || !begin(&search, self, rack, most_holes, true)) return NULL;
    search.okeys = okeys, search.flattening = flattening, search.negligible = negligible;
    for (Candidate *each = search.candidates; each < search.end; each++) weigh(each, chance, one_copy, two_holes, lone_tile);
    qsort(search.candidates, search.end - search.candidates, sizeof(Candidate), heavier_first);
    follow_prospects(&search, search.candidates, 0, rack, 1, 0, 0);
    return answer(&search, true);
}

static bool read_fit(PyObject *given, Fit *fit) {
    Held tiles, wanted;
    if (!read_index(item(given, 0), MOST_HOLES + 1, &fit->holes) || !read_held(item(given, 1), &tiles)) return false;
    if (!read_index(item(given, 2), MOST_STEPS, &fit->size) || !read_held(item(given, 3), &wanted)) return false;
    fit->fields = tiles.once, fit->wanted = wanted.once;
    PyObject *completions = item(given, 5);
    Py_ssize_t count = completions ? PyObject_Length(completions) : -1;
    if (count < 0) return false;
    if (count > MOST_COMPLETIONS) return PyErr_Format(PyExc_ValueError, "too many completions");
    for (; fit->completion_count < count; fit->completion_count++) {
        for (int face, hole = 0; hole < fit->holes; hole++) {
            if (!read_index(item(item(completions, fit->completion_count), hole), FACES, &face)) return false;
            fit->completions[fit->completion_count][hole] = (unsigned char)face;
        }
    }
    return true;
}

static bool set_up(Fits *self, PyObject *fits, PyObject *states) {
    if (PyList_GET_SIZE(fits) > MOST_FITS) return PyErr_Format(PyExc_ValueError, "too many fits");
    for (; self->count < PyList_GET_SIZE(fits); self->count++) {
        if (!read_fit(item(fits, self->count), &self->fits[self->count])) return false;
    }
    return read_slots(states, self->slots);
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *named) {
    PyObject *fits, *states;
    if (!PyArg_ParseTuple(arguments, "O!O", &PyList_Type, &fits, &states)) return NULL;
    Fits *self = (Fits *)type->tp_alloc(type, 0);
    if (self && !set_up(self, fits, states)) Py_CLEAR(self);
    return (PyObject *)self;
}

static PyMethodDef methods[] = {
    {"wanted", (PyCFunction)wanted, METH_VARARGS, NULL},
    {"prospects", (PyCFunction)prospects, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

PyTypeObject FitsType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "okey.kernel._compiled.Fits",
    .tp_basicsize = sizeof(Fits),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = create,
    .tp_methods = methods,
};
