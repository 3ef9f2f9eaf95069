// The statuses of sessions. Many programs go on to define macros of these names.
#ifndef ACLNN_LITE_GE_GE_API_ERROR_CODES_H
#define ACLNN_LITE_GE_GE_API_ERROR_CODES_H

#include "ge_api_types.h"

namespace ge
{

constexpr Status SUCCESS = 0;
constexpr Status FAILED = 0xFFFFFFFF;

} // namespace ge

#endif
