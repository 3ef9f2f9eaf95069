/* The rules of InstanceNorm. Its graph type takes more ranks and dtypes, and reads the layout from
 * the tag. */
#include "catalog/norm.h"
#include "compute/norm/normalization.h"
#include "executor/inference.h"
#include "ops/image_format.h"

enum { INFERENCE_LEAST_BYTES = 32 };

static bool check_product_limits(Call *call, const View *x, Layout layout)
{
    const int64_t bytes = min64(layout.positions, layout.channels) * dtype_size(x->dtype);
    return call->family != FAMILY_INFERENCE || bytes >= INFERENCE_LEAST_BYTES ||
           call_refuse(call, "x has shape %s, but H * W and C must each span at least %d bytes",
                       phrase_shape(x).text, INFERENCE_LEAST_BYTES);
}

static bool infer_outputs(Call *call, const InstanceNormArguments *a, int channel_axis)
{
    const View *x = &a->x->view;
    const Layout layout = layout_of(x, channel_axis);
    REQUIRE_TO_RUN(call, check_per_channel(call, a->gamma, layout.channels));
    REQUIRE_TO_RUN(call, check_per_channel(call, a->beta, layout.channels));

    int64_t dims[MAX_OPERATOR_RANK] = {layout.samples, 1, 1, 1, 1, 1, 1, 1};
    dims[channel_axis] = layout.channels;
    infer_like(a->y, a->x, layout.order);
    infer_packed(a->mean, a->gamma->view.dtype, x->rank, dims);
    infer_packed(a->variance, a->gamma->view.dtype, x->rank, dims);
    return call_keep(call, &layout, sizeof layout);
}

static bool schedule(Call *call, const InstanceNormArguments *a, Layout layout)
{
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .spread = SPREAD_VARIANCE_KEEPING_INFINITY,
        .epsilon = a->eps,
        .x = a->x,
        .y = a->y,
        .gamma = a->gamma,
        .beta = a->beta,
        .outputs = {{a->mean, STATISTIC_MEAN}, {a->variance, STATISTIC_VARIANCE}},
    };
    return schedule_normalization(call, &normalization, layout);
}

bool infer_instance_norm(Call *call, const InstanceNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->x, 4, 4));
    REQUIRE(check_rank(call, a->y, 4, 4));
    REQUIRE(check_rank(call, a->mean, 4, 4));
    REQUIRE(check_rank(call, a->variance, 4, 4));
    int channel_axis = 0;
    REQUIRE(read_data_format(call, a->data_format, &channel_axis));
    return infer_outputs(call, a, channel_axis);
}

bool plan_instance_norm(Call *call, const InstanceNormArguments *a)
{
    /* A quirk of CANN's: any empty tensor excuses every output from its shape. */
    if (a->x->count == 0 || a->y->count == 0 || a->mean->count == 0 || a->variance->count == 0) {
        return true;
    }
    const Layout *layout = call->kept;
    const char *reason = "must have one entry for each sample and channel,";
    REQUIRE(check_same_shape(call, a->y, a->x));
    REQUIRE(check_inferred_shape(call, a->mean, reason));
    REQUIRE(check_inferred_shape(call, a->variance, reason));
    REQUIRE_LATE(call, check_product_limits(call, &a->x->view, *layout));
    return schedule(call, a, *layout);
}

bool infer_graph_instance_norm(Call *call, const InstanceNormArguments *a)
{
    const View *x = &a->x->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->x, 2, MAX_OPERATOR_RANK));
    return infer_outputs(call, a, set_has(CHANNELS_LAST_FORMATS, x->format) ? x->rank - 1 : 1);
}

bool plan_graph_instance_norm(Call *call, const InstanceNormArguments *a)
{
    REQUIRE(check_inferred_outputs(call));
    return a->x->count == 0 ? schedule_empty_statistics(call, a->mean, a->variance)
                            : schedule(call, a, *(const Layout *)call->kept);
}
