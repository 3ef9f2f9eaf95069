/* The findings that the arguments of a call give away: its handles, context and workspace. */
#include "checker/checker.h"
#include "checker/finding.h"

static Finding finding_here(FindingKind kind, Phrase headline)
{
    Trace trace = trace_here(TRACE_DEPTH);
    Finding finding;
    finding_start(&finding, kind, headline, &trace);
    return finding;
}

int checker_check_context(int status, const char *function, aclrtContext current, Queue queue)
{
    if (current && queue.context == current) {
        return 0;
    }
    Finding finding = finding_here(
        FINDING_WRONG_CONTEXT,
        current ? phrase("stream belongs to another context than this thread's current one")
                : phrase("this thread has no current context"));
    return finding_refuse(status, function, &finding);
}

int checker_check_descriptor(int status, const char *function, const char *argument,
                             HandleKind kind, const void *handle)
{
    if (handle_is_open(kind, handle)) {
        return 0;
    }
    Finding finding = finding_here(
        FINDING_STALE_HANDLE,
        phrase("the descriptor of %s was destroyed%s, but must live until phase 2 returns",
               argument, handle_phrase_closer(handle).text));
    return finding_refuse(status, function, &finding);
}

int checker_refuse_index(int status, const char *function, Phrase reason)
{
    Finding finding = finding_here(FINDING_INDEX_OUT_OF_RANGE, reason);
    return finding_refuse(status, function, &finding);
}

void checker_warn_of_workspace(const char *function, const char *argument)
{
    Finding finding =
        finding_here(FINDING_WORKSPACE_OVERLAP, phrase("workspace overlaps %s", argument));
    finding_print(function, &finding);
}

/* Stale handles are refused in any mode. Checking adds the report. */
static void on_stale_handle(const char *function, Phrase reason)
{
    if (checking()) {
        Finding finding = finding_here(FINDING_STALE_HANDLE, reason);
        finding_print(function, &finding);
    }
}

__attribute__((constructor)) static void observe_handles(void)
{
    handle_observe_stale(on_stale_handle);
}
