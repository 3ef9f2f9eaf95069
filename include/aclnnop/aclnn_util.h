/* The visibility of the operators' entry points. */
#ifndef ACLNN_LITE_ACLNNOP_ACLNN_UTIL_H
#define ACLNN_LITE_ACLNNOP_ACLNN_UTIL_H

#define ACLNN_API __attribute__((visibility("default")))

#endif
