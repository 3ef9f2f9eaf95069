/* The checks of attributes, and their messages. */
#include "executor/attributes.h"

#include <inttypes.h>
#include <string.h>

#include "executor/validate.h"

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

bool check_at_least(Call *call, const char *name, int64_t value, int64_t least)
{
    return value >= least || call_refuse(call, "%s is %" PRId64 ", but must be at least %" PRId64,
                                         parameter_name(call, name), value, least);
}

bool check_between(Call *call, const char *name, int64_t value, int64_t least, int64_t most)
{
    return (value >= least && value <= most) ||
           call_refuse(call, "%s is %" PRId64 ", but must be from %" PRId64 " to %" PRId64,
                       parameter_name(call, name), value, least, most);
}

/* False if `value` is no axis. */
static bool normalize_axis(int64_t value, int rank, int *axis)
{
    const int64_t count = max64(rank, 1);
    REQUIRE(value >= -count && value < count);
    *axis = (int)(value < 0 ? value + count : value);
    return true;
}

/* With no operand, the axes are those of the result. */
static Phrase phrase_axis_range(int rank, const Operand *operand)
{
    const int count = (int)max64(rank, 1);
    const Phrase reason =
        operand ? phrase("%s has shape %s", operand->name, phrase_shape(&operand->view).text)
                : phrase("the result has rank %d", rank);
    return phrase("from %d to %d, as %s", -count, count - 1, reason.text);
}

bool read_axis(Call *call, const char *name, int64_t value, const Operand *operand, int *axis)
{
    const int rank = operand->view.rank;
    return normalize_axis(value, rank, axis) ||
           call_refuse(call, "%s is %" PRId64 ", but must be %s", parameter_name(call, name), value,
                       phrase_axis_range(rank, operand).text);
}

static bool read_entry(Call *call, const Ints *ints, size_t i, int rank, const Operand *operand,
                       int *axis)
{
    return normalize_axis(ints->values[i], rank, axis) ||
           call_refuse(call, "%s is %s, but each entry must be %s", ints->name,
                       phrase_entries(ints).text, phrase_axis_range(rank, operand).text);
}

bool read_listed_axis(Call *call, const Ints *ints, size_t i, const Operand *operand, int *axis)
{
    return read_entry(call, ints, i, operand->view.rank, operand, axis);
}

static bool read_distinct_axes(Call *call, const Ints *ints, int rank, const Operand *operand,
                               uint32_t *axes)
{
    *axes = 0;
    for (size_t i = 0; i < ints->size; i++) {
        int axis = 0;
        REQUIRE(read_entry(call, ints, i, rank, operand, &axis));
        if (*axes >> axis & 1) {
            return call_refuse(call, "%s is %s, but must not name axis %d twice", ints->name,
                               phrase_entries(ints).text, axis);
        }
        *axes |= 1U << axis;
    }
    return true;
}

bool read_axes(Call *call, const Ints *ints, const Operand *operand, uint32_t *axes)
{
    *axes = UINT32_MAX;
    return ints->size == 0 || read_distinct_axes(call, ints, operand->view.rank, operand, axes);
}

bool read_new_axes(Call *call, const Ints *ints, int rank, uint32_t *axes)
{
    return read_distinct_axes(call, ints, rank, NULL, axes);
}

Operand *read_shape(Call *call, const Ints *ints, const Operand *model)
{
    if (ints->size > MAX_RANK) {
        call_set_refusal(call, ACLNN_ERR_PARAM_INVALID, "%s is %s, but a shape has at most %d",
                         ints->name, phrase_entries(ints).text, MAX_RANK);
        return NULL;
    }
    View view;
    view_init(&view, model->view.dtype, (int)ints->size, ints->values);
    Operand *shape =
        check_size(call, ints->name, &view) ? call_allocate(call, sizeof *shape) : NULL;
    if (shape) {
        view.format = model->view.format;
        view_make_dense(&view, ROW_MAJOR);
        *shape = (Operand){.name = ints->name, .present = true, .count = view_count(&view)};
        view_copy(&shape->view, &view);
    }
    return shape;
}

bool check_dtype_argument(Call *call, const char *name, aclDataType dtype, EnumSet accepted)
{
    return set_has(accepted, dtype) ||
           call_refuse(call, "%s is %s, but must be %s", parameter_name(call, name),
                       phrase_dtype(dtype).text, phrase_set(accepted, dtype_name).text);
}

bool check_scalar_dtype(Call *call, const ScalarArgument *scalar, EnumSet accepted)
{
    const aclDataType dtype = scalar->number.dtype;
    return set_has(accepted, dtype) ||
           call_refuse(call, "%s has dtype %s, but must be %s", scalar->name, dtype_name(dtype),
                       phrase_set(accepted, dtype_name).text);
}

bool read_choice(Call *call, const char *name, const char *value, const char *const *choices,
                 int count, int *choice)
{
    for (*choice = 0; *choice < count; ++*choice) {
        if (strcmp(value, choices[*choice]) == 0) {
            return true;
        }
    }
    return call_refuse(call, "%s is \"%.40s\", but must be %s", parameter_name(call, name), value,
                       phrase_list(choices, (size_t)count, "or").text);
}

Phrase phrase_entries(const Ints *ints)
{
    if (ints->size > MOST_LISTED) {
        return phrase("an array of %" PRIu64 " entries", ints->size);
    }
    return phrase_ints(ints->values, ints->size);
}
