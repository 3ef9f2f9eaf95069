/* Prepares a weight for products. Its data stays as it is. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_TRANS_MATMUL_WEIGHT_H
#define ACLNN_LITE_ACLNNOP_ACLNN_TRANS_MATMUL_WEIGHT_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Phase 1 tags the descriptor FRACTAL_NZ, and phase 2 does nothing. */
ACLNN_API aclnnStatus aclnnTransMatmulWeightGetWorkspaceSize(
    aclTensor *mmWeightRef, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnTransMatmulWeight(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

/* The number of elements that a weight of this shape takes as FRACTAL_NZ. The first form is for
 * FLOAT16. */
ACLNN_API aclnnStatus aclnnCalculateMatmulWeightSize(
    const aclIntArray *tensorShape, uint64_t *weightTensorSize);
ACLNN_API aclnnStatus aclnnCalculateMatmulWeightSizeV2(
    const aclIntArray *tensorShape, aclDataType dataType, uint64_t *weightTensorSize);

#ifdef __cplusplus
}
#endif

#endif
