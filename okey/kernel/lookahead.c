/* `okey/solver/packing.py` and `lookahead.py`, step for step. */

#include "racks.h"

enum { MOST_WORTH = 1 << 20 };

/* Racks with a number for each, in the order in which they came. */
typedef struct {
    Rack rack;
    int value;
} Entry;
typedef struct {
    Entry *entries;
    int *places; /* Twice `room` of them: an entry's index plus one, or 0. */
    int count, room;
} Map;

typedef struct {
    Rack needs;
    int worth, field;
    PyObject *given; /* The use as it was given, or a hope's completions. Borrowed. */
} Claim;

/* The uses and hopes whose lowest field is this one. */
typedef struct {
    int field, first_use, end_of_uses, first_hope, end_of_hopes;
    Rack used_from_here, needed_from_here;
} Stop;

typedef struct {
    PyObject_HEAD
    PyObject *given_uses, *given_hopes;
    Claim *uses, *hopes;
    Stop *stops;
    int stop_count, hope_count, first_tileless;
    Map solved;
    bool is_out_of_memory;
} Lookahead;

static int *place_of(const Map *map, const Rack *rack) {
    uint64_t hash = 0;
    for (int at = 0; at < WORDS; at++) hash = (hash ^ hash >> 29 ^ rack->word[at]) * 0x9E3779B97F4A7C15u;
    size_t mask = 2 * (size_t)map->room - 1, at = hash >> 32 & mask;
    while (map->places[at] && memcmp(&map->entries[map->places[at] - 1].rack, rack, sizeof *rack)) at = (at + 1) & mask;
    return &map->places[at];
}

static Entry *find(const Map *map, const Rack *rack) {
    int place = map->room ? *place_of(map, rack) : 0;
    return place ? &map->entries[place - 1] : NULL;
}

/* A rack that is added twice is found as the later one. */
static bool add(Map *map, const Rack *rack, int value) {
    if (map->count == map->room) {
        int room = map->room ? 2 * map->room : 64;
        Entry *entries = room < 1 << 24 ? PyMem_Realloc(map->entries, room * sizeof *entries) : NULL;
        if (!entries) return false;
        map->entries = entries;
        int *places = PyMem_Calloc(2 * (size_t)room, sizeof *places);
        if (!places) return false;
        PyMem_Free(map->places);
        map->places = places, map->room = room;
        for (int at = 0; at < map->count; at++) *place_of(map, &entries[at].rack) = at + 1;
    }
    map->entries[map->count] = (Entry){*rack, value};
    *place_of(map, rack) = ++map->count;
    return true;
}

static void empty(Map *map) {
    if (map->room) memset(map->places, 0, 2 * (size_t)map->room * sizeof *map->places);
    map->count = 0;
}

static void release(Map *map) {
    PyMem_Free(map->entries);
    PyMem_Free(map->places);
}

/* False if the rack does not hold it all. */
static inline bool subtract(const Rack *rack, const Rack *needs, Rack *left) {
    uint64_t all = 0;
    for (int at = 0; at < WORDS; at++) all |= left->word[at] = rack->word[at] - needs->word[at];
    return !(all & WORD_OF_ONES << 2);
}

static inline void keep_only(Rack *rack, const Rack *mask) {
    for (int at = 0; at < WORDS; at++) rack->word[at] &= mask->word[at];
}

static inline void clear(Rack *rack, int field) { rack->word[field / PER_WORD] &= ~((uint64_t)3 << 3 * (field % PER_WORD)); }

static void widen(Rack *mask, const Rack *needs) {
    for (int at = 0; at < WORDS; at++) mask->word[at] |= 3 * ((needs->word[at] | needs->word[at] >> 1) & WORD_OF_ONES);
}

