/* The runtime, and calling operators by name. */
#ifndef ACLNN_LITE_ACL_ACL_H
#define ACLNN_LITE_ACL_ACL_H

#include "acl_mdl.h"
#include "acl_op.h"
#include "acl_rt.h"

#endif
