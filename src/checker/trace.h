/* Backtraces. They are only turned into source lines for a report. */
#pragma once

/* Unwinding a frame costs about as much as a tiny launch. TRACE_SHALLOW is just enough to reach the
 * code that called the library. */
enum { TRACE_DEPTH = 16, TRACE_SHALLOW = 5 };

typedef struct {
    int depth;
    void *frames[TRACE_DEPTH]; /* return addresses, innermost first */
} Trace;

Trace trace_here(int depth);
/* In a signal handler, from the instruction that `signal_context` interrupted. */
Trace trace_interrupted(const void *signal_context);

/* Writes the frames outside this library to stderr, up to main. */
void trace_print(const Trace *trace);
