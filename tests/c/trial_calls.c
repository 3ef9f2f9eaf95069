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
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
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
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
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
        /* x2 */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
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
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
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
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* stride */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* countIncludePad */ trial_integer(t, p->training),
        /* divisorOverride */ trial_integer(t, 0),
        /* cubeMathType */ trial_integer(t, 2),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdaptiveAvgPool2d(Trial *t, const Problem *p)
{
    return aclnnAdaptiveAvgPool2dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* outputSize */ trial_array(t, (ListSpec){2, {count_windows(p, 0), count_windows(p, 1)}, false}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdaptiveAvgPool2dBackward(Trial *t, const Problem *p)
{
    return aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(
        /* gradOutput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true}),
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGlobalAveragePool(Trial *t, const Problem *p)
{
    return aclnnGlobalAveragePoolGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGlobalMaxPool(Trial *t, const Problem *p)
{
    return aclnnGlobalMaxPoolGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMaxPool2dWithIndices(Trial *t, const Problem *p)
{
    return aclnnMaxPool2dWithIndicesGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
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
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* indices */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT32, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true}),
        /* kernelSize */ trial_array(t, (ListSpec){2, {p->kernel[0], p->kernel[1]}, false}),
        /* stride */ trial_array(t, (ListSpec){2, {p->stride[0], p->stride[1]}, false}),
        /* padding */ trial_array(t, (ListSpec){2, {p->pad[0], p->pad[1]}, false}),
        /* dilation */ trial_array(t, (ListSpec){2, {1, 1}, false}),
        /* ceilMode */ trial_integer(t, p->ceil_mode),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdaptiveMaxPool2d(Trial *t, const Problem *p)
{
    return aclnnAdaptiveMaxPool2dGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* outputSize */ trial_array(t, (ListSpec){2, {count_windows(p, 0), count_windows(p, 1)}, false}),
        /* outputOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        /* indicesOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_INT64, .shape = (ListSpec){4, {p->samples, p->channels, count_windows(p, 0), count_windows(p, 1)}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchNormExt2(Trial *t, const Problem *p)
{
    return aclnnBatchNormExt2GetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* scale */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}}),
        /* offset */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}}),
        /* meanOptional */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .absent = p->training}),
        /* varianceOptional */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .absent = p->training}),
        /* epsilon */ trial_real(t, 0.0001),
        /* dataFormat */ trial_text(t, "NCHW"),
        /* isTraining */ trial_integer(t, p->training),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* meanOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* varianceOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* reserveSpace1 */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* reserveSpace2 */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInstanceNorm(Trial *t, const Problem *p)
{
    return aclnnInstanceNormGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* beta */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* dataFormat */ trial_text(t, "NCHW"),
        /* eps */ trial_real(t, 1e-05),
        /* y */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* mean */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        /* variance */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, 1, 1}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchNorm(Trial *t, const Problem *p)
{
    return aclnnBatchNormGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* bias */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* runningMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true, .absent = false}),
        /* runningVar */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true, .absent = false}),
        /* training */ trial_integer(t, p->training),
        /* momentum */ trial_real(t, 0.1),
        /* eps */ trial_real(t, 1e-05),
        /* output */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* saveMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* saveInvstd */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnBatchNormBackward(Trial *t, const Problem *p)
{
    return aclnnBatchNormBackwardGetWorkspaceSize(
        /* gradOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* weight */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* runningMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .absent = false}),
        /* runningVar */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .absent = false}),
        /* saveMean */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* saveInvstd */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* training */ trial_integer(t, p->training),
        /* eps */ trial_real(t, 1e-05),
        /* outputMask */ trial_mask(t, (ListSpec){3, {true, true, true}, false}),
        /* gradInput */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* gradWeight */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        /* gradBias */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){1, {p->channels}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnGroupNorm(Trial *t, const Problem *p)
{
    return aclnnGroupNormGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* beta */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->channels}, false}}),
        /* N */ trial_integer(t, p->samples),
        /* C */ trial_integer(t, p->channels),
        /* HxW */ trial_integer(t, plane_size(p)),
        /* group */ trial_integer(t, p->groups),
        /* eps */ trial_real(t, 1e-05),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* meanOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {p->samples, p->groups}, false}, .written = true}),
        /* rstdOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){2, {p->samples, p->groups}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLayerNorm(Trial *t, const Problem *p)
{
    return aclnnLayerNormGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* normalizedShape */ trial_array(t, (ListSpec){1, {p->extent[1]}, false}),
        /* weightOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* biasOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* eps */ trial_real(t, 1e-05),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* meanOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* rstdOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnLayerNormWithImplMode(Trial *t, const Problem *p)
{
    return aclnnLayerNormWithImplModeGetWorkspaceSize(
        /* input */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* normalizedShape */ trial_array(t, (ListSpec){1, {p->extent[1]}, false}),
        /* weightOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* biasOptional */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* eps */ trial_real(t, 1e-05),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* meanOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* rstdOutOptional */ trial_tensor(t, (TensorPlan){.dtype = p->vector_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        /* implMode */ trial_integer(t, 0),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRmsNorm(Trial *t, const Problem *p)
{
    return aclnnRmsNormGetWorkspaceSize(
        /* x */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* gamma */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){1, {p->extent[1]}, false}}),
        /* epsilon */ trial_real(t, 1e-06),
        /* yOut */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* rstdOut */ trial_tensor(t, (TensorPlan){.dtype = ACL_FLOAT, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], 1}, false}, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnExp(Trial *t, const Problem *p)
{
    return aclnnExpGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceExp(Trial *t, const Problem *p)
{
    return aclnnInplaceExpGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnRelu(Trial *t, const Problem *p)
{
    return aclnnReluGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceRelu(Trial *t, const Problem *p)
{
    return aclnnInplaceReluGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdd(Trial *t, const Problem *p)
{
    return aclnnAddGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAdd(Trial *t, const Problem *p)
{
    return aclnnInplaceAddGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnAdds(Trial *t, const Problem *p)
{
    return aclnnAddsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        /* alpha */ trial_scalar(t, ACL_INT64),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceAdds(Trial *t, const Problem *p)
{
    return aclnnInplaceAddsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        /* alpha */ trial_scalar(t, ACL_INT64),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSub(Trial *t, const Problem *p)
{
    return aclnnSubGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSub(Trial *t, const Problem *p)
{
    return aclnnInplaceSubGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* alpha */ trial_scalar(t, ACL_INT64),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnSubs(Trial *t, const Problem *p)
{
    return aclnnSubsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        /* alpha */ trial_scalar(t, ACL_INT64),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceSubs(Trial *t, const Problem *p)
{
    return aclnnInplaceSubsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        /* alpha */ trial_scalar(t, ACL_INT64),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMul(Trial *t, const Problem *p)
{
    return aclnnMulGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceMul(Trial *t, const Problem *p)
{
    return aclnnInplaceMulGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnMuls(Trial *t, const Problem *p)
{
    return aclnnMulsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceMuls(Trial *t, const Problem *p)
{
    return aclnnInplaceMulsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnDiv(Trial *t, const Problem *p)
{
    return aclnnDivGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceDiv(Trial *t, const Problem *p)
{
    return aclnnInplaceDivGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnDivs(Trial *t, const Problem *p)
{
    return aclnnDivsGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceDivs(Trial *t, const Problem *p)
{
    return aclnnInplaceDivsGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* other */ trial_scalar(t, p->other_dtype),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCast(Trial *t, const Problem *p)
{
    return aclnnCastGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceCopy(Trial *t, const Problem *p)
{
    return aclnnInplaceCopyGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* src */ trial_tensor(t, (TensorPlan){.dtype = p->other_dtype, .shape = collapsed_shape(p, p->axes), .image = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnInplaceFillScalar(Trial *t, const Problem *p)
{
    return aclnnInplaceFillScalarGetWorkspaceSize(
        /* selfRef */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true, .written = true}),
        /* value */ trial_scalar(t, p->other_dtype),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnCat(Trial *t, const Problem *p)
{
    return aclnnCatGetWorkspaceSize(
        /* tensors */ trial_tensor_list(t, 3, (TensorPlan[]){
            {.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true},
            {.dtype = p->other_dtype, .shape = collapsed_shape(p, 1U << p->axis), .image = true},
            {.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true},}),
        /* dim */ trial_integer(t, p->axis),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = joined_shape(p), .image = true, .written = true}),
        &t->workspace_size, &t->executor);
}

static aclnnStatus plan_aclnnReduceSum(Trial *t, const Problem *p)
{
    return aclnnReduceSumGetWorkspaceSize(
        /* self */ trial_tensor(t, (TensorPlan){.dtype = p->dtype, .shape = (ListSpec){4, {p->samples, p->channels, p->extent[0], p->extent[1]}, false}, .image = true}),
        /* dims */ trial_array(t, chosen_axes(p)),
        /* keepDims */ trial_integer(t, true),
        /* dtype */ trial_dtype(t, p->result_dtype),
        /* out */ trial_tensor(t, (TensorPlan){.dtype = p->result_dtype, .shape = collapsed_shape(p, p->axes), .image = true, .written = true}),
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
    {"aclnnExp", plan_aclnnExp, aclnnExp, true},
    {"aclnnInplaceExp", plan_aclnnInplaceExp, aclnnInplaceExp, true},
    {"aclnnRelu", plan_aclnnRelu, aclnnRelu, true},
    {"aclnnInplaceRelu", plan_aclnnInplaceRelu, aclnnInplaceRelu, true},
    {"aclnnAdd", plan_aclnnAdd, aclnnAdd, true},
    {"aclnnInplaceAdd", plan_aclnnInplaceAdd, aclnnInplaceAdd, true},
    {"aclnnAdds", plan_aclnnAdds, aclnnAdds, true},
    {"aclnnInplaceAdds", plan_aclnnInplaceAdds, aclnnInplaceAdds, true},
    {"aclnnSub", plan_aclnnSub, aclnnSub, true},
    {"aclnnInplaceSub", plan_aclnnInplaceSub, aclnnInplaceSub, true},
    {"aclnnSubs", plan_aclnnSubs, aclnnSubs, true},
    {"aclnnInplaceSubs", plan_aclnnInplaceSubs, aclnnInplaceSubs, true},
    {"aclnnMul", plan_aclnnMul, aclnnMul, true},
    {"aclnnInplaceMul", plan_aclnnInplaceMul, aclnnInplaceMul, true},
    {"aclnnMuls", plan_aclnnMuls, aclnnMuls, true},
    {"aclnnInplaceMuls", plan_aclnnInplaceMuls, aclnnInplaceMuls, true},
    {"aclnnDiv", plan_aclnnDiv, aclnnDiv, true},
    {"aclnnInplaceDiv", plan_aclnnInplaceDiv, aclnnInplaceDiv, true},
    {"aclnnDivs", plan_aclnnDivs, aclnnDivs, true},
    {"aclnnInplaceDivs", plan_aclnnInplaceDivs, aclnnInplaceDivs, true},
    {"aclnnCast", plan_aclnnCast, aclnnCast, true},
    {"aclnnInplaceCopy", plan_aclnnInplaceCopy, aclnnInplaceCopy, true},
    {"aclnnInplaceFillScalar", plan_aclnnInplaceFillScalar, aclnnInplaceFillScalar, true},
    {"aclnnCat", plan_aclnnCat, aclnnCat, true},
    {"aclnnReduceSum", plan_aclnnReduceSum, aclnnReduceSum, true},
    {0},
};
const int trial_operator_count = 45;
// NOLINTEND(bugprone-narrowing-conversions)
