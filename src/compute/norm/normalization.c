#include "compute/norm/normalization.h"

typedef struct {
    Normalization normalization;
    NormTiling tiling;
} Plan;
PLAN_MUST_FIT(Plan);

typedef struct {
    const Normalization *normalization;
    const NormTiling *tiling;
    const NormalizeKernels *kernels;
    void *const *data;
    const char *x;
    char *y;
} Job;

/* Null if the operand is absent. */
static const LooseFloat *floats_from(const Job *job, int operand, int64_t first)
{
    return operand && job->data[operand] ? (const LooseFloat *)job->data[operand] + first : NULL;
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
        job->kernels->measure_runs(job->x + tiling_tile_offset(job->tiling, tile), &runs, moments);
    }
}

static void conclude(const void *context, const Tile *tile, Moments moments)
{
    const Job *job = context;
    const SetStatistics found = {job->normalization, job->data, tiling_sets(job->tiling, tile),
                                 tiling_set_size(job->tiling), statistics_in(moments)};
    if (job->tiling->scope != SETS_ALREADY_MEASURED) {
        job->kernels->conclude(moments, found.set_size, span_length(found.sets),
                               job->normalization->spread);
    }
    if (job->normalization->publish) {
        job->normalization->publish(&found);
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
                const int64_t entry = normalization->affine_by_position ? position : channel;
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

/* Channels beyond float go their own way, and leave the bits of their neighbours alone. */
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

static void apply(const void *context, const Tile *whole, Moments moments, void *scratch)
{
    const Job *job = context;
    const Normalization *normalization = job->normalization;
    const Statistics statistics = statistics_in(moments);
    const int64_t width = tiling_width(job->tiling);
    const Affine affine = {scratch, (float *)scratch + width, (float *)scratch + 2 * width};
    const int gamma = normalization->affine_by_position ? 0 : normalization->gamma;
    const int beta = normalization->affine_by_position ? 0 : normalization->beta;

    /* Only a tile of one large group takes more than one turn. */
    for (Tile tile = *whole; tile.channels.begin < whole->channels.end;
         tile.channels.begin += width) {
        tile.channels.end = min64(tile.channels.begin + width, whole->channels.end);
        if (job->kernels->find_affine(statistics, job->tiling->group, normalization->epsilon,
                                      floats_from(job, gamma, tile.channels.begin),
                                      floats_from(job, beta, tile.channels.begin),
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
    const Job job = {&plan->normalization, &plan->tiling,   &plan->tiling.kernels->normalize,
                     launch->data,         launch->data[0], launch->data[plan->normalization.y]};
    tiling_run(&plan->tiling, &stages, &job, launch);
}

bool schedule_normalization(Call *call, const Normalization *normalization, Layout layout)
{
    Operand *x = &call->operands[0];
    Operand *y = &call->operands[normalization->y];
    for (int i = 1; i < call->executor->operand_count; i++) {
        call->operands[i].kernel_dtype = ACL_FLOAT;
    }
    y->kernel_dtype = x->view.dtype;
    x->order = y->order = layout.order;

    Work work = {.run = run, .in_place = y};
    const NormKernels *kernels = norm_kernels[call->executor->isa][x->view.dtype];
    Plan plan = {*normalization,
                 tiling_plan(kernels, layout, normalization->scope, normalization->group, &work)};
    return call_schedule(call, work, &plan, sizeof plan);
}

typedef struct {
    int operands[2];
    int64_t counts[2];
} EmptyStatistics;

static void fill_empty_statistics(const void *stored, const Launch *launch)
{
    const EmptyStatistics *plan = stored;
    for (int which = 0; which < 2; which++) {
        LooseFloat *values = launch->data[plan->operands[which]];
        for (int64_t i = 0; i < plan->counts[which]; i++) {
            values[i] = which == 0 ? 0 : NAN;
        }
    }
}

bool schedule_empty_statistics(Call *call, int mean, int spread)
{
    for (int i = 0; i < call->executor->operand_count; i++) {
        call->operands[i].access = i == mean || i == spread ? call->operands[i].access : 0;
        call->operands[i].kernel_dtype = ACL_FLOAT;
    }
    const EmptyStatistics plan = {{mean, spread},
                                  {call->operands[mean].count, call->operands[spread].count}};
    return call_schedule(call, (Work){.run = fill_empty_statistics}, &plan, sizeof plan);
}

static double mean_of(const SetStatistics *found, int64_t entry)
{
    return statistics_mean(found->statistics, entry);
}

static double variance_of(const SetStatistics *found, int64_t entry)
{
    return found->statistics.variance[entry];
}

static double reciprocal_root_of(const SetStatistics *found, int64_t entry)
{
    return 1 / sqrt(found->statistics.variance[entry] + found->normalization->epsilon);
}

static inline void publish(const SetStatistics *found, int operand,
                           double (*statistic)(const SetStatistics *found, int64_t entry))
{
    const SetStatistics copy = *found;
    LooseFloat *to = copy.data[operand];
    for (int64_t entry = 0; to && entry < span_length(copy.sets); entry++) {
        to[copy.sets.begin + entry] = (float)statistic(&copy, entry);
    }
}

void publish_mean(const SetStatistics *found, int operand)
{
    publish(found, operand, mean_of);
}

void publish_variance(const SetStatistics *found, int operand)
{
    publish(found, operand, variance_of);
}

void publish_unbiased_variance(const SetStatistics *found, int operand)
{
    publish(found, operand, unbiased_variance_of);
}

void publish_reciprocal_root(const SetStatistics *found, int operand)
{
    publish(found, operand, reciprocal_root_of);
}
