/* The checks that products and convolutions share. */
#pragma once

#include "executor/attributes.h"
#include "executor/validate.h"

enum { KEEP_DTYPE, ALLOW_FP32_DOWN_PRECISION, USE_FP16, USE_HF32, USE_FP32_ADD };

/* On an NPU the mode may lower the precision. Here it has no effect. `a` and `b` are the factors.
 */
static inline bool check_cube_math_type(Call *call, int8_t mode, const Operand *a, const Operand *b)
{
    /* A quirk of CANN's: these products take -1 for 0. */
    const bool takes_minus_one = family_is_a2_or_a3(call->family) || call->family == FAMILY_ANY;
    REQUIRE(check_between(call, "cubeMathType", mode, takes_minus_one ? -1 : 0, USE_FP32_ADD));
    const Operand *wide = a->view.dtype == ACL_FLOAT ? a : b;
    if (family_is_older(call->family) && wide->view.dtype == ACL_FLOAT &&
        (mode == KEEP_DTYPE || mode == USE_HF32)) {
        return call_refuse(call,
                           "cubeMathType is %d, but must be 1 or 2 as %s has dtype FLOAT, in which "
                           "this product cannot multiply",
                           mode, wide->name);
    }
    return true;
}

/* The graph types have offsets for factors of INT8. */
static inline bool check_no_int8_offsets(Call *call, const Operand *offset_w, int64_t offset_x)
{
    return (!offset_w->present && offset_x == 0) ||
           call_refuse(call, "%s is given, but belongs to INT8 factors, which this library lacks",
                       offset_w->present ? "offset_w" : "offset_x");
}
