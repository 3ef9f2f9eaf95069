/* A valid call of each operator, for any Problem.
 * Generated from tests/table/ by ./dev generate. Do not edit. */
// clang-format off
// NOLINTBEGIN(bugprone-narrowing-conversions)
#include "aclnnop/aclnn_ops_math.h"
#include "aclnnop/aclnn_ops_nn.h"
#include "trial.h"

static aclnnStatus plan_aclnnMaxPool(Trial *t, const Problem *p)
{
    return aclnnMaxPoolGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* kernelShape */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* strides */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* autoPad */ trial_integer(t, 0),
        /* pads */ trial_array(t, (ListSpec){4, {p->pad[0], p->pad[1], p->pad[0], p->pad[1]}, false}),
        /* dilations */ trial_array(t, (ListSpec){2, {1, 1}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMaxPoolV3(Trial *t, const Problem *p)
{
    return aclnnMaxPoolV3GetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* ksize */ trial_array(t, (ListSpec){4, {1, 1, p->kernel[0], p->kernel[1]}, false}),
        /* strides */ trial_array(t, (ListSpec){4, {1, 1, p->stride[0], p->stride[1]}, false}),
        /* paddingMode */ trial_text(t, "CALCULATED"),
        /* pads */ trial_array(t, (ListSpec){4, {p->pad[0], p->pad[0], p->pad[1], p->pad[1]}, false}),
        /* dataFormat */ trial_text(t, "NCHW"),
        /* globalPooling */ trial_integer(t, false),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAvgPoolUpdate(Trial *t, const Problem *p)
{
    return aclnnAvgPoolUpdateGetWorkspaceSize(
        /* x1 */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true}),
        /* x2 */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* ksize */ trial_array(t, (ListSpec){4, {1, 1, p->kernel[0], p->kernel[1]}, false}),
        /* strides */ trial_array(t, (ListSpec){4, {1, 1, p->stride[0], p->stride[1]}, false}),
        /* paddingMode */ trial_text(t, "CALCULATED"),
        /* pads */ trial_array(t, (ListSpec){4, {p->pad[0], p->pad[0], p->pad[1], p->pad[1]}, false}),
        /* dataFormat */ trial_text(t, "NCHW"),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* exclusive */ trial_integer(t, true),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAvgPool2d(Trial *t, const Problem *p)
{
    return aclnnAvgPool2dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* strides */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* paddings */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* countIncludePad */ trial_integer(t, p->training),
        /* divisorOverride */ trial_integer(t, 0),
        /* cubeMathType */ trial_integer(t, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAvgPool2dBackward(Trial *t, const Problem *p)
{
    return aclnnAvgPool2dBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* stride */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* countIncludePad */ trial_integer(t, p->training),
        /* divisorOverride */ trial_integer(t, 0),
        /* cubeMathType */ trial_integer(t, 2),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdaptiveAvgPool2d(Trial *t, const Problem *p)
{
    return aclnnAdaptiveAvgPool2dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* outputSize */ trial_array(t, (ListSpec){2, {count_windows(p, 0), count_windows(p, 1)}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdaptiveAvgPool2dBackward(Trial *t, const Problem *p)
{
    return aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGlobalAveragePool(Trial *t, const Problem *p)
{
    return aclnnGlobalAveragePoolGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGlobalMaxPool(Trial *t, const Problem *p)
{
    return aclnnGlobalMaxPoolGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMaxPool2dWithIndices(Trial *t, const Problem *p)
{
    return aclnnMaxPool2dWithIndicesGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* stride */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* dilation */ trial_array(t, (ListSpec){2, {1, 1}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        /* indices */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMaxPool2dWithIndicesBackward(Trial *t, const Problem *p)
{
    return aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* indices */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT32, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .below = times(p->extent[0], p->extent[1])}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* stride */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* dilation */ trial_array(t, (ListSpec){2, {1, 1}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdaptiveMaxPool2d(Trial *t, const Problem *p)
{
    return aclnnAdaptiveMaxPool2dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* outputSize */ trial_array(t, (ListSpec){2, {count_windows(p, 0), count_windows(p, 1)}, false}),
        /* outputOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        /* indicesOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT64, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchNormExt2(Trial *t, const Problem *p)
{
    return aclnnBatchNormExt2GetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* scale */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}}),
        /* offset */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}}),
        /* meanOptional */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .absent = p->training}),
        /* varianceOptional */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .absent = p->training}),
        /* epsilon */ trial_real(t, 0.0001),
        /* dataFormat */ trial_text(t, "NCHW"),
        /* isTraining */ trial_integer(t, p->training),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* meanOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* varianceOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* reserveSpace1 */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* reserveSpace2 */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInstanceNorm(Trial *t, const Problem *p)
{
    return aclnnInstanceNormGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* beta */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* dataFormat */ trial_text(t, "NCHW"),
        /* eps */ trial_real(t, 1e-05),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* mean */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        /* variance */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchNorm(Trial *t, const Problem *p)
{
    return aclnnBatchNormGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* bias */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* runningMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true, .absent = false}),
        /* runningVar */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true, .absent = false}),
        /* training */ trial_integer(t, p->training),
        /* momentum */ trial_real(t, 0.1),
        /* eps */ trial_real(t, 1e-05),
        /* output */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* saveMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* saveInvstd */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchNormBackward(Trial *t, const Problem *p)
{
    return aclnnBatchNormBackwardGetWorkspaceSize(
        /* gradOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* runningMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .absent = false}),
        /* runningVar */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .absent = false}),
        /* saveMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* saveInvstd */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* training */ trial_integer(t, p->training),
        /* eps */ trial_real(t, 1e-05),
        /* outputMask */ trial_mask(t, (ListSpec){3, {true, true, true}, false}),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* gradWeight */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* gradBias */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGroupNorm(Trial *t, const Problem *p)
{
    return aclnnGroupNormGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* beta */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* N */ trial_integer(t, p->samples),
        /* C */ trial_integer(t, p->channels),
        /* HxW */ trial_integer(t, times(p->extent[0], p->extent[1])),
        /* group */ trial_integer(t, p->groups),
        /* eps */ trial_real(t, 1e-05),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* meanOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {p->samples, p->groups}, false}, .written = true}),
        /* rstdOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {p->samples, p->groups}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLayerNorm(Trial *t, const Problem *p)
{
    return aclnnLayerNormGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* normalizedShape */ trial_array(t, (ListSpec){1, {p->extent[1]}, false}),
        /* weightOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* biasOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* eps */ trial_real(t, 1e-05),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* meanOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* rstdOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLayerNormWithImplMode(Trial *t, const Problem *p)
{
    return aclnnLayerNormWithImplModeGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* normalizedShape */ trial_array(t, (ListSpec){1, {p->extent[1]}, false}),
        /* weightOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* biasOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* eps */ trial_real(t, 1e-05),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* meanOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* rstdOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* implMode */ trial_integer(t, 0),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRmsNorm(Trial *t, const Problem *p)
{
    return aclnnRmsNormGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* epsilon */ trial_real(t, 1e-06),
        /* yOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* rstdOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAddRmsNorm(Trial *t, const Problem *p)
{
    return aclnnAddRmsNormGetWorkspaceSize(
        /* x1 */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* x2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* epsilon */ trial_real(t, 1e-06),
        /* yOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* rstdOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* xOut */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAbs(Trial *t, const Problem *p)
{
    return aclnnAbsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnNeg(Trial *t, const Problem *p)
{
    return aclnnNegGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceNeg(Trial *t, const Problem *p)
{
    return aclnnInplaceNegGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSign(Trial *t, const Problem *p)
{
    return aclnnSignGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* result */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSignbit(Trial *t, const Problem *p)
{
    return aclnnSignbitGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCeil(Trial *t, const Problem *p)
{
    return aclnnCeilGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceCeil(Trial *t, const Problem *p)
{
    return aclnnInplaceCeilGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFloor(Trial *t, const Problem *p)
{
    return aclnnFloorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceFloor(Trial *t, const Problem *p)
{
    return aclnnInplaceFloorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTrunc(Trial *t, const Problem *p)
{
    return aclnnTruncGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceTrunc(Trial *t, const Problem *p)
{
    return aclnnInplaceTruncGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRound(Trial *t, const Problem *p)
{
    return aclnnRoundGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceRound(Trial *t, const Problem *p)
{
    return aclnnInplaceRoundGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRoundDecimals(Trial *t, const Problem *p)
{
    return aclnnRoundDecimalsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* decimals */ trial_integer(t, 1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceRoundDecimals(Trial *t, const Problem *p)
{
    return aclnnInplaceRoundDecimalsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* decimals */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnReciprocal(Trial *t, const Problem *p)
{
    return aclnnReciprocalGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceReciprocal(Trial *t, const Problem *p)
{
    return aclnnInplaceReciprocalGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSqrt(Trial *t, const Problem *p)
{
    return aclnnSqrtGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSqrt(Trial *t, const Problem *p)
{
    return aclnnInplaceSqrtGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnExp(Trial *t, const Problem *p)
{
    return aclnnExpGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceExp(Trial *t, const Problem *p)
{
    return aclnnInplaceExpGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnExp2(Trial *t, const Problem *p)
{
    return aclnnExp2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceExp2(Trial *t, const Problem *p)
{
    return aclnnInplaceExp2GetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnExpm1(Trial *t, const Problem *p)
{
    return aclnnExpm1GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceExpm1(Trial *t, const Problem *p)
{
    return aclnnInplaceExpm1GetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLog(Trial *t, const Problem *p)
{
    return aclnnLogGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLog(Trial *t, const Problem *p)
{
    return aclnnInplaceLogGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLog2(Trial *t, const Problem *p)
{
    return aclnnLog2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLog2(Trial *t, const Problem *p)
{
    return aclnnInplaceLog2GetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLog10(Trial *t, const Problem *p)
{
    return aclnnLog10GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLog10(Trial *t, const Problem *p)
{
    return aclnnInplaceLog10GetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLog1p(Trial *t, const Problem *p)
{
    return aclnnLog1pGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLog1p(Trial *t, const Problem *p)
{
    return aclnnInplaceLog1pGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSin(Trial *t, const Problem *p)
{
    return aclnnSinGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSin(Trial *t, const Problem *p)
{
    return aclnnInplaceSinGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCos(Trial *t, const Problem *p)
{
    return aclnnCosGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceCos(Trial *t, const Problem *p)
{
    return aclnnInplaceCosGetWorkspaceSize(
        /* inputRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTan(Trial *t, const Problem *p)
{
    return aclnnTanGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceTan(Trial *t, const Problem *p)
{
    return aclnnInplaceTanGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAsin(Trial *t, const Problem *p)
{
    return aclnnAsinGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAsin(Trial *t, const Problem *p)
{
    return aclnnInplaceAsinGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAcos(Trial *t, const Problem *p)
{
    return aclnnAcosGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAcos(Trial *t, const Problem *p)
{
    return aclnnInplaceAcosGetWorkspaceSize(
        /* inputRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAtan(Trial *t, const Problem *p)
{
    return aclnnAtanGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAtan(Trial *t, const Problem *p)
{
    return aclnnInplaceAtanGetWorkspaceSize(
        /* inputRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSinh(Trial *t, const Problem *p)
{
    return aclnnSinhGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSinh(Trial *t, const Problem *p)
{
    return aclnnInplaceSinhGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCosh(Trial *t, const Problem *p)
{
    return aclnnCoshGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceCosh(Trial *t, const Problem *p)
{
    return aclnnInplaceCoshGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAsinh(Trial *t, const Problem *p)
{
    return aclnnAsinhGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAsinh(Trial *t, const Problem *p)
{
    return aclnnInplaceAsinhGetWorkspaceSize(
        /* inputRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAcosh(Trial *t, const Problem *p)
{
    return aclnnAcoshGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAcosh(Trial *t, const Problem *p)
{
    return aclnnInplaceAcoshGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAtanh(Trial *t, const Problem *p)
{
    return aclnnAtanhGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAtanh(Trial *t, const Problem *p)
{
    return aclnnInplaceAtanhGetWorkspaceSize(
        /* inputRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSinc(Trial *t, const Problem *p)
{
    return aclnnSincGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSinc(Trial *t, const Problem *p)
{
    return aclnnInplaceSincGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIsFinite(Trial *t, const Problem *p)
{
    return aclnnIsFiniteGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIsInf(Trial *t, const Problem *p)
{
    return aclnnIsInfGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIsPosInf(Trial *t, const Problem *p)
{
    return aclnnIsPosInfGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIsNegInf(Trial *t, const Problem *p)
{
    return aclnnIsNegInfGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnNanToNum(Trial *t, const Problem *p)
{
    return aclnnNanToNumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* nan */ trial_real(t, 0.5),
        /* posinf */ trial_real(t, 1000.25),
        /* neginf */ trial_real(t, -7.0),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceNanToNum(Trial *t, const Problem *p)
{
    return aclnnInplaceNanToNumGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* nan */ trial_real(t, 0.5),
        /* posinf */ trial_real(t, 1000.25),
        /* neginf */ trial_real(t, -7.0),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnReal(Trial *t, const Problem *p)
{
    return aclnnRealGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogicalNot(Trial *t, const Problem *p)
{
    return aclnnLogicalNotGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLogicalNot(Trial *t, const Problem *p)
{
    return aclnnInplaceLogicalNotGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBitwiseNot(Trial *t, const Problem *p)
{
    return aclnnBitwiseNotGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRelu(Trial *t, const Problem *p)
{
    return aclnnReluGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceRelu(Trial *t, const Problem *p)
{
    return aclnnInplaceReluGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGelu(Trial *t, const Problem *p)
{
    return aclnnGeluGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGeluV2(Trial *t, const Problem *p)
{
    return aclnnGeluV2GetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* approximate */ trial_integer(t, 0),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSilu(Trial *t, const Problem *p)
{
    return aclnnSiluGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSigmoid(Trial *t, const Problem *p)
{
    return aclnnSigmoidGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSigmoid(Trial *t, const Problem *p)
{
    return aclnnInplaceSigmoidGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTanh(Trial *t, const Problem *p)
{
    return aclnnTanhGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceTanh(Trial *t, const Problem *p)
{
    return aclnnInplaceTanhGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnHardsigmoid(Trial *t, const Problem *p)
{
    return aclnnHardsigmoidGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceHardsigmoid(Trial *t, const Problem *p)
{
    return aclnnInplaceHardsigmoidGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnHardswish(Trial *t, const Problem *p)
{
    return aclnnHardswishGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceHardswish(Trial *t, const Problem *p)
{
    return aclnnInplaceHardswishGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnElu(Trial *t, const Problem *p)
{
    return aclnnEluGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* alpha */ trial_scalar(t, ACL_DOUBLE, 1.7),
        /* scale */ trial_scalar(t, ACL_DOUBLE, 0.9),
        /* inputScale */ trial_scalar(t, ACL_DOUBLE, 1.1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceElu(Trial *t, const Problem *p)
{
    return aclnnInplaceEluGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* alpha */ trial_scalar(t, ACL_DOUBLE, 1.7),
        /* scale */ trial_scalar(t, ACL_DOUBLE, 0.9),
        /* inputScale */ trial_scalar(t, ACL_DOUBLE, 1.1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLeakyRelu(Trial *t, const Problem *p)
{
    return aclnnLeakyReluGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* negativeSlope */ trial_scalar(t, ACL_DOUBLE, 0.1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLeakyRelu(Trial *t, const Problem *p)
{
    return aclnnInplaceLeakyReluGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* negativeSlope */ trial_scalar(t, ACL_DOUBLE, 0.1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSoftplus(Trial *t, const Problem *p)
{
    return aclnnSoftplusGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* beta */ trial_scalar(t, ACL_DOUBLE, 1.5),
        /* threshold */ trial_scalar(t, ACL_DOUBLE, 2.0),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnThreshold(Trial *t, const Problem *p)
{
    return aclnnThresholdGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* threshold */ trial_scalar(t, p->other_dtype, 0.25),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceThreshold(Trial *t, const Problem *p)
{
    return aclnnInplaceThresholdGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* threshold */ trial_scalar(t, p->other_dtype, 0.25),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnHeaviside(Trial *t, const Problem *p)
{
    return aclnnHeavisideGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* values */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnThresholdBackward(Trial *t, const Problem *p)
{
    return aclnnThresholdBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* threshold */ trial_scalar(t, ACL_FLOAT, 0.0),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGeluBackward(Trial *t, const Problem *p)
{
    return aclnnGeluBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSiluBackward(Trial *t, const Problem *p)
{
    return aclnnSiluBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSigmoidBackward(Trial *t, const Problem *p)
{
    return aclnnSigmoidBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* output */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTanhBackward(Trial *t, const Problem *p)
{
    return aclnnTanhBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* output */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdd(Trial *t, const Problem *p)
{
    return aclnnAddGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAdd(Trial *t, const Problem *p)
{
    return aclnnInplaceAddGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdds(Trial *t, const Problem *p)
{
    return aclnnAddsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAdds(Trial *t, const Problem *p)
{
    return aclnnInplaceAddsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSub(Trial *t, const Problem *p)
{
    return aclnnSubGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSub(Trial *t, const Problem *p)
{
    return aclnnInplaceSubGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSubs(Trial *t, const Problem *p)
{
    return aclnnSubsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSubs(Trial *t, const Problem *p)
{
    return aclnnInplaceSubsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRsub(Trial *t, const Problem *p)
{
    return aclnnRsubGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRsubs(Trial *t, const Problem *p)
{
    return aclnnRsubsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* alpha */ trial_scalar(t, ACL_INT64, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMul(Trial *t, const Problem *p)
{
    return aclnnMulGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceMul(Trial *t, const Problem *p)
{
    return aclnnInplaceMulGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMuls(Trial *t, const Problem *p)
{
    return aclnnMulsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceMuls(Trial *t, const Problem *p)
{
    return aclnnInplaceMulsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnDiv(Trial *t, const Problem *p)
{
    return aclnnDivGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceDiv(Trial *t, const Problem *p)
{
    return aclnnInplaceDivGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnDivs(Trial *t, const Problem *p)
{
    return aclnnDivsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceDivs(Trial *t, const Problem *p)
{
    return aclnnInplaceDivsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnDivMod(Trial *t, const Problem *p)
{
    return aclnnDivModGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* mode */ trial_integer(t, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceDivMod(Trial *t, const Problem *p)
{
    return aclnnInplaceDivModGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* mode */ trial_integer(t, 2),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnDivMods(Trial *t, const Problem *p)
{
    return aclnnDivModsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* mode */ trial_integer(t, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceDivMods(Trial *t, const Problem *p)
{
    return aclnnInplaceDivModsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* mode */ trial_integer(t, 2),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFloorDivide(Trial *t, const Problem *p)
{
    return aclnnFloorDivideGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceFloorDivide(Trial *t, const Problem *p)
{
    return aclnnInplaceFloorDivideGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFloorDivides(Trial *t, const Problem *p)
{
    return aclnnFloorDividesGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceFloorDivides(Trial *t, const Problem *p)
{
    return aclnnInplaceFloorDividesGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFmodTensor(Trial *t, const Problem *p)
{
    return aclnnFmodTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceFmodTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceFmodTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRemainderTensorTensor(Trial *t, const Problem *p)
{
    return aclnnRemainderTensorTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceRemainderTensorTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceRemainderTensorTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRemainderTensorScalar(Trial *t, const Problem *p)
{
    return aclnnRemainderTensorScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceRemainderTensorScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceRemainderTensorScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRemainderScalarTensor(Trial *t, const Problem *p)
{
    return aclnnRemainderScalarTensorGetWorkspaceSize(
        /* self */ trial_scalar(t, p->other_dtype, 2.5),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnPowTensorTensor(Trial *t, const Problem *p)
{
    return aclnnPowTensorTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* exponent */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplacePowTensorTensor(Trial *t, const Problem *p)
{
    return aclnnInplacePowTensorTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* exponent */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnPowTensorScalar(Trial *t, const Problem *p)
{
    return aclnnPowTensorScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* exponent */ trial_scalar(t, p->other_dtype, 3.0),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplacePowTensorScalar(Trial *t, const Problem *p)
{
    return aclnnInplacePowTensorScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* exponent */ trial_scalar(t, p->other_dtype, 3.0),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnPowScalarTensor(Trial *t, const Problem *p)
{
    return aclnnPowScalarTensorGetWorkspaceSize(
        /* self */ trial_scalar(t, p->other_dtype, 2.5),
        /* exponent */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMaximum(Trial *t, const Problem *p)
{
    return aclnnMaximumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMinimum(Trial *t, const Problem *p)
{
    return aclnnMinimumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAtan2(Trial *t, const Problem *p)
{
    return aclnnAtan2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAtan2(Trial *t, const Problem *p)
{
    return aclnnInplaceAtan2GetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogAddExp(Trial *t, const Problem *p)
{
    return aclnnLogAddExpGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogAddExp2(Trial *t, const Problem *p)
{
    return aclnnLogAddExp2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGcd(Trial *t, const Problem *p)
{
    return aclnnGcdGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAddcdiv(Trial *t, const Problem *p)
{
    return aclnnAddcdivGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* tensor1 */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* tensor2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* value */ trial_scalar(t, ACL_INT64, 3),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAddcdiv(Trial *t, const Problem *p)
{
    return aclnnInplaceAddcdivGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* tensor1 */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* tensor2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* value */ trial_scalar(t, ACL_INT64, 3),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBitwiseAndTensor(Trial *t, const Problem *p)
{
    return aclnnBitwiseAndTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceBitwiseAndTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceBitwiseAndTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBitwiseOrTensor(Trial *t, const Problem *p)
{
    return aclnnBitwiseOrTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceBitwiseOrTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceBitwiseOrTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBitwiseXorTensor(Trial *t, const Problem *p)
{
    return aclnnBitwiseXorTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceBitwiseXorTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceBitwiseXorTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_INT64), .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnEqTensor(Trial *t, const Problem *p)
{
    return aclnnEqTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceEqTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceEqTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnEqScalar(Trial *t, const Problem *p)
{
    return aclnnEqScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceEqScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceEqScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnNeTensor(Trial *t, const Problem *p)
{
    return aclnnNeTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceNeTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceNeTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnNeScalar(Trial *t, const Problem *p)
{
    return aclnnNeScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceNeScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceNeScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGtTensor(Trial *t, const Problem *p)
{
    return aclnnGtTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceGtTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceGtTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGtScalar(Trial *t, const Problem *p)
{
    return aclnnGtScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceGtScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceGtScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGeTensor(Trial *t, const Problem *p)
{
    return aclnnGeTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceGeTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceGeTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGeScalar(Trial *t, const Problem *p)
{
    return aclnnGeScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceGeScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceGeScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLtTensor(Trial *t, const Problem *p)
{
    return aclnnLtTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLtTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceLtTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLtScalar(Trial *t, const Problem *p)
{
    return aclnnLtScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLtScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceLtScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLeTensor(Trial *t, const Problem *p)
{
    return aclnnLeTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLeTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceLeTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLeScalar(Trial *t, const Problem *p)
{
    return aclnnLeScalarGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLeScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceLeScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype, 0.25),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogicalAnd(Trial *t, const Problem *p)
{
    return aclnnLogicalAndGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLogicalAnd(Trial *t, const Problem *p)
{
    return aclnnInplaceLogicalAndGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogicalOr(Trial *t, const Problem *p)
{
    return aclnnLogicalOrGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceLogicalOr(Trial *t, const Problem *p)
{
    return aclnnInplaceLogicalOrGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogicalXor(Trial *t, const Problem *p)
{
    return aclnnLogicalXorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSWhere(Trial *t, const Problem *p)
{
    return aclnnSWhereGetWorkspaceSize(
        /* condition */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, 0), .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceMaskedFillScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceMaskedFillScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* mask */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceMaskedFillTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceMaskedFillTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* mask */ trial_tensor(t, (TensorPlan){.dtype = ACL_BOOL, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* value */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){0, {0}, false}}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnClamp(Trial *t, const Problem *p)
{
    return aclnnClampGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* clipValueMin */ trial_scalar(t, p->other_dtype, -0.5),
        /* clipValueMax */ trial_scalar(t, p->other_dtype, 0.75),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnClampMin(Trial *t, const Problem *p)
{
    return aclnnClampMinGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* clipValueMin */ trial_scalar(t, p->other_dtype, -0.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnClampMax(Trial *t, const Problem *p)
{
    return aclnnClampMaxGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* clipValueMax */ trial_scalar(t, p->other_dtype, 0.75),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceClampMax(Trial *t, const Problem *p)
{
    return aclnnInplaceClampMaxGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* clipValueMax */ trial_scalar(t, p->other_dtype, 0.75),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnClampTensor(Trial *t, const Problem *p)
{
    return aclnnClampTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* clipValueMin */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* clipValueMax */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnClampMinTensor(Trial *t, const Problem *p)
{
    return aclnnClampMinTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* clipValueMin */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceClampMinTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceClampMinTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* clipValueMin */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnClampMaxTensor(Trial *t, const Problem *p)
{
    return aclnnClampMaxTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* max */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceClampMaxTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceClampMaxTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* max */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCast(Trial *t, const Problem *p)
{
    return aclnnCastGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceCopy(Trial *t, const Problem *p)
{
    return aclnnInplaceCopyGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* src */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceFillScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceFillScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceZero(Trial *t, const Problem *p)
{
    return aclnnInplaceZeroGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceOne(Trial *t, const Problem *p)
{
    return aclnnInplaceOneGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCat(Trial *t, const Problem *p)
{
    return aclnnCatGetWorkspaceSize(
        /* tensors */ trial_tensor_list(t, 3, (TensorPlan[]){
            {.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true},
            {.dtype = p->other_dtype, .shape = with_extent(p, 1), .image = true},
            {.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true},}),
        /* dim */ trial_integer(t, p->axis),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, plus(times(axis_extent(p), 2), 1)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSum(Trial *t, const Problem *p)
{
    return aclnnSumGetWorkspaceSize(
        /* tensors */ trial_tensor_list(t, 3, (TensorPlan[]){
            {.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true},
            {.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true},
            {.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true},}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnStack(Trial *t, const Problem *p)
{
    return aclnnStackGetWorkspaceSize(
        /* tensors */ trial_tensor_list(t, 2, (TensorPlan[]){
            {.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true},
            {.dtype = p->other_dtype, .shape = collapsed_shape(p, 0), .image = true},}),
        /* dim */ trial_integer(t, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){5, {p->samples, p->channels, 2, p->extent[0], p->extent[1]}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnForeachMulScalar(Trial *t, const Problem *p)
{
    return aclnnForeachMulScalarGetWorkspaceSize(
        /* x */ trial_tensor_list(t, 1, (TensorPlan[]){
            {.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true},}),
        /* scalar */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){1, {1}, false}}),
        /* out */ trial_tensor_list(t, 1, (TensorPlan[]){
            {.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true},}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnArange(Trial *t, const Problem *p)
{
    return aclnnArangeGetWorkspaceSize(
        /* start */ trial_scalar(t, ACL_FLOAT, -1.5),
        /* end */ trial_scalar(t, ACL_FLOAT, 43.5),
        /* step */ trial_scalar(t, ACL_FLOAT, 1.25),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {times(p->extent[0], p->extent[1])}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLinspace(Trial *t, const Problem *p)
{
    return aclnnLinspaceGetWorkspaceSize(
        /* start */ trial_scalar(t, ACL_FLOAT, 1.5),
        /* end */ trial_scalar(t, ACL_FLOAT, 43.25),
        /* steps */ trial_integer(t, times(p->extent[0], p->extent[1])),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {times(p->extent[0], p->extent[1])}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnEye(Trial *t, const Problem *p)
{
    return aclnnEyeGetWorkspaceSize(
        /* n */ trial_integer(t, p->extent[0]),
        /* m */ trial_integer(t, plus(p->extent[1], 1)),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {p->extent[0], plus(p->extent[1], 1)}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnPermute(Trial *t, const Problem *p)
{
    return aclnnPermuteGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dims */ trial_array(t, (ListSpec){4, {2, 0, 3, 1}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->extent[0], p->samples, p->extent[1], p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFlatten(Trial *t, const Problem *p)
{
    return aclnnFlattenGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* axis */ trial_integer(t, 2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){2, {times(p->samples, p->channels), times(p->extent[0], p->extent[1])}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSlice(Trial *t, const Problem *p)
{
    return aclnnSliceGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* start */ trial_integer(t, 1),
        /* end */ trial_integer(t, axis_extent(p)),
        /* step */ trial_integer(t, 1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, plus(axis_extent(p), -1)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRepeat(Trial *t, const Problem *p)
{
    return aclnnRepeatGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* repeats */ trial_array(t, (ListSpec){4, {1, 1, 1, 2}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], times(p->extent[1], 2)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRepeatInterleave(Trial *t, const Problem *p)
{
    return aclnnRepeatInterleaveGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* repeats */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){1, {times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1])}, false}, .below = 3}),
        /* outputSize */ trial_integer(t, times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1])),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){1, {times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1])}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRepeatInterleaveWithDim(Trial *t, const Problem *p)
{
    return aclnnRepeatInterleaveWithDimGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* repeats */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){1, {axis_extent(p)}, false}, .below = 3}),
        /* dim */ trial_integer(t, p->axis),
        /* outputSize */ trial_integer(t, plus(axis_extent(p), 1)),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRepeatInterleaveInt(Trial *t, const Problem *p)
{
    return aclnnRepeatInterleaveIntGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* repeats */ trial_integer(t, 2),
        /* outputSize */ trial_integer(t, times(times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1]), 2)),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){1, {times(times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1]), 2)}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRepeatInterleaveIntWithDim(Trial *t, const Problem *p)
{
    return aclnnRepeatInterleaveIntWithDimGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* repeats */ trial_integer(t, 2),
        /* dim */ trial_integer(t, p->axis),
        /* outputSize */ trial_integer(t, times(axis_extent(p), 2)),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, times(axis_extent(p), 2)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRepeatInterleaveTensor(Trial *t, const Problem *p)
{
    return aclnnRepeatInterleaveTensorGetWorkspaceSize(
        /* repeats */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_INT64), .shape = (ListSpec){1, {times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1])}, false}, .below = 3}),
        /* outputSize */ trial_integer(t, times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1])),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_INT64), .shape = (ListSpec){1, {times(times(times(p->samples, p->channels), p->extent[0]), p->extent[1])}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRoll(Trial *t, const Problem *p)
{
    return aclnnRollGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* shifts */ trial_array(t, (ListSpec){2, {3, -1}, false}),
        /* dims */ trial_array(t, (ListSpec){2, {p->axis, 3}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFlip(Trial *t, const Problem *p)
{
    return aclnnFlipGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dims */ trial_array(t, (ListSpec){1, {p->axis}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTril(Trial *t, const Problem *p)
{
    return aclnnTrilGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* diagonal */ trial_integer(t, 1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceTril(Trial *t, const Problem *p)
{
    return aclnnInplaceTrilGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* diagonal */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTriu(Trial *t, const Problem *p)
{
    return aclnnTriuGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* diagonal */ trial_integer(t, 1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceTriu(Trial *t, const Problem *p)
{
    return aclnnInplaceTriuGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* diagonal */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnConstantPadNd(Trial *t, const Problem *p)
{
    return aclnnConstantPadNdGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* pad */ trial_array(t, (ListSpec){4, {1, 2, -1, 2}, false}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, plus(p->extent[0], 1), plus(p->extent[1], 3)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnReflectionPad1d(Trial *t, const Problem *p)
{
    return aclnnReflectionPad1dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){3, {times(p->samples, p->channels), p->extent[0], plus(p->extent[1], 2)}, false}}),
        /* padding */ trial_array(t, (ListSpec){2, {2, 1}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){3, {times(p->samples, p->channels), p->extent[0], plus(p->extent[1], 5)}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnFusedInferAttentionScoreV2(Trial *t, const Problem *p)
{
    return aclnnFusedInferAttentionScoreV2GetWorkspaceSize(
        /* query */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_FLOAT16), .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], times(p->kernel[0], 16)}, false}}),
        /* key */ trial_tensor_list(t, 1, (TensorPlan[]){
            {.dtype = instead_of_float(p->other_dtype, ACL_FLOAT16), .shape = (ListSpec){4, {p->samples, p->groups, p->extent[1], times(p->kernel[0], 16)}, false}},}),
        /* value */ trial_tensor_list(t, 1, (TensorPlan[]){
            {.dtype = instead_of_float(p->other_dtype, ACL_FLOAT16), .shape = (ListSpec){4, {p->samples, p->groups, p->extent[1], times(p->kernel[0], 16)}, false}},}),
        /* pseShiftOptional */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_FLOAT16), .shape = collapsed_shape(p, 0)}),
        /* attenMaskOptional */ NULL,
        /* actualSeqLengthsOptional */ NULL,
        /* actualSeqLengthsKvOptional */ NULL,
        /* deqScale1Optional */ NULL,
        /* quantScale1Optional */ NULL,
        /* deqScale2Optional */ NULL,
        /* quantScale2Optional */ NULL,
        /* quantOffset2Optional */ NULL,
        /* antiquantScaleOptional */ NULL,
        /* antiquantOffsetOptional */ NULL,
        /* blockTableOptional */ NULL,
        /* queryPaddingSizeOptional */ NULL,
        /* kvPaddingSizeOptional */ NULL,
        /* keyAntiquantScaleOptional */ NULL,
        /* keyAntiquantOffsetOptional */ NULL,
        /* valueAntiquantScaleOptional */ NULL,
        /* valueAntiquantOffsetOptional */ NULL,
        /* keySharedPrefixOptional */ NULL,
        /* valueSharedPrefixOptional */ NULL,
        /* actualSharedPrefixLenOptional */ NULL,
        /* numHeads */ trial_integer(t, p->channels),
        /* scaleValue */ trial_real(t, 0.3),
        /* preTokens */ trial_integer(t, 0),
        /* nextTokens */ trial_integer(t, 0),
        /* inputLayout */ trial_text(t, "BNSD"),
        /* numKeyValueHeads */ trial_integer(t, p->groups),
        /* sparseMode */ trial_integer(t, 0),
        /* innerPrecise */ trial_integer(t, 0),
        /* blockSize */ trial_integer(t, 0),
        /* antiquantMode */ trial_integer(t, 0),
        /* softmaxLseFlag */ trial_integer(t, false),
        /* keyAntiquantMode */ trial_integer(t, 0),
        /* valueAntiquantMode */ trial_integer(t, 0),
        /* attentionOut */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_FLOAT16), .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], times(p->kernel[0], 16)}, false}, .written = true}),
        /* softmaxLse */ NULL,
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRotaryPositionEmbedding(Trial *t, const Problem *p)
{
    return aclnnRotaryPositionEmbeddingGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->extent[0], p->channels, times(p->extent[1], 2)}, false}}),
        /* cos */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){4, {1, p->extent[0], 1, times(p->extent[1], 2)}, false}}),
        /* sin */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){4, {1, p->extent[0], 1, times(p->extent[1], 2)}, false}}),
        /* mode */ trial_integer(t, p->ceil_mode),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->extent[0], p->channels, times(p->extent[1], 2)}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSwiGlu(Trial *t, const Problem *p)
{
    return aclnnSwiGluGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = with_extent(p, times(axis_extent(p), 2)), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGeGluV3(Trial *t, const Problem *p)
{
    return aclnnGeGluV3GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = with_extent(p, times(axis_extent(p), 2)), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* approximate */ trial_integer(t, 0),
        /* activateLeft */ trial_integer(t, p->ceil_mode),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* outGelu */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGer(Trial *t, const Problem *p)
{
    return aclnnGerGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* vec2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){2, {p->channels, p->extent[1]}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIm2col(Trial *t, const Problem *p)
{
    return aclnnIm2colGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {1, p->kernel[1]}, false}),
        /* dilation */ trial_array(t, (ListSpec){2, {1, 1}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {0, p->pad[1]}, false}),
        /* stride */ trial_array(t, (ListSpec){2, {1, p->stride[1]}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){3, {p->samples, times(p->channels, p->kernel[1]), times(p->extent[0], count_windows(p, 1))}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnUpsampleNearest2d(Trial *t, const Problem *p)
{
    return aclnnUpsampleNearest2dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* outputSize */ trial_array(t, (ListSpec){2, {plus(p->extent[0], 3), times(p->extent[1], 2)}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, plus(p->extent[0], 3), times(p->extent[1], 2)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSoftmax(Trial *t, const Problem *p)
{
    return aclnnSoftmaxGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLogSoftmax(Trial *t, const Problem *p)
{
    return aclnnLogSoftmaxGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnReduceSum(Trial *t, const Problem *p)
{
    return aclnnReduceSumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dims */ trial_array(t, chosen_axes(p)),
        /* keepDims */ trial_integer(t, true),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnReduceNansum(Trial *t, const Problem *p)
{
    return aclnnReduceNansumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepDim */ trial_integer(t, true),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMean(Trial *t, const Problem *p)
{
    return aclnnMeanGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepDim */ trial_integer(t, true),
        /* dtype */ trial_dtype(t, p->other_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMeanV2(Trial *t, const Problem *p)
{
    return aclnnMeanV2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepDim */ trial_integer(t, true),
        /* noopWithEmptyAxes */ trial_integer(t, false),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnProd(Trial *t, const Problem *p)
{
    return aclnnProdGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){0, {0}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnProdDim(Trial *t, const Problem *p)
{
    return aclnnProdDimGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* keepDim */ trial_integer(t, true),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, 1), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMax(Trial *t, const Problem *p)
{
    return aclnnMaxGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){0, {0}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMin(Trial *t, const Problem *p)
{
    return aclnnMinGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){0, {0}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAmax(Trial *t, const Problem *p)
{
    return aclnnAmaxGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepDim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAmin(Trial *t, const Problem *p)
{
    return aclnnAminGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepDim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAll(Trial *t, const Problem *p)
{
    return aclnnAllGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepdim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAny(Trial *t, const Problem *p)
{
    return aclnnAnyGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepdim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_BOOL), .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnNorm(Trial *t, const Problem *p)
{
    return aclnnNormGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* pScalar */ trial_scalar(t, ACL_FLOAT, 2.0),
        /* dim */ trial_array(t, chosen_axes(p)),
        /* keepdim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnArgMax(Trial *t, const Problem *p)
{
    return aclnnArgMaxGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* keepdim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, 1), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnArgMin(Trial *t, const Problem *p)
{
    return aclnnArgMinGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* keepdim */ trial_integer(t, true),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, 1), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSoftmaxCrossEntropyWithLogits(Trial *t, const Problem *p)
{
    return aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize(
        /* features */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* labels */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* loss */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){1, {times(p->channels, p->extent[0])}, false}, .written = true}),
        /* backprop */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCumsum(Trial *t, const Problem *p)
{
    return aclnnCumsumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCumsumV2(Trial *t, const Problem *p)
{
    return aclnnCumsumV2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* exclusive */ trial_integer(t, p->ceil_mode),
        /* reverse */ trial_integer(t, p->training),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCumprod(Trial *t, const Problem *p)
{
    return aclnnCumprodGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_scalar(t, ACL_INT64, p->axis),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceCumprod(Trial *t, const Problem *p)
{
    return aclnnInplaceCumprodGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* dim */ trial_scalar(t, ACL_INT64, p->axis),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSort(Trial *t, const Problem *p)
{
    return aclnnSortGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* stable */ trial_integer(t, true),
        /* dim */ trial_integer(t, p->axis),
        /* descending */ trial_integer(t, p->ceil_mode),
        /* valuesOut */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* indicesOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT64, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnArgsort(Trial *t, const Problem *p)
{
    return aclnnArgsortGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* descending */ trial_integer(t, p->ceil_mode),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT64, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTopk(Trial *t, const Problem *p)
{
    return aclnnTopkGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = with_extent(p, 5), .image = true}),
        /* k */ trial_integer(t, 3),
        /* dim */ trial_integer(t, p->axis),
        /* largest */ trial_integer(t, p->training),
        /* sorted */ trial_integer(t, true),
        /* valuesOut */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, 3), .image = true, .written = true}),
        /* indicesOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT64, .shape = with_extent(p, 3), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIndexSelect(Trial *t, const Problem *p)
{
    return aclnnIndexSelectGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){1, {plus(axis_extent(p), 1)}, false}, .below = axis_extent(p)}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGatherV2(Trial *t, const Problem *p)
{
    return aclnnGatherV2GetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){1, {plus(axis_extent(p), 1)}, false}, .below = axis_extent(p)}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGather(Trial *t, const Problem *p)
{
    return aclnnGatherGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .below = axis_extent(p)}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIndexCopy(Trial *t, const Problem *p)
{
    return aclnnIndexCopyGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){1, {plus(axis_extent(p), 1)}, false}, .below = axis_extent(p)}),
        /* source */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true}),
        /* outRef */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceIndexCopy(Trial *t, const Problem *p)
{
    return aclnnInplaceIndexCopyGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){1, {plus(axis_extent(p), 1)}, false}, .below = axis_extent(p)}),
        /* source */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnIndexFillTensor(Trial *t, const Problem *p)
{
    return aclnnIndexFillTensorGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_array(t, (ListSpec){2, {0, -1}, false}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceIndexFillTensor(Trial *t, const Problem *p)
{
    return aclnnInplaceIndexFillTensorGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_array(t, (ListSpec){2, {0, -1}, false}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnScatter(Trial *t, const Problem *p)
{
    return aclnnScatterGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .below = axis_extent(p)}),
        /* src */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true}),
        /* reduce */ trial_integer(t, 1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceScatter(Trial *t, const Problem *p)
{
    return aclnnInplaceScatterGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .below = axis_extent(p)}),
        /* src */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true}),
        /* reduce */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnScatterValue(Trial *t, const Problem *p)
{
    return aclnnScatterValueGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .below = axis_extent(p)}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        /* reduce */ trial_integer(t, 1),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceScatterValue(Trial *t, const Problem *p)
{
    return aclnnInplaceScatterValueGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* dim */ trial_integer(t, p->axis),
        /* index */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = with_extent(p, plus(axis_extent(p), 1)), .image = true, .below = axis_extent(p)}),
        /* value */ trial_scalar(t, p->other_dtype, 2.5),
        /* reduce */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnEmbedding(Trial *t, const Problem *p)
{
    return aclnnEmbeddingGetWorkspaceSize(
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {p->channels, p->extent[1]}, false}}),
        /* indices */ trial_tensor(t, (TensorPlan){.dtype = p->index_dtype, .shape = (ListSpec){2, {p->samples, p->extent[0]}, false}, .below = p->channels}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){3, {p->samples, p->extent[0], p->extent[1]}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTriangularSolve(Trial *t, const Problem *p)
{
    return aclnnTriangularSolveGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* A */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){3, {p->channels, p->extent[0], p->extent[0]}, false}}),
        /* upper */ trial_integer(t, p->training),
        /* transpose */ trial_integer(t, p->ceil_mode),
        /* unitriangular */ trial_integer(t, false),
        /* xOut */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, 0), .image = true, .written = true}),
        /* mOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[0]}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMm(Trial *t, const Problem *p)
{
    return aclnnMmGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* mat2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){2, {p->extent[1], plus(p->channels, 3)}, false}}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}, .written = true}),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchMatMul(Trial *t, const Problem *p)
{
    return aclnnBatchMatMulGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){3, {p->samples, times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* mat2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){3, {p->samples, p->extent[1], plus(p->channels, 3)}, false}}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){3, {p->samples, times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}, .written = true}),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMatmul(Trial *t, const Problem *p)
{
    return aclnnMatmulGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){3, {p->samples, times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* mat2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){3, {p->samples, p->extent[1], plus(p->channels, 3)}, false}}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){3, {p->samples, times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}, .written = true}),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMv(Trial *t, const Problem *p)
{
    return aclnnMvGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* vec */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){1, {times(p->channels, p->extent[0])}, false}, .written = true}),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAddmm(Trial *t, const Problem *p)
{
    return aclnnAddmmGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}}),
        /* mat1 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* mat2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){2, {p->extent[1], plus(p->channels, 3)}, false}}),
        /* beta */ trial_scalar(t, ACL_FLOAT, 0.5),
        /* alpha */ trial_scalar(t, ACL_FLOAT, -2),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}, .written = true}),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAddmm(Trial *t, const Problem *p)
{
    return aclnnInplaceAddmmGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}, .written = true}),
        /* mat1 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* mat2 */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){2, {p->extent[1], plus(p->channels, 3)}, false}}),
        /* beta */ trial_scalar(t, ACL_FLOAT, 0.5),
        /* alpha */ trial_scalar(t, ACL_FLOAT, -2),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnTransMatmulWeight(Trial *t, const Problem *p)
{
    return aclnnTransMatmulWeightGetWorkspaceSize(
        /* mmWeightRef */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_FLOAT16), .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnWeightQuantBatchMatmulV2(Trial *t, const Problem *p)
{
    return aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->dtype, ACL_FLOAT16), .shape = (ListSpec){2, {times(p->channels, p->extent[0]), p->extent[1]}, false}}),
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT8, .shape = (ListSpec){2, {p->extent[1], plus(p->channels, 3)}, false}}),
        /* antiquantScale */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_FLOAT16), .shape = (ListSpec){1, {plus(p->channels, 3)}, false}}),
        /* antiquantOffsetOptional */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->other_dtype, ACL_FLOAT16), .shape = (ListSpec){1, {plus(p->channels, 3)}, false}}),
        /* quantScaleOptional */ NULL,
        /* quantOffsetOptional */ NULL,
        /* biasOptional */ NULL,
        /* antiquantGroupSize */ trial_integer(t, 0),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = instead_of_float(p->result_dtype, ACL_FLOAT16), .shape = (ListSpec){2, {times(p->channels, p->extent[0]), plus(p->channels, 3)}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnConvolution(Trial *t, const Problem *p)
{
    return aclnnConvolutionGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = collapsed_shape(p, 0), .image = true}),
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = (ListSpec){4, {plus(p->channels, 4), p->channels, p->kernel[0], p->kernel[1]}, false}, .image = true}),
        /* bias */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {plus(p->channels, 4)}, false}}),
        /* stride */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* dilation */ trial_array(t, (ListSpec){2, {1, 1}, false}),
        /* transposed */ trial_integer(t, false),
        /* outputPadding */ trial_array(t, (ListSpec){2, {0, 0}, false}),
        /* groups */ trial_integer(t, 1),
        /* output */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, plus(p->channels, 4), count_whole_windows(p, 0), count_whole_windows(p, 1)}, false}, .image = true, .written = true}),
        /* cubeMathType */ trial_integer(t, 1),
        &t->workspace_size, &t->executor);
}

const TrialOperator trial_operators[] = {
    {"aclnnMaxPool", plan_aclnnMaxPool, aclnnMaxPool, false},
    {"aclnnMaxPoolV3", plan_aclnnMaxPoolV3, aclnnMaxPoolV3, false},
    {"aclnnAvgPoolUpdate", plan_aclnnAvgPoolUpdate, aclnnAvgPoolUpdate, false},
    {"aclnnAvgPool2d", plan_aclnnAvgPool2d, aclnnAvgPool2d, false},
    {"aclnnAvgPool2dBackward", plan_aclnnAvgPool2dBackward, aclnnAvgPool2dBackward, false},
    {"aclnnAdaptiveAvgPool2d", plan_aclnnAdaptiveAvgPool2d, aclnnAdaptiveAvgPool2d, false},
    {"aclnnAdaptiveAvgPool2dBackward", plan_aclnnAdaptiveAvgPool2dBackward, aclnnAdaptiveAvgPool2dBackward, false},
    {"aclnnGlobalAveragePool", plan_aclnnGlobalAveragePool, aclnnGlobalAveragePool, false},
    {"aclnnGlobalMaxPool", plan_aclnnGlobalMaxPool, aclnnGlobalMaxPool, false},
    {"aclnnMaxPool2dWithIndices", plan_aclnnMaxPool2dWithIndices, aclnnMaxPool2dWithIndices, false},
    {"aclnnMaxPool2dWithIndicesBackward", plan_aclnnMaxPool2dWithIndicesBackward, aclnnMaxPool2dWithIndicesBackward, false},
    {"aclnnAdaptiveMaxPool2d", plan_aclnnAdaptiveMaxPool2d, aclnnAdaptiveMaxPool2d, false},
    {"aclnnBatchNormExt2", plan_aclnnBatchNormExt2, aclnnBatchNormExt2, false},
    {"aclnnInstanceNorm", plan_aclnnInstanceNorm, aclnnInstanceNorm, false},
    {"aclnnBatchNorm", plan_aclnnBatchNorm, aclnnBatchNorm, false},
    {"aclnnBatchNormBackward", plan_aclnnBatchNormBackward, aclnnBatchNormBackward, false},
    {"aclnnGroupNorm", plan_aclnnGroupNorm, aclnnGroupNorm, false},
    {"aclnnLayerNorm", plan_aclnnLayerNorm, aclnnLayerNorm, false},
    {"aclnnLayerNormWithImplMode", plan_aclnnLayerNormWithImplMode, aclnnLayerNormWithImplMode, false},
    {"aclnnRmsNorm", plan_aclnnRmsNorm, aclnnRmsNorm, false},
    {"aclnnAddRmsNorm", plan_aclnnAddRmsNorm, aclnnAddRmsNorm, false},
    {"aclnnAbs", plan_aclnnAbs, aclnnAbs, true},
    {"aclnnNeg", plan_aclnnNeg, aclnnNeg, true},
    {"aclnnInplaceNeg", plan_aclnnInplaceNeg, aclnnInplaceNeg, true},
    {"aclnnSign", plan_aclnnSign, aclnnSign, true},
    {"aclnnSignbit", plan_aclnnSignbit, aclnnSignbit, true},
    {"aclnnCeil", plan_aclnnCeil, aclnnCeil, true},
    {"aclnnInplaceCeil", plan_aclnnInplaceCeil, aclnnInplaceCeil, true},
    {"aclnnFloor", plan_aclnnFloor, aclnnFloor, true},
    {"aclnnInplaceFloor", plan_aclnnInplaceFloor, aclnnInplaceFloor, true},
    {"aclnnTrunc", plan_aclnnTrunc, aclnnTrunc, true},
    {"aclnnInplaceTrunc", plan_aclnnInplaceTrunc, aclnnInplaceTrunc, true},
    {"aclnnRound", plan_aclnnRound, aclnnRound, true},
    {"aclnnInplaceRound", plan_aclnnInplaceRound, aclnnInplaceRound, true},
    {"aclnnRoundDecimals", plan_aclnnRoundDecimals, aclnnRoundDecimals, true},
    {"aclnnInplaceRoundDecimals", plan_aclnnInplaceRoundDecimals, aclnnInplaceRoundDecimals, true},
    {"aclnnReciprocal", plan_aclnnReciprocal, aclnnReciprocal, true},
    {"aclnnInplaceReciprocal", plan_aclnnInplaceReciprocal, aclnnInplaceReciprocal, true},
    {"aclnnSqrt", plan_aclnnSqrt, aclnnSqrt, true},
    {"aclnnInplaceSqrt", plan_aclnnInplaceSqrt, aclnnInplaceSqrt, true},
    {"aclnnExp", plan_aclnnExp, aclnnExp, true},
    {"aclnnInplaceExp", plan_aclnnInplaceExp, aclnnInplaceExp, true},
    {"aclnnExp2", plan_aclnnExp2, aclnnExp2, true},
    {"aclnnInplaceExp2", plan_aclnnInplaceExp2, aclnnInplaceExp2, true},
    {"aclnnExpm1", plan_aclnnExpm1, aclnnExpm1, true},
    {"aclnnInplaceExpm1", plan_aclnnInplaceExpm1, aclnnInplaceExpm1, true},
    {"aclnnLog", plan_aclnnLog, aclnnLog, true},
    {"aclnnInplaceLog", plan_aclnnInplaceLog, aclnnInplaceLog, true},
    {"aclnnLog2", plan_aclnnLog2, aclnnLog2, true},
    {"aclnnInplaceLog2", plan_aclnnInplaceLog2, aclnnInplaceLog2, true},
    {"aclnnLog10", plan_aclnnLog10, aclnnLog10, true},
    {"aclnnInplaceLog10", plan_aclnnInplaceLog10, aclnnInplaceLog10, true},
    {"aclnnLog1p", plan_aclnnLog1p, aclnnLog1p, true},
    {"aclnnInplaceLog1p", plan_aclnnInplaceLog1p, aclnnInplaceLog1p, true},
    {"aclnnSin", plan_aclnnSin, aclnnSin, true},
    {"aclnnInplaceSin", plan_aclnnInplaceSin, aclnnInplaceSin, true},
    {"aclnnCos", plan_aclnnCos, aclnnCos, true},
    {"aclnnInplaceCos", plan_aclnnInplaceCos, aclnnInplaceCos, true},
    {"aclnnTan", plan_aclnnTan, aclnnTan, true},
    {"aclnnInplaceTan", plan_aclnnInplaceTan, aclnnInplaceTan, true},
    {"aclnnAsin", plan_aclnnAsin, aclnnAsin, true},
    {"aclnnInplaceAsin", plan_aclnnInplaceAsin, aclnnInplaceAsin, true},
    {"aclnnAcos", plan_aclnnAcos, aclnnAcos, true},
    {"aclnnInplaceAcos", plan_aclnnInplaceAcos, aclnnInplaceAcos, true},
    {"aclnnAtan", plan_aclnnAtan, aclnnAtan, true},
    {"aclnnInplaceAtan", plan_aclnnInplaceAtan, aclnnInplaceAtan, true},
    {"aclnnSinh", plan_aclnnSinh, aclnnSinh, true},
    {"aclnnInplaceSinh", plan_aclnnInplaceSinh, aclnnInplaceSinh, true},
    {"aclnnCosh", plan_aclnnCosh, aclnnCosh, true},
    {"aclnnInplaceCosh", plan_aclnnInplaceCosh, aclnnInplaceCosh, true},
    {"aclnnAsinh", plan_aclnnAsinh, aclnnAsinh, true},
    {"aclnnInplaceAsinh", plan_aclnnInplaceAsinh, aclnnInplaceAsinh, true},
    {"aclnnAcosh", plan_aclnnAcosh, aclnnAcosh, true},
    {"aclnnInplaceAcosh", plan_aclnnInplaceAcosh, aclnnInplaceAcosh, true},
    {"aclnnAtanh", plan_aclnnAtanh, aclnnAtanh, true},
    {"aclnnInplaceAtanh", plan_aclnnInplaceAtanh, aclnnInplaceAtanh, true},
    {"aclnnSinc", plan_aclnnSinc, aclnnSinc, true},
    {"aclnnInplaceSinc", plan_aclnnInplaceSinc, aclnnInplaceSinc, true},
    {"aclnnIsFinite", plan_aclnnIsFinite, aclnnIsFinite, true},
    {"aclnnIsInf", plan_aclnnIsInf, aclnnIsInf, true},
    {"aclnnIsPosInf", plan_aclnnIsPosInf, aclnnIsPosInf, true},
    {"aclnnIsNegInf", plan_aclnnIsNegInf, aclnnIsNegInf, true},
    {"aclnnNanToNum", plan_aclnnNanToNum, aclnnNanToNum, true},
    {"aclnnInplaceNanToNum", plan_aclnnInplaceNanToNum, aclnnInplaceNanToNum, true},
    {"aclnnReal", plan_aclnnReal, aclnnReal, true},
    {"aclnnLogicalNot", plan_aclnnLogicalNot, aclnnLogicalNot, true},
    {"aclnnInplaceLogicalNot", plan_aclnnInplaceLogicalNot, aclnnInplaceLogicalNot, true},
    {"aclnnBitwiseNot", plan_aclnnBitwiseNot, aclnnBitwiseNot, true},
    {"aclnnRelu", plan_aclnnRelu, aclnnRelu, true},
    {"aclnnInplaceRelu", plan_aclnnInplaceRelu, aclnnInplaceRelu, true},
    {"aclnnGelu", plan_aclnnGelu, aclnnGelu, true},
    {"aclnnGeluV2", plan_aclnnGeluV2, aclnnGeluV2, true},
    {"aclnnSilu", plan_aclnnSilu, aclnnSilu, true},
    {"aclnnSigmoid", plan_aclnnSigmoid, aclnnSigmoid, true},
    {"aclnnInplaceSigmoid", plan_aclnnInplaceSigmoid, aclnnInplaceSigmoid, true},
    {"aclnnTanh", plan_aclnnTanh, aclnnTanh, true},
    {"aclnnInplaceTanh", plan_aclnnInplaceTanh, aclnnInplaceTanh, true},
    {"aclnnHardsigmoid", plan_aclnnHardsigmoid, aclnnHardsigmoid, true},
    {"aclnnInplaceHardsigmoid", plan_aclnnInplaceHardsigmoid, aclnnInplaceHardsigmoid, true},
    {"aclnnHardswish", plan_aclnnHardswish, aclnnHardswish, true},
    {"aclnnInplaceHardswish", plan_aclnnInplaceHardswish, aclnnInplaceHardswish, true},
    {"aclnnElu", plan_aclnnElu, aclnnElu, true},
    {"aclnnInplaceElu", plan_aclnnInplaceElu, aclnnInplaceElu, true},
    {"aclnnLeakyRelu", plan_aclnnLeakyRelu, aclnnLeakyRelu, true},
    {"aclnnInplaceLeakyRelu", plan_aclnnInplaceLeakyRelu, aclnnInplaceLeakyRelu, true},
    {"aclnnSoftplus", plan_aclnnSoftplus, aclnnSoftplus, true},
    {"aclnnThreshold", plan_aclnnThreshold, aclnnThreshold, true},
    {"aclnnInplaceThreshold", plan_aclnnInplaceThreshold, aclnnInplaceThreshold, true},
    {"aclnnHeaviside", plan_aclnnHeaviside, aclnnHeaviside, true},
    {"aclnnThresholdBackward", plan_aclnnThresholdBackward, aclnnThresholdBackward, true},
    {"aclnnGeluBackward", plan_aclnnGeluBackward, aclnnGeluBackward, true},
    {"aclnnSiluBackward", plan_aclnnSiluBackward, aclnnSiluBackward, true},
    {"aclnnSigmoidBackward", plan_aclnnSigmoidBackward, aclnnSigmoidBackward, true},
    {"aclnnTanhBackward", plan_aclnnTanhBackward, aclnnTanhBackward, true},
    {"aclnnAdd", plan_aclnnAdd, aclnnAdd, true},
    {"aclnnInplaceAdd", plan_aclnnInplaceAdd, aclnnInplaceAdd, true},
    {"aclnnAdds", plan_aclnnAdds, aclnnAdds, true},
    {"aclnnInplaceAdds", plan_aclnnInplaceAdds, aclnnInplaceAdds, true},
    {"aclnnSub", plan_aclnnSub, aclnnSub, true},
    {"aclnnInplaceSub", plan_aclnnInplaceSub, aclnnInplaceSub, true},
    {"aclnnSubs", plan_aclnnSubs, aclnnSubs, true},
    {"aclnnInplaceSubs", plan_aclnnInplaceSubs, aclnnInplaceSubs, true},
    {"aclnnRsub", plan_aclnnRsub, aclnnRsub, true},
    {"aclnnRsubs", plan_aclnnRsubs, aclnnRsubs, true},
    {"aclnnMul", plan_aclnnMul, aclnnMul, true},
    {"aclnnInplaceMul", plan_aclnnInplaceMul, aclnnInplaceMul, true},
    {"aclnnMuls", plan_aclnnMuls, aclnnMuls, true},
    {"aclnnInplaceMuls", plan_aclnnInplaceMuls, aclnnInplaceMuls, true},
    {"aclnnDiv", plan_aclnnDiv, aclnnDiv, true},
    {"aclnnInplaceDiv", plan_aclnnInplaceDiv, aclnnInplaceDiv, true},
    {"aclnnDivs", plan_aclnnDivs, aclnnDivs, true},
    {"aclnnInplaceDivs", plan_aclnnInplaceDivs, aclnnInplaceDivs, true},
    {"aclnnDivMod", plan_aclnnDivMod, aclnnDivMod, true},
    {"aclnnInplaceDivMod", plan_aclnnInplaceDivMod, aclnnInplaceDivMod, true},
    {"aclnnDivMods", plan_aclnnDivMods, aclnnDivMods, true},
    {"aclnnInplaceDivMods", plan_aclnnInplaceDivMods, aclnnInplaceDivMods, true},
    {"aclnnFloorDivide", plan_aclnnFloorDivide, aclnnFloorDivide, true},
    {"aclnnInplaceFloorDivide", plan_aclnnInplaceFloorDivide, aclnnInplaceFloorDivide, true},
    {"aclnnFloorDivides", plan_aclnnFloorDivides, aclnnFloorDivides, true},
    {"aclnnInplaceFloorDivides", plan_aclnnInplaceFloorDivides, aclnnInplaceFloorDivides, true},
    {"aclnnFmodTensor", plan_aclnnFmodTensor, aclnnFmodTensor, true},
    {"aclnnInplaceFmodTensor", plan_aclnnInplaceFmodTensor, aclnnInplaceFmodTensor, true},
    {"aclnnRemainderTensorTensor", plan_aclnnRemainderTensorTensor, aclnnRemainderTensorTensor, true},
    {"aclnnInplaceRemainderTensorTensor", plan_aclnnInplaceRemainderTensorTensor, aclnnInplaceRemainderTensorTensor, true},
    {"aclnnRemainderTensorScalar", plan_aclnnRemainderTensorScalar, aclnnRemainderTensorScalar, true},
    {"aclnnInplaceRemainderTensorScalar", plan_aclnnInplaceRemainderTensorScalar, aclnnInplaceRemainderTensorScalar, true},
    {"aclnnRemainderScalarTensor", plan_aclnnRemainderScalarTensor, aclnnRemainderScalarTensor, true},
    {"aclnnPowTensorTensor", plan_aclnnPowTensorTensor, aclnnPowTensorTensor, true},
    {"aclnnInplacePowTensorTensor", plan_aclnnInplacePowTensorTensor, aclnnInplacePowTensorTensor, true},
    {"aclnnPowTensorScalar", plan_aclnnPowTensorScalar, aclnnPowTensorScalar, true},
    {"aclnnInplacePowTensorScalar", plan_aclnnInplacePowTensorScalar, aclnnInplacePowTensorScalar, true},
    {"aclnnPowScalarTensor", plan_aclnnPowScalarTensor, aclnnPowScalarTensor, true},
    {"aclnnMaximum", plan_aclnnMaximum, aclnnMaximum, true},
    {"aclnnMinimum", plan_aclnnMinimum, aclnnMinimum, true},
    {"aclnnAtan2", plan_aclnnAtan2, aclnnAtan2, true},
    {"aclnnInplaceAtan2", plan_aclnnInplaceAtan2, aclnnInplaceAtan2, true},
    {"aclnnLogAddExp", plan_aclnnLogAddExp, aclnnLogAddExp, true},
    {"aclnnLogAddExp2", plan_aclnnLogAddExp2, aclnnLogAddExp2, true},
    {"aclnnGcd", plan_aclnnGcd, aclnnGcd, true},
    {"aclnnAddcdiv", plan_aclnnAddcdiv, aclnnAddcdiv, true},
    {"aclnnInplaceAddcdiv", plan_aclnnInplaceAddcdiv, aclnnInplaceAddcdiv, true},
    {"aclnnBitwiseAndTensor", plan_aclnnBitwiseAndTensor, aclnnBitwiseAndTensor, true},
    {"aclnnInplaceBitwiseAndTensor", plan_aclnnInplaceBitwiseAndTensor, aclnnInplaceBitwiseAndTensor, true},
    {"aclnnBitwiseOrTensor", plan_aclnnBitwiseOrTensor, aclnnBitwiseOrTensor, true},
    {"aclnnInplaceBitwiseOrTensor", plan_aclnnInplaceBitwiseOrTensor, aclnnInplaceBitwiseOrTensor, true},
    {"aclnnBitwiseXorTensor", plan_aclnnBitwiseXorTensor, aclnnBitwiseXorTensor, true},
    {"aclnnInplaceBitwiseXorTensor", plan_aclnnInplaceBitwiseXorTensor, aclnnInplaceBitwiseXorTensor, true},
    {"aclnnEqTensor", plan_aclnnEqTensor, aclnnEqTensor, true},
    {"aclnnInplaceEqTensor", plan_aclnnInplaceEqTensor, aclnnInplaceEqTensor, true},
    {"aclnnEqScalar", plan_aclnnEqScalar, aclnnEqScalar, true},
    {"aclnnInplaceEqScalar", plan_aclnnInplaceEqScalar, aclnnInplaceEqScalar, true},
    {"aclnnNeTensor", plan_aclnnNeTensor, aclnnNeTensor, true},
    {"aclnnInplaceNeTensor", plan_aclnnInplaceNeTensor, aclnnInplaceNeTensor, true},
    {"aclnnNeScalar", plan_aclnnNeScalar, aclnnNeScalar, true},
    {"aclnnInplaceNeScalar", plan_aclnnInplaceNeScalar, aclnnInplaceNeScalar, true},
    {"aclnnGtTensor", plan_aclnnGtTensor, aclnnGtTensor, true},
    {"aclnnInplaceGtTensor", plan_aclnnInplaceGtTensor, aclnnInplaceGtTensor, true},
    {"aclnnGtScalar", plan_aclnnGtScalar, aclnnGtScalar, true},
    {"aclnnInplaceGtScalar", plan_aclnnInplaceGtScalar, aclnnInplaceGtScalar, true},
    {"aclnnGeTensor", plan_aclnnGeTensor, aclnnGeTensor, true},
    {"aclnnInplaceGeTensor", plan_aclnnInplaceGeTensor, aclnnInplaceGeTensor, true},
    {"aclnnGeScalar", plan_aclnnGeScalar, aclnnGeScalar, true},
    {"aclnnInplaceGeScalar", plan_aclnnInplaceGeScalar, aclnnInplaceGeScalar, true},
    {"aclnnLtTensor", plan_aclnnLtTensor, aclnnLtTensor, true},
    {"aclnnInplaceLtTensor", plan_aclnnInplaceLtTensor, aclnnInplaceLtTensor, true},
    {"aclnnLtScalar", plan_aclnnLtScalar, aclnnLtScalar, true},
    {"aclnnInplaceLtScalar", plan_aclnnInplaceLtScalar, aclnnInplaceLtScalar, true},
    {"aclnnLeTensor", plan_aclnnLeTensor, aclnnLeTensor, true},
    {"aclnnInplaceLeTensor", plan_aclnnInplaceLeTensor, aclnnInplaceLeTensor, true},
    {"aclnnLeScalar", plan_aclnnLeScalar, aclnnLeScalar, true},
    {"aclnnInplaceLeScalar", plan_aclnnInplaceLeScalar, aclnnInplaceLeScalar, true},
    {"aclnnLogicalAnd", plan_aclnnLogicalAnd, aclnnLogicalAnd, true},
    {"aclnnInplaceLogicalAnd", plan_aclnnInplaceLogicalAnd, aclnnInplaceLogicalAnd, true},
    {"aclnnLogicalOr", plan_aclnnLogicalOr, aclnnLogicalOr, true},
    {"aclnnInplaceLogicalOr", plan_aclnnInplaceLogicalOr, aclnnInplaceLogicalOr, true},
    {"aclnnLogicalXor", plan_aclnnLogicalXor, aclnnLogicalXor, true},
    {"aclnnSWhere", plan_aclnnSWhere, aclnnSWhere, true},
    {"aclnnInplaceMaskedFillScalar", plan_aclnnInplaceMaskedFillScalar, aclnnInplaceMaskedFillScalar, true},
    {"aclnnInplaceMaskedFillTensor", plan_aclnnInplaceMaskedFillTensor, aclnnInplaceMaskedFillTensor, true},
    {"aclnnClamp", plan_aclnnClamp, aclnnClamp, true},
    {"aclnnClampMin", plan_aclnnClampMin, aclnnClampMin, true},
    {"aclnnClampMax", plan_aclnnClampMax, aclnnClampMax, true},
    {"aclnnInplaceClampMax", plan_aclnnInplaceClampMax, aclnnInplaceClampMax, true},
    {"aclnnClampTensor", plan_aclnnClampTensor, aclnnClampTensor, true},
    {"aclnnClampMinTensor", plan_aclnnClampMinTensor, aclnnClampMinTensor, true},
    {"aclnnInplaceClampMinTensor", plan_aclnnInplaceClampMinTensor, aclnnInplaceClampMinTensor, true},
    {"aclnnClampMaxTensor", plan_aclnnClampMaxTensor, aclnnClampMaxTensor, true},
    {"aclnnInplaceClampMaxTensor", plan_aclnnInplaceClampMaxTensor, aclnnInplaceClampMaxTensor, true},
    {"aclnnCast", plan_aclnnCast, aclnnCast, true},
    {"aclnnInplaceCopy", plan_aclnnInplaceCopy, aclnnInplaceCopy, true},
    {"aclnnInplaceFillScalar", plan_aclnnInplaceFillScalar, aclnnInplaceFillScalar, true},
    {"aclnnInplaceZero", plan_aclnnInplaceZero, aclnnInplaceZero, true},
    {"aclnnInplaceOne", plan_aclnnInplaceOne, aclnnInplaceOne, true},
    {"aclnnCat", plan_aclnnCat, aclnnCat, true},
    {"aclnnSum", plan_aclnnSum, aclnnSum, true},
    {"aclnnStack", plan_aclnnStack, aclnnStack, true},
    {"aclnnForeachMulScalar", plan_aclnnForeachMulScalar, aclnnForeachMulScalar, true},
    {"aclnnArange", plan_aclnnArange, aclnnArange, true},
    {"aclnnLinspace", plan_aclnnLinspace, aclnnLinspace, true},
    {"aclnnEye", plan_aclnnEye, aclnnEye, true},
    {"aclnnPermute", plan_aclnnPermute, aclnnPermute, true},
    {"aclnnFlatten", plan_aclnnFlatten, aclnnFlatten, true},
    {"aclnnSlice", plan_aclnnSlice, aclnnSlice, true},
    {"aclnnRepeat", plan_aclnnRepeat, aclnnRepeat, true},
    {"aclnnRepeatInterleave", plan_aclnnRepeatInterleave, aclnnRepeatInterleave, true},
    {"aclnnRepeatInterleaveWithDim", plan_aclnnRepeatInterleaveWithDim, aclnnRepeatInterleaveWithDim, true},
    {"aclnnRepeatInterleaveInt", plan_aclnnRepeatInterleaveInt, aclnnRepeatInterleaveInt, true},
    {"aclnnRepeatInterleaveIntWithDim", plan_aclnnRepeatInterleaveIntWithDim, aclnnRepeatInterleaveIntWithDim, true},
    {"aclnnRepeatInterleaveTensor", plan_aclnnRepeatInterleaveTensor, aclnnRepeatInterleaveTensor, true},
    {"aclnnRoll", plan_aclnnRoll, aclnnRoll, true},
    {"aclnnFlip", plan_aclnnFlip, aclnnFlip, true},
    {"aclnnTril", plan_aclnnTril, aclnnTril, true},
    {"aclnnInplaceTril", plan_aclnnInplaceTril, aclnnInplaceTril, true},
    {"aclnnTriu", plan_aclnnTriu, aclnnTriu, true},
    {"aclnnInplaceTriu", plan_aclnnInplaceTriu, aclnnInplaceTriu, true},
    {"aclnnConstantPadNd", plan_aclnnConstantPadNd, aclnnConstantPadNd, true},
    {"aclnnReflectionPad1d", plan_aclnnReflectionPad1d, aclnnReflectionPad1d, true},
    {"aclnnFusedInferAttentionScoreV2", plan_aclnnFusedInferAttentionScoreV2, aclnnFusedInferAttentionScoreV2, false},
    {"aclnnRotaryPositionEmbedding", plan_aclnnRotaryPositionEmbedding, aclnnRotaryPositionEmbedding, true},
    {"aclnnSwiGlu", plan_aclnnSwiGlu, aclnnSwiGlu, true},
    {"aclnnGeGluV3", plan_aclnnGeGluV3, aclnnGeGluV3, true},
    {"aclnnGer", plan_aclnnGer, aclnnGer, true},
    {"aclnnIm2col", plan_aclnnIm2col, aclnnIm2col, true},
    {"aclnnUpsampleNearest2d", plan_aclnnUpsampleNearest2d, aclnnUpsampleNearest2d, true},
    {"aclnnSoftmax", plan_aclnnSoftmax, aclnnSoftmax, true},
    {"aclnnLogSoftmax", plan_aclnnLogSoftmax, aclnnLogSoftmax, true},
    {"aclnnReduceSum", plan_aclnnReduceSum, aclnnReduceSum, true},
    {"aclnnReduceNansum", plan_aclnnReduceNansum, aclnnReduceNansum, true},
    {"aclnnMean", plan_aclnnMean, aclnnMean, true},
    {"aclnnMeanV2", plan_aclnnMeanV2, aclnnMeanV2, true},
    {"aclnnProd", plan_aclnnProd, aclnnProd, true},
    {"aclnnProdDim", plan_aclnnProdDim, aclnnProdDim, true},
    {"aclnnMax", plan_aclnnMax, aclnnMax, true},
    {"aclnnMin", plan_aclnnMin, aclnnMin, true},
    {"aclnnAmax", plan_aclnnAmax, aclnnAmax, true},
    {"aclnnAmin", plan_aclnnAmin, aclnnAmin, true},
    {"aclnnAll", plan_aclnnAll, aclnnAll, true},
    {"aclnnAny", plan_aclnnAny, aclnnAny, true},
    {"aclnnNorm", plan_aclnnNorm, aclnnNorm, true},
    {"aclnnArgMax", plan_aclnnArgMax, aclnnArgMax, true},
    {"aclnnArgMin", plan_aclnnArgMin, aclnnArgMin, true},
    {"aclnnSoftmaxCrossEntropyWithLogits", plan_aclnnSoftmaxCrossEntropyWithLogits, aclnnSoftmaxCrossEntropyWithLogits, true},
    {"aclnnCumsum", plan_aclnnCumsum, aclnnCumsum, true},
    {"aclnnCumsumV2", plan_aclnnCumsumV2, aclnnCumsumV2, true},
    {"aclnnCumprod", plan_aclnnCumprod, aclnnCumprod, true},
    {"aclnnInplaceCumprod", plan_aclnnInplaceCumprod, aclnnInplaceCumprod, true},
    {"aclnnSort", plan_aclnnSort, aclnnSort, false},
    {"aclnnArgsort", plan_aclnnArgsort, aclnnArgsort, false},
    {"aclnnTopk", plan_aclnnTopk, aclnnTopk, false},
    {"aclnnIndexSelect", plan_aclnnIndexSelect, aclnnIndexSelect, true},
    {"aclnnGatherV2", plan_aclnnGatherV2, aclnnGatherV2, true},
    {"aclnnGather", plan_aclnnGather, aclnnGather, true},
    {"aclnnIndexCopy", plan_aclnnIndexCopy, aclnnIndexCopy, true},
    {"aclnnInplaceIndexCopy", plan_aclnnInplaceIndexCopy, aclnnInplaceIndexCopy, true},
    {"aclnnIndexFillTensor", plan_aclnnIndexFillTensor, aclnnIndexFillTensor, true},
    {"aclnnInplaceIndexFillTensor", plan_aclnnInplaceIndexFillTensor, aclnnInplaceIndexFillTensor, true},
    {"aclnnScatter", plan_aclnnScatter, aclnnScatter, true},
    {"aclnnInplaceScatter", plan_aclnnInplaceScatter, aclnnInplaceScatter, true},
    {"aclnnScatterValue", plan_aclnnScatterValue, aclnnScatterValue, true},
    {"aclnnInplaceScatterValue", plan_aclnnInplaceScatterValue, aclnnInplaceScatterValue, true},
    {"aclnnEmbedding", plan_aclnnEmbedding, aclnnEmbedding, true},
    {"aclnnTriangularSolve", plan_aclnnTriangularSolve, aclnnTriangularSolve, false},
    {"aclnnMm", plan_aclnnMm, aclnnMm, true},
    {"aclnnBatchMatMul", plan_aclnnBatchMatMul, aclnnBatchMatMul, true},
    {"aclnnMatmul", plan_aclnnMatmul, aclnnMatmul, true},
    {"aclnnMv", plan_aclnnMv, aclnnMv, true},
    {"aclnnAddmm", plan_aclnnAddmm, aclnnAddmm, true},
    {"aclnnInplaceAddmm", plan_aclnnInplaceAddmm, aclnnInplaceAddmm, true},
    {"aclnnTransMatmulWeight", plan_aclnnTransMatmulWeight, aclnnTransMatmulWeight, true},
    {"aclnnWeightQuantBatchMatmulV2", plan_aclnnWeightQuantBatchMatmulV2, aclnnWeightQuantBatchMatmulV2, true},
    {"aclnnConvolution", plan_aclnnConvolution, aclnnConvolution, true},
    {0},
};
const int trial_operator_count = 291;
// NOLINTEND(bugprone-narrowing-conversions)
