// The arithmetic and comparison operators.
// Generated from src/catalog by ./dev generate. Do not edit.
#ifndef ACLNN_LITE_OP_PROTO_ELEWISE_CALCULATION_OPS_H
#define ACLNN_LITE_OP_PROTO_ELEWISE_CALCULATION_OPS_H

#include "graph/operator_reg.h"

namespace ge {

#ifndef OPS_PROTO_DEF_ADD
#define OPS_PROTO_DEF_ADD
REG_OP(Add)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Add)
#endif

#ifndef OPS_PROTO_DEF_ADDV2
#define OPS_PROTO_DEF_ADDV2
REG_OP(AddV2)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(AddV2)
#endif

#ifndef OPS_PROTO_DEF_SUB
#define OPS_PROTO_DEF_SUB
REG_OP(Sub)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Sub)
#endif

#ifndef OPS_PROTO_DEF_MUL
#define OPS_PROTO_DEF_MUL
REG_OP(Mul)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Mul)
#endif

#ifndef OPS_PROTO_DEF_REALDIV
#define OPS_PROTO_DEF_REALDIV
REG_OP(RealDiv)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(RealDiv)
#endif

#ifndef OPS_PROTO_DEF_DIV
#define OPS_PROTO_DEF_DIV
REG_OP(Div)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Div)
#endif

#ifndef OPS_PROTO_DEF_POW
#define OPS_PROTO_DEF_POW
REG_OP(Pow)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Pow)
#endif

#ifndef OPS_PROTO_DEF_MAXIMUM
#define OPS_PROTO_DEF_MAXIMUM
REG_OP(Maximum)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Maximum)
#endif

#ifndef OPS_PROTO_DEF_MINIMUM
#define OPS_PROTO_DEF_MINIMUM
REG_OP(Minimum)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Minimum)
#endif

#ifndef OPS_PROTO_DEF_EQUAL
#define OPS_PROTO_DEF_EQUAL
REG_OP(Equal)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Equal)
#endif

#ifndef OPS_PROTO_DEF_GREATER
#define OPS_PROTO_DEF_GREATER
REG_OP(Greater)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Greater)
#endif

#ifndef OPS_PROTO_DEF_LESS
#define OPS_PROTO_DEF_LESS
REG_OP(Less)
    .INPUT(x1, "T")
    .INPUT(x2, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Less)
#endif

#ifndef OPS_PROTO_DEF_CLIPBYVALUE
#define OPS_PROTO_DEF_CLIPBYVALUE
REG_OP(ClipByValue)
    .INPUT(x, "T")
    .INPUT(clip_value_min, "T")
    .INPUT(clip_value_max, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(ClipByValue)
#endif

#ifndef OPS_PROTO_DEF_NEG
#define OPS_PROTO_DEF_NEG
REG_OP(Neg)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Neg)
#endif

#ifndef OPS_PROTO_DEF_ABS
#define OPS_PROTO_DEF_ABS
REG_OP(Abs)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Abs)
#endif

#ifndef OPS_PROTO_DEF_SQUARE
#define OPS_PROTO_DEF_SQUARE
REG_OP(Square)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Square)
#endif

#ifndef OPS_PROTO_DEF_SQRT
#define OPS_PROTO_DEF_SQRT
REG_OP(Sqrt)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Sqrt)
#endif

#ifndef OPS_PROTO_DEF_RSQRT
#define OPS_PROTO_DEF_RSQRT
REG_OP(Rsqrt)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .OP_END_FACTORY_REG(Rsqrt)
#endif

#ifndef OPS_PROTO_DEF_ADDN
#define OPS_PROTO_DEF_ADDN
REG_OP(AddN)
    .DYNAMIC_INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(N, Int)
    .OP_END_FACTORY_REG(AddN)
#endif

#ifndef OPS_PROTO_DEF_BIASADD
#define OPS_PROTO_DEF_BIASADD
REG_OP(BiasAdd)
    .INPUT(x, "T")
    .INPUT(bias, "T")
    .OUTPUT(y, "T")
    .ATTR(data_format, String, "NHWC")
    .OP_END_FACTORY_REG(BiasAdd)
#endif

#ifndef OPS_PROTO_DEF_EXP
#define OPS_PROTO_DEF_EXP
REG_OP(Exp)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(base, Float, -1.0)
    .ATTR(scale, Float, 1.0)
    .ATTR(shift, Float, 0.0)
    .OP_END_FACTORY_REG(Exp)
#endif

#ifndef OPS_PROTO_DEF_LOG
#define OPS_PROTO_DEF_LOG
REG_OP(Log)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .ATTR(base, Float, -1.0)
    .ATTR(scale, Float, 1.0)
    .ATTR(shift, Float, 0.0)
    .OP_END_FACTORY_REG(Log)
#endif

#ifndef OPS_PROTO_DEF_CAST
#define OPS_PROTO_DEF_CAST
REG_OP(Cast)
    .INPUT(x, "T")
    .OUTPUT(y, "T")
    .REQUIRED_ATTR(dst_type, Int)
    .OP_END_FACTORY_REG(Cast)
#endif

} // namespace ge

#endif
