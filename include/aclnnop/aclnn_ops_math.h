/* The mathematical operators. This library has none, but programs include both umbrellas. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_OPS_MATH_H
#define ACLNN_LITE_ACLNNOP_ACLNN_OPS_MATH_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#endif
