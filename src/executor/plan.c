/* Phase 1 of every operator, and inference, which is its first half. */
#include <stdlib.h>

#include "cpu/isa.h"
#include "executor/arguments.h"
#include "executor/launch_check.h"
#include "executor/steps.h"
#include "executor/validate.h"

static void release_contents(void *object)
{
    Executor *executor = object;
    for (Operand *operand = executor->operands; operand; operand = operand->next) {
        object_release(operand->tensor);
    }
    arena_free(&executor->arena);
}

static void clear_executor(Executor *executor, const Operator *op)
{
    executor->op = op;
    atomic_init(&executor->repeatable, false);
    executor->isa = isa_current();
    executor->operands = NULL;
    executor->operand_count = 0;
    executor->copied = NULL;
    executor->indexing.index = NULL;
    executor->only_moves = true;
    executor->non_finite = 0;
    atomic_init(&executor->launched, false);
    executor->steps = NULL;
    executor->tasks = 1;
    executor->temporary_bytes = executor->scratch_bytes = executor->streaming_bytes = 0;
    executor->arena = arena_over(executor->inline_memory, sizeof executor->inline_memory);
}

/* An output that is still to be made must have a size. It gets the tag of the data, the first
 * tensor in use, if it has that rank. */
static bool finish_inference(Call *call)
{
    const Operand *data = NULL;
    for (const Operand *operand = call->executor->operands; operand; operand = operand->next) {
        if (!data && operand->present) {
            data = operand;
        }
        View *view = operand->inferred;
        if (view && !operand->present && view->dtype != ACL_DT_UNDEFINED) {
            REQUIRE(check_size(call, operand->name, view));
            if (data && view->rank == data->view.rank) {
                view->format = data->view.format;
            }
        }
    }
    return true;
}

/* Whatever the outcome, the executor's contents are then to be released. */
static bool try_family(Call *call, Family family, const Argument *arguments)
{
    const Operator *op = call->op;
    clear_executor(call->executor, op);
    call->family = family;
    call->support = &op->support[family];
    call->operand_end = &call->executor->operands;
    call->copied_end = &call->executor->copied;
    call->step_end = &call->executor->steps;
    call->step_count = 0;
    call->step_bytes = 0;
    call->single_threaded = false;
    call->reported = false;

    REQUIRE(resolve_arguments(call, arguments));
    REQUIRE(op->infer(call));
    if (call->infers_only) {
        return finish_inference(call);
    }
    REQUIRE(op->plan(call));
    return finish_steps(call);
}

static bool family_accepts(Call trial, Family family, const Argument *arguments)
{
    release_contents(trial.executor);
    return try_family(&trial, family, arguments);
}

/* What a refusal under one product adds: who would accept the call. Empty if nobody would. */
static Phrase phrase_alternatives(const Call *refused, const Soc *soc, const Argument *arguments)
{
    const char *names[FAMILY_COUNT];
    size_t count = 0;
    for (Family family = FAMILY_950; family < FAMILY_COUNT; family++) {
        if (family_accepts(*refused, family, arguments)) {
            names[count++] = family_name(family);
        }
    }
    if (count == 0 && !family_accepts(*refused, FAMILY_ANY, arguments)) {
        return phrase("%s", "");
    }
    return phrase(" (%s is selected, of the %s family; %s would accept this call)", soc->name,
                  family_name(soc->family),
                  count ? phrase_list(names, count, "and").text : "no family");
}

typedef enum { TO_PLAN, TO_INFER, TO_INFER_SHAPES } Purpose;

/* Returns a new executor, or null after a failure whose status is then in `*status`. */
static Executor *apply_rules(const Operator *op, const Argument *arguments, Purpose purpose,
                             aclnnStatus *status)
{
    const Soc *soc = soc_current();
    if (!soc->known) {
        *status = soc_fail_unknown(ACLNN_ERR_PARAM_INVALID, op->name, soc->name);
        return NULL;
    }
    Call call; /* not zeroed: the message is most of it */
    call.op = op;
    call.infers_only = purpose != TO_PLAN;
    call.shapes_only = purpose == TO_INFER_SHAPES;
    call.executor = malloc(sizeof *call.executor);
    if (!call.executor) {
        *status = fail(ACLNN_ERR_INNER_CREATE_EXECUTOR, op->name, "out of memory");
        return NULL;
    }
    const Family family = call.shapes_only ? FAMILY_ANY : soc->family;
    if (try_family(&call, family, arguments)) {
        return call.executor;
    }
    if (!call.reported) {
        fail(call.status, op->name, "%s%s", call.message,
             family == FAMILY_ANY ? "" : phrase_alternatives(&call, soc, arguments).text);
    }
    *status = call.status;
    release_contents(call.executor);
    free(call.executor);
    return NULL;
}

static aclnnStatus infer(const Operator *op, const Argument *arguments, Purpose purpose,
                         View *outputs)
{
    aclnnStatus status = ACLNN_SUCCESS;
    Executor *executor = apply_rules(op, arguments, purpose, &status);
    if (!executor) {
        return status;
    }
    for (const Operand *operand = executor->operands; operand; operand = operand->next) {
        if (operand->inferred && operand->tensor) {
            view_init(outputs++, ACL_DT_UNDEFINED, 0, NULL);
        } else if (operand->inferred) {
            view_copy(outputs++, operand->inferred);
        }
    }
    release_contents(executor);
    free(executor);
    return ACLNN_SUCCESS;
}

aclnnStatus operator_infer(const Operator *op, const Argument *arguments, View *outputs)
{
    return infer(op, arguments, TO_INFER, outputs);
}

aclnnStatus operator_infer_shapes(const Operator *op, const Argument *arguments, View *outputs)
{
    return infer(op, arguments, TO_INFER_SHAPES, outputs);
}

aclnnStatus operator_plan(const Operator *op, const Argument *arguments, uint64_t *workspace_size,
                          aclOpExecutor **executor)
{
    if (!workspace_size || !executor) {
        return fail(ACLNN_ERR_PARAM_NULLPTR, op->name, "%s is null, but is required",
                    workspace_size ? "executor" : "workspaceSize");
    }
    aclnnStatus status = ACLNN_SUCCESS;
    Executor *planned = apply_rules(op, arguments, TO_PLAN, &status);
    if (!planned) {
        return status;
    }
    const uint64_t size =
        asks_for_token_workspace(planned) ? TOKEN_WORKSPACE : (uint64_t)planned->workspace_size;
    aclOpExecutor *handle = handle_open(HANDLE_EXECUTOR, &planned->object, release_contents);
    if (!handle) {
        return fail(ACLNN_ERR_INNER_CREATE_EXECUTOR, op->name, "out of memory");
    }
    *workspace_size = size;
    *executor = handle;
    return ACLNN_SUCCESS;
}
