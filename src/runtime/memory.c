/* Allocates and frees device and page-locked memory. Both come from the heap, and are tracked so
 * that a pointer can be told apart by kind. */
#include "runtime/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "acl/acl_rt.h"
#include "base/arith.h"
#include "base/error.h"
#include "base/lock.h"
#include "base/sanitizer.h"
#include "base/soc.h"
#include "checker/checker.h"
#include "runtime/context.h"
#include "runtime/host_memory.h"
#include "runtime/virtual_memory.h"

enum { GRANULE = 32, PAGE_SIZE_BITS = 0xFF };

typedef struct {
    Object object; /* a capture may keep the storage after the block is freed */
    Region region; /* padding included */
    MemoryKind kind;
    int32_t device;
    void *storage;
} Block;

static RegionTree blocks; /* under LOCK_MEMORY */
static atomic_size_t device_bytes;

size_t memory_total(void)
{
    static atomic_size_t bytes;
    if (!bytes) {
        bytes = (size_t)sysconf(_SC_PHYS_PAGES) * page_size();
    }
    return bytes;
}

void memory_count_device_bytes(ptrdiff_t change)
{
    device_bytes += (size_t)change;
}

aclError memory_fail_value(const char *function, const char *argument, uint64_t value,
                           const char *wanted)
{
    return fail(ACL_ERROR_INVALID_PARAM, function, "%s is %" PRIu64 ", but must be %s", argument,
                value, wanted);
}

aclError memory_fail_size(const char *function, size_t size)
{
    return fail(ACL_ERROR_RT_MEMORY_ALLOCATION, function, "out of memory for %zu bytes%s", size,
                checking() ? ", or of the mappings that vm.max_map_count allows" : "");
}

static size_t device_share(const Block *block)
{
    return block->kind == MEMORY_DEVICE ? region_size(block->region) : 0;
}

static BlockKind block_kind(MemoryKind kind)
{
    return kind == MEMORY_DEVICE ? BLOCK_DEVICE : BLOCK_PAGE_LOCKED;
}

static Block *find_block(const void *address)
{
    char *region = region_tree_find(&blocks, address);
    return region ? (Block *)(region - offsetof(Block, region)) : NULL;
}

Object *memory_retain(const void *address)
{
    lock(LOCK_MEMORY);
    Object *block = object_retain(find_block(address));
    unlock(LOCK_MEMORY);
    return block;
}

bool memory_overlaps_block(Region region)
{
    return region_tree_find_overlap(&blocks, region) != NULL;
}

Extent memory_find(Region wanted)
{
    Extent found = {.kind = MEMORY_ORDINARY, .end = UINTPTR_MAX};
    lock(LOCK_MEMORY);
    found.mapped = host_memory_is_mapped(region_at((const void *)wanted.begin, 1));
    const Block *block = find_block((const void *)wanted.begin);
    if (block) {
        found.kind = block->kind;
        found.end = block->region.end;
        found.device = block->device;
    } else if (virtual_memory_find(wanted, &found.end, &found.device)) {
        found.kind = MEMORY_DEVICE;
    } else if (found.mapped) {
        found.kind = MEMORY_PAGE_LOCKED;
    }
    unlock(LOCK_MEMORY);
    return found;
}

bool memory_is_device(const void *address)
{
    return checking() ? checker_is_device_address(address)
                      : memory_find(region_at(address, 1)).kind == MEMORY_DEVICE;
}

static bool insert(Block *block)
{
    lock(LOCK_MEMORY);
    bool inserted = region_tree_insert(&blocks, &block->region);
    device_bytes += inserted ? device_share(block) : 0;
    unlock(LOCK_MEMORY);
    return inserted;
}

