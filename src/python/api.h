/* Everything that Python can call. */
#pragma once

#include "acl/acl.h"
#include "aclnn_lite.h"
#include "aclnnop/aclnn_ops_nn.h"
#include "introspect/introspect.h"
