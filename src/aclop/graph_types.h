/* The operator types that can be called by name. The catalogue generates the table. */
#pragma once

#include "executor/operator.h"

typedef struct {
    const char *name;
    int parameter; /* of the operator */
    bool required;
    Argument fallback;
} GraphAttribute;

/* Its inputs and outputs are the operator's tensors, in order. */
typedef struct {
    const char *name;
    const Operator *op;
    const GraphAttribute *attributes; /* ends with a null name */
} GraphType;

/* Ends with a null name. */
extern const GraphType graph_types[];

/* Null after recording ACL_ERROR_OP_NOT_FOUND. */
const GraphType *graph_type_find(const char *function, const char *name);
