/* Device ids. Every device is the host CPU. */
#pragma once

#include "acl/acl_base.h"

aclError device_check_id(const char *function, int32_t device);

/* Records that the selected chip lacks `feature`, and returns ACL_ERROR_RT_FEATURE_NOT_SUPPORT. */
aclError device_fail_feature(const char *function, const char *feature);
