/* The checks of attributes, and their messages. */
#include "executor/attributes.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LISTED = 8 };

static const char *numeral(int value)
{
    static const char *const numerals[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8"};
    return value <= MOST_LISTED ? numerals[value] : NULL;
}

bool check_entry_count(Call *call, const Ints *ints, EnumSet sizes)
{
    return (ints->size <= MOST_LISTED && set_has(sizes, (int)ints->size)) ||
           call_refuse(call, "%s is %s, but must have %s entries", ints->name,
                       phrase_entries(ints).text, phrase_set(sizes, numeral).text);
}

bool check_entries_at_least(Call *call, const Ints *ints, int64_t least)
{
    for (size_t i = 0; i < ints->size; i++) {
        if (ints->values[i] < least) {
            return call_refuse(call, "%s is %s, but each entry must be at least %" PRId64,
                               ints->name, phrase_entries(ints).text, least);
        }
    }
    return true;
}

bool check_between(Call *call, const char *name, int64_t value, int64_t least, int64_t most)
{
    return (value >= least && value <= most) ||
           call_refuse(call, "%s is %" PRId64 ", but must be from %" PRId64 " to %" PRId64, name,
                       value, least, most);
}

/* False if `value` is no axis. */
static bool normalize_axis(int64_t value, const View *view, int *axis)
{
    const int64_t rank = max64(view->rank, 1);
    REQUIRE(value >= -rank && value < rank);
    *axis = (int)(value < 0 ? value + rank : value);
    return true;
}

static Phrase phrase_axis_range(const Operand *operand)
{
    const int rank = (int)max64(operand->view.rank, 1);
    return phrase("from %d to %d, as %s has shape %s", -rank, rank - 1, operand->name,
                  phrase_shape(&operand->view).text);
}

bool read_axis(Call *call, const char *name, int64_t value, const Operand *operand, int *axis)
{
    return normalize_axis(value, &operand->view, axis) ||
           call_refuse(call, "%s is %" PRId64 ", but must be %s", name, value,
                       phrase_axis_range(operand).text);
}

bool read_axes(Call *call, const Ints *ints, const Operand *operand, uint32_t *axes)
{
    *axes = ints->size == 0 ? UINT32_MAX : 0;
    for (size_t i = 0; i < ints->size; i++) {
        int axis = 0;
        if (!normalize_axis(ints->values[i], &operand->view, &axis)) {
            return call_refuse(call, "%s is %s, but each entry must be %s", ints->name,
                               phrase_entries(ints).text, phrase_axis_range(operand).text);
        }
        if (*axes >> axis & 1) {
            return call_refuse(call, "%s is %s, but must not name axis %d twice", ints->name,
                               phrase_entries(ints).text, axis);
        }
        *axes |= 1U << axis;
    }
    return true;
}

bool check_dtype_argument(Call *call, const char *name, aclDataType dtype, EnumSet accepted)
{
    return set_has(accepted, dtype) ||
           call_refuse(call, "%s is %s, but must be %s", name, phrase_dtype(dtype).text,
                       phrase_set(accepted, dtype_name).text);
}

bool check_scalar(Call *call, const ScalarArgument *scalar)
{
    const aclDataType dtype = scalar->number.dtype;
    return set_has(NUMBER_DTYPES, dtype) ||
           call_refuse(call, "%s has dtype %s, but must be %s", scalar->name, dtype_name(dtype),
                       phrase_set(NUMBER_DTYPES, dtype_name).text);
}

bool read_choice(Call *call, const char *name, const char *value, const char *const *choices,
                 int count, int *choice)
{
    for (*choice = 0; *choice < count; ++*choice) {
        if (strcmp(value, choices[*choice]) == 0) {
            return true;
        }
    }
    return call_refuse(call, "%s is \"%.40s\", but must be %s", name, value,
                       phrase_list(choices, (size_t)count, "or").text);
}

Phrase phrase_entries(const Ints *ints)
{
    if (ints->size > MOST_LISTED) {
        return phrase("an array of %" PRIu64 " entries", ints->size);
    }
    return phrase_ints(ints->values, ints->size);
}
