/* Findings and their reports. A finding is built under LOCK_CHECKER, and raised after it. If the
 * call may then go on, its checks run again, and pass over the kinds that were excused. */
#pragma once

#include <stdbool.h>

#include "base/phrase.h"
#include "checker/kind.h"
#include "checker/trace.h"

enum { FINDING_MAX_NOTES = 4, EXIT_WITH_FINDINGS = 70 };

/* A statement, and the place in the program that it is about. */
typedef struct {
    Phrase text;
    Trace trace;
} Note;

typedef struct {
    FindingKind kind;
    bool unsafe;      /* the call cannot go on, whatever the settings */
    unsigned excused; /* a bit for each kind */
    int note_count;
    Note notes[FINDING_MAX_NOTES]; /* the first is the headline, which follows the call's name */
} Finding;

/* Nothing is found yet, in the call at `trace`. */
void finding_init(Finding *finding, Trace trace);

/* Both return whether the check passes all the same, which it does only for an excused kind. */
bool finding_start(Finding *finding, FindingKind kind, Phrase headline);
bool finding_start_unsafe(Finding *finding, FindingKind kind, Phrase headline);

/* Notes beyond FINDING_MAX_NOTES are dropped. */
void finding_note(Finding *finding, Phrase text, const Trace *trace);
/* Says where a replayed call was captured, unless `captured_at` is null. */
void finding_note_capture(Finding *finding, const Trace *captured_at);

/* Counts the finding, and prints it unless it repeats an earlier one. `function` may be null. */
void finding_announce(const char *function, const Finding *finding);
/* The same unless it is suppressed, which gives false. */
bool finding_report(const char *function, const Finding *finding);

/* Reports the finding. Then it either records a failure and returns `status`, or excuses the kind
 * and returns 0. */
int finding_raise(int status, const char *function, Finding *finding);
