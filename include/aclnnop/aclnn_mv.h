/* Multiplies a matrix and a vector. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_MV_H
#define ACLNN_LITE_ACLNNOP_ACLNN_MV_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

ACLNN_API aclnnStatus aclnnMvGetWorkspaceSize(
    const aclTensor *self, const aclTensor *vec, aclTensor *out, int8_t cubeMathType,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnMv(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
