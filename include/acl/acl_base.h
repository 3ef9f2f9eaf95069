/* The basic types, and the usual statuses of the runtime. */
#ifndef ACLNN_LITE_ACL_ACL_BASE_H
#define ACLNN_LITE_ACL_ACL_BASE_H

#include "acl_base_mdl.h"
#include "acl_base_rt.h"
#include "error_codes/rt_error_codes.h"

#endif
