/* Hands out the inaccessible addresses that stand for device memory. Small blocks get equal slots
 * of a few large mappings, which are reused and never unmapped: a hole for each freed block would
 * soon exhaust vm.max_map_count. A large block has its own mapping. */
#include "checker/stand_in.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "base/arith.h"

/* The margins are whole numbers of pages on every system. */
enum {
    TIGHT_MARGIN = 64 << 10,
    ROOMY_MARGIN = 1 << 20,
    SPREAD = 16,
    SMALL_BLOCK = 1 << 20,
    SLOT_SIZE = SPREAD * SMALL_BLOCK,
    POOL_SLOTS = 64,
};
static const int64_t most_room = (int64_t)64 << 30;

typedef struct Pool {
    Region addresses;
    uint64_t free_slots; /* a bit for each */
    struct Pool *next;   /* among those with a free slot */
} Pool;

static RegionTree pools;
static Pool *with_room;

/* Empty after a failure. */
static Region map_addresses(size_t size)
{
    void *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return start == MAP_FAILED ? (Region){0} : region_at(start, size);
}

static void unmap_addresses(Region region)
{
    munmap((void *)region.begin, region_size(region));
}

static Pool *add_pool(void)
{
    Pool *pool = malloc(sizeof *pool);
    if (!pool) {
        return NULL;
    }
    *pool = (Pool){map_addresses((size_t)POOL_SLOTS * SLOT_SIZE), UINT64_MAX, NULL};
    if (pool->addresses.begin && region_tree_insert(&pools, &pool->addresses)) {
        return pool;
    }
    unmap_addresses(pool->addresses);
    free(pool);
    return NULL;
}

static Region take_slot(void)
{
    Pool *pool = with_room ? with_room : add_pool();
    if (!pool) {
        return (Region){0};
    }
    const uintptr_t slot = (uintptr_t)__builtin_ctzll(pool->free_slots);
    pool->free_slots &= pool->free_slots - 1;
    with_room = pool->free_slots ? pool : pool->next;
    return region_at((void *)(pool->addresses.begin + slot * SLOT_SIZE), SLOT_SIZE);
}

/* Under `ulimit -v`, the program needs the addresses more than the checker does. */
static bool addresses_are_plenty(void)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY;
}

uintptr_t stand_in_take(size_t size, size_t alignment, bool roomy, Region *reserved)
{
    roomy = roomy && addresses_are_plenty();
    const size_t before = roomy ? ROOMY_MARGIN : TIGHT_MARGIN;
    const size_t after =
        roomy ? (size_t)min64(saturating_mul((int64_t)size, SPREAD - 1), most_room) : TIGHT_MARGIN;
    *reserved = roomy && size <= SMALL_BLOCK
                    ? take_slot()
                    : map_addresses(before + (alignment - 1) + size + after);
    return reserved->begin ? (uintptr_t)align_up((void *)(reserved->begin + before), alignment) : 0;
}

void stand_in_give_back(Region reserved)
{
    Pool *pool = region_tree_find(&pools, (void *)reserved.begin);
    if (!pool) {
        unmap_addresses(reserved);
        return;
    }
    if (!pool->free_slots) {
        pool->next = with_room;
        with_room = pool;
    }
    pool->free_slots |= (uint64_t)1 << (reserved.begin - pool->addresses.begin) / SLOT_SIZE;
}

bool stand_in_is_pooled(uintptr_t address)
{
    return region_tree_find(&pools, (void *)address) != NULL;
}
