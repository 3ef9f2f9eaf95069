// Many programs include this, but use no class of it.
// Generated from src/catalog by ./dev generate. Do not edit.
#ifndef ACLNN_LITE_OP_PROTO_EXPERIMENT_OPS_H
#define ACLNN_LITE_OP_PROTO_EXPERIMENT_OPS_H

#include "graph/operator_reg.h"

#endif
