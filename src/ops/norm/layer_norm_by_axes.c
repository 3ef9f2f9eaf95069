/* The rules of the graph types LayerNorm and LayerNormV3. One axis says where the rows begin, and
 * another where gamma and beta do. */
#include "catalog/norm.h"
#include "compute/copying.h"
#include "compute/pointwise/pointwise.h"
#include "executor/attributes.h"
#include "executor/steps.h"
#include "ops/norm/row_norm.h"

bool infer_layer_norm_v3(Call *call, const LayerNormV3Arguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->x, 1, MAX_OPERATOR_RANK));
    int axis = 0;
    REQUIRE(read_axis(call, "begin_norm_axis", a->begin_norm_axis, a->x, &axis));
    const int row_rank = a->x->view.rank - axis;
    infer_like(a->y, a->x, ROW_MAJOR);
    infer_row_statistic(a->mean, a->x, row_rank);
    infer_row_statistic(a->spread, a->x, row_rank);
    a->mean->inferred->dtype = a->spread->inferred->dtype = a->gamma->view.dtype;
    return call_keep(call, &row_rank, sizeof row_rank);
}

static bool check_parameters(Call *call, const LayerNormV3Arguments *a)
{
    const View *x = &a->x->view;
    int axis = 0;
    REQUIRE(read_axis(call, "begin_params_axis", a->begin_params_axis, a->x, &axis));
    REQUIRE(check_shape(call, a->gamma, x->rank - axis, &x->dims[axis],
                        "must have the extents of x from begin_params_axis on,"));
    return check_same_shape(call, a->beta, a->gamma);
}

/* A FLOAT temporary with the shape of `model`, to which `from` is broadcast. Null after a
 * refusal. */
static Operand *float_copy(Call *call, Operand *from, const Operand *model)
{
    Operand *copy = call_temporary(call, model, ACL_FLOAT, ROW_MAJOR);
    return copy && schedule_copy(call, copy, from) ? copy : NULL;
}

/* For gamma and beta that are shorter than a row. */
static bool repeat_parameters(Call *call, Normalization *normalization, Layout layout, int row_rank)
{
    const View *x = &normalization->x->view;
    Operand row = {.name = normalization->gamma->name, .count = layout.positions};
    view_init(&row.view, ACL_FLOAT, row_rank, &x->dims[x->rank - row_rank]);
    normalization->gamma = float_copy(call, normalization->gamma, &row);
    REQUIRE(normalization->gamma);
    normalization->beta = float_copy(call, normalization->beta, &row);
    return normalization->beta;
}

/* For gamma and beta that span several rows, and so are applied in steps of their own. */
static bool schedule_unscaled(Call *call, const LayerNormV3Arguments *a,
                              Normalization normalization, Layout layout)
{
    Operand *work = float_copy(call, a->x, a->x);
    REQUIRE(work);
    normalization.x = normalization.y = work;
    normalization.gamma = normalization.beta = NULL;
    REQUIRE(schedule_normalization(call, &normalization, layout));
    REQUIRE(schedule_binary(call, FORMULA_MUL, ACL_FLOAT, work, work, a->gamma));
    return schedule_binary(call, FORMULA_ADD, ACL_FLOAT, a->y, work, a->beta);
}

bool plan_layer_norm_v3(Call *call, const LayerNormV3Arguments *a)
{
    REQUIRE(check_parameters(call, a));
    REQUIRE(check_inferred_outputs(call));
    if (a->x->count == 0) {
        return schedule_empty_statistics(call, a->mean, a->spread);
    }
    const int row_rank = *(const int *)call->kept;
    const Layout layout = layout_of_rows(&a->x->view, row_rank);
    const Statistic spread = a->gives_variance ? STATISTIC_VARIANCE : STATISTIC_RECIPROCAL_ROOT;
    Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .epsilon = a->epsilon,
        .affine_by_position = true,
        .x = a->x,
        .y = a->y,
        .gamma = a->gamma,
        .beta = a->beta,
        .outputs = {{a->mean, STATISTIC_MEAN}, {a->spread, spread}},
    };
    if (a->gamma->count > layout.positions) {
        return schedule_unscaled(call, a, normalization, layout);
    }
    if (a->gamma->count < layout.positions) {
        REQUIRE(repeat_parameters(call, &normalization, layout, row_rank));
    }
    return schedule_normalization(call, &normalization, layout);
}
