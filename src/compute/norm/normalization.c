/* The three stages of a normalization: moments, statistics, and scale and shift. */
#include "compute/norm/normalization.h"

#include <math.h>
#include <string.h>

#include "compute/copying.h"
#include "compute/staging.h"

typedef struct {
    Normalization normalization;
    NormTiling tiling;
    int64_t channels; /* of x; the tiling may count those of all samples */
} Plan;

typedef struct {
    const Normalization *normalization;
    const NormTiling *tiling;
    const NormalizeKernels *kernels;
    const Launch *launch;
    const char *x;
    char *y;
    int64_t channels;
} Job;

/* Null if the operand is absent. */
static LooseFloat *floats_from(const Job *job, const Operand *operand, int64_t first)
{
    return operand ? (LooseFloat *)launch_data(job->launch, operand) + first : NULL;
}

static void measure_columns(const void *context, int64_t offset, const Columns *columns,
                            Moments moments, float *scratch)
{
    const Job *job = context;
    job->kernels->measure_columns(job->x + offset, columns, moments, scratch);
}

static void load_given_statistics(const Job *job, const Tile *tile, Statistics statistics)
{
    const LooseFloat *mean = floats_from(job, job->normalization->mean, tile->channels.begin);
    const LooseFloat *variance =
        floats_from(job, job->normalization->variance, tile->channels.begin);
    for (int64_t i = 0, count = span_length(tile->channels); i < count; i++) {
        statistics.pivot[i] = mean ? mean[i] : 0;
        statistics.offset[i] = -0.0; /* adds nothing, even to -0 */
        statistics.variance[i] = variance ? variance[i] : 1;
    }
}

static void measure(const void *context, const Tile *tile, Moments moments, void *scratch)
{
    const Job *job = context;
    if (job->tiling->scope == SETS_ALREADY_MEASURED) {
        load_given_statistics(job, tile, statistics_in(moments));
    } else if (job->tiling->layout.channels_last) {
        tiling_measure_columns(job->tiling, tile, measure_columns, job, moments, scratch);
    } else {
        Runs runs = tiling_runs(job->tiling, tile);
        job->kernels->measure_runs(job->x + tiling_tile_offset(job->tiling, tile), &runs,
                                   job->normalization->spread, moments);
    }
}

static void update_running(LooseFloat *running, SetStatistics sets, Statistic statistic,
                           double momentum)
{
    for (int64_t set = 0; running && set < sets.count; set++) {
        running[set] =
            (float)((1 - momentum) * running[set] + momentum * statistic_of(&sets, statistic, set));
    }
}

static void conclude(const void *context, const Tile *tile, Moments moments)
{
    const Job *job = context;
    const Normalization *normalization = job->normalization;
    const Span span = tiling_sets(job->tiling, tile);
    const int64_t set_size = tiling_set_size(job->tiling);
    const SetStatistics sets = {.statistics = statistics_in(moments),
                                .count = span_length(span),
                                .set_size = (double)set_size,
                                .epsilon = normalization->epsilon};
    if (job->tiling->scope != SETS_ALREADY_MEASURED) {
        job->kernels->conclude(moments, set_size, sets.count, normalization->spread);
        update_running(floats_from(job, normalization->mean, span.begin), sets, STATISTIC_MEAN,
                       normalization->momentum);
        update_running(floats_from(job, normalization->variance, span.begin), sets,
                       STATISTIC_UNBIASED_VARIANCE, normalization->momentum);
    }
    for (int i = 0; i < MOST_STATISTIC_OUTPUTS; i++) {
        const StatisticOutput *output = &normalization->outputs[i];
        if (output->operand) {
            job->kernels->store_statistic(floats_from(job, output->operand, span.begin), &sets,
                                          output->statistic);
        }
    }
}

/* The formula itself, for statistics that float cannot hold. */
static void scale_in_double(const Job *job, const Tile *tile, Statistics statistics,
                            int64_t first_channel)
{
    const Normalization *normalization = job->normalization;
    const NormKernels *kernels = job->tiling->kernels;
    const LooseFloat *gamma = floats_from(job, normalization->gamma, 0);
    const LooseFloat *beta = floats_from(job, normalization->beta, 0);
    for (int64_t sample = tile->samples.begin; sample < tile->samples.end; sample++) {
        for (int64_t channel = tile->channels.begin; channel < tile->channels.end; channel++) {
            const int64_t set = (channel - first_channel) / job->tiling->group;
            const double root = sqrt(statistics.variance[set] + normalization->epsilon);
            const bool keeps_infinity = normalization->spread == SPREAD_VARIANCE_KEEPING_INFINITY &&
                                        statistics.variance[set] == INFINITY;
            for (int64_t position = tile->positions.begin; position < tile->positions.end;
                 position++) {
                const int64_t offset = tiling_offset(job->tiling, sample, channel, position);
                const int64_t entry =
                    normalization->affine_by_position ? position : channel % job->channels;
                const float x = kernels->read(job->x + offset, 0);
                double y = (x - statistics.pivot[set] - statistics.offset[set]) / root;
                y = y * (gamma ? gamma[entry] : 1) + (beta ? beta[entry] : 0);
                kernels->write(job->y + offset, 0, keeps_infinity && isinf(x) ? x : (float)y);
            }
        }
    }
}

