/* Checks the memory accesses of a copy, fill or launch. All are checked before any is recorded, so
 * a refused operation changes nothing. */
#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/lock.h"
#include "checker/allocation.h"
#include "checker/registration.h"

/* The state of checking one operation. */
typedef struct {
    const Operation *operation;
    Stamp stamp; /* if it is queued */
    Trace trace;
    Finding finding;
} Review;

/* Whether the first device may use the memory of the second. */
static atomic_bool peer_access[MAX_DEVICES][MAX_DEVICES];

void checker_set_peer_access(int32_t device, int32_t peer, bool enabled)
{
    peer_access[device][peer] = enabled;
}

/* The base address is tried first, so that an offset far out of bounds is not taken for a valid
 * access to a neighbouring block. */
static Allocation *allocation_of(const Access *access)
{
    Allocation *allocation = allocation_find((uintptr_t)access->base);
    return allocation ? allocation : allocation_find(access->claimed.begin);
}

static PendingUses *pending_uses_of(Allocation *allocation)
{
    return allocation ? &allocation->uses : registration_pending_uses();
}

/* Starts a finding and returns false. Each check below returns whether the access passed. */
static bool found(Review *review, FindingKind kind, Phrase headline)
{
    finding_start(&review->finding, kind, headline, &review->trace);
    return false;
}

static bool check_block(Review *review, const Access *access, const Allocation *allocation)
{
    if (allocation->freed) {
        return found(review, FINDING_USE_AFTER_FREE,
                     phrase("%s is in a block that was freed", access->argument));
    }
    Region block = allocation->bytes;
    if (region_covers(block, access->claimed)) {
        return true;
    }
    return found(review, FINDING_OUT_OF_BOUNDS,
                 phrase("%s spans %zu bytes from offset %" PRIdPTR " of a block of %zu bytes",
                        access->argument, region_size(access->claimed),
                        (intptr_t)(access->claimed.begin - block.begin), region_size(block)));
}

static bool check_mapped(Review *review, const Access *access, const Allocation *reservation)
{
    const uintptr_t gap = region_tree_first_gap(&reservation->mappings, access->claimed);
    if (gap == access->claimed.end) {
        return true;
    }
    const Footprint first_byte = footprint_dense((Region){gap, gap + 1});
    const bool was_mapped = coverage_touches(&reservation->ever_mapped, &first_byte);
    const uintptr_t start = reservation->bytes.begin;
    return found(review, was_mapped ? FINDING_USE_AFTER_FREE : FINDING_OUT_OF_BOUNDS,
                 phrase("%s spans %zu bytes from offset %" PRIuPTR
                        " of a reservation, but offset %" PRIuPTR " was %s",
                        access->argument, region_size(access->claimed),
                        access->claimed.begin - start, gap - start,
                        was_mapped ? "unmapped" : "never mapped"));
}

/* Work on a stream needs access from that stream's device. For the host's copy between two devices,
 * either direction will do. */
static bool check_peer(Review *review, const Access *access, const Allocation *allocation)
{
    const Operation *operation = review->operation;
    const Allocation *target = allocation_of(&operation->accesses[0]);
    if (!operation->queue && !allocation_on_device(target)) {
        return true;
    }
    const int32_t user = operation->queue ? operation->queue->device : target->device;
    const int32_t owner = allocation->device;
    if (user == owner || peer_access[user][owner] ||
        (!operation->queue && peer_access[owner][user])) {
        return true;
    }
    return found(review, FINDING_PEER_ACCESS,
                 phrase("%s is on device %d, to which device %d has no peer access",
                        access->argument, owner, user));
}

static bool check_reachable(Review *review, const Access *access, const Allocation *allocation)
{
    if (allocation_on_device(allocation)) {
        return check_peer(review, access, allocation);
    }
    /* Copies take any host memory, and fills page-locked memory too. */
    OperationKind kind = review->operation->kind;
    if (kind == OPERATION_COPY || (allocation && kind == OPERATION_FILL)) {
        return true;
    }
    size_t room = registration_room(access->claimed.begin);
    if (room == 0) {
        return found(review, FINDING_HOST_POINTER,
                     phrase("%s is in %s host memory, which the device cannot use",
                            access->argument, allocation ? "page-locked" : "ordinary"));
    }
    if (room >= region_size(access->claimed)) {
        return true;
    }
    return found(review, FINDING_OUT_OF_BOUNDS,
                 phrase("%s spans %zu bytes, of which %zu are registered", access->argument,
                        region_size(access->claimed), room));
}

