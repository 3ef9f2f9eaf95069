/* Checks a call's handles: stale ones, and a context that is missing or is not the stream's. */
#include "checker/checker.h"
#include "checker/finding.h"

int checker_check_context(int status, const char *function, aclrtContext current, Queue queue)
{
    if (current && queue.context == current) {
        return 0;
    }
    return checker_report(
        status, function, FINDING_WRONG_CONTEXT,
        current ? phrase("stream belongs to another context than this thread's current one")
                : phrase("this thread has no current context"));
}

int checker_check_descriptor(int status, const char *function, const char *argument,
                             HandleKind kind, const void *handle)
{
    if (handle_is_open(kind, handle)) {
        return 0;
    }
    return checker_report(
        status, function, FINDING_STALE_HANDLE,
        phrase("the descriptor of %s was destroyed%s, but must live until phase 2 returns",
               argument, handle_phrase_closer(handle).text));
}

/* Stale handles are refused in any mode. Checking adds the report. */
static int on_stale_handle(int status, const char *function, Phrase reason)
{
    if (!checking()) {
        return 0;
    }
    Finding finding;
    finding_init(&finding, trace_here());
    finding_start_unsafe(&finding, FINDING_STALE_HANDLE, reason);
    return finding_raise(status, function, &finding);
}

__attribute__((constructor)) static void observe_handles(void)
{
    handle_observe_stale(on_stale_handle);
}
