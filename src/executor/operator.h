/* What an operator is, and what can be done with one. The catalogue generates an Operator for each
 * entry point and each graph type. */
#pragma once

#include "base/soc.h"
#include "descriptors/view.h"
#include "executor/signature.h"

/* What one product accepts. With no dtypes, it lacks the operator. */
typedef struct {
    EnumSet dtypes;
    EnumSet formats; /* the data's tags; 0 if they make no difference */
    EnumSet index_dtypes;
} Support;

typedef struct Call Call;

typedef struct {
    const char *name;
    const Parameter *parameters; /* in the order of the prototype */
    int parameter_count;
    Support support[FAMILY_COUNT];

    /* The rules, in two steps. Each returns true or the result of call_refuse, and affects only
     * its Call: a refused call is tried again for each product, to say which accept it.
     *
     * `infer` checks the inputs and describes the outputs, which may be absent. */
    bool (*infer)(Call *call);
    /* `plan` follows it in phase 1. It checks the outputs and schedules the steps, if any. */
    bool (*plan)(Call *call);
    const void *details;    /* for rules that many operators share */
    bool reports_null_late; /* a quirk of CANN's: a null argument gets 561103, not 161001 */
    bool in_graph;          /* set in a node's own copy */
} Operator;

/* Inference alone. Outputs may be null. `outputs` gets a packed view for each output parameter,
 * with an undefined dtype if the caller gave that tensor or this call does not produce it. */
aclnnStatus operator_infer(const Operator *op, const Argument *arguments, View *outputs);

/* The same for a call that will not run if its outputs are all empty. It accepts any product and
 * dtype and empty inputs, and leaves out the checks of REQUIRE_TO_RUN. */
aclnnStatus operator_infer_shapes(const Operator *op, const Argument *arguments, View *outputs);

/* Phase 1. */
aclnnStatus operator_plan(const Operator *op, const Argument *arguments, uint64_t *workspace_size,
                          aclOpExecutor **executor);

/* Phase 2. */
aclnnStatus operator_launch(const Operator *op, void *workspace, uint64_t workspace_size,
                            aclOpExecutor *executor, aclrtStream stream);

/* The same, for arrays of the host's. Checking mode then asks for neither device memory nor a
 * context, and counts the work as finished when the call returns. */
aclnnStatus operator_launch_on_host(const Operator *op, void *workspace, uint64_t workspace_size,
                                    aclOpExecutor *executor, aclrtStream stream);

/* Both phases, with a workspace of the library's. */
aclnnStatus operator_submit(const Operator *op, const Argument *arguments, aclrtStream stream);

/* The same, on memory that only the library can reach. That needs no stream, and leaves nothing
 * for checking mode to track. */
aclnnStatus operator_run(const Operator *op, const Argument *arguments);

static inline bool parameter_is_output(const Parameter *parameter)
{
    return (parameter->flags & (READ | WRITTEN)) == WRITTEN;
}

/* The widest dtype that the product has for indices. */
static inline aclDataType support_index_dtype(const Support *support)
{
    return set_has(support->index_dtypes, ACL_INT64) ? ACL_INT64 : ACL_INT32;
}
