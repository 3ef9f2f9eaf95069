#include "executor/attribute.h"

#include <inttypes.h>
#include <string.h>

#include "base/arith.h"
#include "descriptors/array.h"

static bool read_array(Call *call, const char *name, HandleKind kind, const void *handle,
                       Ints *ints)
{
    Array *array = handle_acquire(kind, handle);
    if (!array) {
        return call_refuse_handle(call, name, kind, handle);
    }
    call_note_array(call, name, kind, handle);
    *ints = (Ints){.name = name, .size = array->size, .least = INT64_MAX};
    for (size_t i = 0; i < array->size; i++) {
        int64_t value = array->values[i] != 0;
        if (kind == HANDLE_INT_ARRAY) {
            memcpy(&value, array->values + i * sizeof value, sizeof value);
        }
        ints->least = min64(ints->least, value);
        if (i < MAX_INTS) {
            ints->values[i] = value;
        }
    }
    object_release(array);
    return true;
}

bool read_ints(Call *call, const char *name, const aclIntArray *array, Ints *ints)
{
    return read_array(call, name, HANDLE_INT_ARRAY, array, ints);
}

bool read_bools(Call *call, const char *name, const aclBoolArray *array, Ints *ints)
{
    return read_array(call, name, HANDLE_BOOL_ARRAY, array, ints);
}

static const char *numeral(int value)
{
    static const char *const numerals[MAX_INTS + 1] = {"0", "1", "2", "3", "4", "5", "6", "7", "8"};
    return value <= MAX_INTS ? numerals[value] : NULL;
}

bool check_entry_count(Call *call, const Ints *ints, EnumSet sizes)
{
    return (ints->size <= MAX_INTS && set_has(sizes, (int)ints->size)) ||
           call_refuse(call, "%s is %s, but must have %s entries", ints->name,
                       phrase_entries(ints).text, phrase_set(sizes, numeral).text);
}

bool check_entries_at_least(Call *call, const Ints *ints, int64_t least)
{
    return ints->least >= least ||
           call_refuse(call, "%s is %s, but each entry must be at least %" PRId64, ints->name,
                       phrase_entries(ints).text, least);
}

bool check_between(Call *call, const char *name, int64_t value, int64_t least, int64_t most)
{
    return (value >= least && value <= most) ||
           call_refuse(call, "%s is %" PRId64 ", but must be from %" PRId64 " to %" PRId64, name,
                       value, least, most);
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
    if (ints->size > MAX_INTS) {
        return phrase("an array of %" PRIu64 " entries", ints->size);
    }
    return phrase_ints(ints->values, ints->size);
}
