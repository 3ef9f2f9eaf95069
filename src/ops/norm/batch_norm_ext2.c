#include "aclnnop/aclnn_batch_norm_ext2.h"

#include "compute/norm/normalization.h"
#include "executor/validate.h"

enum { X, SCALE, OFFSET, MEAN, VARIANCE, Y, MEAN_OUT, VARIANCE_OUT, RESERVE_1, RESERVE_2, COUNT };

typedef struct {
    double epsilon;
    const char *data_format;
    bool is_training;
} Attributes;

static void publish_training(const SetStatistics *found)
{
    publish_mean(found, MEAN_OUT);
    publish_unbiased_variance(found, VARIANCE_OUT);
    publish_mean(found, RESERVE_1);
    publish_reciprocal_root(found, RESERVE_2);
}

static void publish_inference(const SetStatistics *found)
{
    publish_mean(found, MEAN_OUT);
    publish_variance(found, VARIANCE_OUT);
    publish_mean(found, RESERVE_1);
    publish_variance(found, RESERVE_2);
}

static bool check_given_statistic(Call *call, Operand *operand, bool is_training)
{
    if (!is_training) {
        return operand_given(operand) ||
               call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR,
                                "%s is null, but is required when isTraining is false",
                                operand->name);
    }
    if (operand->count == 0) {
        operand_ignore(operand);
    }
    return true;
}

static bool check_vectors(Call *call, int64_t channels, bool is_training)
{
    for (int i = SCALE; i < COUNT; i++) {
        Operand *operand = &call->operands[i];
        if (is_training && (i == MEAN || i == VARIANCE) && operand_given(operand)) {
            return call_refuse(call,
                               "%s has shape %s, but must be null or empty when isTraining is true",
                               operand->name, phrase_shape(&operand->view).text);
        }
        if (i != Y && !check_per_channel(call, operand, channels)) {
            return false;
        }
    }
    return true;
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    const bool training = attributes->is_training;
    Operand *x = &call->operands[X];
    Operand *y = &call->operands[Y];
    const Normalization normalization = {
        .scope = training ? SETS_ACROSS_BATCH : SETS_ALREADY_MEASURED,
        .group = 1,
        .epsilon = attributes->epsilon,
        .y = Y,
        .gamma = SCALE,
        .beta = OFFSET,
        .mean = MEAN,
        .variance = VARIANCE,
        .publish = training ? publish_training : publish_inference,
    };
    int channel_axis = 0;
    return check_given_statistic(call, &call->operands[MEAN], training) &&
           check_given_statistic(call, &call->operands[VARIANCE], training) &&
           check_not_null(call, "dataFormat", attributes->data_format) && check_operands(call) &&
           read_data_format(call, attributes->data_format, &channel_axis) &&
           check_graph_image(call, x, channel_axis) && check_same_format(call, y, x) &&
           check_not_empty(call, x, 0) && check_same_shape(call, y, x) &&
           check_vectors(call, x->view.dims[channel_axis], training) &&
           schedule_normalization(call, &normalization, layout_of(&x->view, channel_axis));
}

const Operator batch_norm_ext2_operator = {
    .name = "aclnnBatchNormExt2",
    .parameters =
        {
            [X] = {"x", READ | ANY_SUPPORTED, 0},
            [SCALE] = {"scale", READ, DTYPE(FLOAT)},
            [OFFSET] = {"offset", READ, DTYPE(FLOAT)},
            [MEAN] = {"meanOptional", READ | OPTIONAL, DTYPE(FLOAT)},
            [VARIANCE] = {"varianceOptional", READ | OPTIONAL, DTYPE(FLOAT)},
            [Y] = {"y", WRITTEN | LIKE_DATA, 0},
            [MEAN_OUT] = {"meanOut", WRITTEN, DTYPE(FLOAT)},
            [VARIANCE_OUT] = {"varianceOut", WRITTEN, DTYPE(FLOAT)},
            [RESERVE_1] = {"reserveSpace1", WRITTEN, DTYPE(FLOAT)},
            [RESERVE_2] = {"reserveSpace2", WRITTEN, DTYPE(FLOAT)},
        },
    .support = {ON_EVERY_PRODUCT(FLOAT_OR_FLOAT16, GRAPH_FORMATS, 0)},
    .plan = plan,
};

aclnnStatus aclnnBatchNormExt2GetWorkspaceSize(
    const aclTensor *x, const aclTensor *scale, const aclTensor *offset,
    const aclTensor *meanOptional, const aclTensor *varianceOptional, double epsilon,
    const char *dataFormat, bool isTraining, aclTensor *y, aclTensor *meanOut,
    aclTensor *varianceOut, aclTensor *reserveSpace1, aclTensor *reserveSpace2,
    uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {x, scale,   offset,      meanOptional,  varianceOptional,
                                  y, meanOut, varianceOut, reserveSpace1, reserveSpace2};
    Attributes attributes = {epsilon, dataFormat, isTraining};
    return operator_plan(&batch_norm_ext2_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnBatchNormExt2(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                               aclrtStream stream)
{
    return operator_launch(&batch_norm_ext2_operator, workspace, workspaceSize, executor, stream);
}
