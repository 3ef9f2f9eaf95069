/* Stream capture, as the functions that queue work or wait for it see it. */
#pragma once

#include "base/handle.h"
#include "base/queue.h"
#include "checker/trace.h"

/* The first member of one piece of recorded work. */
typedef struct Captured {
    aclError (*replay)(const struct Captured *captured, Queue queue);
    Object **held; /* references that end with the work */
    int held_count;

    /* Set by capture_append. */
    struct Captured *next;
    const char *function;
    Trace trace; /* in checking mode */
} Captured;

bool capturing(aclrtStream stream);

/* Work of `size` bytes, with room to hold `most_held` references. Null if memory runs out. */
void *captured_create(size_t size, int most_held);

/* Takes over a reference, which may be null. */
void captured_hold(Captured *work, Object *object);

/* Programs free blocks that their captures still use. A replay must not then write to the heap, so
 * the work keeps the storage of the block at `address`, if there is one. */
void captured_hold_memory(Captured *work, const void *address);

/* Gives `work` to the capture of `stream`, or frees it after a failure. Null means that its
 * allocation failed. */
aclError capture_append(const char *function, aclrtStream stream, Captured *work);

/* The next two refuse a call that a capture forbids, and invalidate that capture.
 *
 * For a wait for `stream`, or with null for all the streams of `context`. */
aclError capture_check_synchronize(const char *function, aclrtContext context, aclrtStream stream);
/* For a copy or memset that the host waits for, although it may be `queued` on a stream. */
aclError capture_check_blocking(const char *function, bool queued);

/* The stream was destroyed, and its capture, if any, goes with it. */
void capture_abandon(const char *function, aclrtStream stream);
