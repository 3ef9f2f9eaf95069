/* Multiplies each tensor of `x` by the one element of the tensor `scalar`. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_FOREACH_MUL_SCALAR_H
#define ACLNN_LITE_ACLNNOP_ACLNN_FOREACH_MUL_SCALAR_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

ACLNN_API aclnnStatus aclnnForeachMulScalarGetWorkspaceSize(
    const aclTensorList *x, const aclTensor *scalar, const aclTensorList *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnForeachMulScalar(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