static bool check_races(Review *review, const Access *access, Allocation *allocation)
{
    bool queued = review->operation->queue != NULL;
    const Use *use = pending_uses_find_conflict(pending_uses_of(allocation), &access->used,
                                                access->writes, queued ? &review->stamp : NULL);
    if (!use) {
        return true;
    }
    FindingKind on_host =
        access->writes ? FINDING_UNSYNCHRONIZED_WRITE : FINDING_UNSYNCHRONIZED_READ;
    found(review, queued ? FINDING_STREAM_RACE : on_host,
          phrase("%s is %s%s%s while %s may still be %s it", access->argument,
                 access->writes ? "written" : "read", queued ? " on " : "",
                 queued ? vector_clock_phrase_queue(review->stamp).text : "", use->function,
                 use->writes ? "writing" : "reading"));
    finding_note_use(&review->finding, use);
    return false;
}

static bool check_written(Review *review, const Access *access, const Allocation *allocation)
{
    bool is_input = review->operation->kind == OPERATION_LAUNCH && access->reads;
    bool is_tracked = allocation_on_device(allocation);
    if (!is_input || !is_tracked || coverage_touches(&allocation->written, &access->used)) {
        return true;
    }
    return found(review, FINDING_UNINITIALIZED_READ,
                 phrase("%s is read, but no byte of it was ever written", access->argument));
}

static bool check_access(Review *review, const Access *access, Allocation *allocation)
{
    if (allocation && !check_block(review, access, allocation)) {
        return false;
    }
    if (allocation && allocation->kind == BLOCK_RESERVATION &&
        !check_mapped(review, access, allocation)) {
        return false;
    }
    if (!check_reachable(review, access, allocation)) {
        return false;
    }
    if (!check_races(review, access, allocation)) {
        return false;
    }
    return check_written(review, access, allocation);
}

/* Checks an access, and adds to a finding where its memory came from. */
static bool examine(Review *review, const Access *access)
{
    Allocation *allocation = allocation_of(access);
    if (check_access(review, access, allocation)) {
        return true;
    }
    if (allocation) {
        finding_note_allocation(&review->finding, allocation);
    } else {
        finding_note_registration(&review->finding, access->claimed.begin);
    }
    if (review->operation->captured_at) {
        finding_note(&review->finding, phrase("This is a replay of a call that was captured"),
                     review->operation->captured_at);
    }
    return false;
}

static bool stays_unfinished(const Operation *operation)
{
    return operation->queue && !operation->waits;
}

/* Notes the access, and translates its base to the address where the data really is. */
static void record(const Review *review, Access *access)
{
    const Operation *operation = review->operation;
    Allocation *allocation = allocation_of(access);
    bool touches = access->used.run > 0;
    if (touches && stays_unfinished(operation)) {
        Use use = {.stamp = review->stamp,
                   .writes = access->writes,
                   .footprint = access->used,
                   .function = operation->function,
                   .trace = review->trace};
        memcpy(use.argument, access->argument, strnlen(access->argument, sizeof use.argument - 1));
        pending_uses_add(pending_uses_of(allocation), &use);
    }
    if (allocation && touches && access->writes) {
        coverage_add(&allocation->written, access->used.span);
    }
    if (allocation) {
        access->base =
            (void *)((uintptr_t)access->base - allocation->bytes.begin + allocation->storage);
    }
}

/* Makes room in each list for the accesses that will go there. False if memory runs out. */
static bool reserve_uses(const Operation *operation)
{
    for (int i = 0; i < operation->access_count; i++) {
        pending_uses_of(allocation_of(&operation->accesses[i]))->coming = 0;
    }
    for (int i = 0; i < operation->access_count; i++) {
        PendingUses *pending = pending_uses_of(allocation_of(&operation->accesses[i]));
        if (!pending_uses_reserve(pending, ++pending->coming)) {
            return false;
        }
    }
    return true;
}

/* False after a finding, or if memory runs out. */
static bool accept_operation(Review *review)
{
    const Operation *operation = review->operation;
    if (operation->queue && !vector_clock_next(*operation->queue, &review->stamp)) {
        return false;
    }
    for (int i = 0; i < operation->access_count; i++) {
        if (!examine(review, &operation->accesses[i])) {
            return false;
        }
    }
    if (stays_unfinished(operation) && !reserve_uses(operation)) {
        return false;
    }
    for (int i = 0; i < operation->access_count; i++) {
        record(review, &operation->accesses[i]);
    }
    if (operation->queue) {
        vector_clock_submit(review->stamp);
    }
    if (operation->waits) {
        vector_clock_finish(review->stamp);
    }
    return true;
}

int checker_check_accesses(int status, const Operation *operation)
{
    Review review = {.operation = operation, .trace = trace_here(TRACE_DEPTH)};
    lock(LOCK_CHECKER);
    bool accepted = accept_operation(&review);
    unlock(LOCK_CHECKER);
    if (!accepted && review.finding.kind == FINDING_NONE) {
        return fail(status, operation->function, "out of memory");
    }
    return finding_refuse(status, operation->function, &review.finding);
}
