/* What an aclOpExecutor handle stands for: operands, temporaries and steps, all in one arena. */
#pragma once

#include <stdalign.h>

#include "base/arena.h"
#include "base/settings.h"
#include "descriptors/tensor.h"
#include "executor/operator.h"

/* Which steps use an operand, so that a launch can tell whether an overlap does harm. */
typedef struct {
    unsigned access; /* READ, WRITTEN, both or neither */
    int first_write;
    int last_read;
    int elementwise_step; /* see ELEMENTWISE; -1 if none */
    bool reads_all;       /* see EVERY_ELEMENT */
} Usage;

/* One of the caller's tensors, a temporary in the workspace, a constant, or a view of any. */
typedef struct Operand {
    struct Operand *next;
    const char *name;
    bool present;   /* false for a null argument, and for one that the rules ignore */
    bool row_major; /* the view is known to be packed in that order */
    int64_t count;  /* as view_count; 0 if absent */
    View *inferred; /* for an output: what inference says that it should be */

    /* Of the caller's tensors. */
    const Parameter *parameter;
    const aclTensor *handle;
    Tensor *tensor; /* holds a reference */
    bool staged;    /* kernels work on a temporary copy */
    /* An address set by index. It stands until the descriptor's own changes again. */
    bool rebound;
    void *rebound_data;
    uint64_t rebound_version;

    /* The operand that has the memory: this one, unless it is a slice. The rest is kept there. */
    struct Operand *owner;
    int index; /* among a launch's base addresses */
    Usage usage;
    ByteRange bytes;

    /* Of a constant: its elements, which last as long as the executor. */
    const void *constant;

    /* Of a temporary. */
    int64_t workspace_offset;
    struct Operand *stands_for; /* the operand that it stages, if any */

    View view; /* as it was in phase 1 */
} Operand;

/* A scalar or an array, whose values phase 1 has copied. Only checking mode looks at it again. */
typedef struct Copied {
    struct Copied *next;
    const char *name;
    HandleKind kind;
    const void *handle;
} Copied;

/* A tensor of indices into one axis of another. */
typedef struct {
    const Operand *index; /* null if the call has none */
    const Operand *table;
    int axis;
} Indexing;

/* The same as the step has it, with the views lined up at their last axes. Over the shape of
 * `model`, each element of the table is displaced by its index times `stride` elements. */
typedef struct {
    const Operand *table;
    const Operand *index;
    const Operand *model;
    int scattered_axis; /* on which the index has its own extent, and the table no stride; or -1 */
    int64_t stride;
    int64_t extent;
    bool reads_table;
} TableUse;

typedef struct Launch Launch;

/* What a step does, and what it needs. Scratch starts on a cache line, and is not initialized. */
typedef struct {
    void (*run)(const void *plan, const Launch *launch);
    int64_t items;        /* the most that one launch_for shares out */
    int64_t shared_bytes; /* scratch for the whole step */
    int64_t task_bytes;   /* scratch for each task */
    /* The scratch is small whatever the shapes, so it is the library's and not in the workspace. */
    bool streams;
    bool moves; /* each element that it writes is an unchanged one of an input, or a constant */
    /* The bytes of plain streaming that would take as long; 0 means the operands' size. */
    int64_t cost;
} Work;

typedef struct Step {
    struct Step *next;
    Work work;
    int tasks;
    alignas(max_align_t) unsigned char plan[];
} Step;

/* Enough for most calls, so that phase 1 allocates once. */
enum { EXECUTOR_INLINE_BYTES = 10 * 1024 };

typedef struct {
    Object object;
    const Operator *op;
    atomic_bool repeatable;
    Isa isa;

    Operand *operands; /* the caller's in the order of the prototype, then the temporaries */
    int operand_count;
    Step *steps;
    int tasks; /* the most that a step has */

    /* Checking mode's. */
    Copied *copied;
    Indexing indexing;
    TableUse table_use; /* set if `indexing` is */
    bool only_moves;
    unsigned non_finite; /* what the scalars hold; see launch_nan.h */
    atomic_bool launched;

    /* The workspace holds the temporaries and then the scratch, from its first cache line on. */
    int64_t temporary_bytes;
    int64_t scratch_bytes;
    int64_t workspace_size;
    int64_t streaming_bytes;

    Arena arena;
    alignas(max_align_t) unsigned char inline_memory[EXECUTOR_INLINE_BYTES];
} Executor;

/* The base address of the caller's tensor that a launch would use now. */
void *operand_data(const Operand *operand);

/* Whether a launch touches the memory of this tensor of the caller's. */
static inline bool operand_is_used(const Operand *operand)
{
    return operand->tensor && operand->usage.access != 0;
}