/* The first stop from `at` on where a use starts and the rack has something, or the number of stops. */
static inline int next_stop(const Lookahead *self, const Rack *rest, int at) {
    for (; at < self->stop_count; at++) {
        const Stop *stop = &self->stops[at];
        if (stop->first_use < stop->end_of_uses && count_at(rest, stop->field)) break;
    }
    return at;
}

static int solve(Lookahead *self, Rack rest, int at) {
    if ((at = next_stop(self, &rest, at)) == self->stop_count || self->is_out_of_memory) return 0;
    const Stop *stop = &self->stops[at];
    keep_only(&rest, &stop->used_from_here);
    Entry *found = find(&self->solved, &rest);
    if (found) return found->value;
    Rack left = rest;
    clear(&left, stop->field);
    int best = solve(self, left, at + 1);
    for (int use = stop->first_use; use < stop->end_of_uses; use++) {
        if (!subtract(&rest, &self->uses[use].needs, &left)) continue;
        int total = self->uses[use].worth + solve(self, left, at);
        if (total > best) best = total;
    }
    if (!self->is_out_of_memory && !add(&self->solved, &rest, best)) self->is_out_of_memory = true;
    return best;
}

static bool read_whole(PyObject *number, Rack *rack) {
    static Rack places;
    if (!count_at(&places, FIELDS - 1)) {
        for (int field = OKEY_FIELD + 1; field < FIELDS; field++) {
            places.word[field / PER_WORD] |= (uint64_t)1 << 3 * (field % PER_WORD);
        }
    }
    if (!read_rack(number, rack)) return false;
    for (int at = 0; at < WORDS; at++) rack->word[at] += places.word[at];
    return true;
}

static PyObject *worth(Lookahead *self, PyObject *number) {
    Rack rack;
    if (!read_whole(number, &rack)) return NULL;
    int best = solve(self, rack, 0);
    return self->is_out_of_memory ? PyErr_NoMemory() : PyLong_FromLong(best);
}

/* With `is_thrifty`, a tile is left out wherever that is worth as much as using it. */
static PyObject *chosen_uses(Lookahead *self, PyObject *number, bool is_thrifty) {
    Rack rest, left;
    PyObject *chosen = read_whole(number, &rest) ? PyList_New(0) : NULL;
    for (int best, at = 0; chosen && (best = solve(self, rest, at));) {
        const Stop *stop = &self->stops[at = next_stop(self, &rest, at)];
        Rack skipping = rest;
        clear(&skipping, stop->field);
        int use = is_thrifty && solve(self, skipping, at) == best ? stop->end_of_uses : stop->first_use;
        for (; use < stop->end_of_uses; use++) {
            if (subtract(&rest, &self->uses[use].needs, &left) && self->uses[use].worth + solve(self, left, at) == best) break;
        }
        rest = use < stop->end_of_uses ? left : skipping;
        if (use < stop->end_of_uses && PyList_Append(chosen, self->uses[use].given) < 0) Py_CLEAR(chosen);
    }
    if (!self->is_out_of_memory) return chosen;
    Py_XDECREF(chosen);
    return PyErr_NoMemory();
}

static PyObject *packing(Lookahead *self, PyObject *number) { return chosen_uses(self, number, false); }

static PyObject *thrifty_packing(Lookahead *self, PyObject *number) { return chosen_uses(self, number, true); }

