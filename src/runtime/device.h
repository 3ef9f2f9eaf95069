/* Device ids. Every device is the host CPU. */
#pragma once

#include <stdbool.h>

#include "acl/acl_base.h"

aclError device_check_id(const char *function, int32_t device);

/* Records that the selected chip lacks `feature`, and returns ACL_ERROR_RT_FEATURE_NOT_SUPPORT. */
aclError device_fail_feature(const char *function, const char *feature);

/* Whether the runtime refuses all that CANN's would: with a chip selected, or in checking mode.
 * Otherwise it accepts whatever it can make sense of. */
bool device_is_strict(void);