static void scale_in_float(const Job *job, const NormTiling *tiling, const Tile *tile,
                           Affine affine)
{
    const Normalization *normalization = job->normalization;
    const bool by_position = normalization->affine_by_position;
    tiling_scale(tiling, tile, job->x, job->y, affine,
                 by_position ? floats_from(job, normalization->gamma, tile->positions.begin) : NULL,
                 by_position ? floats_from(job, normalization->beta, tile->positions.begin) : NULL);
}

/* Only the channels that float cannot hold are scaled in double, so that the others' results do not
 * depend on them. */
static void scale_mixed(const Job *job, const Tile *tile, Affine affine, Statistics statistics)
{
    NormTiling unfolded = *job->tiling;
    unfolded.fold = 1;
    const int64_t count = span_length(tile->channels);
    for (int64_t first = 0, end = 0; first < count; first = end) {
        const bool beyond_float = affine.scale[first] == INFINITY;
        while (end < count && (affine.scale[end] == INFINITY) == beyond_float) {
            end++;
        }
        const Tile part = {tile->samples,
                           {tile->channels.begin + first, tile->channels.begin + end},
                           tile->positions};
        if (beyond_float) {
            scale_in_double(job, &part, statistics, tile->channels.begin);
        } else {
            scale_in_float(
                job, &unfolded, &part,
                (Affine){affine.centre + first, affine.scale + first, affine.shift + first});
        }
    }
}

/* Entry i becomes that of channel `channels.begin + i`, which starts over with each sample. */
static void load_per_channel(const Job *job, float *to, const Operand *vector, float otherwise,
                             Span channels)
{
    const int64_t count = span_length(channels);
    if (!vector || job->normalization->affine_by_position) {
        for (int64_t i = 0; i < count; i++) {
            to[i] = otherwise;
        }
        return;
    }
    const int64_t first = channels.begin % job->channels;
    const int64_t period = min64(job->channels, count);
    const int64_t head = min64(job->channels - first, period);
    memcpy(to, floats_from(job, vector, first), (size_t)head * sizeof *to);
    memcpy(to + head, floats_from(job, vector, 0), (size_t)(period - head) * sizeof *to);
    repeat_floats(to, period, count);
}

static void apply(const void *context, const Tile *whole, Moments moments, void *scratch)
{
    const Job *job = context;
    const Normalization *normalization = job->normalization;
    const Statistics statistics = statistics_in(moments);
    const int64_t width = tiling_width(job->tiling);
    const Affine affine = {scratch, (float *)scratch + width, (float *)scratch + 2 * width};

    /* Only a tile of one large group needs more than one iteration. */
    for (Tile tile = *whole; tile.channels.begin < whole->channels.end;
         tile.channels.begin += width) {
        tile.channels.end = min64(tile.channels.begin + width, whole->channels.end);
        load_per_channel(job, affine.scale, normalization->gamma, 1, tile.channels);
        load_per_channel(job, affine.shift, normalization->beta, 0, tile.channels);
        if (job->kernels->find_affine(statistics, job->tiling->group, normalization->epsilon,
                                      span_length(tile.channels), affine)) {
            scale_in_float(job, job->tiling, &tile, affine);
        } else {
            scale_mixed(job, &tile, affine, statistics);
        }
    }
}

static void run(const void *stored, const Launch *launch)
{
    static const Stages stages = {measure, conclude, apply};
    const Plan *plan = stored;
    const Job job = {.normalization = &plan->normalization,
                     .tiling = &plan->tiling,
                     .kernels = &plan->tiling.kernels->normalize,
                     .launch = launch,
                     .x = launch_data(launch, plan->normalization.x),
                     .y = launch_data(launch, plan->normalization.y),
                     .channels = plan->channels};
    tiling_run(&plan->tiling, &stages, &job, launch);
}

/* Elements beyond the sets must survive staging, so such an output is read too. */
static Packed packed_statistic(Plan *plan, int index)
{
    Operand **operand = &plan->normalization.outputs[index].operand;
    const bool has_more =
        *operand && saturating_mul((*operand)->count, tiling_set_size(&plan->tiling)) >
                        plan->normalization.x->count;
    return packed_floats(operand, has_more ? READ | WRITTEN : WRITTEN);
}

bool schedule_normalization(Call *call, const Normalization *normalization, Layout layout)
{
    Work work = {.run = run};
    const NormKernels *kernels = norm_kernels[call->executor->isa][normalization->x->view.dtype];
    Plan plan = {*normalization,
                 tiling_plan(kernels, layout, normalization->scope, normalization->group, &work),
                 layout.channels};
    const unsigned running = normalization->scope == SETS_ALREADY_MEASURED ? READ : READ | WRITTEN;
    const Packed operands[] = {
        packed(&plan.normalization.x, READ | ELEMENTWISE, layout.order),
        packed_floats(&plan.normalization.gamma, READ),
        packed_floats(&plan.normalization.beta, READ),
        packed_floats(&plan.normalization.mean, running),
        packed_floats(&plan.normalization.variance, running),
        {&plan.normalization.y, WRITTEN | ELEMENTWISE, layout.order, normalization->x->view.dtype},
        packed_statistic(&plan, 0),
        packed_statistic(&plan, 1),
        packed_statistic(&plan, 2),
        packed_statistic(&plan, 3),
    };
    return schedule_packed(call, work, &plan, sizeof plan, operands, COUNT_OF(operands));
}

bool schedule_empty_statistics(Call *call, Operand *mean, Operand *spread)
{
    REQUIRE(schedule_fill(call, mean, number_of_double(0)));
    return schedule_fill(call, spread, number_of_double(NAN));
}
