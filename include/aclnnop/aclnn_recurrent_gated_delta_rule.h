/* aclnn_lite does not implement aclnnRecurrentGatedDeltaRule. Some programs only include this. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_RECURRENT_GATED_DELTA_RULE_H
#define ACLNN_LITE_ACLNNOP_ACLNN_RECURRENT_GATED_DELTA_RULE_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"


#endif
