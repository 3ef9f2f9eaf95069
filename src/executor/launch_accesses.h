/* A launch, put to the checker. */
#pragma once

#include "base/queue.h"
#include "executor/executor.h"

/* The arguments of phase 2, with the address that each operand in use has now. */
typedef struct {
    Queue queue;
    void *workspace;
    uint64_t workspace_size;
    void *bases[MAX_OPERANDS];
} Bindings;

/* If the launch may go ahead, the addresses in `bindings` become ones that kernels can use. */
aclnnStatus check_launch_accesses(Executor *executor, Bindings *bindings);
