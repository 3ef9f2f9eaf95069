/* aclnn_lite does not implement aclnnGroupedMatmulV3. Some programs only include this. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_GROUPED_MATMUL_V3_H
#define ACLNN_LITE_ACLNNOP_ACLNN_GROUPED_MATMUL_V3_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"


#endif
