#include "ops/norm/row_norm.h"

Layout layout_of_rows(const View *view, int row_rank)
{
    Layout layout = {.samples = 1, .channels = 1, .positions = 1};
    for (int axis = 0; axis < view->rank; axis++) {
        *(axis < view->rank - row_rank ? &layout.channels : &layout.positions) *= view->dims[axis];
    }
    return layout;
}

void row_statistic_dims(const View *view, int row_rank, int64_t dims[MAX_RANK])
{
    for (int axis = 0; axis < view->rank; axis++) {
        dims[axis] = axis < view->rank - row_rank ? view->dims[axis] : 1;
    }
}
