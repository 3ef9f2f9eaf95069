/* Batch normalization of a rank-4 tensor, for training or inference. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_BATCH_NORM_EXT2_H
#define ACLNN_LITE_ACLNNOP_ACLNN_BATCH_NORM_EXT2_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Training takes no mean or variance. It gives the batch's mean (`meanOut`, `reserveSpace1`), its
 * unbiased variance (`varianceOut`) and 1 / sqrt(biased variance + epsilon) (`reserveSpace2`).
 * Inference needs both, and copies them out. CANN has no two-phase entry point of this name. */
ACLNN_API aclnnStatus aclnnBatchNormExt2GetWorkspaceSize(
    const aclTensor *x, const aclTensor *scale, const aclTensor *offset,
    const aclTensor *meanOptional, const aclTensor *varianceOptional, double epsilon,
    const char *dataFormat, bool isTraining, aclTensor *y, aclTensor *meanOut,
    aclTensor *varianceOut, aclTensor *reserveSpace1, aclTensor *reserveSpace2,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnBatchNormExt2(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
