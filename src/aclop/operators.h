/* The operators that can be called by name, and how each reaches its two-phase entry points. */
#pragma once

#include "aclnn/acl_meta.h"
#include "aclop/attr.h"

enum { GRAPH_MAX_TENSORS = 10, GRAPH_MAX_ATTRIBUTES = 7 };

typedef union {
    bool flag;
    double number;
    const char *text;
    const aclIntArray *ints;
} AttributeValue;

typedef struct {
    const char *name;
    AttrType type;
    bool required;
    AttributeValue fallback;
} GraphAttribute;

/* Inputs and then outputs; attributes in the order of the operator's table. */
typedef struct {
    aclTensor *tensors[GRAPH_MAX_TENSORS];
    AttributeValue attributes[GRAPH_MAX_ATTRIBUTES];
} GraphArguments;

typedef struct {
    const char *name;
    int required_inputs; /* the optional ones come after these */
    int inputs;
    int outputs;
    /* In the order of the prototype, and then null. */
    const GraphAttribute *attributes[GRAPH_MAX_ATTRIBUTES + 1];
    aclnnStatus (*plan)(const GraphArguments *arguments, uint64_t *workspace_size,
                        aclOpExecutor **executor);
    aclnnStatus (*launch)(void *workspace, uint64_t workspace_size, aclOpExecutor *executor,
                          aclrtStream stream);
} GraphOperator;

/* Null after recording ACL_ERROR_OP_NOT_FOUND. */
const GraphOperator *graph_operator_find(const char *function, const char *name);
