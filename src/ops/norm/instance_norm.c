#include "aclnnop/aclnn_instance_norm.h"

#include "compute/norm/normalization.h"
#include "executor/validate.h"

enum { X, GAMMA, BETA, Y, MEAN, VARIANCE, COUNT };
enum { INFERENCE_LEAST_BYTES = 32 };

typedef struct {
    const char *data_format;
    double eps;
} Attributes;

static void publish(const SetStatistics *found)
{
    publish_mean(found, MEAN);
    publish_variance(found, VARIANCE);
}

static bool has_empty_operand(const Call *call)
{
    for (int i = 0; i < COUNT; i++) {
        if (call->operands[i].count == 0) {
            return true;
        }
    }
    return false;
}

/* An empty tensor excuses every output from its shape, but blank ones still take theirs. */
static bool check_outputs(Call *call, int channel_axis)
{
    const Operand *x = &call->operands[X];
    int64_t dims[4] = {x->view.dims[0], 1, 1, 1};
    dims[channel_axis] = x->view.dims[channel_axis];
    const char *reason = "must have one entry for each sample and channel,";
    const bool excused = has_empty_operand(call);
    return (check_same_shape(call, &call->operands[Y], x) || excused) &&
           (check_shape(call, &call->operands[MEAN], 4, dims, reason) || excused) &&
           (check_shape(call, &call->operands[VARIANCE], 4, dims, reason) || excused);
}

static bool check_product_limits(Call *call, Layout layout)
{
    const View *x = &call->operands[X].view;
    const int64_t size = (int64_t)dtype_size(x->dtype);
    return call->family != FAMILY_INFERENCE ||
           min64(layout.positions, layout.channels) * size >= INFERENCE_LEAST_BYTES ||
           call_refuse_with(call, ACLNN_ERR_INNER_NULLPTR,
                            "x has shape %s, but H * W and C must each span at least %d bytes",
                            phrase_shape(x).text, INFERENCE_LEAST_BYTES);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *operands = call->operands;
    const View *x = &operands[X].view;
    int channel_axis = 0;
    if (!(check_not_null(call, "dataFormat", attributes->data_format) && check_operands(call) &&
          check_rank(call, &operands[X], 4, 4) && check_rank(call, &operands[Y], 4, 4) &&
          check_rank(call, &operands[MEAN], 4, 4) && check_rank(call, &operands[VARIANCE], 4, 4) &&
          read_data_format(call, attributes->data_format, &channel_axis) &&
          check_per_channel(call, &operands[GAMMA], x->dims[channel_axis]) &&
          check_per_channel(call, &operands[BETA], x->dims[channel_axis]) &&
          check_outputs(call, channel_axis))) {
        return false;
    }
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .spread = SPREAD_VARIANCE_KEEPING_INFINITY,
        .epsilon = attributes->eps,
        .y = Y,
        .gamma = GAMMA,
        .beta = BETA,
        .publish = publish,
    };
    const Layout layout = layout_of(x, channel_axis);
    return has_empty_operand(call) || (check_product_limits(call, layout) &&
                                       schedule_normalization(call, &normalization, layout));
}

const Operator instance_norm_operator = {
    .name = "aclnnInstanceNorm",
    .parameters =
        {
            [X] = {"x", READ | ANY_SUPPORTED, 0},
            [GAMMA] = {"gamma", READ | LIKE_DATA, 0},
            [BETA] = {"beta", READ | LIKE_DATA, 0},
            [Y] = {"y", WRITTEN | LIKE_DATA, 0},
            [MEAN] = {"mean", WRITTEN | LIKE_DATA, 0},
            [VARIANCE] = {"variance", WRITTEN | LIKE_DATA, 0},
        },
    .support =
        {
            [FAMILY_ANY] = {FLOAT_OR_FLOAT16, 0, 0},
            [FAMILY_INFERENCE] = {FLOAT_OR_FLOAT16, 0, 0},
        },
    .plan = plan,
};

aclnnStatus aclnnInstanceNormGetWorkspaceSize(const aclTensor *x, const aclTensor *gamma,
                                              const aclTensor *beta, const char *dataFormat,
                                              double eps, aclTensor *y, aclTensor *mean,
                                              aclTensor *variance, uint64_t *workspaceSize,
                                              aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {x, gamma, beta, y, mean, variance};
    Attributes attributes = {dataFormat, eps};
    return operator_plan(&instance_norm_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnInstanceNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                              aclrtStream stream)
{
    return operator_launch(&instance_norm_operator, workspace, workspaceSize, executor, stream);
}
