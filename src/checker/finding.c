/* Printing and counting findings. */
#include "checker/finding.h"

#include <stdatomic.h>
#include <stdio.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/lock.h"

/* A bug in a loop must not flood the terminal. */
enum { MAX_REPORTS = 100 };

static const struct {
    const char *name;
    const char *fix;
} kinds[] = {
    [FINDING_UNSYNCHRONIZED_READ] =
        {"unsynchronized-read",
         "call aclrtSynchronizeStream first, or copy with aclrtMemcpyAsync on that stream"},
    [FINDING_UNSYNCHRONIZED_WRITE] =
        {"unsynchronized-write",
         "call aclrtSynchronizeStream first, or use the Async form on that stream"},
    [FINDING_FREED_WHILE_QUEUED] = {"freed-while-queued",
                                    "call aclrtSynchronizeStream before freeing or unmapping"},
    [FINDING_STREAM_RACE] =
        {"stream-race",
         "call aclrtRecordEvent after the earlier work and aclrtStreamWaitEvent before the later"},
    [FINDING_OUT_OF_BOUNDS] =
        {"out-of-bounds",
         "allocate enough; sizes count bytes, but shapes, strides and offsets count elements"},
    [FINDING_INDEX_OUT_OF_RANGE] = {"index-out-of-range",
                                    "keep each index within the axis that it selects from"},
    [FINDING_HOST_POINTER] = {"host-pointer",
                              "allocate with aclrtMalloc, and copy with aclrtMemcpy"},
    [FINDING_DEVICE_POINTER_ACCESS] = {"device-pointer-access",
                                       "move data to and from the device with aclrtMemcpy"},
    [FINDING_USE_AFTER_FREE] = {"use-after-free", "free or unmap memory once, after its last use"},
    [FINDING_UNINITIALIZED_READ] =
        {"uninitialized-read", "fill the input before the launch, with aclrtMemcpy or aclrtMemset"},
    [FINDING_STALE_HANDLE] =
        {"stale-handle",
         "destroy a handle once, after its last use; a list destroys its members, and a launch its "
         "executor"},
    [FINDING_WRONG_CONTEXT] =
        {"wrong-context",
         "make the stream's context current on this thread, with aclrtSetDevice or "
         "aclrtSetCurrentContext"},
    [FINDING_PEER_ACCESS] =
        {"peer-access",
         "call aclrtDeviceEnablePeerAccess first, with the device that does the work current"},
    [FINDING_LEAK] = {"leak", "match each allocation with a free, and each Create with a Destroy"},
    [FINDING_WORKSPACE_OVERLAP] = {"warning: workspace-overlap",
                                   "give the workspace memory of its own; this launch left it "
                                   "alone, but a device may overwrite it"},
};

static atomic_ulong count;

void finding_start(Finding *finding, FindingKind kind, Phrase headline, const Trace *trace)
{
    finding->kind = kind;
    finding->note_count = 0;
    finding_note(finding, headline, trace);
}

void finding_note(Finding *finding, Phrase text, const Trace *trace)
{
    if (finding->note_count < FINDING_MAX_NOTES) {
        finding->notes[finding->note_count++] = (Note){text, *trace};
    }
}

static bool deserves_report(const char *function, const Note *headline)
{
    static uint64_t reported[MAX_REPORTS];
    static int reported_count;

    uint64_t hash = hash_text(hash_text(0, function), headline->text.text);
    hash = hash_bytes(hash, headline->trace.frames, (size_t)headline->trace.depth * sizeof(void *));
    lock(LOCK_CHECKER);
    bool deserves = reported_count < MAX_REPORTS;
    for (int i = 0; i < reported_count && deserves; i++) {
        deserves = reported[i] != hash;
    }
    if (deserves) {
        reported[reported_count++] = hash;
    }
    unlock(LOCK_CHECKER);
    return deserves;
}

void finding_print(const char *function, const Finding *finding)
{
    count += finding->kind < FINDING_LEAK;
    /* Those that name no call come at most once, as the process ends. */
    if (function && !deserves_report(function, &finding->notes[0])) {
        return;
    }
    flockfile(stderr);
    fprintf(stderr, "aclnn_lite: %s: %s%s%s\n", kinds[finding->kind].name, function ? function : "",
            function ? ": " : "", finding->notes[0].text.text);
    trace_print(&finding->notes[0].trace);
    for (int i = 1; i < finding->note_count; i++) {
        fprintf(stderr, "  %s\n", finding->notes[i].text.text);
        trace_print(&finding->notes[i].trace);
    }
    fprintf(stderr, "  Fix: %s.\n", kinds[finding->kind].fix);
    funlockfile(stderr);
}

int finding_refuse(int status, const char *function, const Finding *finding)
{
    if (finding->kind == FINDING_NONE) {
        return 0;
    }
    finding_print(function, finding);
    return fail(status, function, "%s: %s", kinds[finding->kind].name, finding->notes[0].text.text);
}

unsigned long finding_count(void)
{
    return count;
}

void finding_reset_count(void)
{
    count = 0;
}