void memory_prefer_huge_pages(void *storage, size_t size)
{
    char *first = align_up(storage, HUGE_PAGE);
    const size_t skipped = (size_t)(first - (char *)storage);
    if (size >= skipped + HUGE_PAGE) {
        madvise(first, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
}

static void free_storage(void *block)
{
    free(((Block *)block)->storage);
}

/* CANN promises 64 bytes, but programs count on more. */
enum { DEVICE_ALIGNMENT = 512 };

/* Null if memory runs out. */
static void *allocate_storage(MemoryKind kind, size_t size, size_t padded_size)
{
    const size_t alignment = kind == MEMORY_DEVICE ? DEVICE_ALIGNMENT : page_size();
    size_t length = padded_size;
    if (checking() && kind == MEMORY_PAGE_LOCKED) {
        /* The checker protects its pages, so nothing else may lie in them. */
        length = (size_t)round_up((int64_t)size, (int64_t)alignment);
    } else if (!checking() && sanitizer_watches_heap()) {
        length = size; /* padding would hide a small overrun */
    }
    void *storage = NULL;
    if (posix_memalign(&storage, alignment, length) != 0) {
        return NULL;
    }
    memory_prefer_huge_pages(storage, length);
    return storage;
}

/* The block's address, or null if memory runs out. */
static void *add_block(const char *function, MemoryKind kind, int32_t device, size_t size,
                       size_t padded_size)
{
    Block *block = malloc(sizeof *block);
    void *storage = block ? allocate_storage(kind, size, padded_size) : NULL;
    if (storage) {
        void *address = checking() ? checker_allocate(function, block_kind(kind), device,
                                                      region_at(storage, padded_size), size)
                                   : storage;
        *block = (Block){.object = {1, free_storage},
                         .region = region_at(address, padded_size),
                         .kind = kind,
                         .device = device,
                         .storage = storage};
        if (address && insert(block)) {
            return address;
        }
        if (address && checking()) {
            checker_forget(address);
        }
        free(storage);
    }
    free(block);
    return NULL;
}

static aclError allocate(const char *function, MemoryKind kind, void **pointer, size_t size,
                         size_t padding)
{
    if (!pointer) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function,
                         kind == MEMORY_DEVICE ? "devPtr" : "hostPtr");
    }
    if (size == 0) {
        return fail(
            ACL_ERROR_INVALID_PARAM, function,
            "size is 0, but must be positive; an empty tensor or workspace takes a null address");
    }
    if (size > SIZE_MAX - (GRANULE - 1) - padding) {
        return fail(ACL_ERROR_INVALID_PARAM, function, "size is %zu, which overflows when padded",
                    size);
    }
    aclrtContext context = NULL;
    aclError status = context_require(function, &context);
    if (status) {
        return status;
    }
    const int32_t device = context_device(context);
    status = checking() ? checker_check_device(ACL_ERROR_RT_PARAM_INVALID, function, device) : 0;
    if (status) {
        return status;
    }
    size_t padded_size = (size + GRANULE - 1) / GRANULE * GRANULE + padding;
    void *address =
        padded_size <= memory_total() ? add_block(function, kind, device, size, padded_size) : NULL;
    if (!address) {
        return memory_fail_size(function, size);
    }
    *pointer = address;
    return ACL_SUCCESS;
}

/* A quirk of CANN's: aclrtMalloc adds 32 bytes, except with 1 GB pages and on the 950 family. */
static size_t padding_for(aclrtMemMallocPolicy policy)
{
    unsigned pages = policy & PAGE_SIZE_BITS;
    bool gigabyte_pages =
        pages == ACL_MEM_MALLOC_HUGE1G_ONLY || pages == ACL_MEM_MALLOC_HUGE1G_ONLY_P2P;
    return gigabyte_pages || soc_current()->family == FAMILY_950 ? 0 : GRANULE;
}

aclError aclrtMalloc(void **devPtr, size_t size, aclrtMemMallocPolicy policy)
{
    return allocate(__func__, MEMORY_DEVICE, devPtr, size, padding_for(policy));
}

aclError aclrtMallocCached(void **devPtr, size_t size, aclrtMemMallocPolicy policy)
{
    return allocate(__func__, MEMORY_DEVICE, devPtr, size, padding_for(policy));
}

