// The operators that reorder axes.
// Generated from src/catalog by ./dev generate. Do not edit.
#ifndef ACLNN_LITE_OP_PROTO_TRANSFORMATION_OPS_H
#define ACLNN_LITE_OP_PROTO_TRANSFORMATION_OPS_H

#include "graph/operator_reg.h"

namespace ge {

#ifndef OPS_PROTO_DEF_TRANSPOSE
#define OPS_PROTO_DEF_TRANSPOSE
REG_OP(Transpose)
    .INPUT(x, "T")
    .INPUT(perm, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Transpose)
#endif

#ifndef OPS_PROTO_DEF_PERMUTE
#define OPS_PROTO_DEF_PERMUTE
REG_OP(Permute)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(order, ListInt, {0})
    .OP_END_FACTORY_REG(Permute)
#endif

} // namespace ge

#endif
