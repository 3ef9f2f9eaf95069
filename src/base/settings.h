/* The ACLNN_LITE_* environment variables, read once. A bad value is reported on stderr, and the
 * default stands. ACLNN_LITE_SOC is in base/soc.h. */
#pragma once

enum { MAX_THREADS = 1024, MAX_DEVICES = 64 };

/* Each includes those before it. */
typedef enum { ISA_BASELINE, ISA_AVX2, ISA_AVX512, ISA_COUNT } Isa;
typedef enum { LOG_LEVEL_OFF, LOG_LEVEL_ERROR, LOG_LEVEL_TRACE } LogLevel;
typedef enum { CHECK_LEVEL_OFF, CHECK_LEVEL_ON, CHECK_LEVEL_LEAKS } CheckLevel;

typedef struct {
    int threads; /* 0: as many as the process may use */
    int devices; /* those that ASCEND_RT_VISIBLE_DEVICES leaves */
    Isa isa_cap;
    LogLevel log;
    CheckLevel check;
} Settings;

const Settings *settings(void);

const char *isa_name(Isa isa);