aclError aclrtMallocAlign32(void **devPtr, size_t size, aclrtMemMallocPolicy policy)
{
    (void)policy;
    return allocate(__func__, MEMORY_DEVICE, devPtr, size, 0);
}

aclError aclrtMallocHost(void **hostPtr, size_t size)
{
    return allocate(__func__, MEMORY_PAGE_LOCKED, hostPtr, size, 0);
}

static aclError check_freeable(const char *function, MemoryKind kind, const void *address,
                               const Block *block)
{
    if (!block) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "%p is no live block: it was already freed, or never came from %s", address,
                    kind == MEMORY_DEVICE ? "aclrtMalloc" : "aclrtMallocHost");
    }
    if (block->kind != kind) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function, "%p is %s", address,
                    kind == MEMORY_DEVICE ? "page-locked host memory, which aclrtFreeHost frees"
                                          : "device memory, which aclrtFree frees");
    }
    if (block->region.begin != (uintptr_t)address) {
        return fail(ACL_ERROR_RT_PARAM_INVALID, function,
                    "%p is %zu bytes into a block, but must be its start", address,
                    (size_t)((uintptr_t)address - block->region.begin));
    }
    return ACL_SUCCESS;
}

static aclError release(const char *function, const char *argument, MemoryKind kind, void *address)
{
    if (!address) {
        return fail_null(ACL_ERROR_INVALID_PARAM, function, argument);
    }
    aclError status = checking() ? checker_free(ACL_ERROR_RT_PARAM_INVALID, function, argument,
                                                address, block_kind(kind))
                                 : ACL_SUCCESS;
    if (status) {
        return status;
    }
    lock(LOCK_MEMORY);
    Block *block = find_block(address);
    status = check_freeable(function, kind, address, block);
    if (!status) {
        region_tree_remove(&blocks, &block->region);
        device_bytes -= device_share(block);
        host_memory_forget(block->region);
    }
    unlock(LOCK_MEMORY);
    if (!status) {
        object_release(block);
    }
    return status;
}

aclError aclrtFree(void *devPtr)
{
    return release(__func__, "devPtr", MEMORY_DEVICE, devPtr);
}

aclError aclrtFreeHost(void *hostPtr)
{
    return release(__func__, "hostPtr", MEMORY_PAGE_LOCKED, hostPtr);
}

aclError aclrtGetMemInfo(aclrtMemAttr attr, size_t *free, size_t *total)
{
    if (!free || !total) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, free ? "total" : "free");
    }
    aclError status = context_require(__func__, NULL);
    if (status) {
        return status;
    }
    if ((unsigned)attr > ACL_MEM_P2P_HUGE1G) {
        return fail(ACL_ERROR_RT_INVALID_MEMORY_TYPE, __func__,
                    "attr is %d, but must be from 0 to %d", attr, ACL_MEM_P2P_HUGE1G);
    }
    size_t used = device_bytes;
    *total = memory_total();
    *free = used < *total ? *total - used : 0;
    return ACL_SUCCESS;
}

aclError aclrtPointerGetAttributes(const void *ptr, aclrtPtrAttributes *attributes)
{
    if (!ptr || !attributes) {
        return fail_null(ACL_ERROR_INVALID_PARAM, __func__, ptr ? "attributes" : "ptr");
    }
    const Extent found = memory_find(region_at(ptr, 1));
    *attributes = (aclrtPtrAttributes){.location.type = ACL_MEM_LOCATION_TYPE_UNREGISTERED};
    if (found.kind == MEMORY_DEVICE) {
        attributes->location =
            (aclrtMemLocation){(uint32_t)found.device, ACL_MEM_LOCATION_TYPE_DEVICE};
        attributes->pageSize = HUGE_PAGE;
    } else if (found.kind == MEMORY_PAGE_LOCKED) {
        attributes->location.type = ACL_MEM_LOCATION_TYPE_HOST;
        attributes->pageSize = (uint32_t)page_size();
    }
    return ACL_SUCCESS;
}
