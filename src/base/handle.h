/* The handles that callers hold. A handle is not an address: it names a slot of a table and that
 * slot's generation, so a stale or foreign one is recognized without being dereferenced. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/phrase.h"

typedef enum {
    HANDLE_TENSOR,
    HANDLE_SCALAR,
    HANDLE_INT_ARRAY,
    HANDLE_FLOAT_ARRAY,
    HANDLE_BOOL_ARRAY,
    HANDLE_TENSOR_LIST,
    HANDLE_SCALAR_LIST,
    HANDLE_EXECUTOR,
    HANDLE_CONTEXT,
    HANDLE_STREAM,
    HANDLE_EVENT,
    HANDLE_TENSOR_DESC,
    HANDLE_DATA_BUFFER,
    HANDLE_OP_ATTR,
    HANDLE_PHYSICAL_MEMORY,
    HANDLE_MODEL,
    HANDLE_KIND_COUNT,
} HandleKind;

/* The first member of whatever a handle stands for. The object comes from malloc, and lives until
 * its handle is closed and every reference is released. */
typedef struct Object {
    atomic_size_t references;
    void (*finalize)(void *object); /* may be null; runs just before free */
} Object;

/* Gives `object` a handle, which owns it. Returns null if memory runs out, and has then finalized
 * and freed the object. */
void *handle_open(HandleKind kind, Object *object, void (*finalize)(void *object));

/* The object with one more reference, or null unless `handle` is open and of this kind. */
void *handle_acquire(HandleKind kind, const void *handle);

bool handle_is_open(HandleKind kind, const void *handle);

/* Iterates over the open handles of a kind: null gives the first, and the last gives null.
 * `previous` may have been closed since. */
void *handle_next(HandleKind kind, const void *previous);

/* False unless `handle` was open and of this kind. Of racing callers, one gets true. `function`
 * is the public call that does this, and its text must last. */
bool handle_close(const char *function, HandleKind kind, const void *handle);

/* " (in aclDestroyTensorList)" for a handle that was closed lately, or else nothing. */
Phrase handle_phrase_closer(const void *handle);

/* One more reference, for a caller that has one. Returns `object`, which may be null. */
static inline void *object_retain(void *object)
{
    if (object) {
        atomic_fetch_add_explicit(&((Object *)object)->references, 1, memory_order_relaxed);
    }
    return object;
}

/* Null is allowed. */
void object_release(void *object);

/* Records why `handle`, the `argument` of `function`, is not usable, and returns `status`. */
__attribute__((cold)) int handle_fail(int status, const char *function, const char *argument,
                                      HandleKind kind, const void *handle);

/* Like handle_fail, for the use of a destroyed object, with the caller's own `reason`. */
__attribute__((cold)) int handle_fail_stale(int status, const char *function, Phrase reason);

/* The observer, which is set as the library loads, is called for each use of a destroyed object.
 * It returns `status` if it has recorded the failure, and else 0. */
typedef int StaleObserver(int status, const char *function, Phrase reason);
void handle_observe_stale(StaleObserver *observer);

/* For the public create and destroy functions: these also record the failure. A null `object` means
 * that its allocation failed. Destroying a null handle succeeds. */
void *handle_open_or_fail(const char *function, HandleKind kind, void *object,
                          void (*finalize)(void *object));
int handle_destroy(int status, const char *function, const char *argument, HandleKind kind,
                   const void *handle);

/* "aclTensor" */
const char *handle_kind_name(HandleKind kind);
