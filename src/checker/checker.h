/* Checking mode's hooks, for the runtime and the executor to call when checking() is true.
 *
 * Work still runs at once. The checker tracks what a device would not yet have finished, and which
 * bytes that work uses. A hook that takes a `status` returns it after a finding or a lack of
 * memory, and has then changed nothing; otherwise it returns 0. */
#pragma once

#include "base/handle.h"
#include "base/queue.h"
#include "base/settings.h"
#include "checker/footprint.h"
#include "checker/trace.h"

static inline bool checking(void)
{
    return settings()->check != CHECK_LEVEL_OFF;
}

/* Memory. */

typedef enum { BLOCK_PAGE_LOCKED, BLOCK_DEVICE, BLOCK_RESERVATION } BlockKind;

/* Reservations start on a multiple of this, and so do the mappings in them. */
enum { HUGE_PAGE = 2 << 20 };

/* The address to give out for the first `size` bytes of `storage`, or null if memory runs out. For
 * device memory it is a stand-in, which faults if the host dereferences it. */
void *checker_allocate(const char *function, BlockKind kind, int32_t device, Region storage,
                       size_t size);
/* Returns 0 for what the runtime refuses anyway: an address that starts no block of this kind, and
 * a reservation that has mappings. */
int checker_free(int status, const char *function, const char *argument, const void *address,
                 BlockKind kind);
/* Also true just outside a device block, and in one that was freed. */
bool checker_is_device_address(const void *address);

/* Puts memory of `device` at a free place in a reservation. `written` is what checker_unmap last
 * said of that memory. False if memory runs out. */
bool checker_map(Region place, int32_t device, bool written);
/* Returns 0 for an address that starts no mapping, which the runtime refuses anyway. */
int checker_unmap(int status, const char *function, const void *address, bool *written);

void checker_set_peer_access(int32_t device, int32_t peer, bool enabled);

/* False if memory runs out, or if `data` is not registered. */
bool checker_register(void *data, size_t size);
bool checker_unregister(const void *data);

/* Operations on memory. */

typedef struct {
    const char *argument;
    /* The caller's address. checker_check_accesses replaces it with one that can be read and
     * written. */
    void *base;
    Region claimed; /* what must lie within the allocation */
    Footprint used;
    bool reads;
    bool writes;
} Access;

typedef enum { OPERATION_COPY, OPERATION_FILL, OPERATION_LAUNCH } OperationKind;

typedef struct {
    const char *function;
    OperationKind kind;
    const Queue *queue;       /* null if the host does it */
    bool waits;               /* the call synchronizes its queue before it returns */
    const Trace *captured_at; /* null unless this is a replay */
    Access *accesses;
    int access_count;
} Operation;

int checker_check_accesses(int status, const Operation *operation);

/* Reports an index that a launch found out of range. */
int checker_refuse_index(int status, const char *function, Phrase reason);

/* Warns that the workspace of a launch overlaps its tensor `argument`. */
void checker_warn_of_workspace(const char *function, const char *argument);

/* Ordering between streams, events and the host. */

/* A vector clock: how much of each queue's work precedes some point, such as an event's record.
 * Zero-initialized, it means that no work does. */
typedef struct {
    uint64_t *ticks;
    size_t size;
} Progress;

int checker_record_event(int status, const char *function, Progress *event, Queue queue);
int checker_wait_event(int status, const char *function, const Progress *event, Queue queue);
void checker_forget_event(Progress *event);

/* The host has synchronized with this work, which now counts as finished. */
void checker_finish_event(const Progress *event);
void checker_finish_queue(Queue queue);
void checker_finish_context(aclrtContext context);

/* The queue or context is destroyed. That finishes all the work of a context, but that of a queue
 * only if it `waits`. */
void checker_close_queue(Queue queue, bool waits);
void checker_close_context(aclrtContext context);

/* Handles. */

/* A launch needs a current context, which must own its queue. */
int checker_check_context(int status, const char *function, aclrtContext current, Queue queue);
/* A descriptor of phase 1 must still be open in phase 2. */
int checker_check_descriptor(int status, const char *function, const char *argument,
                             HandleKind kind, const void *handle);
/* Counts default contexts, which belong to the library and so are not leaks. Unlike the other
 * hooks, it is called with checking off too. */
void checker_count_default_contexts(int change);