/* For each hope, the most that the rest of the rack is worth around it, or -1. */
static bool sweep(Lookahead *self, const Rack *whole, int least, int *around) {
    Map waiting = {0}, ways = {0};
    Rack left;
    bool fits = add(&ways, whole, 0);
    for (int hope = 0; hope < self->hope_count; hope++) {
        bool is_tried = hope >= self->first_tileless && subtract(whole, &self->hopes[hope].needs, &left);
        around[hope] = is_tried ? solve(self, left, 0) : -1;
    }
    for (int at = 0; fits && at < self->stop_count && self->stops[at].field < OKEY_FIELD; at++) {
        const Stop *stop = &self->stops[at];
        if (!count_at(whole, stop->field)) continue;
        Map spare = waiting;
        waiting = ways, ways = spare;
        empty(&ways);
        for (int way = 0; fits && way < waiting.count; way++) {
            Rack rest = waiting.entries[way].rack;
            int behind = waiting.entries[way].value;
            if (count_at(&rest, stop->field)) {
                for (int hope = stop->first_hope; hope < stop->end_of_hopes; hope++) {
                    if (!subtract(&rest, &self->hopes[hope].needs, &left)) continue;
                    int total = behind + solve(self, left, 0);
                    if (total > around[hope]) around[hope] = total;
                }
                for (int use = stop->first_use; use < stop->end_of_uses; use++) {
                    int total = behind + self->uses[use].worth;
                    if (subtract(&rest, &self->uses[use].needs, &left) && total + solve(self, left, 0) > least) {
                        fits = fits && add(&waiting, &left, total);
                    }
                }
            }
            keep_only(&rest, &stop->needed_from_here);
            clear(&rest, stop->field);
            Entry *known = find(&ways, &rest);
            if ((known && behind <= known->value) || behind + solve(self, rest, 0) <= least) continue;
            if (known) known->value = behind;
            else fits = fits && add(&ways, &rest, behind);
        }
    }
    release(&waiting);
    release(&ways);
    return fits && !self->is_out_of_memory;
}

static bool complete(const Lookahead *self, const int *around, int best[FACES]) {
    for (int hope = 0; hope < self->hope_count; hope++) {
        if (around[hope] < 0) continue;
        PyObject *completions = self->hopes[hope].given;
        Py_ssize_t count = PyObject_Length(completions);
        if (count < 0) return false;
        for (Py_ssize_t at = 0; at < count; at++) {
            int face, worth;
            PyObject *completion = item(completions, at);
            if (!read_index(item(completion, 0), FACES, &face)) return false;
            if (!read_index(item(completion, 1), MOST_WORTH, &worth)) return false;
            if (around[hope] + worth > best[face]) best[face] = around[hope] + worth;
        }
    }
    return true;
}

static PyObject *with_each(Lookahead *self, PyObject *arguments) {
    PyObject *number, *by_face = NULL;
    Rack whole;
    int slack, best[FACES];
    if (!PyArg_ParseTuple(arguments, "Oi", &number, &slack) || !read_whole(number, &whole)) return NULL;
    int now = solve(self, whole, 0), *around = PyMem_Calloc(self->hope_count + 1, sizeof *around);
    for (int face = 0; face < FACES; face++) best[face] = now;
    if (!around || !sweep(self, &whole, now - slack, around)) PyErr_NoMemory();
    else if (complete(self, around, best)) by_face = PyList_New(FACES);
    for (int face = 0; by_face && face < FACES; face++) {
        PyObject *worth = PyLong_FromLong(best[face]);
        if (worth) PyList_SET_ITEM(by_face, face, worth);
        else Py_CLEAR(by_face);
    }
    PyMem_Free(around);
    return by_face;
}

static int lowest_field(const Rack *rack) {
    int word = 0;
    while (word < WORDS && !rack->word[word]) word++;
    int field = word * PER_WORD;
    while (field < FIELDS && !count_at(rack, field)) field++;
    return field < FIELDS ? field : FIELDS;
}

