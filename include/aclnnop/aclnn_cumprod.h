/* The running products of `input` along axis `dim`. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_CUMPROD_H
#define ACLNN_LITE_ACLNNOP_ACLNN_CUMPROD_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* `dim` is INT32 or INT64. ACL_DT_UNDEFINED as `dtype` means that of `out`. */
ACLNN_API aclnnStatus aclnnCumprodGetWorkspaceSize(
    const aclTensor *input, const aclScalar *dim, const aclDataType dtype, aclTensor *out,
    uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnCumprod(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

/* As aclnnCumprod, with the result in `input`. */
ACLNN_API aclnnStatus aclnnInplaceCumprodGetWorkspaceSize(
    aclTensor *input, const aclScalar *dim, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnInplaceCumprod(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
