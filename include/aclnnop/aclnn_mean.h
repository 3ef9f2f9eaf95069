/* Averages `self` over some of its axes. No axes mean all. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_MEAN_H
#define ACLNN_LITE_ACLNNOP_ACLNN_MEAN_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

ACLNN_API aclnnStatus aclnnMeanGetWorkspaceSize(
    const aclTensor *self, const aclIntArray *dim, bool keepDim, aclDataType dtype, aclTensor *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnMean(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

/* Averages `self` in its own dtype. With `noopWithEmptyAxes` and no axes, it copies. No axes mean
 * all. */
ACLNN_API aclnnStatus aclnnMeanV2GetWorkspaceSize(
    const aclTensor *self, const aclIntArray *dim, bool keepDim, bool noopWithEmptyAxes,
    aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnMeanV2(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
