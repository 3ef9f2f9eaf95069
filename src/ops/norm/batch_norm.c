/* The rules of BatchNorm, which keeps running statistics. In graphs it is BatchNormV3. */
#include "catalog/norm.h"
#include "compute/copying.h"
#include "compute/norm/normalization.h"
#include "executor/inference.h"
#include "ops/image_format.h"
#include "ops/norm/batch_norm_format.h"

static void infer_outputs(const BatchNormArguments *a, AxisOrder order)
{
    infer_like(a->output, a->input, order);
    if (a->training) {
        const View *input = &a->input->view;
        const int64_t *channels =
            &input->dims[input->rank > 1 ? batch_norm_channel_axis(input) : 0];
        infer_packed(a->save_mean, ACL_FLOAT, 1, channels);
        infer_packed(a->save_invstd, ACL_FLOAT, 1, channels);
    }
}

bool infer_batch_norm(Call *call, const BatchNormArguments *a)
{
    if (a->training) {
        REQUIRE(check_given(call, a->save_mean));
        REQUIRE(check_given(call, a->save_invstd));
    }
    /* A quirk of CANN's: an empty input passes without any check. */
    if (a->input->count == 0) {
        infer_outputs(a, ROW_MAJOR);
        return true;
    }
    if (!a->training) {
        operand_ignore(a->save_mean);
        operand_ignore(a->save_invstd);
    }
    REQUIRE(check_operands(call));
    REQUIRE(check_same_format(call, a->output, a->input));
    const EnumSet rank_5_formats = (FORMAT(NCDHW) | FORMAT(NDHWC)) & call->support->formats;
    REQUIRE(check_batch_norm_format(call, a->input, rank_5_formats));
    infer_outputs(a, batch_norm_layout(&a->input->view).order);
    return true;
}

/* Only what filling the saved vectors needs is checked. */
static bool plan_empty(Call *call, const BatchNormArguments *a)
{
    const Operand *saved[] = {a->save_mean, a->save_invstd};
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        REQUIRE(check_size(call, saved[i]->name, &saved[i]->view));
        REQUIRE(check_dtype(call, saved[i], FLOAT_OR_HALVES));
    }
    return schedule_empty_statistics(call, a->save_mean, a->save_invstd);
}

bool plan_batch_norm(Call *call, const BatchNormArguments *a)
{
    if (a->input->count == 0) {
        return plan_empty(call, a);
    }
    const Layout layout = batch_norm_layout(&a->input->view);
    REQUIRE(check_same_shape(call, a->output, a->input));
    const Operand *vectors[] = {a->weight,      a->bias,      a->running_mean,
                                a->running_var, a->save_mean, a->save_invstd};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        REQUIRE(check_per_channel(call, vectors[i], layout.channels));
    }
    REQUIRE(check_batch_norm_rank_4(call, a->input, GRAPH_FORMATS));
    REQUIRE_LATE(call, check_same_dtype(call, a->output, a->input));

    /* A quirk of CANN's: outside Ascend 950, saveInvstd gets the variance. */
    const Statistic spread =
        family_like_950(call->family) ? STATISTIC_RECIPROCAL_ROOT : STATISTIC_VARIANCE;
    const Normalization normalization = {
        .scope = a->training ? SETS_ACROSS_BATCH : SETS_ALREADY_MEASURED,
        .group = 1,
        .epsilon = a->eps,
        .x = a->input,
        .y = a->output,
        .gamma = a->weight,
        .beta = a->bias,
        .mean = a->running_mean,
        .variance = a->running_var,
        .momentum = a->momentum,
        .outputs = {{a->save_mean, STATISTIC_MEAN}, {a->save_invstd, spread}},
    };
    return schedule_normalization(call, &normalization, layout);
}

/* A graph has the saved statistics in inference too, and the running ones as further outputs. */
bool infer_graph_batch_norm_v3(Call *call, const BatchNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->input, 2, MAX_OPERATOR_RANK));
    BatchNormArguments training = *a;
    training.training = true;
    infer_like(a->running_mean_out, a->running_mean, ROW_MAJOR);
    infer_like(a->running_var_out, a->running_var, ROW_MAJOR);
    return infer_batch_norm(call, &training);
}

bool plan_graph_batch_norm_v3(Call *call, const BatchNormArguments *a)
{
    REQUIRE(check_same_shape(call, a->running_mean_out, a->running_mean));
    REQUIRE(check_same_shape(call, a->running_var_out, a->running_var));
    REQUIRE(schedule_copy(call, a->running_mean_out, a->running_mean));
    REQUIRE(schedule_copy(call, a->running_var_out, a->running_var));
    BatchNormArguments on_copies = *a;
    on_copies.running_mean = a->running_mean_out;
    on_copies.running_var = a->running_var_out;
    return plan_batch_norm(call, &on_copies);
}
