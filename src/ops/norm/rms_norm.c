#include "aclnnop/aclnn_rms_norm.h"

#include "ops/norm/row_norm.h"

enum { X, GAMMA, Y_OUT, RSTD_OUT };

typedef struct {
    double epsilon;
} Attributes;

static void publish(const SetStatistics *found)
{
    publish_reciprocal_root(found, RSTD_OUT);
}

static bool check_dtypes_and_formats(Call *call)
{
    if (!check_operands(call) ||
        (call->family == FAMILY_INFERENCE &&
         !check_same_dtype(call, &call->operands[GAMMA], &call->operands[X]))) {
        return false;
    }
    for (int i = X; i <= RSTD_OUT; i++) {
        if (!check_format(call, &call->operands[i], call->support->formats)) {
            return false;
        }
    }
    return true;
}

/* Any rank will do, so long as each extent is 1 or that of x, and every row has a place. */
static bool check_rstd(Call *call, Operand *rstd, const View *x, int row_rank)
{
    int64_t dims[MAX_RANK];
    row_statistic_dims(x, row_rank, dims);
    bool fits = !rstd->blank && rstd->count >= layout_of_rows(x, row_rank).channels;
    for (int axis = 0; axis < rstd->view.rank; axis++) {
        fits &= rstd->view.dims[axis] == 1 ||
                (axis < x->rank && rstd->view.dims[axis] == x->dims[axis]);
    }
    return fits || check_shape(call, rstd, x->rank, dims, "must have one entry for each row,");
}

static bool check_shapes(Call *call)
{
    Operand *operands = call->operands;
    const View *x = &operands[X].view;
    const int row_rank = operands[GAMMA].view.rank;
    return check_rank(call, &operands[X], 1, 8) && check_rank(call, &operands[GAMMA], 1, x->rank) &&
           check_shape(call, &operands[GAMMA], row_rank, &x->dims[x->rank - row_rank],
                       "must have the last extents of x,") &&
           check_same_shape(call, &operands[Y_OUT], &operands[X]) &&
           check_rstd(call, &operands[RSTD_OUT], x, row_rank);
}

static bool plan(Call *call, const void *arguments)
{
    const Attributes *attributes = arguments;
    Operand *operands = call->operands;
    Operand *rstd = &operands[RSTD_OUT];
    if (!check_dtypes_and_formats(call)) {
        return false;
    }
    const bool shapes_fit = check_shapes(call);
    if (operands[Y_OUT].count == 0 && rstd->count == 0) {
        return true;
    }
    if (!(shapes_fit && check_not_empty(call, &operands[X], 0) &&
          (!(attributes->epsilon < 0) ||
           call_refuse(call, "epsilon is %g, but must not be negative", attributes->epsilon)))) {
        return call_restate(call, ACLNN_ERR_INNER_TILING_ERROR);
    }

    const Layout layout = layout_of_rows(&operands[X].view, operands[GAMMA].view.rank);
    /* Entries beyond the rows keep their values, through any staging. */
    rstd->access |= rstd->count > layout.channels ? READ : 0;
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = 1,
        .spread = SPREAD_MEAN_SQUARE,
        .epsilon = attributes->epsilon,
        .affine_by_position = true,
        .y = Y_OUT,
        .gamma = GAMMA,
        .publish = publish,
    };
    return schedule_normalization(call, &normalization, layout);
}

#define FORMATS (FORMAT(ND) | FORMAT(NCL) | FORMAT(NCHW) | FORMAT(NHWC) | FORMAT(NCDHW))

const Operator rms_norm_operator = {
    .name = "aclnnRmsNorm",
    .parameters =
        {
            [X] = {"x", READ | ANY_SUPPORTED, 0},
            [GAMMA] = {"gamma", READ | LIKE_DATA, DTYPE(FLOAT)},
            [Y_OUT] = {"yOut", WRITTEN | LIKE_DATA, 0},
            [RSTD_OUT] = {"rstdOut", WRITTEN, DTYPE(FLOAT)},
        },
    .support =
        {
            ON_RECENT(FLOAT_OR_HALVES, FORMATS, 0),
            [FAMILY_INFERENCE] = {FLOAT_OR_FLOAT16, FORMATS, 0},
        },
    .plan = plan,
};

aclnnStatus aclnnRmsNormGetWorkspaceSize(const aclTensor *x, const aclTensor *gamma, double epsilon,
                                         const aclTensor *yOut, const aclTensor *rstdOut,
                                         uint64_t *workspaceSize, aclOpExecutor **executor)
{
    const aclTensor *tensors[] = {x, gamma, yOut, rstdOut};
    Attributes attributes = {epsilon};
    return operator_plan(&rms_norm_operator, tensors, &attributes, workspaceSize, executor);
}

aclnnStatus aclnnRmsNorm(void *workspace, uint64_t workspaceSize, aclOpExecutor *executor,
                         aclrtStream stream)
{
    return operator_launch(&rms_norm_operator, workspace, workspaceSize, executor, stream);
}
