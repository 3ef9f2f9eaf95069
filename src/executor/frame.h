/* Where everything lies during one launch. An executor is never changed by running it. */
#pragma once

#include "base/queue.h"
#include "base/region.h"
#include "checker/footprint.h"
#include "checker/trace.h"
#include "executor/launch.h"

/* An output that overlaps an input is written elsewhere, and copied to its place at the end. The
 * stand-in has the same strides, so the steps' plans hold for it. */
typedef struct Detour {
    struct Detour *next;
    const Operand *operand;
    char *callers_base;
    char memory[];
} Detour;

enum { FRAME_INLINE_OPERANDS = 32 };

typedef struct {
    Executor *executor;
    Queue queue;
    char *workspace;
    uint64_t workspace_size;
    /* The operand that the caller's workspace overlaps, if any. The launch then brings its own, as
     * it does if `workspace` is null. */
    const Operand *under_workspace;
    const Trace *captured_at; /* null unless this is a replay */

    /* Checking mode's. */
    bool on_host; /* see operator_launch_on_host */
    struct LaunchCheck *check;
    unsigned non_finite; /* what the inputs are known to hold; see launch_nan.h */
    bool overwrites_inputs;

    char **bases; /* by Operand.index */
    char *scratch;
    char *streaming_scratch;
    Detour *detours;

    void *own_memory;
    char *inline_bases[FRAME_INLINE_OPERANDS];
} Frame;

void frame_init(Frame *frame, Executor *executor, void *workspace, uint64_t workspace_size);

/* Looks up the addresses of the caller's tensors. */
aclnnStatus frame_find_operands(Frame *frame);

/* Takes them from an earlier frame's `bases` instead. */
aclnnStatus frame_set_operands(Frame *frame, char *const *bases);

/* Places the temporaries, the scratch and the detours. */
aclnnStatus frame_place(Frame *frame);

void frame_release(Frame *frame);

/* The bytes that a used tensor of the caller's spans. */
static inline Region frame_region(const Frame *frame, const Operand *operand)
{
    const uintptr_t base = (uintptr_t)frame->bases[operand->index];
    return (Region){base + (uintptr_t)operand->bytes.begin, base + (uintptr_t)operand->bytes.end};
}

/* The exact bytes of such a tensor. */
Footprint frame_footprint(const Frame *frame, const Operand *operand);
