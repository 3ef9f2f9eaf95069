/* Catches the host's plain loads and stores of page-locked memory that unfinished work uses. All
 * but watch_report are under LOCK_CHECKER.
 *
 * Such pages are protected, so that the access faults on its own line. But a system call fails on a
 * protected page, so one that also holds other bytes mostly stays open. A checksum of the work's
 * bytes then shows a store afterwards. */
#pragma once

#include <sys/queue.h>

#include "checker/checker.h"
#include "checker/finding.h"

struct Allocation;

/* A block's part. */
typedef struct {
    bool protectable;
    Region served;  /* spans all that the library has accessed */
    Region guarded; /* spans the pages that may be protected now */
    Region opened;  /* spans those that are to be protected again */
    int operations; /* under way in the library, which need their pages open */
    bool listed;
    LIST_ENTRY(Allocation) link;
} Watch;

/* For a new block of host memory, whose Watch is zeroed. */
void watch_init(struct Allocation *block);

/* Around the library's own access. The second starts to watch the uses that have this tick. */
void watch_suspend(struct Allocation *block, const Access *access);
void watch_resume(struct Allocation *block, uint64_t tick);

/* For an access that starts in ordinary or registered memory, and may run on into other blocks.
 * Stops watching those. */
void watch_give_way(const struct Allocation *own, Region bytes);

/* Stops watching for the work that has finished. */
void watch_settle(void);
/* Stops watching a block that is freed. */
void watch_forget(struct Allocation *block);

typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_UNKNOWN } HostAccess;
typedef enum { FAULT_FOREIGN, FAULT_STALE, FAULT_RACE, FAULT_HARMLESS } FaultVerdict;

/* Judges a fault, and opens its page if that is protected. A race starts `finding`. `block` may be
 * null. */
FaultVerdict watch_judge(struct Allocation *block, uintptr_t address, HostAccess access,
                         Finding *finding);
/* Protects again what harmless faults have opened. */
void watch_restore(void);

/* A system call does not fault, but fails with EFAULT. This looks for that in errno. */
void watch_notice_failed_call(void);

/* Reports what the others have noticed after the fact. */
void watch_report(void);
