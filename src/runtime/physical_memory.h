/* The memory of aclrtMallocPhysical, which has no address until it is mapped. */
#pragma once

#include "acl/acl_rt.h"
#include "base/handle.h"

/* What an aclrtDrvMemHandle stands for. */
typedef struct {
    Object object;
    size_t size;
    int32_t device;
    char *home; /* the contents while they are not mapped */

    /* Under LOCK_MEMORY. */
    void *mapped_at;
    bool has_contents; /* it has been mapped before */
    bool written;      /* the checker's */
} Physical;

/* Records why `handle` is not usable, and returns the status. */
aclError physical_fail_handle(const char *function, aclrtDrvMemHandle handle);

/* Moves the contents into `pages`, or back out of them. */
void physical_move_in(Physical *physical, char *pages);
void physical_move_out(Physical *physical, char *pages);

/* Pages that cost nothing until they are written, or null. */
void *map_pages(size_t size, int protection);
