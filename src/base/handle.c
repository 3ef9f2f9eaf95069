/* The handle table: slots with generation counts, reference counting, and the messages for bad
 * handles. */
#include "base/handle.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/lock.h"

/* From the top bit down, a handle is generation (32 bits), slot index and kind. Generations start
 * above the high half of any user-space address, so no pointer is taken for a handle. */
enum { KIND_BITS = 4, INDEX_BITS = 28, GENERATION_SHIFT = KIND_BITS + INDEX_BITS };
enum { FIRST_GENERATION = 1 << 25, MAX_SLOTS = 1 << INDEX_BITS, NO_SLOT = MAX_SLOTS };

_Static_assert(sizeof(void *) == 8, "handles need 64-bit pointers");
_Static_assert(HANDLE_KIND_COUNT <= 1 << KIND_BITS, "a kind must fit its bits");

typedef struct {
    Object *object; /* null while the slot is free */
    uint32_t generation;
    union {
        HandleKind kind;
        uint32_t next_free;
    };
} Slot;

static Slot *slots;
static uint32_t slot_count;
static uint32_t slot_capacity;
static uint32_t first_free = NO_SLOT;
static StaleObserver *stale_observer;

/* The latest handles to be closed, so that a message can say which call did it. */
enum { RECENT_CLOSES = 256 };
static struct {
    const void *handle;
    const char *function;
} recent_closes[RECENT_CLOSES];
static uint32_t close_count;

static HandleKind kind_of(const void *handle)
{
    return (HandleKind)((uintptr_t)handle & ((1U << KIND_BITS) - 1));
}

static uint32_t index_of(const void *handle)
{
    return (uint32_t)(uintptr_t)handle >> KIND_BITS;
}

static uint32_t generation_of(const void *handle)
{
    return (uint32_t)((uintptr_t)handle >> GENERATION_SHIFT);
}

static void *handle_at(uint32_t index)
{
    const Slot *slot = &slots[index];
    return (void *)((uintptr_t)slot->generation << GENERATION_SHIFT | index << KIND_BITS |
                    slot->kind);
}

static uint32_t take_slot(void)
{
    if (first_free != NO_SLOT) {
        uint32_t index = first_free;
        first_free = slots[index].next_free;
        return index;
    }
    if (slot_count == slot_capacity) {
        uint32_t capacity = slot_capacity ? 2 * slot_capacity : 256;
        Slot *grown = capacity <= MAX_SLOTS ? realloc(slots, capacity * sizeof *slots) : NULL;
        if (!grown) {
            return NO_SLOT;
        }
        slots = grown;
        slot_capacity = capacity;
    }
    slots[slot_count].generation = FIRST_GENERATION;
    return slot_count++;
}

static Slot *find_slot(HandleKind kind, const void *handle)
{
    if (kind_of(handle) != kind || index_of(handle) >= slot_count) {
        return NULL;
    }
    Slot *slot = &slots[index_of(handle)];
    return slot->object && slot->generation == generation_of(handle) && slot->kind == kind ? slot
                                                                                           : NULL;
}

void *handle_open(HandleKind kind, Object *object, void (*finalize)(void *object))
{
    atomic_init(&object->references, 1);
    object->finalize = finalize;

    void *handle = NULL;
    lock_handles();
    uint32_t index = take_slot();
    if (index != NO_SLOT) {
        slots[index].object = object;
        slots[index].kind = kind;
        handle = handle_at(index);
    }
    unlock_handles();

    if (!handle) {
        object_release(object);
    }
    return handle;
}

void *handle_acquire(HandleKind kind, const void *handle)
{
    lock_handles();
    Slot *slot = find_slot(kind, handle);
    Object *object = slot ? object_retain(slot->object) : NULL;
    unlock_handles();
    return object;
}

bool handle_is_open(HandleKind kind, const void *handle)
{
    lock_handles();
    bool open = find_slot(kind, handle) != NULL;
    unlock_handles();
    return open;
}

void *handle_next(HandleKind kind, const void *previous)
{
    void *next = NULL;
    lock_handles();
    for (uint32_t i = previous ? index_of(previous) + 1 : 0; i < slot_count && !next; i++) {
        if (slots[i].object && slots[i].kind == kind) {
            next = handle_at(i);
        }
    }
    unlock_handles();
    return next;
}

