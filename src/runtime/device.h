/* What devices there are. All of them are this processor. */
#pragma once

#include "acl/acl_base.h"

aclError device_check_id(const char *function, int32_t device);
