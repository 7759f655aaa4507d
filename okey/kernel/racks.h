/* A rack as `okey/solver/pieces.py` counts it, in machine words. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>

enum { FACES = 52, OKEY_FIELD = 52, FIELDS = 137, PER_WORD = 21, WORDS = 7 };

#define WORD_OF_ONES 0x1249249249249249u

/* No field lies across two words, so words are subtracted one by one. */
typedef struct {
    uint64_t word[WORDS];
} Rack;

/* Only the faces, with a bit for each field: those held at least once, twice and three times. */
typedef struct {
    uint64_t once, twice, thrice;
} Held;

/* What is left of the winning shapes. `after` is the next state by what is placed, or -1. */
enum { MOST_STATES = 256, MOST_STEPS = 6 };
typedef struct {
    int free, after[MOST_STEPS];
} Slots;

/* These return false or NULL with an exception set. */
bool read_rack(PyObject *number, Rack *rack);
bool read_held(PyObject *number, Held *held);
bool read_slots(PyObject *states, Slots slots[MOST_STATES]);
bool read_index(PyObject *number, int below, int *index);
PyObject *item(PyObject *tuple, Py_ssize_t index);
PyObject *write_fields(uint64_t fields);

static inline int field_of(int face) { return 4 * (face % 13) + face / 13; }

static inline int count_at(const Rack *rack, int field) {
    return (int)(rack->word[field / PER_WORD] >> 3 * (field % PER_WORD) & 3);
}

static inline bool holds(Held held, uint64_t fields) { return !(fields & ~held.once); }

static inline Held without(Held held, uint64_t fields) {
    Held rest = {(held.once & ~fields) | (held.twice & fields), (held.twice & ~fields) | (held.thrice & fields),
                 held.thrice & ~fields};
    return rest;
}

extern PyTypeObject LookaheadType, PiecesType, FitsType;
PyObject *outputs(PyObject *module, PyObject *arguments);
