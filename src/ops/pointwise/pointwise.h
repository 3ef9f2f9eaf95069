/* The rules of all pointwise operators. The catalogue says how one differs from the rest. */
#pragma once

#include "compute/pointwise/pointwise.h"

/* The dtype of the result, given the dtype P to which the inputs promote. */
typedef enum {
    RESULT_PROMOTED,
    RESULT_FLOATING, /* P, or FLOAT if P is an integer or BOOL */
    RESULT_FIRST,    /* computed in P, and cast to the dtype of the first input that promotes */
    RESULT_MASK,     /* computed in P, and BOOL */
} ResultRule;

/* The dtypes that the output may have. "The set" is the product's for this operator. */
typedef enum {
    OUT_INFERRED,           /* that of the result */
    OUT_SAME,               /* that of the first input */
    OUT_SAME_LATE,          /* the same, but CANN notices another in the set only late */
    OUT_CAST,               /* any that the result casts to */
    OUT_CAST_IN_SET,        /* the same, within the set */
    OUT_ANY_IN_SET,         /* any in the set, even if floats are truncated */
    OUT_CAST_FROM_PROMOTED, /* any that P casts to, so a quotient of integers may be truncated */
    OUT_CAST_FROM_FIRST,    /* any that the first input casts to */
    OUT_ANY,
} OutRule;

/* A call, with its arguments sorted by kind. Absent ones are left out. */
typedef struct {
    Operand *tensors[MOST_FORMULA_INPUTS];
    Number scalars[MOST_FORMULA_INPUTS];
    int64_t choice;       /* the argument that CHOOSES */
    const Operand *first; /* of the tensors that promote */
    aclDataType promoted;
    aclDataType result; /* what a new output gets */
    OutRule out_rule;
    Pointwise work;
} PointwiseCall;

/* An Operator's details. */
typedef struct {
    Formula formula;
    ResultRule result;
    OutRule out[FAMILY_COUNT];
    bool converts_inputs; /* see Pointwise */
    /* What is particular to the operator, if anything: it runs after promotion, and may refuse the
     * call or change it. */
    bool (*refine)(Call *call, PointwiseCall *p);
} PointwiseRules;

bool infer_pointwise(Call *call);
bool plan_pointwise(Call *call);
