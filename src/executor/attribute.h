/* Reading and checking attributes, in the manner of core/check.h. */
#pragma once

#include "executor/call.h"

enum { MAX_INTS = 8 };

/* A copy of an array attribute. Only the first MAX_INTS values are kept. */
typedef struct {
    const char *name;
    uint64_t size;
    int64_t least; /* of all the values */
    int64_t values[MAX_INTS];
} Ints;

bool read_ints(Call *call, const char *name, const aclIntArray *array, Ints *ints);
bool read_bools(Call *call, const char *name, const aclBoolArray *array, Ints *ints);

/* The size is in the set: SET_OF(1) | SET_OF(2), say. */
bool check_entry_count(Call *call, const Ints *ints, EnumSet sizes);
bool check_entries_at_least(Call *call, const Ints *ints, int64_t least);

bool check_between(Call *call, const char *name, int64_t value, int64_t least, int64_t most);

/* Stores the position of `value`, which is not null, among the `count` choices. */
bool read_choice(Call *call, const char *name, const char *value, const char *const *choices,
                 int count, int *choice);

Phrase phrase_entries(const Ints *ints);
