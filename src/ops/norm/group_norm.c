/* The rules of GroupNorm. */
#include <inttypes.h>

#include "catalog/norm.h"
#include "compute/norm/normalization.h"
#include "executor/inference.h"
#include "executor/validate.h"

static bool check_attributes(Call *call, const GroupNormArguments *a)
{
    if (a->group <= 0 || a->c % a->group != 0) {
        return call_refuse(
            call, "group is %" PRId64 ", but must be positive and divide C, which is %" PRId64,
            a->group, a->c);
    }
    return a->eps > 0 || call_refuse(call, "eps is %g, but must be positive", a->eps);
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

bool infer_group_norm(Call *call, const GroupNormArguments *a)
{
    const View *self = &a->self->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_attributes(call, a));
    REQUIRE(check_rank(call, a->self, 2, MAX_OPERATOR_RANK));
    const bool fits_a_tile = a->c / a->group <= MAX_TILE_CHANNELS;
    const Layout layout = fits_a_tile ? layout_of(self, 1) : layout_planar(self, 1);
    REQUIRE(check_extents(call, a, layout));

    const int64_t statistics[] = {a->n, a->group};
    infer_like(a->out, a->self, layout.order);
    infer_packed(a->mean_out, self->dtype, 2, statistics);
    infer_packed(a->rstd_out, self->dtype, 2, statistics);
    return call_keep(call, &layout, sizeof layout);
}

bool plan_group_norm(Call *call, const GroupNormArguments *a)
{
    const char *reason = "must have one entry for each sample and group,";
    REQUIRE(check_same_shape(call, a->out, a->self));
    REQUIRE(check_inferred_shape(call, a->mean_out, reason));
    REQUIRE(check_inferred_shape(call, a->rstd_out, reason));
    REQUIRE(check_per_channel(call, a->gamma, a->c));
    REQUIRE(check_per_channel(call, a->beta, a->c));
    REQUIRE(check_same_format(call, a->out, a->self));
    REQUIRE(check_known_format(call, a->self, call->support->formats));
    if (a->self->count == 0) {
        return schedule_empty_statistics(call, a->mean_out, a->rstd_out);
    }
    const Normalization normalization = {
        .scope = SETS_IN_EACH_SAMPLE,
        .group = a->c / a->group,
        .epsilon = a->eps,
        .x = a->self,
        .y = a->out,
        .gamma = a->gamma,
        .beta = a->beta,
        .outputs = {{a->mean_out, STATISTIC_MEAN}, {a->rstd_out, STATISTIC_RECIPROCAL_ROOT}},
    };
    return schedule_normalization(call, &normalization, *(const Layout *)call->kept);
}
