// Another name for array_ops.h.
// Generated from src/catalog by ./dev generate. Do not edit.
#ifndef ACLNN_LITE_OP_PROTO_OPS_PROTO_LEGACY_H
#define ACLNN_LITE_OP_PROTO_OPS_PROTO_LEGACY_H

#include "array_ops.h"
#include "graph/operator_reg.h"

#endif
