/* Checking mode's hooks, for the runtime and the executor to call when checking() is true.
 *
 * Work still runs at once. The checker tracks what a device would not yet have finished, and which
 * bytes that work uses. A hook that takes a `status` returns it to refuse the call, for a finding
 * or a lack of memory, and has then changed nothing. It returns 0 if the call is to go ahead, which
 * may be after a report. */
#pragma once

#include "base/handle.h"
#include "base/queue.h"
#include "base/settings.h"
#include "checker/footprint.h"
#include "checker/kind.h"
#include "checker/trace.h"

static inline bool checking(void)
{
    return settings()->check != 0;
}

/* For what the caller has found by itself, and could safely carry on from. */
int checker_report(int status, const char *function, FindingKind kind, Phrase reason);

/* The same for a call that has had its effect. False if the finding is suppressed. */
bool checker_report_afterwards(const char *function, FindingKind kind, Phrase reason);

/* Devices. */

void checker_open_context(int32_t device, bool is_default);
void checker_close_context(int32_t device, bool is_default);
void checker_set_peer_access(int32_t device, int32_t peer, bool enabled);
/* Before memory is allocated on it. */
int checker_check_device(int status, const char *function, int32_t device);

/* Memory. */

typedef enum { BLOCK_PAGE_LOCKED, BLOCK_REGISTERED, BLOCK_DEVICE, BLOCK_RESERVATION } BlockKind;

/* Reservations start on a multiple of this, and so do the mappings in them. */
enum { HUGE_PAGE = 2 << 20 };

/* The address to give out for the first `size` bytes of `storage`, or null if memory runs out. For
 * device memory it is a stand-in, which faults if the host dereferences it. A page-locked block
 * must have its pages to itself. */
void *checker_allocate(const char *function, BlockKind kind, int32_t device, Region storage,
                       size_t size);
/* Undoes that, for an address that was not given out after all. */
void checker_forget(const void *address);
/* Returns 0 for what the runtime refuses anyway: an address that starts no block of this kind, and
 * a reservation that has mappings. */
int checker_free(int status, const char *function, const char *argument, const void *address,
                 BlockKind kind);
/* Also true well outside a device block, and in one that was freed. */
bool checker_is_device_address(const void *address);
/* Where the bytes really are. Null for device memory that is not all within one live block. */
const void *checker_translate(Region bytes);

/* Puts memory of `device` at a free place in a reservation. `written` is what checker_unmap last
 * said of that memory. False if memory runs out. */
bool checker_map(Region place, int32_t device, bool written);
/* Returns 0 for an address that starts no mapping, which the runtime refuses anyway. */
int checker_unmap(int status, const char *function, const void *address, bool *written);

/* Host memory that may serve as tensor data. False if memory runs out, or if `data` is not
 * registered. */
bool checker_register(void *data, size_t size);
bool checker_unregister(const void *data);
bool checker_is_registered(const void *address);

/* Operations on memory. */

typedef struct {
    const char *argument;
    /* The caller's address. checker_begin replaces it with one that can be read and written. */
    void *base;
    Region claimed; /* what must lie within the allocation */
    Footprint used;
    bool reads;
    bool writes;
    /* Set by checker_begin. */
    bool on_device;
    bool watched;
} Access;

/* A copy's accesses are its destination and its source. OPERATION_READ is the library's own, of an
 * input that it needs for planning. */
typedef enum { OPERATION_COPY, OPERATION_FILL, OPERATION_READ, OPERATION_LAUNCH } OperationKind;

typedef struct {
    const char *function;
    OperationKind kind;
    const Queue *queue;       /* null if the host does it */
    bool waits;               /* the call synchronizes its queue before it returns */
    bool takes_host_memory;   /* any, registered or not */
    const Trace *captured_at; /* null unless this is a replay */
    Access *accesses;
    int access_count;
    uint64_t tick; /* set by checker_begin */
} Operation;

/* If the first succeeds, the memory may be touched until the second, which must follow. */
int checker_begin(int status, Operation *operation);
void checker_end(const Operation *operation, bool has_run);

/* Which bytes were ever written. Copies and fills keep track by themselves, and a launch with these
 * hooks. They take the caller's addresses, and count all host memory as written. */

typedef enum { WRITTEN_ALL, WRITTEN_SOME, WRITTEN_NONE } Written;

Written checker_written(const Footprint *bytes);
void checker_mark_written(const Footprint *bytes);
/* A mask has a byte for each of the region's, which is 1 for an unwritten one. */
void checker_get_unwritten(Region region, uint8_t *mask);
void checker_mark_unwritten(Region region, const uint8_t *mask);
/* Reports that `operation` reads `bytes`, which are `what`. */
int checker_report_unwritten(int status, const Operation *operation, const char *what,
                             const Footprint *bytes);

/* Ordering between streams, events and the host. */

/* One piece of work: its queue, and its number among all work. */
typedef struct {
    struct Lane *lane;
    uint64_t tick;
} Stamp;

/* A vector clock: the work that precedes some point, such as an event's record. Zero-initialized,
 * it means that no work does. */
typedef struct {
    Stamp *latest; /* of each queue that has unfinished work before the point */
    size_t count;
    uint64_t horizon; /* all work up to this tick counts too, which bounds `count` */
} Progress;

int checker_record_event(int status, const char *function, Progress *event, Queue queue);
int checker_wait_event(int status, const char *function, const Progress *event, Queue queue);
void checker_forget_event(Progress *event);

/* The host has synchronized with this work, which now counts as finished. */
void checker_finish_event(const Progress *event);
void checker_finish_queue(Queue queue);
void checker_finish_context(aclrtContext context);
void checker_finish_all(void);

/* The queue is destroyed, which by itself finishes nothing. */
void checker_close_queue(Queue queue);

/* Handles. */

/* A launch needs a current context, which must own its queue. */
int checker_check_context(int status, const char *function, aclrtContext current, Queue queue);
/* A descriptor of phase 1 must still be open in phase 2. */
int checker_check_descriptor(int status, const char *function, const char *argument,
                             HandleKind kind, const void *handle);

/* Adds to the count of streams that may be alive at exit without being a leak. */
void checker_excuse_streams(int change);
