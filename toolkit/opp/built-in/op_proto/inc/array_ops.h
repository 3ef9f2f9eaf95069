// The sources of a graph, and the operators that keep their data as it is.
// Generated from src/catalog by ./dev generate. Do not edit.
#ifndef ACLNN_LITE_OP_PROTO_ARRAY_OPS_H
#define ACLNN_LITE_OP_PROTO_ARRAY_OPS_H

#include "graph/operator_reg.h"

namespace ge {

#ifndef OPS_PROTO_DEF_DATA
#define OPS_PROTO_DEF_DATA
REG_OP(Data)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(index, Int, 0)
    .OP_END_FACTORY_REG(Data)
#endif

#ifndef OPS_PROTO_DEF_CONST
#define OPS_PROTO_DEF_CONST
REG_OP(Const)
    .OUTPUT(y, "T")
    .ATTR(value, Tensor, Tensor())
    .OP_END_FACTORY_REG(Const)
#endif

#ifndef OPS_PROTO_DEF_CONSTANT
#define OPS_PROTO_DEF_CONSTANT
REG_OP(Constant)
    .OUTPUT(y, "T")
    .ATTR(value, Tensor, Tensor())
    .OP_END_FACTORY_REG(Constant)
#endif

#ifndef OPS_PROTO_DEF_IDENTITY
#define OPS_PROTO_DEF_IDENTITY
REG_OP(Identity)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Identity)
#endif

#ifndef OPS_PROTO_DEF_RESHAPE
#define OPS_PROTO_DEF_RESHAPE
REG_OP(Reshape)
    .INPUT(x, "T")
    .INPUT(shape, "T")
    .OUTPUT(y, "T")
    .ATTR(axis, Int, 0)
    .ATTR(num_axes, Int, -1)
    .OP_END_FACTORY_REG(Reshape)
#endif

#ifndef OPS_PROTO_DEF_SQUEEZE
#define OPS_PROTO_DEF_SQUEEZE
REG_OP(Squeeze)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(axis, ListInt, {})
    .OP_END_FACTORY_REG(Squeeze)
#endif

#ifndef OPS_PROTO_DEF_SQUEEZEV2
#define OPS_PROTO_DEF_SQUEEZEV2
REG_OP(SqueezeV2)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(axis, ListInt, {})
    .OP_END_FACTORY_REG(SqueezeV2)
#endif

#ifndef OPS_PROTO_DEF_SQUEEZEV3
#define OPS_PROTO_DEF_SQUEEZEV3
REG_OP(SqueezeV3)
    .INPUT(x, "T")
    .OPTIONAL_INPUT(axes, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(SqueezeV3)
#endif

#ifndef OPS_PROTO_DEF_UNSQUEEZE
#define OPS_PROTO_DEF_UNSQUEEZE
REG_OP(Unsqueeze)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(axes, ListInt, {})
    .OP_END_FACTORY_REG(Unsqueeze)
#endif

#ifndef OPS_PROTO_DEF_UNSQUEEZEV2
#define OPS_PROTO_DEF_UNSQUEEZEV2
REG_OP(UnsqueezeV2)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(axis, ListInt, {})
    .OP_END_FACTORY_REG(UnsqueezeV2)
#endif

#ifndef OPS_PROTO_DEF_UNSQUEEZEV3
#define OPS_PROTO_DEF_UNSQUEEZEV3
REG_OP(UnsqueezeV3)
    .INPUT(x, "T")
    .INPUT(axes, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(UnsqueezeV3)
#endif

#ifndef OPS_PROTO_DEF_SHAPE
#define OPS_PROTO_DEF_SHAPE
REG_OP(Shape)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(dtype, Int, 3)
    .OP_END_FACTORY_REG(Shape)
#endif

#ifndef OPS_PROTO_DEF_RANK
#define OPS_PROTO_DEF_RANK
REG_OP(Rank)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Rank)
#endif

#ifndef OPS_PROTO_DEF_IDENTITYN
#define OPS_PROTO_DEF_IDENTITYN
REG_OP(IdentityN)
    .DYNAMIC_INPUT(x, "T")
    .DYNAMIC_OUTPUT(y, "T")
    .OP_END_FACTORY_REG(IdentityN)
#endif

#ifndef OPS_PROTO_DEF_SHAPEN
#define OPS_PROTO_DEF_SHAPEN
REG_OP(ShapeN)
    .DYNAMIC_INPUT(x, "T")
    .DYNAMIC_OUTPUT(y, "T")
    .ATTR(dtype, Int, 3)
    .OP_END_FACTORY_REG(ShapeN)
#endif

} // namespace ge

#endif
