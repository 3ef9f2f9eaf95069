/* Collects error messages for aclGetRecentErrMsg, for each thread or for the whole process. */
#include "base/error.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/lock.h"
#include "base/settings.h"

enum { HISTORY_SIZE = 4 * MESSAGE_SIZE };

static _Thread_local char pending_in_thread[HISTORY_SIZE];
static _Thread_local char taken[HISTORY_SIZE];
static char pending_in_process[HISTORY_SIZE];
static atomic_bool process_wide;

static char *lock_pending(void)
{
    lock(LOCK_ERROR_TEXT);
    return process_wide ? pending_in_process : pending_in_thread;
}

/* Many programs never ask for the text, so the oldest lines make way for new ones. */
static void remember(const char *message)
{
    char *pending = lock_pending();
    while (strlen(pending) + 1 + strlen(message) >= HISTORY_SIZE) {
        const char *line_end = strchr(pending, '\n');
        const char *rest = line_end ? line_end + 1 : "";
        memmove(pending, rest, strlen(rest) + 1);
    }
    size_t used = strlen(pending);
    if (used > 0) {
        pending[used++] = '\n';
    }
    memcpy(pending + used, message, strlen(message) + 1);
    unlock(LOCK_ERROR_TEXT);
}

int fail(int status, const char *function, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    size_t used = (size_t)snprintf(message, sizeof message, "%.255s: ", function);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);

    remember(message);
    if (settings()->log >= LOG_LEVEL_ERROR) {
        fprintf(stderr, "aclnn_lite: error %d: %s\n", status, message);
    }
    return status;
}

const char *error_take(void)
{
    char *pending = lock_pending();
    bool any = pending[0] != '\0';
    if (any) {
        memcpy(taken, pending, strlen(pending) + 1);
        pending[0] = '\0';
    }
    unlock(LOCK_ERROR_TEXT);
    return any ? taken : NULL;
}

void error_set_process_wide(bool shared)
{
    process_wide = shared;
}
