/* The rules of BatchNormExt2, and of the graph type BatchNorm, which adds rank 5 and running
 * averages. */
#include "catalog/norm.h"
#include "compute/copying.h"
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
                            "%s is null, but is required when %s is false", statistic->name,
                            parameter_name(call, "is_training"));
}

static bool check_statistic_shape(Call *call, const Operand *statistic, int64_t channels,
                                  bool is_training)
{
    if (is_training && statistic->present) {
        return call_refuse(call, "%s has shape %s, but must be null or empty when %s is true",
                           statistic->name, phrase_shape(&statistic->view).text,
                           parameter_name(call, "is_training"));
    }
    return check_per_channel(call, statistic, channels);
}

static bool check_inputs(Call *call, const BatchNormExt2Arguments *a)
{
    REQUIRE(check_statistic_given(call, a->mean, a->is_training));
    REQUIRE(check_statistic_given(call, a->variance, a->is_training));
    return check_operands(call);
}

static bool infer_outputs(Call *call, const BatchNormExt2Arguments *a, int channel_axis)
{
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

bool infer_batch_norm_ext2(Call *call, const BatchNormExt2Arguments *a)
{
    REQUIRE(check_inputs(call, a));
    int channel_axis = 0;
    REQUIRE(read_data_format(call, a->data_format, &channel_axis));
    REQUIRE(check_graph_image(call, a->x, channel_axis));
    return infer_outputs(call, a, channel_axis);
}

static Normalization normalization_of(const BatchNormExt2Arguments *a)
{
    const bool training = a->is_training;
    return (Normalization){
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
}

bool plan_batch_norm_ext2(Call *call, const BatchNormExt2Arguments *a)
{
    const Layout *layout = call->kept;
    const bool training = a->is_training;
    const Normalization normalization = normalization_of(a);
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

/* Published graphs connect the two statistics even in training. */
bool infer_graph_batch_norm_ext2(Call *call, const BatchNormExt2Arguments *a)
{
    if (a->is_training && call->op->in_graph) {
        operand_ignore(a->mean);
        operand_ignore(a->variance);
    }
    return infer_batch_norm_ext2(call, a);
}

bool infer_graph_batch_norm(Call *call, const BatchNormExt2Arguments *a)
{
    REQUIRE(check_inputs(call, a));
    bool channels_last = false;
    REQUIRE(read_data_format_of_rank_5_too(call, a->data_format, &channels_last));
    REQUIRE(check_not_private(call, a->x));
    REQUIRE(check_rank(call, a->x, 4, 5));
    infer_packed(a->reserve_space3, ACL_FLOAT, 1, (int64_t[]){1});
    return infer_outputs(call, a, channels_last ? a->x->view.rank - 1 : 1);
}

static bool start_average(Call *call, Operand *average, Operand *given, double if_absent)
{
    return given->present ? schedule_copy(call, average, given)
                          : schedule_fill(call, average, number_of_double(if_absent));
}

bool plan_graph_batch_norm(Call *call, const BatchNormExt2Arguments *a)
{
    const Layout *layout = call->kept;
    REQUIRE(check_inferred_outputs(call));
    const Operand *vectors[] = {a->scale, a->offset, a->mean, a->variance};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        REQUIRE(check_per_channel(call, vectors[i], layout->channels));
    }
    Normalization normalization = normalization_of(a);
    if (a->is_training) {
        /* The first two statistics become running averages, which start from the inputs. */
        REQUIRE(start_average(call, a->mean_out, a->mean, 0));
        REQUIRE(start_average(call, a->variance_out, a->variance, 1));
        normalization.mean = a->mean_out;
        normalization.variance = a->variance_out;
        normalization.momentum = a->exponential_avg_factor;
        normalization.outputs[0].operand = normalization.outputs[1].operand = NULL;
    }
    REQUIRE(schedule_normalization(call, &normalization, *layout));
    return schedule_fill(call, a->reserve_space3, number_of_double(0));
}
