/* The one signature of all operators: each parameter has a kind, and a call is an array with an
 * argument for each. cffi reads this header, so it holds nothing but types. */
#pragma once

#include "aclnn/acl_meta.h"

/* In a prototype. A list counts once, however many tensors it has. */
enum { MAX_PARAMETERS = 48, MAX_OUTPUTS = 8 };

typedef enum {
    KIND_TENSOR,
    KIND_TENSOR_LIST,
    KIND_SCALAR,
    KIND_INTS,
    KIND_BOOLS,
    KIND_STRING,
    KIND_BOOL,
    KIND_INT8,
    KIND_INT32,
    KIND_INT64,
    KIND_DOUBLE,
    KIND_DTYPE,
} ParameterKind;

typedef enum {
    /* A tensor that is only written is an output. With neither flag, only its shape is used. */
    READ = 1 << 0,
    WRITTEN = 1 << 1,
    /* It may be null. The rules decide whether this call needs it. */
    OPTIONAL = 1 << 2,

    /* The dtypes that a tensor takes besides its own set: that of the first tensor ("the data"),
     * or those that the product has for indices or for data. */
    LIKE_DATA = 1 << 3,
    ANY_INDEX = 1 << 4,
    ANY_SUPPORTED = 1 << 5,

    /* A scalar that takes part in promotion, or that must cast to the promoted dtype. */
    PROMOTES = 1 << 6,
    MUST_CAST = 1 << 7,
    /* A tensor that takes no part in promotion, such as a mask. */
    APART = 1 << 8,
    /* A scalar that CANN rounds to FLOAT, whatever the tensors' dtype. */
    AS_FLOAT = 1 << 9,
    /* A number that chooses among pointwise formulas, and is no argument of theirs. */
    CHOOSES = 1 << 10,

    /* A tensor that must have the data's format tag. */
    SAME_TAG = 1 << 11,
} ParameterFlags;

typedef struct {
    const char *name;
    ParameterKind kind;
    unsigned flags;
    uint64_t dtypes;    /* an EnumSet. If no flag adds any either, the rules check the dtype */
    const char *member; /* its name in the rules, which operators may share */
} Parameter;

/* Flags, integers of every width and dtypes travel as `integer`. */
typedef union {
    const void *handle;
    const char *string;
    int64_t integer;
    double real;
} Argument;
