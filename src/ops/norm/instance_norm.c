/* The rules of InstanceNorm. */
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

bool infer_instance_norm(Call *call, const InstanceNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->x, 4, 4));
    REQUIRE(check_rank(call, a->y, 4, 4));
    REQUIRE(check_rank(call, a->mean, 4, 4));
    REQUIRE(check_rank(call, a->variance, 4, 4));
    int channel_axis = 0;
    REQUIRE(read_data_format(call, a->data_format, &channel_axis));
    const View *x = &a->x->view;
    const Layout layout = layout_of(x, channel_axis);
    REQUIRE(check_per_channel(call, a->gamma, layout.channels));
    REQUIRE(check_per_channel(call, a->beta, layout.channels));

    int64_t dims[4] = {layout.samples, 1, 1, 1};
    dims[channel_axis] = layout.channels;
    infer_like(a->y, a->x, layout.order);
    infer_packed(a->mean, x->dtype, 4, dims);
    infer_packed(a->variance, x->dtype, 4, dims);
    return call_keep(call, &layout, sizeof layout);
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
    return schedule_normalization(call, &normalization, *layout);
}
