// The status type of sessions.
#ifndef ACLNN_LITE_GE_GE_API_TYPES_H
#define ACLNN_LITE_GE_GE_API_TYPES_H

#include <cstdint>

#include "../graph/tensor.h"

namespace ge
{

using Status = uint32_t;

} // namespace ge

#endif
