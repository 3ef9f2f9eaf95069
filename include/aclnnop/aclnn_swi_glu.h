/* Cuts `x` into halves `a` and `b` along axis `dim`, and gives `silu(a) * b`. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_SWI_GLU_H
#define ACLNN_LITE_ACLNNOP_ACLNN_SWI_GLU_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

ACLNN_API aclnnStatus aclnnSwiGluGetWorkspaceSize(
    const aclTensor *x, int64_t dim, const aclTensor *out, uint64_t *workspaceSize,
    aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnSwiGlu(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
