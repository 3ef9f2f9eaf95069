/* The configuration file of aclInit. Keys other than these are accepted, and have no effect. */
#pragma once

#include <stdbool.h>

#include "acl/acl_base.h"

enum { NO_DEVICE = -1 };

typedef struct {
    uint64_t fingerprint;     /* of the file's text */
    int32_t default_device;   /* defaultDevice, or NO_DEVICE */
    bool process_wide_errors; /* err_msg_mode */
} Config;

/* A null or empty path gives the defaults, and so does a blank file. */
aclError config_read(const char *function, const char *path, Config *config);
