/* Printing and counting findings, and deciding whether the call goes on. */
#include "checker/finding.h"

#include <pthread.h>
#include <stdio.h>

#include "aclnn_lite.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/lock.h"
#include "checker/checker.h"
#include "checker/suppression.h"

/* A bug in a loop must not flood the terminal. */
enum { MAX_REPORTS = 100 };

static _Atomic uint64_t count;

void finding_init(Finding *finding, Trace trace)
{
    finding->kind = FINDING_NONE;
    finding->excused = 0;
    finding->note_count = 0;
    finding->notes[0].trace = trace;
}

bool finding_start_unsafe(Finding *finding, FindingKind kind, Phrase headline)
{
    finding->kind = kind;
    finding->unsafe = true;
    finding->notes[0].text = headline;
    finding->note_count = 1;
    return false;
}

bool finding_start(Finding *finding, FindingKind kind, Phrase headline)
{
    if (finding->excused >> kind & 1) {
        return true;
    }
    finding_start_unsafe(finding, kind, headline);
    finding->unsafe = false;
    return false;
}

void finding_note(Finding *finding, Phrase text, const Trace *trace)
{
    if (finding->note_count < FINDING_MAX_NOTES) {
        finding->notes[finding->note_count++] = (Note){text, *trace};
    }
}

void finding_note_capture(Finding *finding, const Trace *captured_at)
{
    if (captured_at) {
        finding_note(finding, phrase("This is a replay of a call that was captured"), captured_at);
    }
}

/* Whether the kind changes statuses and the exit code. */
static bool is_serious(FindingKind kind)
{
    if (kind == FINDING_LEAK) {
        return settings()->check & CHECK_LEAKS;
    }
    return kind < FIRST_WARNING || (settings()->check & CHECK_STRICT);
}

/* Each kind has a limit of its own, so that a flood of one hides no other. */
static bool deserves_printing(const char *function, const Finding *finding)
{
    static struct {
        uint64_t hashes[MAX_REPORTS];
        int count;
    } printed[FINDING_KIND_COUNT];

    const Note *headline = &finding->notes[0];
    uint64_t hash = hash_text(hash_text(0, function ? function : ""), headline->text.text);
    hash = hash_bytes(hash, headline->trace.frames, (size_t)headline->trace.depth * sizeof(void *));
    uint64_t *hashes = printed[finding->kind].hashes;
    int *hash_count = &printed[finding->kind].count;
    lock(LOCK_CHECKER);
    bool deserves = *hash_count < MAX_REPORTS;
    for (int i = 0; i < *hash_count && deserves; i++) {
        deserves = hashes[i] != hash;
    }
    if (deserves) {
        hashes[(*hash_count)++] = hash;
    }
    unlock(LOCK_CHECKER);
    return deserves;
}

static void print(const char *function, const Finding *finding)
{
    const KindText *kind = &kind_texts[finding->kind];
    flockfile(stderr);
    PRINT_LINE("aclnn_lite: ", finding->kind >= FIRST_WARNING ? "warning: " : "", kind->name, ": ",
               function ? function : "", function ? ": " : "", finding->notes[0].text.text);
    trace_print(&finding->notes[0].trace);
    for (int i = 1; i < finding->note_count; i++) {
        PRINT_LINE("  ", finding->notes[i].text.text);
        trace_print(&finding->notes[i].trace);
    }
    PRINT_LINE("  Fix: ", kind->fix, ".");
    funlockfile(stderr);
}

void finding_announce(const char *function, const Finding *finding)
{
    count += is_serious(finding->kind);
    if (deserves_printing(function, finding)) {
        print(function, finding);
    }
    aclnnLiteOnFinding(kind_texts[finding->kind].name);
}

bool finding_report(const char *function, const Finding *finding)
{
    const bool stands = !suppression_covers(finding->kind, function, &finding->notes[0].trace);
    if (stands) {
        finding_announce(function, finding);
    }
    return stands;
}

int finding_raise(int status, const char *function, Finding *finding)
{
    const FindingKind kind = finding->kind;
    const bool reported = finding_report(function, finding);
    const bool stops = reported && is_serious(kind) && !(settings()->check & CHECK_KEEP_GOING);
    if (finding->unsafe || stops) {
        return fail_reported(status, function, kind_texts[kind].name, finding->notes[0].text.text);
    }
    finding->excused |= 1U << kind;
    finding->kind = FINDING_NONE;
    return 0;
}

int checker_report(int status, const char *function, FindingKind kind, Phrase reason)
{
    Finding finding;
    finding_init(&finding, trace_here());
    finding_start(&finding, kind, reason);
    return finding_raise(status, function, &finding);
}

bool checker_report_afterwards(const char *function, FindingKind kind, Phrase reason)
{
    Finding finding;
    finding_init(&finding, trace_here());
    finding_start(&finding, kind, reason);
    return finding_report(function, &finding);
}

uint64_t aclnnLiteGetFindingCount(void)
{
    return count;
}

__attribute__((noinline)) void aclnnLiteOnFinding(const char *kind)
{
    __asm__ volatile("" : : "r"(kind)); /* keeps the call, and its argument, for a debugger */
}

/* A forked child answers only for its own findings. */
static void start_child(void)
{
    count = 0;
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, start_child);
}
