/* Cuts `self` into halves along axis `dim`. Gives the product of one with GELU of the other, and
 * that GELU. It is of the first half with `activateLeft`, and else of the second. `approximate` is
 * 0 for the exact GELU, and 1 for the tanh form. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_GEGLU_H
#define ACLNN_LITE_ACLNNOP_ACLNN_GEGLU_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

ACLNN_API aclnnStatus aclnnGeGluV3GetWorkspaceSize(
    const aclTensor *self, int64_t dim, int64_t approximate, bool activateLeft, aclTensor *out,
    aclTensor *outGelu, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnGeGluV3(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
