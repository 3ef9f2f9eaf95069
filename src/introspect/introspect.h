/* What aclnn_py needs beyond the public API. It is exported but not installed, and may change in
 * any release. cffi reads this header, so it includes only what holds no code. */
#pragma once

#include "executor/signature.h"

/* An operator is known by its position in the library's list. Null past the end. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateOperatorName(int op);

/* Null past the end. */
ACL_FUNC_VISIBILITY const Parameter *aclnnLitePrivateParameter(int op, int index);
/* The dtype for a Python list, given that of the first tensor. */
ACL_FUNC_VISIBILITY aclDataType aclnnLitePrivateUsualDtype(int op, int parameter, aclDataType data);
/* Whether any product takes DOUBLE as the operator's data. */
ACL_FUNC_VISIBILITY bool aclnnLitePrivateTakesDouble(int op);
/* The tag for an array that has none: ND, unless the operator refuses that. */
ACL_FUNC_VISIBILITY aclFormat aclnnLitePrivateUsualFormat(int op, int rank);

enum { MAX_LAYOUT_RANK = 25 };

/* A packed tensor. Strides count elements. */
typedef struct {
    aclDataType dtype; /* undefined for an output that was given, or that the call leaves out */
    aclFormat format;
    int rank;
    int64_t dims[MAX_LAYOUT_RANK];
    int64_t strides[MAX_LAYOUT_RANK];
} OutputLayout;

/* Says what the outputs that are null in `arguments` should be, with a layout for each output. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnLitePrivateInfer(int op, const Argument *arguments,
                                                      OutputLayout *layouts);

/* Phase 1 of any operator. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnLitePrivatePlan(int op, const Argument *arguments,
                                                     uint64_t *workspace_size,
                                                     aclOpExecutor **executor);
/* Whether the planned call has this tensor as an output, and yet writes nothing to it, as some
 * operators do when a tensor is empty. */
ACL_FUNC_VISIBILITY bool aclnnLitePrivateSkipsOutput(const aclOpExecutor *executor,
                                                     const aclTensor *tensor);
/* Phase 2 on host memory, which checking mode then accepts. */
ACL_FUNC_VISIBILITY aclnnStatus aclnnLitePrivateLaunch(int op, void *workspace,
                                                       uint64_t workspace_size,
                                                       aclOpExecutor *executor, aclrtStream stream);

/* Family 0 stands for no product. Null past the end. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateFamilyName(int family);
ACL_FUNC_VISIBILITY int aclnnLitePrivateCurrentFamily(void);
/* One bit for each value of the enum. No dtypes: no such operator. No formats: any tag. */
ACL_FUNC_VISIBILITY uint64_t aclnnLitePrivateDtypes(int op, int family);
ACL_FUNC_VISIBILITY uint64_t aclnnLitePrivateFormats(int op, int family);

/* The operator types that graphs and calls by name can run. Null past the end. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateGraphTypeName(size_t type);

/* A chip's name cannot restore a selection, as having no product also reports a name. */
ACL_FUNC_VISIBILITY const void *aclnnLitePrivateSaveSoc(void);
ACL_FUNC_VISIBILITY void aclnnLitePrivateRestoreSoc(const void *saved);

/* Unlike aclrtGetCurrentContext, this records no failure for a thread that has none. */
ACL_FUNC_VISIBILITY aclrtContext aclnnLitePrivateCurrentContext(void);

/* Adds to the count of streams that are no leak. aclnn_py's must outlast every exit hook. */
ACL_FUNC_VISIBILITY void aclnnLitePrivateExcuseStreams(int change);

/* Whether checking mode is on. */
ACL_FUNC_VISIBILITY bool aclnnLitePrivateChecking(void);

/* For tests: the names of ACLNN_LITE_ISA (null past the end), the one in use, and a new cap. */
ACL_FUNC_VISIBILITY const char *aclnnLitePrivateIsaName(int isa);
ACL_FUNC_VISIBILITY int aclnnLitePrivateCurrentIsa(void);
ACL_FUNC_VISIBILITY void aclnnLitePrivateCapIsa(int isa);
