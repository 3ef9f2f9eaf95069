/* What aclnn_py needs beyond the public API. It is exported but not installed, and may change in
 * any release. cffi reads this header, so it names no internal type. */
#pragma once

#include "aclnn/acl_meta.h"

/* An operator is known by its position in the library's list. Null past the end. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateOperatorName(int op);

/* `tensor` counts the operator's tensor parameters. */
ACL_FUNC_VISIBILITY bool aclnnLitePrivateIsOutput(int op, int tensor);
ACL_FUNC_VISIBILITY bool aclnnLitePrivateIsWritten(int op, int tensor);
/* The dtype for a list, given that of the first tensor. */
ACL_FUNC_VISIBILITY aclDataType aclnnLitePrivateUsualDtype(int op, int tensor, aclDataType data);
/* The tag for an array that has none: ND, unless the operator refuses that. */
ACL_FUNC_VISIBILITY aclFormat aclnnLitePrivateUsualFormat(int op, int rank);

/* An output that phase 1 describes instead of checking. Null if memory runs out. */
ACL_FUNC_VISIBILITY aclTensor *aclnnLitePrivateCreateBlank(void);

/* The arrays are the descriptor's own. */
typedef struct {
    aclDataType dtype; /* undefined if phase 1 had no use for the output */
    int rank;
    const int64_t *dims;
    const int64_t *strides;
} aclnnLitePrivateLayout;

ACL_FUNC_VISIBILITY aclnnLitePrivateLayout aclnnLitePrivateReadBlank(const aclTensor *blank);

/* Family 0 stands for no product. Null past the end. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateFamilyName(int family);
ACL_FUNC_VISIBILITY int aclnnLitePrivateCurrentFamily(void);
/* One bit for each value of the enum. No dtypes: no such operator. No formats: any tag. */
ACL_FUNC_VISIBILITY uint64_t aclnnLitePrivateDtypes(int op, int family);
ACL_FUNC_VISIBILITY uint64_t aclnnLitePrivateFormats(int op, int family);

/* A chip's name cannot restore a selection, as having no product also reports a name. */
ACL_FUNC_VISIBILITY const void *aclnnLitePrivateSaveSoc(void);
ACL_FUNC_VISIBILITY void aclnnLitePrivateRestoreSoc(const void *saved);

/* Unlike aclrtGetCurrentContext, this records no failure for a thread that has none. */
ACL_FUNC_VISIBILITY aclrtContext aclnnLitePrivateCurrentContext(void);

/* Whether checking mode is on. */
ACL_FUNC_VISIBILITY bool aclnnLitePrivateChecking(void);

/* For tests: the names of ACLNN_LITE_ISA (null past the end), the one in use, and a new cap. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateIsaName(int isa);
ACL_FUNC_VISIBILITY int aclnnLitePrivateCurrentIsa(void);
ACL_FUNC_VISIBILITY void aclnnLitePrivateCapIsa(int isa);
