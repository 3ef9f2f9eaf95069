/* The hooks for allocating and freeing. */
#include "base/lock.h"
#include "checker/allocation.h"
#include "checker/fault.h"

void *checker_allocate(const char *function, Region storage, size_t size, bool device)
{
    fault_install_handler();
    Trace trace = trace_here(TRACE_DEPTH);
    void *address = NULL;
    lock(LOCK_CHECKER);
    Allocation *allocation = allocation_create(storage, size, device);
    if (allocation) {
        allocation->function = function;
        allocation->made_at = trace;
        address = (void *)allocation->bytes.begin;
    }
    unlock(LOCK_CHECKER);
    return address;
}

static void free_unless_in_use(Allocation *allocation, const Trace *trace, Finding *finding)
{
    Footprint whole = footprint_dense(allocation->bytes);
    const Use *use = pending_uses_find_conflict(&allocation->uses, &whole, true, NULL);
    if (!use) {
        allocation_free(allocation, trace);
        return;
    }
    finding_start(finding, FINDING_FREED_WHILE_QUEUED,
                  phrase("%s is freed while %s may still be using it",
                         allocation->device ? "devPtr" : "hostPtr", use->function),
                  trace);
    finding_note_use(finding, use);
    finding_note_allocation(finding, allocation);
}

int checker_free(int status, const char *function, const void *address, bool device)
{
    Trace trace = trace_here(TRACE_DEPTH);
    Finding finding = {.kind = FINDING_NONE};
    lock(LOCK_CHECKER);
    Allocation *allocation = allocation_find((uintptr_t)address);
    if (allocation && allocation->freed) {
        finding_start(&finding, FINDING_USE_AFTER_FREE,
                      phrase("%s was already freed", device ? "devPtr" : "hostPtr"), &trace);
        finding_note_allocation(&finding, allocation);
    } else if (allocation && allocation->device == device &&
               allocation->bytes.begin == (uintptr_t)address) {
        free_unless_in_use(allocation, &trace, &finding);
    }
    unlock(LOCK_CHECKER);
    return finding_refuse(status, function, &finding);
}

bool checker_is_device_address(const void *address)
{
    lock(LOCK_CHECKER);
    const Allocation *allocation = allocation_find((uintptr_t)address);
    bool device = allocation && allocation->device;
    unlock(LOCK_CHECKER);
    return device;
}
