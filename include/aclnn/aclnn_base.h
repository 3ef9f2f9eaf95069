/* What every operator header builds on. */
#ifndef ACLNN_LITE_ACLNN_ACLNN_BASE_H
#define ACLNN_LITE_ACLNN_ACLNN_BASE_H

#include "acl_meta.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Both are optional, and always succeed. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnInit(const char *configPath);
ACL_FUNC_VISIBILITY aclnnStatus aclnnFinalize(void);

#ifdef __cplusplus
}
#endif

#endif
