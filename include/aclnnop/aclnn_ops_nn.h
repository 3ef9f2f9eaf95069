/* The neural network operators. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_OPS_NN_H
#define ACLNN_LITE_ACLNNOP_ACLNN_OPS_NN_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#include "aclnn_adaptive_avg_pool2d.h"
#include "aclnn_adaptive_avg_pool2d_backward.h"
#include "aclnn_adaptive_max_pool2d.h"
#include "aclnn_avg_pool_update.h"
#include "aclnn_avgpool2d.h"
#include "aclnn_avgpool2d_backward.h"
#include "aclnn_batch_norm.h"
#include "aclnn_batch_norm_backward.h"
#include "aclnn_batch_norm_ext2.h"
#include "aclnn_global_average_pool.h"
#include "aclnn_global_max_pool.h"
#include "aclnn_group_norm.h"
#include "aclnn_instance_norm.h"
#include "aclnn_layer_norm.h"
#include "aclnn_max_pool.h"
#include "aclnn_max_pool2d_with_indices.h"
#include "aclnn_max_pool2d_with_indices_backward.h"
#include "aclnn_max_pool_v3.h"
#include "aclnn_relu.h"
#include "aclnn_rms_norm.h"

#endif
