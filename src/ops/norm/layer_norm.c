/* The rules of LayerNormWithImplMode, and so of LayerNorm, whose mode is 0. */
#include "catalog/norm.h"
#include "executor/attributes.h"
#include "ops/norm/row_norm.h"

enum { IMPL_MODE_FLOAT16 = 2 };

static bool check_normalized_shape(Call *call, const LayerNormArguments *a)
{
    const View *input = &a->input->view;
    const Ints *shape = a->normalized_shape;
    bool matches = shape->size >= 1 && shape->size <= (uint64_t)input->rank;
    for (uint64_t i = 0; matches && i < shape->size; i++) {
        matches = shape->values[i] == input->dims[(uint64_t)input->rank - shape->size + i];
    }
    if (!matches) {
        return call_refuse(call,
                           "normalizedShape is %s, but must be one or more of the last extents of "
                           "input, which has shape %s",
                           phrase_entries(shape).text, phrase_shape(input).text);
    }
    REQUIRE(check_shape(call, a->weight, (int)shape->size, shape->values, "normalizedShape is"));
    return check_shape(call, a->bias, (int)shape->size, shape->values, "normalizedShape is");
}

static bool check_impl_mode(Call *call, const LayerNormArguments *a)
{
    const Operand *inputs[] = {a->input, a->weight, a->bias};
    for (size_t i = 0; i < COUNT_OF(inputs) && a->impl_mode == IMPL_MODE_FLOAT16; i++) {
        if (inputs[i]->present && inputs[i]->view.dtype != ACL_FLOAT16) {
            return call_refuse(call, "%s has dtype %s, but must be FLOAT16 when implMode is 2",
                               inputs[i]->name, dtype_name(inputs[i]->view.dtype));
        }
    }
    return check_between(call, "implMode", a->impl_mode, 0, IMPL_MODE_FLOAT16);
}

bool infer_layer_norm(Call *call, const LayerNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_same_dtype(call, a->bias, a->weight));
    REQUIRE(check_rank(call, a->input, 1, MAX_OPERATOR_RANK));
    const Operand *others[] = {a->weight, a->bias, a->out, a->mean_out, a->rstd_out};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        REQUIRE(check_rank(call, others[i], 0, MAX_OPERATOR_RANK));
    }
    REQUIRE(check_normalized_shape(call, a));
    infer_like(a->out, a->input, ROW_MAJOR);
    infer_row_statistic(a->mean_out, a->input, (int)a->normalized_shape->size);
    infer_row_statistic(a->rstd_out, a->input, (int)a->normalized_shape->size);
    return true;
}

bool plan_layer_norm(Call *call, const LayerNormArguments *a)
{
    REQUIRE(check_same_shape(call, a->out, a->input));
    /* A quirk of CANN's: only Ascend 950 checks the statistics up front, and it lets an empty one
     * pass. One that could not be written then fails late. */
    if (family_like_950(call->family)) {
        REQUIRE(a->mean_out->count == 0 || check_row_statistic(call, a->mean_out));
        REQUIRE(a->rstd_out->count == 0 || check_row_statistic(call, a->rstd_out));
        REQUIRE(check_same_shape(call, a->rstd_out, a->mean_out));
    }
    REQUIRE(check_impl_mode(call, a));

    const Layout layout = layout_of_rows(&a->input->view, (int)a->normalized_shape->size);
    if (a->input->count == 0) {
        return layout.channels == 0 || schedule_empty_statistics(call, a->mean_out, a->rstd_out);
    }
    REQUIRE_LATE(call, check_row_statistic(call, a->mean_out));
    REQUIRE_LATE(call, check_row_statistic(call, a->rstd_out));
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .epsilon = a->eps,
        .affine_by_position = true,
        .x = a->input,
        .y = a->out,
        .gamma = a->weight,
        .beta = a->bias,
        .outputs = {{a->mean_out, STATISTIC_MEAN}, {a->rstd_out, STATISTIC_RECIPROCAL_ROOT}},
    };
    return schedule_normalization(call, &normalization, layout);
}
