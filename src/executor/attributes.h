/* Checks of arrays, numbers and strings, in the manner of executor/validate.h. A `name` goes
 * through parameter_name. */
#pragma once

#include "executor/arguments.h"

/* The size is in the set: SET_OF(1) | SET_OF(2), say. */
bool check_entry_count(Call *call, const Ints *ints, EnumSet sizes);
bool check_entries_at_least(Call *call, const Ints *ints, int64_t least);

bool check_at_least(Call *call, const char *name, int64_t value, int64_t least);
bool check_between(Call *call, const char *name, int64_t value, int64_t least, int64_t most);

/* An axis of `operand`, which counts from the end if it is negative. Rank 0 takes 0 and -1. */
bool read_axis(Call *call, const char *name, int64_t value, const Operand *operand, int *axis);

/* The same for entry `i` of a list. */
bool read_listed_axis(Call *call, const Ints *ints, size_t i, const Operand *operand, int *axis);

/* A list of distinct axes, as one bit each. An empty list means all of them. */
bool read_axes(Call *call, const Ints *ints, const Operand *operand, uint32_t *axes);

/* The same for positions in a result of this rank, but an empty list means none. */
bool read_new_axes(Call *call, const Ints *ints, int rank, uint32_t *axes);

/* An operand without data, whose shape is `ints` and whose dtype and tag are those of `model`. Null
 * after a refusal. */
Operand *read_shape(Call *call, const Ints *ints, const Operand *model);

/* An aclDataType argument is in the set. */
bool check_dtype_argument(Call *call, const char *name, aclDataType dtype, EnumSet accepted);

bool check_scalar_dtype(Call *call, const ScalarArgument *scalar, EnumSet accepted);

/* The scalar is of a dtype that can be converted. */
static inline bool check_scalar(Call *call, const ScalarArgument *scalar)
{
    return check_scalar_dtype(call, scalar, NUMBER_DTYPES);
}

/* Stores the position of `value` among the `count` choices. */
bool read_choice(Call *call, const char *name, const char *value, const char *const *choices,
                 int count, int *choice);

Phrase phrase_entries(const Ints *ints);