/* Sorted by their lowest field, and otherwise as given. `starts` gets where each field's claims begin. */
static Claim *read_claims(PyObject *given, bool are_hopes, int starts[FIELDS + 2]) {
    int count = (int)PyTuple_GET_SIZE(given), next[FIELDS + 2] = {0};
    Claim *read = PyMem_New(Claim, count + 1), *sorted = PyMem_New(Claim, count + 1);
    bool is_read = (read && sorted) || PyErr_NoMemory();
    for (int at = 0; is_read && at < count; at++) {
        Claim *claim = &read[at];
        PyObject *whole = PyTuple_GET_ITEM(given, at);
        is_read = read_rack(item(whole, 0), &claim->needs) && (claim->given = are_hopes ? item(whole, 1) : whole) &&
                  (are_hopes || read_index(item(whole, 1), MOST_WORTH, &claim->worth));
        if (!is_read) break;
        claim->field = lowest_field(&claim->needs);
        if (are_hopes && claim->field >= OKEY_FIELD) claim->field = FIELDS;
        next[claim->field + 1]++;
    }
    if (is_read) {
        for (int field = 0; field <= FIELDS; field++) next[field + 1] += next[field];
        memcpy(starts, next, sizeof next);
        for (int at = 0; at < count; at++) sorted[next[read[at].field]++] = read[at];
    }
    PyMem_Free(read);
    if (!is_read) PyMem_Free(sorted);
    return is_read ? sorted : NULL;
}

static bool set_up(Lookahead *self, PyObject *uses, PyObject *hopes) {
    int use_at[FIELDS + 2], hope_at[FIELDS + 2];
    if (!(self->given_uses = PySequence_Tuple(uses))) return false;
    if (!(self->given_hopes = hopes ? PySequence_Tuple(hopes) : PyTuple_New(0))) return false;
    if (!(self->uses = read_claims(self->given_uses, false, use_at))) return false;
    if (!(self->hopes = read_claims(self->given_hopes, true, hope_at))) return false;
    if (!(self->stops = PyMem_New(Stop, FIELDS))) return PyErr_NoMemory();
    self->first_tileless = hope_at[FIELDS], self->hope_count = hope_at[FIELDS + 1];
    for (int field = 0; field < FIELDS; field++) {
        if (use_at[field] == use_at[field + 1] && hope_at[field] == hope_at[field + 1]) continue;
        Stop *stop = &self->stops[self->stop_count++];
        stop->field = field;
        stop->first_use = use_at[field], stop->end_of_uses = use_at[field + 1];
        stop->first_hope = hope_at[field], stop->end_of_hopes = hope_at[field + 1];
    }
    Rack used = {{0}}, needed = {{0}};
    for (int at = self->stop_count - 1; at >= 0; at--) {
        Stop *stop = &self->stops[at];
        for (int use = stop->first_use; use < stop->end_of_uses; use++) widen(&used, &self->uses[use].needs);
        for (int hope = stop->first_hope; hope < stop->end_of_hopes; hope++) widen(&needed, &self->hopes[hope].needs);
        widen(&needed, &used);
        stop->used_from_here = used, stop->needed_from_here = needed;
    }
    return true;
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *named) {
    static char *names[] = {"uses", "hopes", NULL};
    PyObject *uses, *hopes = NULL;
    if (!PyArg_ParseTupleAndKeywords(arguments, named, "O|O", names, &uses, &hopes)) return NULL;
    Lookahead *self = (Lookahead *)type->tp_alloc(type, 0);
    if (self && !set_up(self, uses, hopes)) Py_CLEAR(self);
    return (PyObject *)self;
}

static void destroy(Lookahead *self) {
    Py_XDECREF(self->given_uses);
    Py_XDECREF(self->given_hopes);
    PyMem_Free(self->uses);
    PyMem_Free(self->hopes);
    PyMem_Free(self->stops);
    release(&self->solved);
    Py_TYPE(self)->tp_free(self);
}

static PyMethodDef methods[] = {
    {"worth", (PyCFunction)worth, METH_O, NULL},
    {"packing", (PyCFunction)packing, METH_O, NULL},
    {"thrifty_packing", (PyCFunction)thrifty_packing, METH_O, NULL},
    {"with_each", (PyCFunction)with_each, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

PyTypeObject LookaheadType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "okey.kernel._compiled.Lookahead",
    .tp_basicsize = sizeof(Lookahead),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = create,
    .tp_dealloc = (destructor)destroy,
    .tp_methods = methods,
};
