/* Findings and their reports. A finding is built under LOCK_CHECKER, and printed after it. */
#pragma once

#include <stdbool.h>

#include "base/phrase.h"
#include "checker/trace.h"

typedef enum {
    FINDING_NONE,
    FINDING_UNSYNCHRONIZED_READ,
    FINDING_UNSYNCHRONIZED_WRITE,
    FINDING_FREED_WHILE_QUEUED,
    FINDING_STREAM_RACE,
    FINDING_OUT_OF_BOUNDS,
    FINDING_INDEX_OUT_OF_RANGE,
    FINDING_HOST_POINTER,
    FINDING_DEVICE_POINTER_ACCESS,
    FINDING_USE_AFTER_FREE,
    FINDING_UNINITIALIZED_READ,
    FINDING_STALE_HANDLE,
    FINDING_WRONG_CONTEXT,
    FINDING_PEER_ACCESS,
    FINDING_LEAK,
    /* From here on, warnings: they change no status and no exit code. */
    FINDING_WORKSPACE_OVERLAP,
} FindingKind;

enum { FINDING_MAX_NOTES = 4, EXIT_WITH_FINDINGS = 70 };

/* A statement, and the place in the program that it is about. */
typedef struct {
    Phrase text;
    Trace trace;
} Note;

typedef struct {
    FindingKind kind;
    int note_count;
    Note notes[FINDING_MAX_NOTES]; /* the first is the headline, which follows the call's name */
} Finding;

void finding_start(Finding *finding, FindingKind kind, Phrase headline, const Trace *trace);
/* Notes beyond FINDING_MAX_NOTES are dropped. */
void finding_note(Finding *finding, Phrase text, const Trace *trace);

/* Counts the finding, and prints it unless it repeats an earlier one. */
void finding_print(const char *function, const Finding *finding);

/* Prints the finding, records it as a failure and returns `status`. Without one, returns 0. */
int finding_refuse(int status, const char *function, const Finding *finding);

/* Since this process started or was forked. Leaks and warnings do not count. */
unsigned long finding_count(void);
void finding_reset_count(void);
