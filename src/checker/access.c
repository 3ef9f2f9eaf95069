/* The checks of one access, in order. Each returns whether it passed. */
#include "checker/access.h"

#include <inttypes.h>

#include "base/arith.h"
#include "checker/devices.h"
#include "checker/registration.h"
#include "checker/stand_in.h"
#include "checker/written.h"

typedef struct {
    Finding *finding;
    const Operation *operation;
    const Stamp *stamp;
    const Access *access;
    Allocation *allocation;
} Review;

/* The base address is tried first, so that an offset far out of bounds is not taken for a valid
 * access to a neighbouring block. Host memory has real neighbours, which need not be blocks. */
Allocation *access_allocation(const Access *access)
{
    Allocation *allocation = allocation_find((uintptr_t)access->base);
    const bool decides = allocation && allocation->kind != BLOCK_REGISTERED;
    return decides ? allocation : allocation_find(access->claimed.begin);
}

PendingUses *access_pending_uses(Allocation *allocation)
{
    return allocation ? &allocation->uses : registration_pending_uses();
}

static bool check_block(const Review *review)
{
    const Access *access = review->access;
    const Allocation *allocation = review->allocation;
    if (!allocation) {
        return !stand_in_is_pooled(access->claimed.begin) ||
               finding_start_unsafe(review->finding, FINDING_OUT_OF_BOUNDS,
                                    phrase("%s is a device address far from any block, or in one "
                                           "that was freed long ago",
                                           access->argument));
    }
    if (allocation->freed) {
        return finding_start_unsafe(review->finding, FINDING_USE_AFTER_FREE,
                                    phrase("%s is in a block that was freed", access->argument));
    }
    const Region block = allocation->bytes;
    /* Past a registered range lies more of the program's own memory. */
    if (allocation->kind == BLOCK_REGISTERED || region_covers(block, access->claimed)) {
        return true;
    }
    const Region padded = region_at((void *)block.begin, region_size(allocation->storage));
    return (region_covers(padded, access->claimed) ? finding_start : finding_start_unsafe)(
        review->finding, FINDING_OUT_OF_BOUNDS,
        phrase("%s spans %zu bytes from offset %" PRIdPTR " of a block of %zu bytes",
               access->argument, region_size(access->claimed),
               (intptr_t)(access->claimed.begin - block.begin), region_size(block)));
}

static bool check_mapped(const Review *review)
{
    const Allocation *reservation = review->allocation;
    if (!reservation || reservation->kind != BLOCK_RESERVATION) {
        return true;
    }
    const Region claimed = review->access->claimed;
    const uintptr_t gap = region_tree_first_gap(&reservation->mappings, claimed);
    if (gap == claimed.end) {
        return true;
    }
    const uintptr_t start = reservation->bytes.begin;
    const size_t piece = (gap - start) / HUGE_PAGE;
    const bool was_mapped =
        byte_set_find(&reservation->ever_mapped, piece, piece + 1, true) == piece;
    return finding_start_unsafe(
        review->finding, was_mapped ? FINDING_USE_AFTER_FREE : FINDING_OUT_OF_BOUNDS,
        phrase("%s spans %zu bytes from offset %" PRIuPTR " of a reservation, but offset %" PRIuPTR
               " was %s",
               review->access->argument, region_size(claimed), claimed.begin - start, gap - start,
               was_mapped ? "unmapped" : "never mapped"));
}

/* Fills take page-locked memory too. */
static bool check_host_memory(const Review *review)
{
    const Access *access = review->access;
    const Operation *operation = review->operation;
    if (operation->takes_host_memory || allocation_on_device(review->allocation) ||
        (review->allocation && operation->kind == OPERATION_FILL)) {
        return true;
    }
    const size_t room = registration_room(access->claimed);
    if (room == region_size(access->claimed)) {
        return true;
    }
    if (room == 0) {
        return finding_start(review->finding, FINDING_HOST_POINTER,
                             phrase("%s is in %s host memory, which the device cannot use",
                                    access->argument,
                                    review->allocation ? "page-locked" : "ordinary"));
    }
    return finding_start_unsafe(review->finding, FINDING_OUT_OF_BOUNDS,
                                phrase("%s spans %zu bytes, of which %zu are registered",
                                       access->argument, region_size(access->claimed), room));
}

static bool check_device(const Review *review)
{
    return !review->allocation || device_check_block(review->finding, review->allocation,
                                                     review->access->argument, "used");
}

/* Work on a stream needs access from that stream's device. For the host's copy between two devices,
 * either direction will do. */
static bool check_peer(const Review *review)
{
    const Queue *queue = review->operation->queue;
    const Allocation *target = queue ? NULL : access_allocation(&review->operation->accesses[0]);
    if (!allocation_on_device(review->allocation) || !(queue || allocation_on_device(target))) {
        return true;
    }
    const int32_t user = queue ? queue->device : target->device;
    const int32_t owner = review->allocation->device;
    return device_reaches(user, owner) || (!queue && device_reaches(owner, user)) ||
           finding_start(review->finding, FINDING_PEER_ACCESS,
                         phrase("%s is on device %d, to which device %d has no peer access",
                                review->access->argument, owner, user));
}

static bool check_races(const Review *review)
{
    const Access *access = review->access;
    const Stamp *stamp = review->stamp;
    const Use *use = pending_uses_find_conflict(access_pending_uses(review->allocation),
                                                &access->used, access->writes, stamp);
    const FindingKind on_host =
        access->writes ? FINDING_UNSYNCHRONIZED_WRITE : FINDING_UNSYNCHRONIZED_READ;
    if (!use || finding_start(review->finding, stamp ? FINDING_STREAM_RACE : on_host,
                              phrase("%s is %s%s%s while %s may still be %s it", access->argument,
                                     access->writes ? "written" : "read", stamp ? " on " : "",
                                     stamp ? vector_clock_phrase_queue(*stamp).text : "",
                                     use->function, use->writes ? "writing" : "reading"))) {
        return true;
    }
    finding_note_use(review->finding, use);
    return false;
}

/* Programs download padding along with their data, so only a download of nothing else is a finding.
 * A copy within the device just passes the gaps on, and launch_unwritten.c checks launches. */
static bool check_written(const Review *review)
{
    const Operation *operation = review->operation;
    const Access *access = review->access;
    const bool downloads = operation->kind == OPERATION_COPY && access->reads &&
                           !allocation_on_device(access_allocation(&operation->accesses[0]));
    if (!downloads && operation->kind != OPERATION_READ) {
        return true;
    }
    const Written state = written_state(review->allocation, &access->used);
    return state == WRITTEN_ALL || (downloads && state == WRITTEN_SOME) ||
           finding_start_unwritten(review->finding, review->allocation, access->argument,
                                   &access->used);
}

bool access_check(Finding *finding, const Operation *operation, const Stamp *stamp,
                  const Access *access)
{
    static bool (*const checks[])(const Review *) = {check_block,  check_mapped, check_host_memory,
                                                     check_device, check_peer,   check_races,
                                                     check_written};
    const Review review = {finding, operation, stamp, access, access_allocation(access)};
    size_t passed = 0;
    while (passed < COUNT_OF(checks) && checks[passed](&review)) {
        passed++;
    }
    if (passed == COUNT_OF(checks)) {
        return true;
    }
    if (review.allocation) {
        finding_note_allocation(finding, review.allocation);
    } else {
        finding_note_registration(finding, access->claimed.begin);
    }
    finding_note_capture(finding, operation->captured_at);
    return false;
}
