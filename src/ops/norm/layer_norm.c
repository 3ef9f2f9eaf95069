#include "aclnnop/aclnn_layer_norm.h"

#include "executor/attribute.h"
#include "ops/norm/row_norm.h"

enum { INPUT, WEIGHT, BIAS, OUT, MEAN, RSTD };
enum { MOST_AXES = 8, IMPL_MODE_FLOAT16 = 2 };

typedef struct {
    const aclIntArray *normalized_shape;
    double eps;
    int32_t impl_mode;
} Attributes;

static void publish(const SetStatistics *found)
{
    publish_mean(found, MEAN);
    publish_reciprocal_root(found, RSTD);
}

static bool check_normalized_shape(Call *call, const Ints *shape)
{
    const View *input = &call->operands[INPUT].view;
    for (int i = INPUT; i <= RSTD; i++) {
        if (!check_rank(call, &call->operands[i], i == INPUT, MOST_AXES)) {
            return false;
        }
    }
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
    return check_shape(call, &call->operands[WEIGHT], (int)shape->size, shape->values,
                       "normalizedShape is") &&
           check_shape(call, &call->operands[BIAS], (int)shape->size, shape->values,
                       "normalizedShape is");
}

/* Only Ascend 950 checks these up front, and it lets an empty one pass. A statistic that could not
 * be written then fails late. */
static bool check_statistics(Call *call, int row_rank, bool up_front)
{
    const View *input = &call->operands[INPUT].view;
    Operand *mean = &call->operands[MEAN];
    Operand *rstd = &call->operands[RSTD];
    int64_t dims[MAX_RANK];
    row_statistic_dims(input, row_rank, dims);
    for (Operand *statistic = mean; statistic <= rstd; statistic++) {
        bool excused =
            !statistic->blank && (up_front ? statistic->count == 0 || !family_like_950(call->family)
                                           : call->operands[INPUT].count == 0);
        if (!excused &&
            !check_shape(call, statistic, input->rank, dims, "must have one entry for each row,")) {
            return !up_front && call_restate(call, ACLNN_ERR_INNER_NULLPTR);
        }
    }
    return !family_like_950(call->family) || !operand_given(mean) || rstd->blank ||
           check_same_shape(call, rstd, mean);
}

static bool check_impl_mode(Call *call, int32_t mode)
{
    for (int i = INPUT; i <= BIAS && mode == IMPL_MODE_FLOAT16; i++) {
        const Operand *operand = &call->operands[i];
        if (operand_given(operand) && operand->view.dtype != ACL_FLOAT16) {
            return call_refuse(call, "%s has dtype %s, but must be FLOAT16 when implMode is 2",
                               operand->name, dtype_name(operand->view.dtype));
        }
    }
    return check_between(call, "implMode", mode, 0, IMPL_MODE_FLOAT16);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *operands = call->operands;
    Ints shape;
    if (!(read_ints(call, "normalizedShape", attributes->normalized_shape, &shape) &&
          check_operands(call) && check_same_dtype(call, &operands[BIAS], &operands[WEIGHT]) &&
          check_normalized_shape(call, &shape) &&
          check_same_shape(call, &operands[OUT], &operands[INPUT]) &&
          check_statistics(call, (int)shape.size, true) &&
          check_impl_mode(call, attributes->impl_mode) &&
          check_statistics(call, (int)shape.size, false))) {
        return false;
    }
    const Layout layout = layout_of_rows(&operands[INPUT].view, (int)shape.size);
    if (operands[INPUT].count == 0) {
        return layout.channels == 0 || schedule_empty_statistics(call, MEAN, RSTD);
    }
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .epsilon = attributes->eps,
        .affine_by_position = true,
        .y = OUT,
        .gamma = WEIGHT,
        .beta = BIAS,
        .publish = publish,
    };
    return schedule_normalization(call, &normalization, layout);
}

/* The two operators differ in name alone. */
#define LAYER_NORM(operator_name)                                                         \
    {                                                                                     \
        .name = (operator_name),                                                          \
        .parameters =                                                                     \
            {                                                                             \
                [INPUT] = {"input", READ | ANY_SUPPORTED, 0},                             \
                [WEIGHT] = {"weightOptional", READ | OPTIONAL | LIKE_DATA, DTYPE(FLOAT)}, \
                [BIAS] = {"biasOptional", READ | OPTIONAL | LIKE_DATA, DTYPE(FLOAT)},     \
                [OUT] = {"out", WRITTEN | LIKE_DATA | ANY_SUPPORTED, 0},                  \
                [MEAN] = {"meanOutOptional", WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},      \
                [RSTD] = {"rstdOutOptional", WRITTEN | OPTIONAL | ANY_SUPPORTED, 0},      \
            },                                                                            \
        .support =                                                                        \
            {                                                                             \
                ON_RECENT(FLOAT_OR_HALVES, 0, 0),                                         \
                ON_OLDER(FLOAT_OR_FLOAT16, 0, 0),                                         \
                [FAMILY_200I] = {FLOAT_OR_FLOAT16, 0, 0},                                 \
            },                                                                            \
        .plan = plan,                                                                     \
    }

const Operator layer_norm_operator = LAYER_NORM("aclnnLayerNorm");
const Operator layer_norm_with_impl_mode_operator = LAYER_NORM("aclnnLayerNormWithImplMode");

aclnnStatus aclnnLayerNormGetWorkspaceSize(
    const aclTensor *input, const aclIntArray *normalizedShape, const aclTensor *weightOptional,
    const aclTensor *biasOptional, double eps, aclTensor *out, aclTensor *meanOutOptional,
    aclTensor *rstdOutOptional, uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {input, weightOptional,  biasOptional,
                                  out,   meanOutOptional, rstdOutOptional};
    Attributes attributes = {normalizedShape, eps, 0};
    return operator_plan(&layer_norm_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnLayerNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                           aclrtStream stream)
{
    return operator_launch(&layer_norm_operator, workspace, workspaceSize, executor, stream);
}

aclnnStatus aclnnLayerNormWithImplModeGetWorkspaceSize(
    const aclTensor *input, const aclIntArray *normalizedShape, const aclTensor *weightOptional,
    const aclTensor *biasOptional, double eps, aclTensor *out, aclTensor *meanOutOptional,
    aclTensor *rstdOutOptional, int32_t implMode, uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {input, weightOptional,  biasOptional,
                                  out,   meanOutOptional, rstdOutOptional};
    Attributes attributes = {normalizedShape, eps, implMode};
    return operator_plan(&layer_norm_with_impl_mode_operator, tensors, &attributes, workspaceSize,
                         executor);
}

aclnnStatus aclnnLayerNormWithImplMode(void *workspace, uint64_t workspaceSize,
                                       aclOpExecutor *executor, aclrtStream stream)
{
    return operator_launch(&layer_norm_with_impl_mode_operator, workspace, workspaceSize, executor,
                           stream);
}
