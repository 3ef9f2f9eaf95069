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
static _Thread_local int runtime_status;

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

static void record(int status, const char *function, const char *message, bool prints)
{
    remember(message);
    if (strncmp(function, "aclrt", 5) == 0 || strncmp(function, "aclmdlRI", 8) == 0) {
        runtime_status = status;
    }
    if (prints || settings()->log >= LOG_LEVEL_ERROR) {
        char line[MESSAGE_SIZE + 64];
        snprintf(line, sizeof line, "aclnn_lite: error %d: %s\n", status, message);
        fputs(line, stderr); /* fprintf would take 8 KiB of the stack */
    }
}

int fail(int status, const char *function, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    size_t used = (size_t)snprintf(message, sizeof message, "%.255s: ", function);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    record(status, function, message, settings()->check != 0);
    return status;
}

int fail_reported(int status, const char *function, const char *kind, const char *reason)
{
    char message[MESSAGE_SIZE];
    snprintf(message, sizeof message, "%.255s: %s: %s", function, kind, reason);
    record(status, function, message, false);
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

int error_runtime_status(bool clear)
{
    const int status = runtime_status;
    runtime_status = clear ? 0 : status;
    return status;
}

void error_set_process_wide(bool shared)
{
    process_wide = shared;
}
