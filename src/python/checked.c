#include "python/checked.h"

static aclnnStatus launch_and_wait(const Invocation *invocation, Span workspace, aclrtStream stream)
{
    bool borrows_device = !aclnnLitePrivateCurrentContext();
    aclnnStatus status = borrows_device ? aclrtSetDevice(0) : ACLNN_SUCCESS;
    if (status) {
        return status;
    }
    status = invocation->signature->entry->launch(workspace.begin, workspace.size,
                                                  invocation->executor, stream);
    if (!status) {
        aclrtSynchronizeStream(stream);
    }
    if (borrows_device) {
        aclrtResetDevice(0);
    }
    return status;
}

aclnnStatus checked_launch(const Invocation *invocation, Span workspace, aclrtStream stream)
{
    void *registered[MAX_ARGUMENTS + 1];
    int count = 0;
    aclnnStatus status = ACLNN_SUCCESS;
    for (int i = 0; i <= invocation->argument_count && !status; i++) {
        Span span = i < invocation->argument_count ? invocation->spans[i] : workspace;
        if (span.size > 0) {
            status = aclnnLiteRegisterHostMemory(span.begin, span.size);
            registered[count] = span.begin;
            count += !status;
        }
    }
    status = status ? status : launch_and_wait(invocation, workspace, stream);
    while (count > 0) {
        aclnnLiteUnregisterHostMemory(registered[--count]);
    }
    return status;
}
