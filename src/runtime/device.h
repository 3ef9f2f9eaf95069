/* Device ids. Every device is the host CPU. */
#pragma once

#include "acl/acl_base.h"

aclError device_check_id(const char *function, int32_t device);
