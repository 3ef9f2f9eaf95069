/* CANN's home of the model API, of which only the tensor descriptions exist here. */
#ifndef ACLNN_LITE_ACL_ACL_MDL_H
#define ACLNN_LITE_ACL_ACL_MDL_H

#include "acl_base.h"
#include "acl_rt.h"

#endif
