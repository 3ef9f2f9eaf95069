/* What LayerNorm, RmsNorm and AddRmsNorm share. */
#include "ops/norm/row_norm.h"

Layout layout_of_rows(const View *view, int row_rank)
{
    Layout layout = {.samples = 1, .channels = 1, .positions = 1};
    for (int axis = 0; axis < view->rank; axis++) {
        *(axis < view->rank - row_rank ? &layout.channels : &layout.positions) *= view->dims[axis];
    }
    return layout;
}

void infer_row_statistic(Operand *statistic, const Operand *x, int row_rank)
{
    const View *view = &x->view;
    int64_t dims[MAX_RANK];
    for (int axis = 0; axis < view->rank; axis++) {
        dims[axis] = axis < view->rank - row_rank ? view->dims[axis] : 1;
    }
    infer_packed(statistic, ACL_FLOAT, view->rank, dims);
}

bool check_row_statistic(Call *call, const Operand *statistic)
{
    return check_inferred_shape(call, statistic, "must have one entry for each row,");
}

bool schedule_rms_norm(Call *call, Operand *y, Operand *rstd, Operand *x, Operand *gamma,
                       double epsilon)
{
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .spread = SPREAD_MEAN_SQUARE,
        .epsilon = epsilon,
        .affine_by_position = true,
        .x = x,
        .y = y,
        .gamma = gamma,
        .outputs = {{rstd, STATISTIC_RECIPROCAL_ROOT}},
    };
    return schedule_normalization(call, &normalization, layout_of_rows(&x->view, gamma->view.rank));
}
