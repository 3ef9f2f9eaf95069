/* A single value with a dtype, which is what an aclScalar handle stands for. */
#pragma once

#include "aclnn/acl_meta.h"
#include "base/dtype.h"

typedef struct {
    aclDataType dtype;
    union {
        unsigned char bytes[16];
        int64_t as_int64;
        double as_double;
    };
} Number;

/* False unless `handle` is an open aclScalar. */
bool scalar_read(const aclScalar *handle, Number *number);

/* As aclnnCast, among NUMBER_DTYPES, but a tiny float is a false BOOL. */
Number number_cast(Number number, aclDataType dtype);

/* "FLOAT 2.5". The dtype is among NUMBER_DTYPES. */
Phrase phrase_number(Number number);

static inline double number_as_double(Number number)
{
    return number_cast(number, ACL_DOUBLE).as_double;
}

static inline int64_t number_as_int64(Number number)
{
    return number_cast(number, ACL_INT64).as_int64;
}

static inline Number number_of_int64(int64_t value)
{
    return (Number){.dtype = ACL_INT64, .as_int64 = value};
}

static inline Number number_of_double(double value)
{
    return (Number){.dtype = ACL_DOUBLE, .as_double = value};
}
