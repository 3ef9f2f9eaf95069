/* The rules of AddRmsNorm: an addition into `xOut`, and then RmsNorm of that. */
#include "catalog/norm.h"
#include "compute/pointwise/pointwise.h"
#include "ops/norm/row_norm.h"

bool infer_add_rms_norm(Call *call, const AddRmsNormArguments *a)
{
    if (is_missing(call, a->rstd_out)) {
        return refuse_not_implemented(call, "rstdOut is null, as in the forms for 16-bit floats");
    }
    REQUIRE(check_given(call, a->x_out));
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->x1, 1, MAX_OPERATOR_RANK));
    REQUIRE(check_same_shape(call, a->x2, a->x1));
    const View *x = &a->x1->view;
    const int row_rank = a->gamma->view.rank;
    REQUIRE(check_rank(call, a->gamma, 1, x->rank));
    REQUIRE(check_shape(call, a->gamma, row_rank, &x->dims[x->rank - row_rank],
                        "must have the last extents of x1,"));
    REQUIRE(a->epsilon >= 0 ||
            call_refuse(call, "epsilon is %g, but must be at least 0", a->epsilon));
    infer_like(a->y_out, a->x1, ROW_MAJOR);
    infer_row_statistic(a->rstd_out, a->x1, row_rank);
    infer_like(a->x_out, a->x1, ROW_MAJOR);
    return true;
}

bool plan_add_rms_norm(Call *call, const AddRmsNormArguments *a)
{
    REQUIRE(check_same_shape(call, a->y_out, a->x1));
    REQUIRE(check_row_statistic(call, a->rstd_out));
    REQUIRE(check_same_shape(call, a->x_out, a->x1));
    if (a->rstd_out->count == 0) {
        return true;
    }
    REQUIRE(check_not_empty(call, a->gamma, 0));
    REQUIRE(schedule_binary(call, FORMULA_ADD, a->x1->view.dtype, a->x_out, a->x1, a->x2));
    return schedule_rms_norm(call, a->y_out, a->rstd_out, a->x_out, a->gamma, a->epsilon);
}
