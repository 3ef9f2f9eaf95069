/* Reserving addresses, and mapping physical memory at them. A reservation is pages without access
 * rights, of which aclrtMapMem opens a part. */
#include "runtime/virtual_memory.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "acl/acl_rt.h"
#include "base/arith.h"
#include "base/error.h"
#include "base/lock.h"
#include "checker/checker.h"
#include "runtime/memory.h"
#include "runtime/physical_memory.h"

typedef struct {
    Region place;
    Physical *physical; /* holds a reference */
} Mapping;

typedef struct {
    Region region; /* the caller's addresses, which in checking mode stand in for `storage` */
    char *storage;
    Region pages; /* from mmap, around `storage` */
    RegionTree mappings;
    int32_t device; /* of all the mappings */
} Reservation;

static RegionTree reservations; /* under LOCK_MEMORY */

static void discard(Reservation *reservation)
{
    munmap((void *)reservation->pages.begin, region_size(reservation->pages));
    free(reservation);
}

/* The reservation's address, or null if memory or addresses run out. */
static void *reserve(const char *function, size_t size)
{
    Reservation *reservation = malloc(sizeof *reservation);
    void *pages = reservation ? map_pages(size + HUGE_PAGE, PROT_NONE) : NULL;
    if (!pages) {
        free(reservation);
        return NULL;
    }
    char *storage = align_up(pages, HUGE_PAGE);
    memory_prefer_huge_pages(storage, size);
    void *address = checking() ? checker_allocate(function, BLOCK_RESERVATION, 0,
                                                  region_at(storage, size), size)
                               : storage;
    *reservation = (Reservation){.region = region_at(address, size),
                                 .storage = storage,
                                 .pages = region_at(pages, size + HUGE_PAGE)};
    lock(LOCK_MEMORY);
    const bool inserted = address && region_tree_insert(&reservations, &reservation->region);
    unlock(LOCK_MEMORY);
    if (inserted) {
        return address;
    }
    if (address && checking()) {
        checker_forget(address);
    }
    discard(reservation);
    return NULL;
}

aclError aclrtReserveMemAddress(void **virPtr, size_t size, size_t alignment, void *expectPtr,
                                uint64_t flags)
{
    if (!virPtr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "virPtr");
    }
    if (size == 0) {
        return memory_fail_value(__func__, "size", size, "positive");
    }
    if (flags > 1) {
        return memory_fail_value(__func__, "flags", flags, "0 or 1");
    }
    if (alignment != 0) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, __func__, "alignment is %zu, but must be 0",
                    alignment);
    }
    if (expectPtr) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, __func__,
                    "expectPtr is %p, but aclnn_lite chooses the address itself; pass null",
                    expectPtr);
    }
    void *address = size <= INT64_MAX / 2
                        ? reserve(__func__, (size_t)round_up((int64_t)size, HUGE_PAGE))
                        : NULL;
    if (!address) {
        return fail(ACL_ERROR_RT_MEMORY_ALLOCATION, __func__,
                    "out of memory or addresses for a reservation of %zu bytes", size);
    }
    *virPtr = address;
    return ACL_SUCCESS;
}

static aclError fail_unreserved(const char *function, const void *address)
{
    return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                "%p is in no reservation: it was already released, or never came from "
                "aclrtReserveMemAddress",
                address);
}

static size_t offset_in(Region region, const void *address)
{
    return (uintptr_t)address - region.begin;
}

static aclError release(const char *function, void *address)
{
    Reservation *reservation = region_tree_find(&reservations, address);
    if (!reservation) {
        return fail_unreserved(function, address);
    }
    if (reservation->region.begin != (uintptr_t)address) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "%p is %zu bytes into a reservation, but must be its start", address,
                    offset_in(reservation->region, address));
    }
    const Mapping *mapping = region_tree_find_overlap(&reservation->mappings, reservation->region);
    if (mapping) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "memory is still mapped at %p; call aclrtUnmapMem first",
                    mapping->physical->mapped_at);
    }
    region_tree_remove(&reservations, &reservation->region);
    discard(reservation);
    return ACL_SUCCESS;
}

aclError aclrtReleaseMemAddress(void *virPtr)
{
    if (!virPtr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "virPtr");
    }
    aclError status = checking() ? checker_free(ACL_ERROR_RT_PARAM_INVALID, __func__, "virPtr",
                                                virPtr, BLOCK_RESERVATION)
                                 : ACL_SUCCESS;
    if (!status) {
        lock(LOCK_MEMORY);
        status = release(__func__, virPtr);
        unlock(LOCK_MEMORY);
    }
    return status;
}

