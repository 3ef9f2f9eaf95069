/* Launching on Python's arrays. Checking mode wants host memory registered, a current context, and
 * a wait before the results are read. */
#include "introspect/introspect.h"

#include "acl/acl_rt.h"
#include "aclnn/opdev/op_errno.h"
#include "aclnn_lite.h"
#include "checker/checker.h"
#include "executor/executor.h"
#include "executor/registry.h"
#include "runtime/context.h"

typedef struct {
    const Operator *op;
    void *workspace;
    uint64_t workspace_size;
    aclOpExecutor *executor;
    aclrtStream stream;
} HostLaunch;

static aclnnStatus launch(const HostLaunch *call)
{
    return operator_launch(call->op, call->workspace, call->workspace_size, call->executor,
                           call->stream);
}

static aclnnStatus launch_and_wait(const HostLaunch *call)
{
    const bool borrows_device = !context_current();
    aclnnStatus status = borrows_device ? aclrtSetDevice(0) : ACLNN_SUCCESS;
    if (status) {
        return status;
    }
    status = launch(call);
    if (!status) {
        aclrtSynchronizeStream(call->stream);
    }
    if (borrows_device) {
        aclrtResetDevice(0);
    }
    return status;
}

static aclnnStatus launch_with_workspace(const HostLaunch *call)
{
    if (call->workspace_size == 0) {
        return launch_and_wait(call);
    }
    aclnnStatus status = aclnnLiteRegisterHostMemory(call->workspace, call->workspace_size);
    if (!status) {
        status = launch_and_wait(call);
        aclnnLiteUnregisterHostMemory(call->workspace);
    }
    return status;
}

static void *first_byte(const Operand *operand)
{
    return (char *)operand_data(operand) + operand->bytes.begin;
}

static aclnnStatus launch_with_operands(const HostLaunch *call, const Operand *operands)
{
    aclnnStatus status = ACLNN_SUCCESS;
    const Operand *end = operands; /* of those that are registered */
    for (; end; end = end->next) {
        if (operand_is_used(end)) {
            const int64_t size = end->bytes.end - end->bytes.begin;
            status = aclnnLiteRegisterHostMemory(first_byte(end), (size_t)size);
        }
        if (status) {
            break;
        }
    }
    if (!status) {
        status = launch_with_workspace(call);
    }
    for (const Operand *operand = operands; operand && operand != end; operand = operand->next) {
        if (operand_is_used(operand)) {
            aclnnLiteUnregisterHostMemory(first_byte(operand));
        }
    }
    return status;
}

aclnnStatus aclnnLitePrivateLaunch(int op, void *workspace, uint64_t workspace_size,
                                   aclOpExecutor *executor, aclrtStream stream)
{
    const HostLaunch call = {all_operators[op], workspace, workspace_size, executor, stream};
    Executor *planned = checking() ? handle_acquire(HANDLE_EXECUTOR, executor) : NULL;
    if (!planned) {
        return launch(&call);
    }
    const aclnnStatus status = launch_with_operands(&call, planned->operands);
    object_release(planned);
    return status;
}
