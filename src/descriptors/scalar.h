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

static inline Number number_of_double(double value)
{
    return (Number){.dtype = ACL_DOUBLE, .as_double = value};
}
