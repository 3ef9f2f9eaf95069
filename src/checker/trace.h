/* Backtraces. They are only turned into source lines for a report. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Unwinding a frame costs about as much as a tiny launch. */
enum { TRACE_DEPTH = 16 };

typedef struct {
    int depth;
    void *frames[TRACE_DEPTH]; /* return addresses, innermost first */
} Trace;

Trace trace_here(void);
/* In a signal handler, from the instruction that `signal_context` interrupted. */
Trace trace_interrupted(const void *signal_context);

/* The index of the frame that called this library. */
int trace_first_outside(const Trace *trace);

typedef struct {
    const char *function; /* without its parameters; "??" if it is not known */
    const char *path;     /* of the program or library */
    const char *position; /* "file:line", or else "path+offset" */
} Symbol;

/* Visits the frame's function, and then each that it was inlined into, until one gives true. */
typedef bool SymbolVisitor(const Symbol *symbol, const void *context);
bool trace_resolve(const void *frame, SymbolVisitor *visit, const void *context);

/* Writes the frames outside this library to stderr, up to main. */
void trace_print(const Trace *trace);

/* Writes strings to stderr as one line. A report may have to fit a small stack, of which fprintf
 * would take 8 KiB. */
#define PRINT_LINE(...) print_line((const char *const[]){__VA_ARGS__, NULL})
void print_line(const char *const *parts);
