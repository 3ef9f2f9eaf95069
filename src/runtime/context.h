/* Contexts, and each thread's current one. */
#pragma once

#include "acl/acl_base.h"
#include "base/handle.h"

enum { CONTEXT_OPTION_COUNT = ACL_OPT_STRONG_CONSISTENCY + 1, OPTION_UNSET = -1 };

typedef struct {
    Object object;
    int32_t device;
    _Atomic int64_t options[CONTEXT_OPTION_COUNT];
    atomic_bool has_failure_mode; /* its default stream does */
} Context;

/* What an aclrtStream handle stands for. Work runs at once, so a stream holds none. */
typedef struct {
    Object object;
    aclrtContext context;
    atomic_bool has_failure_mode;
} Stream;

/* The thread's context, or null if it has none or that was destroyed. */
aclrtContext context_current(void);

/* Fails unless the thread has a context. `context` may be null. */
aclError context_require(const char *function, aclrtContext *context);

/* The thread's context, to be released, or null after recording ACL_ERROR_RT_CONTEXT_NULL. */
Context *context_acquire_current(const char *function);

/* 0 if the context was destroyed. */
int32_t context_device(aclrtContext context);

/* The device that a thread without a context sets automatically, or a negative number for none. */
void context_set_implicit_device(int32_t device);
