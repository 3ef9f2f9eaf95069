/* The maximum of each sample and channel. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_GLOBAL_MAX_POOL_H
#define ACLNN_LITE_ACLNNOP_ACLNN_GLOBAL_MAX_POOL_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The rank is from 4 to 8. `out` is [N, C, 1, ..., 1]. */
ACLNN_API aclnnStatus aclnnGlobalMaxPoolGetWorkspaceSize(
    const aclTensor *self, aclTensor *out, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnGlobalMaxPool(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
