/* The hook for every copy, fill and launch: examine all its accesses, and only then record them. */
#include <inttypes.h>

#include "base/error.h"
#include "base/lock.h"
#include "check/allocation.h"
#include "check/registration.h"

/* One operation on its way through. */
typedef struct {
    const Operation *operation;
    Stamp stamp; /* if it is queued */
    Trace trace;
    Finding finding;
} Admission;

/* The base address decides, so that a far offset cannot pass as a neighbouring block. */
static Allocation *allocation_of(const Access *access)
{
    Allocation *allocation = allocation_find((uintptr_t)access->base);
    return allocation ? allocation : allocation_find(access->claimed.begin);
}

static Ledger *ledger_of(Allocation *allocation)
{
    return allocation ? &allocation->uses : registration_ledger();
}

/* Returns false, as do the checks below when they find something. */
static bool found(Admission *admission, FindingKind kind, Phrase headline)
{
    finding_start(&admission->finding, kind, headline, &admission->trace);
    return false;
}

static bool check_block(Admission *admission, const Access *access, const Allocation *allocation)
{
    if (allocation->freed) {
        return found(admission, FINDING_USE_AFTER_FREE,
                     phrase("%s is in a block that was freed", access->argument));
    }
    Region block = allocation->bytes;
    return region_covers(block, access->claimed) ||
           found(admission, FINDING_OUT_OF_BOUNDS,
                 phrase("%s spans %zu bytes from offset %" PRIdPTR " of a block of %zu bytes",
                        access->argument, region_size(access->claimed),
                        (intptr_t)(access->claimed.begin - block.begin), region_size(block)));
}

static bool check_reachable(Admission *admission, const Access *access,
                            const Allocation *allocation)
{
    /* Copies take any host memory, and fills page-locked memory too. */
    OperationKind kind = admission->operation->kind;
    if (kind == OPERATION_COPY || (allocation && (allocation->device || kind == OPERATION_FILL))) {
        return true;
    }
    size_t room = registration_room(access->claimed.begin);
    if (room == 0) {
        return found(admission, FINDING_HOST_POINTER,
                     phrase("%s is in %s host memory, which the device cannot use",
                            access->argument, allocation ? "page-locked" : "ordinary"));
    }
    return room >= region_size(access->claimed) ||
           found(admission, FINDING_OUT_OF_BOUNDS,
                 phrase("%s spans %zu bytes, of which %zu are registered", access->argument,
                        region_size(access->claimed), room));
}

static bool check_order(Admission *admission, const Access *access, Allocation *allocation)
{
    bool queued = admission->operation->queue != NULL;
    const Use *use = ledger_find_conflict(ledger_of(allocation), &access->used, access->writes,
                                          queued ? &admission->stamp : NULL);
    if (!use) {
        return true;
    }
    FindingKind on_host =
        access->writes ? FINDING_UNSYNCHRONIZED_WRITE : FINDING_UNSYNCHRONIZED_READ;
    found(admission, queued ? FINDING_STREAM_RACE : on_host,
          phrase("%s is %s%s%s while %s may still be %s it", access->argument,
                 access->writes ? "written" : "read", queued ? " on " : "",
                 queued ? order_phrase_queue(admission->stamp).text : "", use->function,
                 use->writes ? "writing" : "reading"));
    finding_note_use(&admission->finding, use);
    return false;
}

static bool check_written(Admission *admission, const Access *access, const Allocation *allocation)
{
    bool is_input = admission->operation->kind == OPERATION_LAUNCH && access->reads;
    return !is_input || !allocation || !allocation->device ||
           coverage_touches(&allocation->written, &access->used) ||
           found(admission, FINDING_UNINITIALIZED_READ,
                 phrase("%s is read, but no byte of it was ever written", access->argument));
}

static bool examine(Admission *admission, const Access *access)
{
    Allocation *allocation = allocation_of(access);
    if ((!allocation || check_block(admission, access, allocation)) &&
        check_reachable(admission, access, allocation) &&
        check_order(admission, access, allocation) &&
        check_written(admission, access, allocation)) {
        return true;
    }
    if (allocation) {
        finding_note_allocation(&admission->finding, allocation);
    } else {
        finding_note_registration(&admission->finding, access->claimed.begin);
    }
    return false;
}

static bool stays_unfinished(const Operation *operation)
{
    return operation->queue && !operation->waits;
}

static void record(const Admission *admission, Access *access)
{
    const Operation *operation = admission->operation;
    Allocation *allocation = allocation_of(access);
    bool touches = access->used.run > 0;
    if (touches && stays_unfinished(operation)) {
        ledger_add(ledger_of(allocation),
                   &(Use){admission->stamp, access->writes, access->used, operation->function,
                          access->argument, admission->trace});
    }
    if (allocation && touches && access->writes) {
        coverage_add(&allocation->written, access->used.span);
    }
    if (allocation) {
        access->base =
            (void *)((uintptr_t)access->base - allocation->bytes.begin + allocation->storage);
    }
}

/* False after a finding, or if memory runs out. */
static bool admit(Admission *admission)
{
    const Operation *operation = admission->operation;
    if (operation->queue && !order_next(*operation->queue, &admission->stamp)) {
        return false;
    }
    for (int i = 0; i < operation->access_count; i++) {
        const Access *access = &operation->accesses[i];
        if (!examine(admission, access) ||
            (stays_unfinished(operation) &&
             !ledger_reserve(ledger_of(allocation_of(access)), (size_t)operation->access_count))) {
            return false;
        }
    }
    for (int i = 0; i < operation->access_count; i++) {
        record(admission, &operation->accesses[i]);
    }
    if (operation->queue) {
        order_submit(admission->stamp);
    }
    if (operation->waits) {
        order_finish(admission->stamp);
    }
    return true;
}

int checker_admit(int status, const Operation *operation)
{
    Admission admission = {.operation = operation, .trace = trace_here(TRACE_DEPTH)};
    lock(LOCK_CHECKER);
    bool admitted = admit(&admission);
    unlock(LOCK_CHECKER);
    if (!admitted && admission.finding.kind == FINDING_NONE) {
        return fail(status, operation->function, "out of memory");
    }
    return finding_refuse(status, operation->function, &admission.finding);
}
