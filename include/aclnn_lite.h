/* What aclnn_lite adds to CANN's API. */
#ifndef ACLNN_LITE_ACLNN_LITE_H
#define ACLNN_LITE_ACLNN_LITE_H

#include "aclnn/acl_meta.h"

#ifdef __cplusplus
extern "C" {
#endif

/* "major.minor.patch" */
ACL_FUNC_VISIBILITY const char *aclnnLiteVersion(void);

/* The most threads that one launch uses, the caller included: 1 to 1024. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnLiteSetNumThreads(int32_t count);
ACL_FUNC_VISIBILITY int32_t aclnnLiteGetNumThreads(void);

/* Applies the rules of a chip, such as "Ascend910B3", to the whole process. Null or "" selects no
 * product. An unknown name is refused and changes nothing. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnLiteSetSoc(const char *name);

/* Frees an array from aclGetViewShape, aclGetViewStrides or aclGetStorageShape, as C++ callers do
 * with delete[]. Null is allowed. */
ACL_FUNC_VISIBILITY void aclnnLiteFreeArray(int64_t *array);

/* Makes a range of host memory valid as tensor data or workspace in checking mode; outside it, any
 * memory is. Ranges may overlap. One address may be registered many times, and then keeps its
 * largest size until it has been unregistered as often. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnLiteRegisterHostMemory(void *data, size_t size);
ACL_FUNC_VISIBILITY aclnnStatus aclnnLiteUnregisterHostMemory(void *data);

/* How many findings checking mode has made in this process. Warnings count only if it is strict. */
ACL_FUNC_VISIBILITY uint64_t aclnnLiteGetFindingCount(void);

/* For a breakpoint: checking mode calls this after each finding or warning, and it does nothing. */
ACL_FUNC_VISIBILITY void aclnnLiteOnFinding(const char *kind);

/* For a debugger: these print a descriptor with its first values, or bytes of any memory, to
 * stderr.
 * "??" stands for what was never written, and "!!" for what cannot be read. */
ACL_FUNC_VISIBILITY void aclnnLitePrintTensor(const aclTensor *tensor);
ACL_FUNC_VISIBILITY void aclnnLitePrintMemory(const void *address, size_t size);

#ifdef __cplusplus
}
#endif

#endif
