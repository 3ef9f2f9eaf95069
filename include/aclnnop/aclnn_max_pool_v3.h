/* 2-D max pooling with every attribute of the graph operator MaxPoolV3. */
/* Generated from src/catalog by ./dev generate. Do not edit. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_MAX_POOL_V3_H
#define ACLNN_LITE_ACLNNOP_ACLNN_MAX_POOL_V3_H

#include "../aclnn/aclnn_base.h"
#include "aclnn_util.h"

#ifdef __cplusplus
extern "C" {
#endif

/* `ksize` and `strides` have 4 entries, in the order of `dataFormat` ("NCHW" or "NHWC").
 * `paddingMode` is "CALCULATED", "SAME" or "VALID". `pads` is [top, bottom, left, right], or null.
 * CANN has no two-phase entry point of this name. */
ACLNN_API aclnnStatus aclnnMaxPoolV3GetWorkspaceSize(
    const aclTensor *x, const aclIntArray *ksize, const aclIntArray *strides,
    const char *paddingMode, const aclIntArray *pads, const char *dataFormat, bool globalPooling,
    bool ceilMode, aclTensor *y, uint64_t *workspaceSize, aclOpExecutor **executor);
ACLNN_API aclnnStatus aclnnMaxPoolV3(
    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
