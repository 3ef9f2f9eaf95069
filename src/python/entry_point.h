/* One way to call any operator. generate.py writes the table from the public prototypes. */
#pragma once

#include "python/api.h"

enum { MAX_ARGUMENTS = 16 };

typedef enum {
    KIND_TENSOR,
    KIND_INTS,
    KIND_BOOLS,
    KIND_TEXT,
    KIND_FLAG,
    KIND_INT8,
    KIND_INT32,
    KIND_INT64,
    KIND_REAL,
} ArgumentKind;

typedef union {
    aclTensor *tensor;
    aclIntArray *ints;
    aclBoolArray *bools;
    const char *text;
    int64_t integer;
    double real;
} Argument;

typedef struct {
    const char *name;
    aclnnStatus (*plan)(const Argument *arguments, uint64_t *workspace_size,
                        aclOpExecutor **executor);
    aclnnStatus (*launch)(void *workspace, uint64_t workspace_size, aclOpExecutor *executor,
                          aclrtStream stream);
    int count;
    struct {
        const char *name;
        const char *type;
        ArgumentKind kind;
    } parameters[MAX_ARGUMENTS];
} EntryPoint;

/* Ends with a null name. */
extern const EntryPoint entry_points[];
