#include "aclnnop/aclnn_batch_norm_backward.h"

#include "compute/norm/normalization_gradient.h"
#include "executor/attribute.h"
#include "ops/norm/batch_norm_format.h"

enum {
    GRAD_OUT,
    INPUT,
    WEIGHT,
    RUNNING_MEAN,
    RUNNING_VAR,
    SAVE_MEAN,
    SAVE_INVSTD,
    GRAD_INPUT,
    GRAD_WEIGHT,
    GRAD_BIAS
};
enum { OUTPUTS = 3 };

typedef struct {
    bool training;
    double eps;
    const aclBoolArray *output_mask;
} Attributes;

/* Ascend 950 compares the two vector gradients' dtypes even if the mask leaves one out. */
static bool check_vector_gradients_agree(Call *call)
{
    const Operand *weight = &call->operands[GRAD_WEIGHT];
    const Operand *bias = &call->operands[GRAD_BIAS];
    return !family_like_950(call->family) || weight->blank ||
           check_same_dtype(call, bias, weight) ||
           call_refuse(call, "gradWeight and gradBias have dtypes %s and %s, but must agree",
                       phrase_dtype(weight->view.dtype).text, phrase_dtype(bias->view.dtype).text);
}

static bool read_mask(Call *call, const aclBoolArray *array, Ints *mask)
{
    if (!read_bools(call, "outputMask", array, mask)) {
        return false;
    }
    if ((family_like_950(call->family) || mask->size < OUTPUTS) &&
        !check_entry_count(call, mask, SET_OF(OUTPUTS))) {
        return call_restate(call, ACLNN_ERR_PARAM_NULLPTR);
    }
    for (int i = 0; i < OUTPUTS; i++) {
        const Operand *output = &call->operands[GRAD_INPUT + i];
        if (mask->values[i] && !operand_given(output)) {
            return call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR,
                                    "%s is null, but entry %d of outputMask selects it",
                                    output->name, i);
        }
    }
    return true;
}

static bool check_dtypes_on_950(Call *call)
{
    const Operand *operands = call->operands;
    const Operand *weight = &operands[WEIGHT];
    for (int i = WEIGHT; i <= SAVE_INVSTD; i++) {
        if (!check_dtype(call, &operands[i], DTYPE(FLOAT) | SET_OF(operands[INPUT].view.dtype))) {
            return false;
        }
    }
    const EnumSet gradients =
        operand_given(weight) ? DTYPE(FLOAT) | SET_OF(weight->view.dtype) : FLOAT_OR_HALVES;
    return check_same_dtype(call, &operands[RUNNING_VAR], &operands[RUNNING_MEAN]) &&
           check_same_dtype(call, &operands[SAVE_INVSTD], &operands[SAVE_MEAN]) &&
           check_same_dtype(call, &operands[GRAD_INPUT], &operands[INPUT]) &&
           check_dtype(call, &operands[GRAD_WEIGHT], gradients) &&
           check_dtype(call, &operands[GRAD_BIAS], gradients);
}

/* Vectors that this mode does not read are left out once they have passed. */
static bool check_vectors(Call *call, int64_t channels, bool training)
{
    for (int i = WEIGHT; i <= GRAD_BIAS; i++) {
        Operand *vector = &call->operands[i];
        const bool saved = i == SAVE_MEAN || i == SAVE_INVSTD;
        const bool excused =
            saved && !training &&
            (!family_like_950(call->family) || (vector->view.rank == 1 && vector->count == 0));
        if (i != GRAD_INPUT && !excused && !check_per_channel(call, vector, channels)) {
            return false;
        }
        if (training ? i == RUNNING_MEAN || i == RUNNING_VAR : saved) {
            vector->access = 0;
        }
    }
    return true;
}

static void apply_mask(Call *call, const Ints *mask)
{
    for (int i = 0; i < OUTPUTS; i++) {
        if (!mask->values[i]) {
            operand_ignore(&call->operands[GRAD_INPUT + i]);
        }
    }
}

