/* Some programs include this, but call nothing in it. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_FOREACH_ADD_SCALAR_H
#define ACLNN_LITE_ACLNNOP_ACLNN_FOREACH_ADD_SCALAR_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"


#endif
