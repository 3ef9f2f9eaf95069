#include "aclnnop/aclnn_batch_norm.h"

#include "compute/norm/normalization.h"
#include "ops/norm/batch_norm_format.h"

enum { INPUT, WEIGHT, BIAS, RUNNING_MEAN, RUNNING_VAR, OUTPUT, SAVE_MEAN, SAVE_INVSTD };

typedef struct {
    bool training;
    double momentum;
    double eps;
} Attributes;

static void update_running_statistics(const SetStatistics *found)
{
    const double momentum = found->normalization->momentum;
    LooseFloat *mean = found->data[RUNNING_MEAN];
    LooseFloat *variance = found->data[RUNNING_VAR];
    for (int64_t entry = 0, set = found->sets.begin; set < found->sets.end; entry++, set++) {
        if (mean) {
            mean[set] = (float)((1 - momentum) * mean[set] +
                                momentum * statistics_mean(found->statistics, entry));
        }
        if (variance) {
            variance[set] = (float)((1 - momentum) * variance[set] +
                                    momentum * unbiased_variance_of(found, entry));
        }
    }
}

static void publish_with_reciprocal_root(const SetStatistics *found)
{
    update_running_statistics(found);
    publish_mean(found, SAVE_MEAN);
    publish_reciprocal_root(found, SAVE_INVSTD);
}

static void publish_with_variance(const SetStatistics *found)
{
    update_running_statistics(found);
    publish_mean(found, SAVE_MEAN);
    publish_variance(found, SAVE_INVSTD);
}

/* CANN checks nothing here; we check only what filling the saved vectors needs. */
static bool plan_empty(Call *call, bool training)
{
    const View *input = &call->operands[INPUT].view;
    operand_describe_blank(&call->operands[OUTPUT], input->dtype, input->rank, input->dims);
    for (int i = SAVE_MEAN; i <= SAVE_INVSTD; i++) {
        Operand *saved = &call->operands[i];
        if (saved->blank && !training) {
            operand_ignore(saved);
        }
        operand_describe_blank(saved, ACL_FLOAT, 1,
                               &input->dims[input->rank > 1 ? batch_norm_channel_axis(input) : 0]);
        if (!check_size(call, saved) || !check_dtype(call, saved, FLOAT_OR_HALVES)) {
            return false;
        }
    }
    return schedule_empty_statistics(call, SAVE_MEAN, SAVE_INVSTD);
}

static bool check_vectors(Call *call, int64_t channels)
{
    for (int i = WEIGHT; i <= SAVE_INVSTD; i++) {
        if (i != OUTPUT && !check_per_channel(call, &call->operands[i], channels)) {
            return false;
        }
    }
    return true;
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *operands = call->operands;
    Operand *input = &operands[INPUT];
    Operand *output = &operands[OUTPUT];
    if (attributes->training &&
        !(check_not_null(call, "saveMean", operands[SAVE_MEAN].tensor) &&
          check_not_null(call, "saveInvstd", operands[SAVE_INVSTD].tensor))) {
        return false;
    }
    if (input->count == 0) {
        return plan_empty(call, attributes->training);
    }

    Normalization normalization = {
        .scope = SETS_ACROSS_BATCH,
        .group = 1,
        .epsilon = attributes->eps,
        .momentum = attributes->momentum,
        .y = OUTPUT,
        .gamma = WEIGHT,
        .beta = BIAS,
        .mean = RUNNING_MEAN,
        .variance = RUNNING_VAR,
        .publish =
            family_like_950(call->family) ? publish_with_reciprocal_root : publish_with_variance,
    };
    if (!attributes->training) {
        normalization.scope = SETS_ALREADY_MEASURED;
        normalization.publish = NULL;
        operands[RUNNING_MEAN].access &= READ;
        operands[RUNNING_VAR].access &= READ;
        operand_ignore(&operands[SAVE_MEAN]);
        operand_ignore(&operands[SAVE_INVSTD]);
    }
    const int channel_axis = batch_norm_channel_axis(&input->view);
    return check_operands(call) && check_same_format(call, output, input) &&
           check_batch_norm_format(call, input,
                                   (FORMAT(NCDHW) | FORMAT(NDHWC)) & call->support->formats) &&
           check_same_shape(call, output, input) &&
           check_vectors(call, input->view.dims[channel_axis]) &&
           check_batch_norm_rank_4(call, input, GRAPH_FORMATS) &&
           (check_same_dtype(call, output, input) || call_restate(call, ACLNN_ERR_INNER_NULLPTR)) &&
           schedule_normalization(call, &normalization, layout_of(&input->view, channel_axis));
}

const Operator batch_norm_operator = {
    .name = "aclnnBatchNorm",
    .parameters =
        {
            [INPUT] = {"input", READ | ANY_SUPPORTED, 0},
            [WEIGHT] = {"weight", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [BIAS] = {"bias", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [RUNNING_MEAN] = {"runningMean", READ | WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},
            [RUNNING_VAR] = {"runningVar", READ | WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},
            [OUTPUT] = {"output", WRITTEN | LIKE_DATA | ANY_SUPPORTED, 0},
            [SAVE_MEAN] = {"saveMean", WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},
            [SAVE_INVSTD] = {"saveInvstd", WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},
        },
    .support =
        {
            ON_950(FLOAT_OR_HALVES, PLAIN_FORMATS, 0),
            ON_A3_AND_A2(FLOAT_OR_HALVES, CHANNELS_FIRST_FORMATS, 0),
            ON_OLDER(FLOAT_OR_FLOAT16, CHANNELS_FIRST_FORMATS, 0),
        },
    .plan = plan,
};

aclnnStatus aclnnBatchNormGetWorkspaceSize(const aclTensor *input, const aclTensor *weight,
                                           const aclTensor *bias, aclTensor *runningMean,
                                           aclTensor *runningVar, bool training, double momentum,
                                           double eps, aclTensor *output, aclTensor *saveMean,
                                           aclTensor *saveInvstd, uint64_t *workspaceSize,
                                           aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {input,      weight, bias,     runningMean,
                                  runningVar, output, saveMean, saveInvstd};
    Attributes attributes = {training, momentum, eps};
    return operator_plan(&batch_norm_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnBatchNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                           aclrtStream stream)
{
    return operator_launch(&batch_norm_operator, workspace, workspaceSize, executor, stream);
}
