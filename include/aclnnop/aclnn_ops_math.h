/* The mathematical operators. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_OPS_MATH_H
#define ACLNN_LITE_ACLNNOP_ACLNN_OPS_MATH_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#include "aclnn_add.h"
#include "aclnn_cast.h"
#include "aclnn_cat.h"
#include "aclnn_copy.h"
#include "aclnn_div.h"
#include "aclnn_exp.h"
#include "aclnn_fill_scalar.h"
#include "aclnn_mul.h"
#include "aclnn_reduce_sum.h"
#include "aclnn_sub.h"

#endif
