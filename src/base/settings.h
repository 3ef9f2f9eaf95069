/* The ACLNN_LITE_* environment variables, read once. A bad value is reported on stderr, and the
 * default stands. ACLNN_LITE_SOC is in base/soc.h, and ACLNN_LITE_SUPPRESS in
 * checker/suppression.h. */
#pragma once

#include <stdatomic.h>

#include "base/phrase.h"

enum { MAX_THREADS = 1024, MAX_DEVICES = 64 };

/* Each includes those before it. */
typedef enum { ISA_BASELINE, ISA_AVX2, ISA_AVX512, ISA_COUNT } Isa;
typedef enum { LOG_LEVEL_OFF, LOG_LEVEL_ERROR, LOG_LEVEL_TRACE } LogLevel;

/* The words of ACLNN_LITE_CHECK. Each of the later ones sets CHECK_ON too. */
enum {
    CHECK_ON = 1 << 0,
    CHECK_LEAKS = 1 << 1,
    CHECK_STRICT = 1 << 2,
    CHECK_KEEP_GOING = 1 << 3,
    CHECK_NAN = 1 << 4,
};

typedef struct {
    int threads; /* 0: as many as the process may use */
    int devices; /* those that ASCEND_RT_VISIBLE_DEVICES leaves */
    Isa isa_cap;
    LogLevel log;
    unsigned check;
} Settings;

/* Null until they are read. A launch asks several times, so the asking is inline. */
extern __attribute__((visibility("hidden"))) const Settings *_Atomic settings_in_force;
__attribute__((cold)) const Settings *settings_read(void);

static inline const Settings *settings(void)
{
    const Settings *known = atomic_load_explicit(&settings_in_force, memory_order_acquire);
    return known ? known : settings_read();
}

/* Cuts the space around `text`, in place, and returns where the rest starts. */
char *settings_trim(char *text);
/* A variable's value without the space around it; empty if it is unset. */
Phrase settings_text(const char *variable);
/* Reports a bad value. */
void settings_reject(const char *variable, const char *value, const char *expected);

const char *isa_name(Isa isa);
