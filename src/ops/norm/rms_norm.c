/* The rules of RmsNorm. CANN looks at the shapes and at epsilon only when it tiles the work, so
 * those refusals have that status, and a call with both outputs empty never meets them. */
#include "catalog/norm.h"
#include "ops/norm/row_norm.h"

#define REQUIRE_TILING(call, check) \
    REQUIRE((check) || call_restate(call, ACLNN_ERR_INNER_TILING_ERROR))

static bool has_empty_outputs(const RmsNormArguments *a)
{
    return a->y_out->present && a->y_out->count == 0 && a->rstd_out->present &&
           a->rstd_out->count == 0;
}

bool infer_rms_norm(Call *call, const RmsNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(call->family != FAMILY_INFERENCE || check_same_dtype(call, a->gamma, a->x));
    const Operand *operands[] = {a->x, a->gamma, a->y_out, a->rstd_out};
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        REQUIRE(check_format(call, operands[i], call->support->formats));
    }
    if (has_empty_outputs(a)) {
        return true;
    }
    const View *x = &a->x->view;
    const int row_rank = a->gamma->view.rank;
    REQUIRE_TILING(call, check_rank(call, a->x, 1, MAX_OPERATOR_RANK));
    REQUIRE_TILING(call, check_rank(call, a->gamma, 1, x->rank));
    REQUIRE_TILING(call, call->shapes_only ||
                             check_shape(call, a->gamma, row_rank, &x->dims[x->rank - row_rank],
                                         "must have the last extents of x,"));
    infer_like(a->y_out, a->x, ROW_MAJOR);
    infer_row_statistic(a->rstd_out, a->x, row_rank);
    return true;
}

/* Any rank will do, so long as each extent is 1 or that of x, and every row has a place. */
static bool check_rstd(Call *call, const Operand *rstd, const View *x, int64_t rows)
{
    bool fits = rstd->count >= rows;
    for (int axis = 0; axis < rstd->view.rank; axis++) {
        fits &= rstd->view.dims[axis] == 1 ||
                (axis < x->rank && rstd->view.dims[axis] == x->dims[axis]);
    }
    return fits || check_row_statistic(call, rstd);
}

bool plan_rms_norm(Call *call, const RmsNormArguments *a)
{
    if (has_empty_outputs(a)) {
        return true;
    }
    const Layout layout = layout_of_rows(&a->x->view, a->gamma->view.rank);
    REQUIRE_TILING(call, check_same_shape(call, a->y_out, a->x));
    REQUIRE_TILING(call, check_rstd(call, a->rstd_out, &a->x->view, layout.channels));
    REQUIRE_TILING(call, check_not_empty(call, a->x, 0));
    if (a->epsilon < 0) {
        return call_refuse_with(call, ACLNN_ERR_INNER_TILING_ERROR,
                                "epsilon is %g, but must not be negative", a->epsilon);
    }
    return schedule_rms_norm(call, a->y_out, a->rstd_out, a->x, a->gamma, a->epsilon);
}
