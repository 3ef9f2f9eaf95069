/* The rules of BatchNormBackward. */
#include "catalog/norm.h"
#include "compute/norm/normalization_gradient.h"
#include "executor/attributes.h"
#include "executor/inference.h"
#include "ops/norm/batch_norm_format.h"

enum { OUTPUTS = 3 };

static bool is_empty(const BatchNormBackwardArguments *a)
{
    return a->grad_out->count == 0 || a->input->count == 0;
}

/* A mask that is too short is refused, unless the call is empty. */
static bool selects(const Ints *mask, int output)
{
    return mask->size < OUTPUTS || mask->values[output];
}

static void ignore_unselected(const BatchNormBackwardArguments *a)
{
    Operand *outputs[OUTPUTS] = {a->grad_input, a->grad_weight, a->grad_bias};
    for (int i = 0; i < OUTPUTS; i++) {
        if (!selects(a->output_mask, i)) {
            operand_ignore(outputs[i]);
        }
    }
}

/* Checks the mask, and leaves out the outputs that it does not select. */
static bool apply_mask(Call *call, const BatchNormBackwardArguments *a)
{
    const Ints *mask = a->output_mask;
    const bool like_950 = family_like_950(call->family);
    REQUIRE(check_array_given(call, mask));
    if ((like_950 || mask->size < OUTPUTS) && !check_entry_count(call, mask, SET_OF(OUTPUTS))) {
        return call_restate(call, ACLNN_ERR_PARAM_NULLPTR);
    }
    Operand *outputs[OUTPUTS] = {a->grad_input, a->grad_weight, a->grad_bias};
    for (int i = 0; i < OUTPUTS; i++) {
        if (selects(mask, i) && is_missing(call, outputs[i])) {
            return call_refuse_with(call, ACLNN_ERR_PARAM_NULLPTR,
                                    "%s is null, but entry %d of outputMask selects it",
                                    outputs[i]->name, i);
        }
    }
    /* A quirk of CANN's: Ascend 950 compares these two even if the mask leaves one out. */
    if (like_950 && !check_same_dtype(call, a->grad_bias, a->grad_weight)) {
        return call_refuse(call, "gradWeight and gradBias have dtypes %s and %s, but must agree",
                           phrase_dtype(a->grad_weight->view.dtype).text,
                           phrase_dtype(a->grad_bias->view.dtype).text);
    }
    ignore_unselected(a);
    return true;
}

static bool check_dtypes_on_950(Call *call, const BatchNormBackwardArguments *a)
{
    const Operand *vectors[] = {a->weight, a->running_mean, a->running_var, a->save_mean,
                                a->save_invstd};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        REQUIRE(check_dtype(call, vectors[i], DTYPE(FLOAT) | SET_OF(a->input->view.dtype)));
    }
    REQUIRE(check_same_dtype(call, a->running_var, a->running_mean));
    REQUIRE(check_same_dtype(call, a->save_invstd, a->save_mean));
    REQUIRE(check_same_dtype(call, a->grad_input, a->input));
    const EnumSet gradients =
        a->weight->present ? DTYPE(FLOAT) | SET_OF(a->weight->view.dtype) : FLOAT_OR_HALVES;
    REQUIRE(check_dtype(call, a->grad_weight, gradients));
    return check_dtype(call, a->grad_bias, gradients);
}

/* The vector gradients are FLOAT, unless one is given and Ascend 950 wants the other alike. */
static aclDataType vector_dtype(const Call *call, const Operand *other)
{
    return other->present && family_like_950(call->family) ? other->view.dtype : ACL_FLOAT;
}

static void infer_outputs(const Call *call, const BatchNormBackwardArguments *a, AxisOrder order)
{
    const View *input = &a->input->view;
    const int64_t channels = input->rank > 1 ? input->dims[batch_norm_channel_axis(input)] : 0;
    if (selects(a->output_mask, 0)) {
        infer_like(a->grad_input, a->input, order);
    }
    if (selects(a->output_mask, 1)) {
        infer_packed(a->grad_weight, vector_dtype(call, a->grad_bias), 1, &channels);
    }
    if (selects(a->output_mask, 2)) {
        infer_packed(a->grad_bias, vector_dtype(call, a->grad_weight), 1, &channels);
    }
}

bool infer_batch_norm_backward(Call *call, const BatchNormBackwardArguments *a)
{
    /* A quirk of CANN's: an empty call passes without any check, and writes nothing. */
    if (is_empty(a)) {
        ignore_unselected(a);
        infer_outputs(call, a, ROW_MAJOR);
        return true;
    }
    const bool like_950 = family_like_950(call->family);
    REQUIRE(apply_mask(call, a));
    REQUIRE(check_operands(call));
    REQUIRE(!like_950 || check_dtypes_on_950(call, a));
    REQUIRE(check_same_format(call, a->input, a->grad_out));
    REQUIRE(check_same_format(call, a->grad_input, a->grad_out));
    const EnumSet rank_5_formats =
        like_950 ? FORMAT(NCDHW) | FORMAT(NDHWC) : PLAIN_FORMATS & ~FORMAT(NDHWC);
    REQUIRE(check_batch_norm_format(call, a->grad_out, rank_5_formats));
    REQUIRE(check_same_shape(call, a->input, a->grad_out));
    infer_outputs(call, a, batch_norm_layout(&a->input->view).order);
    return true;
}

/* Inference does not read the saved vectors. Only Ascend 950 checks them then, unless empty. */
static bool check_saved(Call *call, const Operand *saved, int64_t channels, bool training)
{
    const bool empty = saved->view.rank == 1 && saved->count == 0;
    const bool excused = !training && (!family_like_950(call->family) || empty);
    return excused || check_per_channel(call, saved, channels);
}

bool plan_batch_norm_backward(Call *call, const BatchNormBackwardArguments *a)
{
    if (is_empty(a)) {
        return true;
    }
    const Layout layout = batch_norm_layout(&a->input->view);
    REQUIRE(check_same_shape(call, a->grad_input, a->grad_out));
    REQUIRE(check_per_channel(call, a->weight, layout.channels));
    REQUIRE(check_per_channel(call, a->running_mean, layout.channels));
    REQUIRE(check_per_channel(call, a->running_var, layout.channels));
    REQUIRE(check_saved(call, a->save_mean, layout.channels, a->training));
    REQUIRE(check_saved(call, a->save_invstd, layout.channels, a->training));
    REQUIRE(check_per_channel(call, a->grad_weight, layout.channels));
    REQUIRE(check_per_channel(call, a->grad_bias, layout.channels));
    REQUIRE(check_batch_norm_rank_4(call, a->grad_out, FORMAT(NCHW) | FORMAT(NHWC)));
    REQUIRE_LATE(call, check_same_dtype(call, a->grad_input, a->input));

    const NormalizationGradient gradient = {
        .training = a->training,
        .spread_is_variance = !a->training || !family_like_950(call->family),
        .epsilon = a->eps,
        .y_gradient = a->grad_out,
        .x = a->input,
        .weight = a->weight,
        .mean = a->training ? a->save_mean : a->running_mean,
        .spread = a->training ? a->save_invstd : a->running_var,
        .x_gradient = a->grad_input,
        .weight_gradient = a->grad_weight,
        .bias_gradient = a->grad_bias,
    };
    return schedule_normalization_gradient(call, &gradient, layout);
}
