/* The rules of GroupNorm. Its two graph types need no N, C and HxW, and take any eps. */
#include <inttypes.h>

#include "catalog/norm.h"
#include "compute/norm/normalization.h"
#include "executor/inference.h"
#include "executor/validate.h"

static bool check_group(Call *call, int64_t group, int64_t channels)
{
    return (group > 0 && (channels % group == 0 || call->shapes_only)) ||
           call_refuse(call,
                       "%s is %" PRId64 ", but must be positive and divide C, which is %" PRId64,
                       parameter_name(call, "group"), group, channels);
}

static bool check_extents(Call *call, const GroupNormArguments *a, Layout layout)
{
    const int64_t given[] = {a->n, a->c, a->hx_w};
    const int64_t actual[] = {layout.samples, layout.channels, layout.positions};
    return (given[0] == actual[0] && given[1] == actual[1] && given[2] == actual[2]) ||
           call_refuse(call, "N, C and HxW are %s, but self has shape %s, which gives %s",
                       phrase_ints(given, 3).text, phrase_shape(&a->self->view).text,
                       phrase_ints(actual, 3).text);
}

static bool infer_outputs(Call *call, const GroupNormArguments *a)
{
    const View *self = &a->self->view;
    const bool fits_a_tile = self->dims[1] / a->group <= MAX_TILE_CHANNELS;
    const Layout layout = fits_a_tile ? layout_of(self, 1) : layout_planar(self, 1);
    const int64_t by_sample[] = {layout.samples, a->group};
    const int64_t flat = saturating_mul(layout.samples, a->group);
    const int rank = a->flat_statistics ? 1 : 2;
    infer_like(a->out, a->self, layout.order);
    infer_packed(a->mean_out, self->dtype, rank, rank == 1 ? &flat : by_sample);
    infer_packed(a->rstd_out, self->dtype, rank, rank == 1 ? &flat : by_sample);
    return call_keep(call, &layout, sizeof layout);
}

bool infer_group_norm(Call *call, const GroupNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_group(call, a->group, a->c));
    REQUIRE(a->eps > 0 || call_refuse(call, "eps is %g, but must be positive", a->eps));
    REQUIRE(check_rank(call, a->self, 2, MAX_OPERATOR_RANK));
    REQUIRE(check_extents(call, a, layout_planar(&a->self->view, 1)));
    return infer_outputs(call, a);
}

bool infer_graph_group_norm(Call *call, const GroupNormArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_rank(call, a->self, 2, MAX_OPERATOR_RANK));
    REQUIRE(check_group(call, a->group, a->self->view.dims[1]));
    return infer_outputs(call, a);
}

bool plan_group_norm(Call *call, const GroupNormArguments *a)
{
    const Layout *layout = call->kept;
    const char *reason = "must have one entry for each sample and group,";
    REQUIRE(check_same_shape(call, a->out, a->self));
    REQUIRE(check_inferred_shape(call, a->mean_out, reason));
    REQUIRE(check_inferred_shape(call, a->rstd_out, reason));
    REQUIRE(check_per_channel(call, a->gamma, layout->channels));
    REQUIRE(check_per_channel(call, a->beta, layout->channels));
    REQUIRE(check_same_format(call, a->out, a->self));
    REQUIRE(check_known_format(call, a->self, call->support->formats));
    if (a->self->count == 0) {
        return schedule_empty_statistics(call, a->mean_out, a->rstd_out);
    }
    const Statistic spread = a->gives_variance ? STATISTIC_VARIANCE : STATISTIC_RECIPROCAL_ROOT;
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = layout->channels / a->group,
        .epsilon = a->eps,
        .x = a->self,
        .y = a->out,
        .gamma = a->gamma,
        .beta = a->beta,
        .outputs = {{a->mean_out, STATISTIC_MEAN}, {a->rstd_out, spread}},
    };
    return schedule_normalization(call, &normalization, *layout);
}
