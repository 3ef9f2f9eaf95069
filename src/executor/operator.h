/* What an operator is: its tensor parameters, what each product accepts, and a planning function.
 * Its two public entry points only forward to operator_plan and operator_launch. */
#pragma once

#include "aclnn/acl_meta.h"
#include "base/dtype.h"
#include "base/soc.h"

enum { MAX_OPERANDS = 10 };

typedef enum {
    /* Parameters that are not written count as inputs, and so do those that are also read. */
    READ = 1 << 0,
    WRITTEN = 1 << 1,
    SHAPE_ONLY = 0,
    OPTIONAL = 1 << 2,
    /* The dtypes that a parameter takes, besides its own set. Of those that apply, the first here
     * is the one that the binding picks. The first parameter is "the data". */
    LIKE_DATA = 1 << 3,
    ANY_INDEX = 1 << 4,
    ANY_SUPPORTED = 1 << 5,
} ParameterFlags;

typedef struct {
    const char *name;
    unsigned flags;
    EnumSet dtypes;
} Parameter;

/* What one product accepts. With no dtypes, it lacks the operator. */
typedef struct {
    EnumSet dtypes;
    EnumSet formats; /* the data's tags; 0 if they are not examined */
    EnumSet index_dtypes;
} Support;

typedef struct Call Call;

typedef struct {
    const char *name;
    /* The tensors, in the order of the prototype, with inputs before outputs. */
    Parameter parameters[MAX_OPERANDS];
    Support support[FAMILY_COUNT];
    /* Checks the call and schedules its work, or returns the result of call_refuse. It must have no
     * other effect: a refused call is planned again for each product, to say which accept it. */
    bool (*plan)(Call *call, const void *attributes);
} Operator;

/* Phase 1. `tensors` has one entry for each parameter. */
aclnnStatus operator_plan(const Operator *op, const aclTensor *const *tensors,
                          const void *attributes, uint64_t *workspace_size,
                          aclOpExecutor **executor);

/* Phase 2. */
aclnnStatus operator_launch(const Operator *op, void *workspace, uint64_t workspace_size,
                            aclOpExecutor *executor, aclrtStream stream);

static inline int operator_parameter_count(const Operator *op)
{
    int count = 0;
    while (count < MAX_OPERANDS && op->parameters[count].name) {
        count++;
    }
    return count;
}

static inline bool parameter_is_output(const Parameter *parameter)
{
    return (parameter->flags & (READ | WRITTEN)) == WRITTEN;
}

/* The dtype for a parameter that has none of its own: a blank output, or a Python list. */
aclDataType operator_usual_dtype(const Operator *op, int parameter, aclDataType data,
                                 Family family);
