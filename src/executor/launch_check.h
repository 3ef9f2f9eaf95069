/* Checking mode's view of a launch: which memory it reads and writes, and what that holds. */
#pragma once

#include "checker/checker.h"
#include "executor/frame.h"

/* In checking mode, phase 1 of work that needs no workspace asks for this much all the same, so
 * that a program that never allocates one shows itself. */
enum { TOKEN_WORKSPACE = 32 };

static inline bool asks_for_token_workspace(const Executor *executor)
{
    return executor->workspace_size == 0 && executor->steps && checking();
}

/* One of the caller's tensors that the launch uses. */
typedef struct {
    const Operand *operand;
    const Access *access;
    Written before;           /* of an input */
    uint8_t *unwritten_after; /* null, or a mask of an output's span; from malloc */
} CheckedTensor;

typedef struct LaunchCheck {
    Operation operation;
    CheckedTensor *tensors;
    int tensor_count;
} LaunchCheck;

/* Warns if the token is missing. Only a larger workspace stays in the frame, to be checked. */
aclnnStatus check_token_workspace(Frame *frame);

/* When the launch is submitted, its descriptors must be open. A replay needs none. */
aclnnStatus check_launch_descriptors(const Executor *executor);

/* If the launch may go ahead, the addresses in `frame` become ones that kernels can use. Whatever
 * the outcome, the second must follow. */
aclnnStatus launch_check_begin(Frame *frame);
void launch_check_end(Frame *frame, bool has_run);
