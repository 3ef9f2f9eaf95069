/* The rules of RotaryPositionEmbedding. CANN checks its shapes and its mode while tiling. */
#include <inttypes.h>

#include "catalog/attention.h"
#include "compute/attention/attention.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "executor/validate.h"

enum { HALVES, NEIGHBOURS, LAST_MODE = 3 };
enum { MOST_DEPTH_ON_ATLAS = 896 };

static bool check_shapes(Call *call, const RotaryArguments *a)
{
    REQUIRE(check_rank(call, a->x, 4, 4));
    REQUIRE(check_rank(call, a->cos, 4, 4));
    REQUIRE(check_same_shape(call, a->sin, a->cos));
    REQUIRE(check_broadcasts_to(call, a->cos, a->x));
    const int64_t depth = a->x->view.dims[3];
    if (a->cos->view.dims[3] != depth) {
        return call_refuse(call, "cos has shape %s, but must have the last extent of x, %" PRId64,
                           phrase_shape(&a->cos->view).text, depth);
    }
    const int most = family_is_a2_or_a3(call->family) ? MOST_DEPTH_ON_ATLAS : MOST_ROTARY_DEPTH;
    return (depth % 2 == 0 && depth <= most) ||
           call_refuse(call, "x has shape %s, but its last extent must be even and at most %d",
                       phrase_shape(&a->x->view).text, most);
}

bool infer_rotary(Call *call, const RotaryArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    if (!check_between(call, "mode", a->mode, HALVES, LAST_MODE) || !check_shapes(call, a)) {
        return call_restate(call, ACLNN_ERR_INNER_TILING_ERROR);
    }
    if (a->mode > NEIGHBOURS) {
        return refuse_not_implemented(call, "mode is %" PRId64 " and not 0 or 1", a->mode);
    }
    infer_like(a->out, a->x, ROW_MAJOR);
    return true;
}

bool plan_rotary(Call *call, const RotaryArguments *a)
{
    if (!check_same_shape(call, a->out, a->x)) {
        return call_restate(call, ACLNN_ERR_INNER_TILING_ERROR);
    }
    return a->x->count == 0 ||
           schedule_rotary(call, a->out, a->x, a->cos, a->sin, a->mode == NEIGHBOURS);
}
