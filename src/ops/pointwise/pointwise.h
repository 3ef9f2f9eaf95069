/* The rules of all pointwise operators. The catalogue says how one differs from the rest. */
#pragma once

#include "catalog/formulas.h"
#include "executor/call.h"

/* The dtype of the result, given the dtype P to which the inputs promote. */
typedef enum {
    RESULT_PROMOTED,
    RESULT_FLOATING, /* P, or FLOAT if P is an integer or BOOL */
    RESULT_FIRST,    /* computed in P, and cast to the dtype of the first input */
} ResultRule;

/* The dtypes that the output may have. "The set" is the product's for this operator. */
typedef enum {
    OUT_INFERRED,           /* that of the result */
    OUT_SAME,               /* that of the first input */
    OUT_CAST,               /* any that the result casts to */
    OUT_CAST_IN_SET,        /* the same, within the set */
    OUT_ANY_IN_SET,         /* any in the set, even if floats are truncated */
    OUT_CAST_FROM_PROMOTED, /* any that P casts to, so a quotient of integers may be truncated */
    OUT_CAST_FROM_FIRST,    /* any that the first input casts to */
} OutRule;

/* An Operator's details. */
typedef struct {
    Formula formula;
    ResultRule result;
    OutRule out[FAMILY_COUNT];
} PointwiseRules;

bool infer_pointwise(Call *call);
bool plan_pointwise(Call *call);
