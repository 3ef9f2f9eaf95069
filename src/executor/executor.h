/* What an aclOpExecutor handle stands for: the operands, a plan, and the layout of the workspace.
 */
#pragma once

#include <stdalign.h>

#include "base/settings.h"
#include "descriptors/tensor.h"
#include "executor/launch.h"
#include "executor/operator.h"

enum { MAX_PLAN_SIZE = 448, MAX_ARRAYS = 8 };

typedef struct {
    const char *name;
    const aclTensor *handle;
    Tensor *tensor; /* holds a reference; null if the operand is absent */
    View view;      /* as it was in phase 1 */
    int64_t count;  /* as view_count */
    bool blank;

    /* What the plan does with it: READ, WRITTEN, both or neither. Kernels get it dense in `order`,
     * and as `kernel_dtype` unless that is undefined. */
    unsigned access;
    AxisOrder order;
    aclDataType kernel_dtype;

    ByteRange bytes;
    int64_t staging_offset; /* in the workspace, or -1 if kernels use the tensor itself */

    /* An address set by index. It stands until the descriptor's own changes again. */
    bool rebound;
    void *rebound_data;
    uint64_t rebound_version;
} Operand;

/* An attribute whose values phase 1 has copied. Only checking mode looks at it again. */
typedef struct {
    const char *name;
    HandleKind kind;
    const void *handle;
} ArrayArgument;

typedef struct {
    /* Null if there is nothing to do. */
    void (*run)(const void *plan, const Launch *launch);
    int64_t items;        /* the most that one launch_for shares out */
    int64_t shared_bytes; /* scratch for the whole launch */
    int64_t task_bytes;   /* scratch for each task */
    /* The bytes of plain streaming that would take as long; 0 means the operands' size. */
    int64_t cost;
    /* The output that may lie exactly where operand 0 does, if any. */
    const Operand *in_place;
} Work;

typedef struct {
    Object object;
    const Operator *op;
    atomic_bool repeatable;
    Isa isa;
    int operand_count;
    Operand operands[MAX_OPERANDS];
    atomic_int array_count;
    ArrayArgument arrays[MAX_ARRAYS];

    Work work;
    int tasks;
    int64_t shared_offset;
    int64_t task_offset;
    int64_t workspace_size;
    alignas(int64_t) unsigned char plan[MAX_PLAN_SIZE];
} Executor;

/* The base address that a launch would use now. */
void *operand_data(const Operand *operand);

static inline bool operand_is_used(const Operand *operand)
{
    return operand->access != 0 && operand->count > 0;
}

/* The operand as kernels see it. */
void operand_dense_view(const Operand *operand, View *dense);
aclDataType operand_dense_dtype(const Operand *operand);
int64_t operand_dense_bytes(const Operand *operand);
