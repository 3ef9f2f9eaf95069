/* One operator call from Python, through both phases. */
#pragma once

#include "python/arrays.h"
#include "python/entry_point.h"

/* A prototype, with what the operator's table says of its tensors. */
typedef struct {
    const EntryPoint *entry;
    int op;
    int output_count;
    bool output[MAX_ARGUMENTS];
    bool written[MAX_ARGUMENTS];
} Signature;

/* Arrays have one entry for each parameter of the prototype. */
typedef struct {
    const Signature *signature;
    int argument_count; /* those made so far */
    Argument arguments[MAX_ARGUMENTS];
    Span spans[MAX_ARGUMENTS];
    PyObject *outputs; /* a tuple */
    aclOpExecutor *executor;
    uint64_t workspace_size;
    bool repeatable;
} Invocation;

/* Phase 1, which also allocates outputs. The caller keeps the arrays alive, and releases the
 * invocation whatever the outcome.
 *
 * `inputs` is a tuple of the arguments that are not outputs. `out` is None, a tuple with an array
 * or None for each output, or the only output. `formats` is null, or has a tag for each parameter.
 */
Outcome invocation_plan(Invocation *invocation, const Signature *signature, PyObject *inputs,
                        PyObject *out, const aclFormat *formats);

/* Phase 2, without the GIL. A null `workspace` is allocated. */
Outcome invocation_launch(Invocation *invocation, const Span *workspace, aclrtStream stream);

void invocation_release(Invocation *invocation);
