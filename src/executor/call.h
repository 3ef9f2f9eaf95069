/* One call of phase 1, or of inference alone, as the rules and the schedulers see it. */
#pragma once

#include "base/error.h"
#include "descriptors/scalar.h"
#include "executor/executor.h"

typedef struct {
    const char *name;
    Operand *members;
    int64_t count;
} OperandList;

typedef struct {
    const char *name;
    bool present; /* false for an OPTIONAL one that is null */
    Number number;
} ScalarArgument;

/* A copy of an aclIntArray or an aclBoolArray. It is empty if the handle is null or not open. */
typedef struct {
    const char *name;
    HandleKind kind;
    const void *handle;
    const int64_t *values;
    uint64_t size;
} Ints;

/* An argument with its handle resolved. The rules get a generated struct of these, by name. */
typedef union {
    Operand *operand;
    const OperandList *list;
    const ScalarArgument *scalar;
    const Ints *ints;
    const char *string;
    int64_t integer;
    double real;
} Value;

struct Call {
    const Operator *op;
    Family family;
    const Support *support; /* the family's */
    Executor *executor;
    Value *values;    /* one for each parameter */
    const void *kept; /* see call_keep */
    bool infers_only;
    bool shapes_only; /* see operator_infer_shapes */

    /* Where the executor's lists end, and the bytes that the next step uses so far. */
    Operand **operand_end;
    Copied **copied_end;
    Step **step_end;
    int step_count;
    int64_t step_bytes;
    bool single_threaded; /* from here on */

    aclnnStatus status;
    bool reported; /* the failure is already in the thread's error text */
    char message[MESSAGE_SIZE];
};

/* Ends a function of rules at the first check that fails. */
#define REQUIRE(check)    \
    do {                  \
        if (!(check)) {   \
            return false; \
        }                 \
    } while (0)

/* For a check in `infer` on which no output's shape depends. */
#define REQUIRE_TO_RUN(call, check) REQUIRE((call)->shapes_only || (check))

/* For messages: what this operator calls a member of the rules' struct, such as "dataFormat" for
 * "data_format". Any other name comes back as it is. */
__attribute__((cold)) const char *parameter_name(const Call *call, const char *member);

__attribute__((cold)) PRINTF_LIKE(3) void call_set_refusal(Call *call, aclnnStatus status,
                                                           const char *format, ...);

/* Both are false, for `return call_refuse(...)`. The short one gives ACLNN_ERR_PARAM_INVALID. */
#define call_refuse_with(call, status, ...) (call_set_refusal(call, status, __VA_ARGS__), false)
#define call_refuse(call, ...) call_refuse_with(call, ACLNN_ERR_PARAM_INVALID, __VA_ARGS__)

/* Refuses a handle that is null, stale or of another kind. Returns false. */
bool call_refuse_handle(Call *call, const char *argument, HandleKind kind, const void *handle);

/* Gives the refusal just made another status. Returns false. */
static inline bool call_restate(Call *call, aclnnStatus status)
{
    call->status = status;
    return false;
}

/* For what CANN notices only after its checks of the arguments, and reports as 561103. */
#define REQUIRE_LATE(call, check) REQUIRE((check) || call_restate(call, ACLNN_ERR_INNER_NULLPTR))

__attribute__((cold)) void call_set_out_of_memory(Call *call);

/* Memory that lasts as long as the executor. Null, with the call refused, if there is none. */
static inline void *call_allocate(Call *call, size_t size)
{
    void *memory = arena_allocate(&call->executor->arena, size);
    if (!memory) {
        call_set_out_of_memory(call);
    }
    return memory;
}

/* Lets `infer` pass what it has worked out to `plan`, which finds a copy in `call->kept`. */
bool call_keep(Call *call, const void *value, size_t size);

/* Makes `operand` an absent one, and appends it to the executor's. */
void call_add_operand(Call *call, Operand *operand, const char *name);

/* For an operand that this call does not use: it is treated as absent, and is not checked. */
void operand_ignore(Operand *operand);
