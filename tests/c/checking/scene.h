/* What each program of checking mode finds ready, and how it states its bug. */
#pragma once

#include "../pooling_job.h"
#include "aclnn_lite.h"

enum { ROOMY = 4096 };

extern bool bug;    /* this run is the buggy twin */
extern bool strict; /* warnings refuse their calls */

extern aclrtStream first;
extern aclrtStream second;
extern aclrtEvent event;
extern char *x; /* filled */
extern char *y;
extern char *spare;   /* ROOMY bytes, never written */
extern float *locked; /* X_BYTES of page-locked memory */
extern float host[X_COUNT];

void add_program(const char *name, void (*run)(void));

#define PROGRAM(name)                                         \
    static void name(void);                                   \
    __attribute__((constructor)) static void add_##name(void) \
    {                                                         \
        add_program(#name, name);                             \
    }                                                         \
    static void name(void)

/* Only the buggy twin makes these calls. The first must fail, and the second only if strict. */
#define BUG(call) EXPECT(!bug || (call) != 0)
#define WARNED(call) EXPECT(!bug || ((call) != 0) == strict)

static inline void finish(aclrtStream stream)
{
    EXPECT_OK(aclrtSynchronizeStream(stream));
}

static inline void hand_over(aclrtStream from, aclrtStream to)
{
    EXPECT_OK(aclrtRecordEvent(event, from));
    EXPECT_OK(aclrtStreamWaitEvent(to, event));
}
