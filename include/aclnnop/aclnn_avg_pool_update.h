/* Turns window sums into averages that leave padding out. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_AVG_POOL_UPDATE_H
#define ACLNN_LITE_ACLNNOP_ACLNN_AVG_POOL_UPDATE_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Divides each sum in `x1` by the number of input cells in its window. `x2` is the pooling's input,
 * of which only H and W are used. CANN has no two-phase entry point of this name. */
ACLNN_API aclnnStatus aclnnAvgPoolUpdateGetWorkspaceSize(
    const aclTensor *x1, const aclTensor *x2, const aclIntArray *ksize, const aclIntArray *strides,
    const char *paddingMode, const aclIntArray *pads, const char *dataFormat, bool ceilMode,
    bool exclusive, aclTensor *y, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnAvgPoolUpdate(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
