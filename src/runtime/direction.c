/* Compares the sides that a copy's kind names with those on which its addresses lie. */
#include "runtime/direction.h"

#include "base/error.h"
#include "checker/checker.h"
#include "runtime/memory.h"

enum { HOST = 1, DEVICE = 2, EITHER = HOST | DEVICE };

static const struct {
    const char *name;
    unsigned src;
    unsigned dst;
} kinds[] = {
    [ACL_MEMCPY_HOST_TO_HOST] = {"HOST_TO_HOST", HOST, HOST},
    [ACL_MEMCPY_HOST_TO_DEVICE] = {"HOST_TO_DEVICE", HOST, DEVICE},
    [ACL_MEMCPY_DEVICE_TO_HOST] = {"DEVICE_TO_HOST", DEVICE, HOST},
    [ACL_MEMCPY_DEVICE_TO_DEVICE] = {"DEVICE_TO_DEVICE", DEVICE, DEVICE},
    [ACL_MEMCPY_DEFAULT] = {"DEFAULT", EITHER, EITHER},
    [ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE] = {"HOST_TO_BUF_TO_DEVICE", HOST, DEVICE},
};

static const char *const memory_names[] = {[MEMORY_ORDINARY] = "ordinary host",
                                           [MEMORY_PAGE_LOCKED] = "page-locked host",
                                           [MEMORY_DEVICE] = "device"};

static MemoryKind kind_at(const void *address)
{
    return memory_is_device(address) ? MEMORY_DEVICE : memory_find(region_at(address, 1)).kind;
}

static bool lies_on(unsigned side, const void *address)
{
    if (side & (memory_is_device(address) ? DEVICE : HOST)) {
        return true;
    }
    /* Host memory that is lent to the device is on both sides. */
    return checking() ? checker_is_registered(address) : memory_find(region_at(address, 1)).mapped;
}

aclError direction_check(const char *function, const void *dst, const void *src,
                         aclrtMemcpyKind kind, bool queued)
{
    if (lies_on(kinds[kind].dst, dst) && lies_on(kinds[kind].src, src)) {
        return ACL_SUCCESS;
    }
    const MemoryKind to = kind_at(dst);
    const MemoryKind from = kind_at(src);
    const Phrase reason = phrase("kind is ACL_MEMCPY_%s, but src is %s memory and dst is %s memory",
                                 kinds[kind].name, memory_names[from], memory_names[to]);
    if (checking() &&
        checker_report(ACL_ERROR_RT_PARAM_INVALID, function, FINDING_COPY_KIND, reason)) {
        return ACL_ERROR_RT_PARAM_INVALID;
    }
    const bool corrected = to != MEMORY_ORDINARY && from != MEMORY_ORDINARY &&
                           !(to == from && kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE);
    return queued && !corrected ? fail(ACL_ERROR_RT_PARAM_INVALID, function, "%s", reason.text)
                                : ACL_SUCCESS;
}
