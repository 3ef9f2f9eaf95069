/* The running sums of `self` along axis `dim`. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_CUMSUM_H
#define ACLNN_LITE_ACLNNOP_ACLNN_CUMSUM_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

ACLNN_API aclnnStatus aclnnCumsumGetWorkspaceSize(
    const aclTensor *self, int64_t dim, aclDataType dtype, aclTensor *out, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnCumsum(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

/* The running sums of `self` along axis `dim`. `exclusive` leaves each element out of its own sum,
 * and `reverse` runs from the end. */
ACLNN_API aclnnStatus aclnnCumsumV2GetWorkspaceSize(
    const aclTensor *self, int64_t dim, bool exclusive, bool reverse, aclTensor *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnCumsumV2(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
