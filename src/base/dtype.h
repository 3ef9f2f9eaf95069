/* The names and sizes of dtypes and format tags, and sets of either. */
#pragma once

#include <stdbool.h>

#include "acl/acl_base_rt.h"
#include "base/phrase.h"

/* One bit for each value of aclDataType or aclFormat. */
typedef uint64_t EnumSet;
enum { ENUM_SET_LIMIT = 64 };

#define SET_OF(value) ((EnumSet)1 << (value))
#define DTYPE(name) SET_OF(ACL_##name)
#define FORMAT(name) SET_OF(ACL_FORMAT_##name)

static inline bool set_has(EnumSet set, int value)
{
    return value >= 0 && value < ENUM_SET_LIMIT && (set & SET_OF(value));
}

/* Null for UNDEFINED and for a value outside the enum. */
const char *dtype_name(int dtype);
const char *format_name(int format);

/* As aclDataTypeSize: types under a byte are not given their storage size. */
size_t dtype_size(aclDataType dtype);

Phrase phrase_dtype(aclDataType dtype);
Phrase phrase_format(aclFormat format);
/* "FLOAT, FLOAT16 or BF16", with dtype_name or format_name. */
Phrase phrase_set(EnumSet set, const char *(*name_of)(int));
