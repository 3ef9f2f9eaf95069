/* The calling thread's error text. */
#pragma once

#include <stdbool.h>

#include "acl/acl_base.h"
#include "aclnn/opdev/op_errno.h"
#include "base/phrase.h"

enum { MESSAGE_SIZE = 1024 };

/* Records "function: message" for aclGetRecentErrMsg, and returns `status`. In checking mode it
 * also prints that. */
__attribute__((cold)) PRINTF_LIKE(3) int fail(int status, const char *function, const char *format,
                                              ...);

/* The same for a finding of the checker's, which has printed it already. */
int fail_reported(int status, const char *function, const char *kind, const char *reason);

/* Fails with "`argument` is null". */
static inline int fail_null(int status, const char *function, const char *argument)
{
    fail(status, function, "%s is null", argument);
    return status;
}

/* The failures since the last call, one a line, or null. The text lasts until the next call. */
const char *error_take(void);

/* The status of this thread's latest failure in a function of the runtime, or 0. */
int error_runtime_status(bool clear);

/* Whether all threads share one text. At first each has its own. */
void error_set_process_wide(bool shared);
