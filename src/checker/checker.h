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

static inline bool checking(void)
{
    return settings()->check != CHECK_LEVEL_OFF;
}

/* Memory. */

/* The address to give out for the first `size` bytes of `storage`, or null if memory runs out. For
 * device memory it is a stand-in, which faults when the host goes through it. */
void *checker_allocate(const char *function, Region storage, size_t size, bool device);
/* Passes an address that is no block of this kind, which the runtime refuses anyway. */
int checker_free(int status, const char *function, const void *address, bool device);
/* Also true just outside a device block, and in one that was freed. */
bool checker_is_device_address(const void *address);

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
    const Queue *queue; /* null if the host does it */
    bool waits;         /* the call synchronizes its queue before it returns */
    Access *accesses;
    int access_count;
} Operation;

int checker_check_accesses(int status, const Operation *operation);

/* Order. */

/* How far each queue has come at some point, such as an event's record. Zeros are nowhere. */
typedef struct {
    uint64_t *ticks;
    size_t size;
} Progress;

int checker_record_event(int status, const char *function, Progress *event, Queue queue);
int checker_wait_event(int status, const char *function, const Progress *event, Queue queue);
void checker_forget_event(Progress *event);

/* The host learns that work is done. */
void checker_finish_event(const Progress *event);
void checker_finish_queue(Queue queue);
void checker_finish_context(aclrtContext context);

/* No more work will come. Closing a context finishes its work; a queue may leave that undone. */
void checker_close_queue(Queue queue, bool waits);
void checker_close_context(aclrtContext context);

/* Handles. */

/* A launch needs a current context, which must own its queue. */
int checker_check_context(int status, const char *function, aclrtContext current, Queue queue);
/* A descriptor of phase 1 must still be open in phase 2. */
int checker_check_descriptor(int status, const char *function, const char *argument,
                             HandleKind kind, const void *handle);
/* Default contexts belong to the library, and so are no leaks. This one is for any mode. */
void checker_count_default_contexts(int change);
