/* The rules of BatchNormExt2. */
#include "catalog/norm.h"
#include "compute/norm/normalization.h"
#include "executor/inference.h"
#include "ops/image_format.h"

/* Inference needs the statistic. In training, an empty one is as good as a null one. */
static bool check_statistic_given(Call *call, Operand *statistic, bool is_training)
{
    if (is_training && statistic->count == 0) {
        operand_ignore(statistic);
    }
    return is_training || statistic->present ||
           call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR,
                            "%s is null, but is required when isTraining is false",
                            statistic->name);
}

static bool check_statistic_shape(Call *call, const Operand *statistic, int64_t channels,
                                  bool is_training)
{
    if (is_training && statistic->present) {
        return call_refuse(call,
                           "%s has shape %s, but must be null or empty when isTraining is true",
                           statistic->name, phrase_shape(&statistic->view).text);
    }
    return check_per_channel(call, statistic, channels);
}

bool infer_batch_norm_ext2(Call *call, const BatchNormExt2Arguments *a)
{
    REQUIRE(check_statistic_given(call, a->mean, a->is_training));
    REQUIRE(check_statistic_given(call, a->variance, a->is_training));
    REQUIRE(check_operands(call));
    int channel_axis = 0;
    REQUIRE(read_data_format(call, a->data_format, &channel_axis));
    REQUIRE(check_graph_image(call, a->x, channel_axis));
    REQUIRE(check_same_format(call, a->y, a->x));
    REQUIRE(check_not_empty(call, a->x, 0));

    const Layout layout = layout_of(&a->x->view, channel_axis);
    infer_like(a->y, a->x, layout.order);
    infer_packed(a->mean_out, ACL_FLOAT, 1, &layout.channels);
    infer_packed(a->variance_out, ACL_FLOAT, 1, &layout.channels);
    infer_packed(a->reserve_space1, ACL_FLOAT, 1, &layout.channels);
    infer_packed(a->reserve_space2, ACL_FLOAT, 1, &layout.channels);
    return call_keep(call, &layout, sizeof layout);
}

bool plan_batch_norm_ext2(Call *call, const BatchNormExt2Arguments *a)
{
    const Layout *layout = call->kept;
    const bool training = a->is_training;
    const Normalization normalization = {
        .scope = training ? SETS_ACROSS_BATCH : SETS_ALREADY_MEASURED,
        .group = 1,
        .epsilon = a->epsilon,
        .x = a->x,
        .y = a->y,
        .gamma = a->scale,
        .beta = a->offset,
        .mean = a->mean,
        .variance = a->variance,
        .outputs =
            {
                {a->mean_out, STATISTIC_MEAN},
                {a->variance_out, training ? STATISTIC_UNBIASED_VARIANCE : STATISTIC_VARIANCE},
                {a->reserve_space1, STATISTIC_MEAN},
                {a->reserve_space2, training ? STATISTIC_RECIPROCAL_ROOT : STATISTIC_VARIANCE},
            },
    };
    REQUIRE(check_same_shape(call, a->y, a->x));
    REQUIRE(check_per_channel(call, a->scale, layout->channels));
    REQUIRE(check_per_channel(call, a->offset, layout->channels));
    REQUIRE(check_statistic_shape(call, a->mean, layout->channels, training));
    REQUIRE(check_statistic_shape(call, a->variance, layout->channels, training));
    for (size_t i = 0; i < COUNT_OF(normalization.outputs); i++) {
        REQUIRE(check_per_channel(call, normalization.outputs[i].operand, layout->channels));
    }
    return schedule_normalization(call, &normalization, *layout);
}