bool handle_close(const char *function, HandleKind kind, const void *handle)
{
    lock_handles();
    Slot *slot = find_slot(kind, handle);
    Object *object = slot ? slot->object : NULL;
    if (object) {
        slot->object = NULL;
        uint32_t entry = close_count++ % RECENT_CLOSES;
        recent_closes[entry].handle = handle;
        recent_closes[entry].function = function;
        /* A slot that has run out of generations is never reused. */
        if (++slot->generation != UINT32_MAX) {
            slot->next_free = first_free;
            first_free = index_of(handle);
        }
    }
    unlock_handles();
    bool was_open = object != NULL;
    object_release(object);
    return was_open;
}

/* Whether it was the last. Nobody can add to the only one, so that needs no atomic update. */
static bool drop_reference(Object *object)
{
    return atomic_load_explicit(&object->references, memory_order_acquire) == 1 ||
           atomic_fetch_sub_explicit(&object->references, 1, memory_order_acq_rel) == 1;
}

void object_release(void *object)
{
    Object *header = object;
    if (header && drop_reference(header)) {
        if (header->finalize) {
            header->finalize(object);
        }
        free(object);
    }
}

static bool was_issued(const void *handle)
{
    lock_handles();
    bool issued = kind_of(handle) < HANDLE_KIND_COUNT && index_of(handle) < slot_count &&
                  generation_of(handle) >= FIRST_GENERATION &&
                  generation_of(handle) <= slots[index_of(handle)].generation;
    unlock_handles();
    return issued;
}

Phrase handle_phrase_closer(const void *handle)
{
    const char *function = NULL;
    lock_handles();
    for (int i = 0; i < RECENT_CLOSES && !function; i++) {
        function = recent_closes[i].handle == handle ? recent_closes[i].function : NULL;
    }
    unlock_handles();
    return function ? phrase(" (in %s)", function) : phrase("%s", "");
}

int handle_fail(int status, const char *function, const char *argument, HandleKind kind,
                const void *handle)
{
    const char *name = handle_kind_name(kind);
    if (!handle) {
        return fail_null(status, function, argument);
    }
    if (!was_issued(handle)) {
        return fail(status, function, "%s is %p, which is not an %s of this library", argument,
                    handle, name);
    }
    if (kind_of(handle) != kind) {
        return fail(status, function, "%s is an %s, not an %s", argument,
                    handle_kind_name(kind_of(handle)), name);
    }
    Phrase closer = handle_phrase_closer(handle);
    return handle_fail_stale(
        status, function,
        kind == HANDLE_EXECUTOR
            ? phrase("%s was destroyed, or consumed by a launch%s; aclSetAclOpExecutorRepeatable "
                     "keeps one for more launches",
                     argument, closer.text)
            : phrase("%s is an %s that was already destroyed%s", argument, name, closer.text));
}

int handle_fail_stale(int status, const char *function, Phrase reason)
{
    const int reported = stale_observer ? stale_observer(status, function, reason) : 0;
    return reported ? reported : fail(status, function, "%s", reason.text);
}

void handle_observe_stale(StaleObserver *observer)
{
    stale_observer = observer;
}

void *handle_open_or_fail(const char *function, HandleKind kind, void *object,
                          void (*finalize)(void *object))
{
    void *handle = object ? handle_open(kind, object, finalize) : NULL;
    if (!handle) {
        fail(ACL_ERROR_BAD_ALLOC, function, "out of memory");
    }
    return handle;
}

int handle_destroy(int status, const char *function, const char *argument, HandleKind kind,
                   const void *handle)
{
    return !handle || handle_close(function, kind, handle)
               ? 0
               : handle_fail(status, function, argument, kind, handle);
}

const char *handle_kind_name(HandleKind kind)
{
    static const char *const names[HANDLE_KIND_COUNT] = {
        [HANDLE_TENSOR] = "aclTensor",
        [HANDLE_SCALAR] = "aclScalar",
        [HANDLE_INT_ARRAY] = "aclIntArray",
        [HANDLE_FLOAT_ARRAY] = "aclFloatArray",
        [HANDLE_BOOL_ARRAY] = "aclBoolArray",
        [HANDLE_TENSOR_LIST] = "aclTensorList",
        [HANDLE_SCALAR_LIST] = "aclScalarList",
        [HANDLE_EXECUTOR] = "aclOpExecutor",
        [HANDLE_CONTEXT] = "aclrtContext",
        [HANDLE_STREAM] = "aclrtStream",
        [HANDLE_EVENT] = "aclrtEvent",
        [HANDLE_TENSOR_DESC] = "aclTensorDesc",
        [HANDLE_DATA_BUFFER] = "aclDataBuffer",
        [HANDLE_OP_ATTR] = "aclopAttr",
        [HANDLE_PHYSICAL_MEMORY] = "aclrtDrvMemHandle",
        [HANDLE_MODEL] = "aclmdlRI",
    };
    return names[kind];
}