/* Nothing is checked or written, but blank outputs still need the mask and their shapes. */
static bool plan_empty(Call *call, const aclBoolArray *output_mask)
{
    const Operand *outputs = &call->operands[GRAD_INPUT];
    Ints mask;
    if ((outputs[0].blank || outputs[1].blank || outputs[2].blank) && output_mask &&
        read_mask(call, output_mask, &mask)) {
        apply_mask(call, &mask);
    }
    const View *input = &call->operands[INPUT].view;
    const int64_t channels = input->rank > 1 ? input->dims[batch_norm_channel_axis(input)] : 0;
    operand_describe_blank(&call->operands[GRAD_INPUT], input->dtype, input->rank, input->dims);
    operand_describe_blank(&call->operands[GRAD_WEIGHT], ACL_FLOAT, 1, &channels);
    operand_describe_blank(&call->operands[GRAD_BIAS], ACL_FLOAT, 1, &channels);
    return true;
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    const bool like_950 = family_like_950(call->family);
    Operand *grad_out = &call->operands[GRAD_OUT];
    Operand *input = &call->operands[INPUT];
    Operand *grad_input = &call->operands[GRAD_INPUT];
    if (grad_out->count == 0 || input->count == 0) {
        return plan_empty(call, attributes->output_mask);
    }
    Ints mask;
    if (!read_mask(call, attributes->output_mask, &mask) || !check_vector_gradients_agree(call)) {
        return false;
    }
    apply_mask(call, &mask);

    const NormalizationGradient gradient = {
        .training = attributes->training,
        .spread_is_variance = !attributes->training || !like_950,
        .epsilon = attributes->eps,
        .x = INPUT,
        .weight = WEIGHT,
        .mean = attributes->training ? SAVE_MEAN : RUNNING_MEAN,
        .spread = attributes->training ? SAVE_INVSTD : RUNNING_VAR,
        .x_gradient = GRAD_INPUT,
        .weight_gradient = GRAD_WEIGHT,
        .bias_gradient = GRAD_BIAS,
    };
    const int channel_axis = batch_norm_channel_axis(&input->view);
    return check_operands(call) && (!like_950 || check_dtypes_on_950(call)) &&
           check_same_format(call, input, grad_out) &&
           check_same_format(call, grad_input, grad_out) &&
           check_batch_norm_format(call, grad_out,
                                   like_950 ? FORMAT(NCDHW) | FORMAT(NDHWC)
                                            : PLAIN_FORMATS & ~FORMAT(NDHWC)) &&
           check_same_shape(call, input, grad_out) &&
           check_same_shape(call, grad_input, grad_out) &&
           check_vectors(call, input->view.dims[channel_axis], attributes->training) &&
           check_batch_norm_rank_4(call, grad_out, FORMAT(NCHW) | FORMAT(NHWC)) &&
           (check_same_dtype(call, grad_input, input) ||
            call_restate(call, ACLNN_ERR_INNER_NULLPTR)) &&
           schedule_normalization_gradient(call, &gradient, layout_of(&input->view, channel_axis));
}

const Operator batch_norm_backward_operator = {
    .name = "aclnnBatchNormBackward",
    .parameters =
        {
            [GRAD_OUT] = {"gradOut", READ | ANY_SUPPORTED, 0},
            [INPUT] = {"input", READ | LIKE_DATA, 0},
            [WEIGHT] = {"weight", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [RUNNING_MEAN] = {"runningMean", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [RUNNING_VAR] = {"runningVar", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [SAVE_MEAN] = {"saveMean", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [SAVE_INVSTD] = {"saveInvstd", READ | OPTIONAL | ANY_SUPPORTED, 0},
            [GRAD_INPUT] = {"gradInput", WRITTEN | OPTIONAL | LIKE_DATA | ANY_SUPPORTED, 0},
            [GRAD_WEIGHT] = {"gradWeight", WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},
            [GRAD_BIAS] = {"gradBias", WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},
        },
    .support =
        {
            ON_950(FLOAT_OR_HALVES, PLAIN_FORMATS, 0),
            ON_A3_AND_A2(FLOAT_OR_HALVES, CHANNELS_FIRST_FORMATS, 0),
            [FAMILY_TRAINING] = {FLOAT_OR_FLOAT16, CHANNELS_FIRST_FORMATS, 0},
        },
    .plan = plan,
};

aclnnStatus aclnnBatchNormBackwardGetWorkspaceSize(
    const aclTensor *gradOut, const aclTensor *input, const aclTensor *weight,
    const aclTensor *runningMean, const aclTensor *runningVar, const aclTensor *saveMean,
    const aclTensor *saveInvstd, bool training, double eps, const aclBoolArray *outputMask,
    aclTensor *gradInput, aclTensor *gradWeight, aclTensor *gradBias, uint64_t *workspaceSize,
    aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {gradOut,  input,      weight,    runningMean, runningVar,
                                  saveMean, saveInvstd, gradInput, gradWeight,  gradBias};
    Attributes attributes = {training, eps, outputMask};
    return operator_plan(&batch_norm_backward_operator, tensors, &attributes, workspaceSize,
                         executor);
}

aclnnStatus aclnnBatchNormBackward(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                                   aclrtStream stream)
{
    return operator_launch(&batch_norm_backward_operator, workspace, workspaceSize, executor,
                           stream);
}