static aclError check_place(const char *function, const Reservation *reservation, void *address,
                            const Physical *physical)
{
    const Region place = region_at(address, physical->size);
    const size_t offset = offset_in(reservation->region, address);
    if (offset % HUGE_PAGE != 0) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "virPtr is %zu bytes into its reservation, but that must be a multiple of %d",
                    offset, HUGE_PAGE);
    }
    if (!region_covers(reservation->region, place)) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "size is %zu, but the reservation ends %zu bytes after virPtr", physical->size,
                    region_size(reservation->region) - offset);
    }
    const Mapping *other = region_tree_find_overlap(&reservation->mappings, place);
    if (other) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "the place overlaps the %zu bytes that are mapped at %p", other->physical->size,
                    other->physical->mapped_at);
    }
    if (!region_tree_is_empty(&reservation->mappings) && reservation->device != physical->device) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "handle is on device %d, but the reservation serves device %d",
                    physical->device, reservation->device);
    }
    if (physical->mapped_at) {
        return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, function,
                    "handle is mapped at %p, and aclnn_lite maps it at only one place at a time",
                    physical->mapped_at);
    }
    return ACL_SUCCESS;
}

/* False if memory runs out. */
static bool add_mapping(Reservation *reservation, Region place, Physical *physical)
{
    Mapping *mapping = malloc(sizeof *mapping);
    if (!mapping) {
        return false;
    }
    *mapping = (Mapping){place, physical};
    if (region_tree_insert(&reservation->mappings, &mapping->place)) {
        if (!checking() || checker_map(place, physical->device, physical->written)) {
            return true;
        }
        region_tree_remove(&reservation->mappings, &mapping->place);
    }
    free(mapping);
    return false;
}

static aclError map(const char *function, void *address, Physical *physical)
{
    Reservation *reservation = region_tree_find(&reservations, address);
    if (!reservation) {
        return fail_unreserved(function, address);
    }
    const aclError status = check_place(function, reservation, address, physical);
    if (status) {
        return status;
    }
    char *storage = reservation->storage + offset_in(reservation->region, address);
    if (mprotect(storage, physical->size, PROT_READ | PROT_WRITE) != 0 ||
        !add_mapping(reservation, region_at(address, physical->size), physical)) {
        mprotect(storage, physical->size, PROT_NONE);
        return memory_fail_size(function, physical->size);
    }
    physical_move_in(physical, storage);
    object_retain(&physical->object);
    physical->mapped_at = address;
    reservation->device = physical->device;
    return ACL_SUCCESS;
}

aclError aclrtMapMem(void *virPtr, size_t size, size_t offset, aclrtDrvMemHandle handle,
                     uint64_t flags)
{
    if (!virPtr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "virPtr");
    }
    if (size == 0) {
        return memory_fail_value(__func__, "size", size, "positive");
    }
    if (flags != 0) {
        return memory_fail_value(__func__, "flags", flags, "0");
    }
    Physical *physical = handle_acquire(HANDLE_PHYSICAL_MEMORY, handle);
    if (!physical) {
        return physical_fail_handle(__func__, handle);
    }
    aclError status = ACL_SUCCESS;
    if (offset != 0 || size != physical->size) {
        status = fail(
            ACL_ERROR_RT_PARAM_INVALID, __func__,
            "size is %zu and offset is %zu, but all %zu bytes of handle must be mapped, from 0",
            size, offset, physical->size);
    } else {
        lock(LOCK_MEMORY);
        status = map(__func__, virPtr, physical);
        unlock(LOCK_MEMORY);
    }
    object_release(physical);
    return status;
}

static aclError unmap(const char *function, void *address, bool written)
{
    Reservation *reservation = region_tree_find(&reservations, address);
    if (!reservation) {
        return fail_unreserved(function, address);
    }
    Mapping *mapping = region_tree_find(&reservation->mappings, address);
    if (!mapping) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function, "nothing is mapped at %p", address);
    }
    if (mapping->place.begin != (uintptr_t)address) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "%p is %zu bytes into a mapping, but must be its start", address,
                    offset_in(mapping->place, address));
    }
    Physical *physical = mapping->physical;
    char *storage = reservation->storage + offset_in(reservation->region, address);
    physical_move_out(physical, storage);
    mprotect(storage, physical->size, PROT_NONE);
    physical->mapped_at = NULL;
    physical->written = written;
    region_tree_remove(&reservation->mappings, &mapping->place);
    free(mapping);
    object_release(physical);
    return ACL_SUCCESS;
}

aclError aclrtUnmapMem(void *virPtr)
{
    if (!virPtr) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, "virPtr");
    }
    bool written = false;
    aclError status = checking()
                          ? checker_unmap(ACL_ERROR_RT_PARAM_INVALID, __func__, virPtr, &written)
                          : ACL_SUCCESS;
    if (!status) {
        lock(LOCK_MEMORY);
        status = unmap(__func__, virPtr, written);
        unlock(LOCK_MEMORY);
    }
    return status;
}

bool virtual_memory_find(Region wanted, uintptr_t *end, int32_t *device)
{
    const Reservation *reservation = region_tree_find(&reservations, (const void *)wanted.begin);
    if (reservation) {
        *end = region_tree_first_gap(&reservation->mappings, wanted);
        *device = reservation->device;
    }
    return reservation != NULL;
}
