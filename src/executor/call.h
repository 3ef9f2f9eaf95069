/* One call of phase 1, as an operator's planning function sees it. */
#pragma once

#include "base/error.h"
#include "executor/executor.h"

struct Call {
    const Operator *op;
    Family family;
    const Support *support; /* the family's */
    Operand *operands;      /* one for each parameter */
    Executor *executor;
    aclnnStatus status;
    bool reported; /* the failure is already in the thread's error text */
    char message[MESSAGE_SIZE];
};

__attribute__((cold)) PRINTF_LIKE(3) void call_set_refusal(Call *call, aclnnStatus status,
                                                           const char *format, ...);

/* Both are false, for `return call_refuse(...)`. The short one gives ACLNN_ERR_PARAM_INVALID. */
#define call_refuse_with(call, status, ...) (call_set_refusal(call, status, __VA_ARGS__), false)
#define call_refuse(call, ...) call_refuse_with(call, ACLNN_ERR_PARAM_INVALID, __VA_ARGS__)

/* Refuses a handle that is null, stale or of another kind. Returns false. */
bool call_refuse_handle(Call *call, const char *argument, HandleKind kind, const void *handle);

/* Tells checking mode of an array that must outlive phase 2. */
void call_note_array(Call *call, const char *name, HandleKind kind, const void *handle);

/* Gives the launch its work, and a copy of the plan that `work.run` will receive. Returns true. A
 * call that succeeds without this does nothing, and needs neither workspace nor tensor data. */
bool call_schedule(Call *call, Work work, const void *plan, size_t plan_size);

#define PLAN_MUST_FIT(type) \
    _Static_assert(sizeof(type) <= MAX_PLAN_SIZE, #type " must fit an executor")

static inline bool operand_given(const Operand *operand)
{
    return operand->tensor != NULL;
}

/* For an operand that this call does not use: it is treated as absent, and is not checked. */
void operand_ignore(Operand *operand);
