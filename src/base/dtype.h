/* The table of dtypes, the names of format tags, and sets of either. */
#pragma once

#include <stdbool.h>

#include "base/convert.h"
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

/* In the order of promotion. CLASS_OTHER has strings, complex numbers and unknown values. */
typedef enum { CLASS_OTHER, CLASS_BOOL, CLASS_INTEGER, CLASS_FLOAT } DtypeClass;

typedef struct {
    const char *name;
    int bits; /* elements under a byte are packed */
    DtypeClass dtype_class;
    const Converters *converters; /* null unless the dtype is among NUMBER_DTYPES */
} DtypeInfo;

#define FLOAT_DTYPES (DTYPE(FLOAT) | DTYPE(FLOAT16) | DTYPE(BF16) | DTYPE(DOUBLE))
#define COMPLEX_DTYPES (DTYPE(COMPLEX64) | DTYPE(COMPLEX128))
#define INDEX_DTYPES (DTYPE(INT32) | DTYPE(INT64))
#define WIDE_UNSIGNED_DTYPES (DTYPE(UINT16) | DTYPE(UINT32) | DTYPE(UINT64))
#define STANDARD_DTYPES (NUMBER_DTYPES & ~WIDE_UNSIGNED_DTYPES)
#define NUMBER_DTYPES                                                                 \
    (FLOAT_DTYPES | WIDE_UNSIGNED_DTYPES | DTYPE(BOOL) | DTYPE(UINT8) | DTYPE(INT8) | \
     DTYPE(INT16) | DTYPE(INT32) | DTYPE(INT64))

/* The last entry is empty, and stands for UNDEFINED and every value outside the enum. */
extern const DtypeInfo dtype_table[ENUM_SET_LIMIT + 1];

static inline const DtypeInfo *dtype_info(int dtype)
{
    return &dtype_table[dtype >= 0 && dtype < ENUM_SET_LIMIT ? dtype : ENUM_SET_LIMIT];
}

static inline DtypeClass dtype_class(aclDataType dtype)
{
    return dtype_info(dtype)->dtype_class;
}

static inline bool dtype_is_float(aclDataType dtype)
{
    return dtype_class(dtype) == CLASS_FLOAT;
}

/* The dtype of a complex number's parts, or else `dtype` itself. */
static inline aclDataType dtype_of_parts(aclDataType dtype)
{
    return dtype == ACL_COMPLEX64 ? ACL_FLOAT : dtype == ACL_COMPLEX128 ? ACL_DOUBLE : dtype;
}

/* The bytes that a single element takes. */
static inline int64_t dtype_size(aclDataType dtype)
{
    return (dtype_info(dtype)->bits + 7) / 8;
}

/* The bytes that `count` packed elements take, or INT64_MAX if that overflows. */
int64_t dtype_bytes(aclDataType dtype, int64_t count);

/* Casts packed elements among NUMBER_DTYPES. `wide` is scratch of 8 bytes an element. */
void dtype_convert(void *to, aclDataType to_dtype, const void *from, aclDataType from_dtype,
                   int64_t count, void *wide);

/* Null for UNDEFINED and for a value outside the enum. */
const char *dtype_name(int dtype);
const char *format_name(int format);

/* The tag that PyTorch gives a tensor of this rank. */
aclFormat format_for_rank(int rank);

Phrase phrase_dtype(aclDataType dtype);
Phrase phrase_format(aclFormat format);
/* "FLOAT, FLOAT16 or BF16", with dtype_name or format_name. */
Phrase phrase_set(EnumSet set, const char *(*name_of)(int));
