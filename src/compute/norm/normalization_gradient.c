/* The three stages of the gradient: sums of g and g * h, the vector gradients, and that of x. */
#include "compute/norm/normalization_gradient.h"

#include <math.h>

#include "compute/norm/tiling.h"
#include "compute/staging.h"

typedef struct {
    NormalizationGradient gradient;
    NormTiling tiling;
} Plan;

typedef struct {
    const NormalizationGradient *gradient;
    const NormTiling *tiling;
    const Launch *launch;
    const char *g;
    const char *x;
} Job;

static float entry_or(const LooseFloat *vector, int64_t channel, float otherwise)
{
    return vector ? vector[channel] : otherwise;
}

static GradientFactors factors_in(const Job *job, float *scratch)
{
    const int64_t width = tiling_width(job->tiling);
    return (GradientFactors){scratch, scratch + width, scratch + 2 * width, scratch + 3 * width,
                             scratch + 4 * width};
}

/* Fills in the first two factors, which are the stage's free arrays. */
static GradientFactors load_statistics(const Job *job, const Tile *tile, void *scratch)
{
    const NormalizationGradient *gradient = job->gradient;
    const GradientFactors factors = factors_in(job, scratch);
    const LooseFloat *means = launch_data(job->launch, gradient->mean);
    const LooseFloat *spreads = launch_data(job->launch, gradient->spread);
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        double spread = entry_or(spreads, tile->channels.begin + i, 1);
        factors.mean[i] = entry_or(means, tile->channels.begin + i, 0);
        factors.reciprocal_root[i] =
            (float)(gradient->spread_is_variance ? 1 / sqrt(spread + gradient->epsilon) : spread);
    }
    tiling_unfold(job->tiling, tile, factors.mean);
    tiling_unfold(job->tiling, tile, factors.reciprocal_root);
    return factors;
}

static void sum_columns(const void *context, int64_t offset, const Columns *columns, Moments sums,
                        float *scratch)
{
    const Job *job = context;
    const GradientFactors factors = factors_in(job, scratch);
    job->tiling->kernels->gradient.sum_columns(job->g + offset, job->x + offset, columns, &factors,
                                               sums);
}

static void measure(const void *context, const Tile *tile, Moments sums, void *scratch)
{
    const Job *job = context;
    if (job->tiling->scope == SETS_ALREADY_MEASURED) {
        return;
    }
    const GradientFactors factors = load_statistics(job, tile, scratch);
    if (job->tiling->layout.channels_last) {
        tiling_measure_columns(job->tiling, tile, sum_columns, job, sums, scratch);
    } else {
        const Runs runs = tiling_runs(job->tiling, tile);
        const int64_t offset = tiling_tile_offset(job->tiling, tile);
        job->tiling->kernels->gradient.sum_runs(job->g + offset, job->x + offset, &runs, &factors,
                                                sums);
    }
}

static void publish(LooseFloat *vector, Span channels, const double *sums)
{
    for (int64_t i = 0; vector && i < span_length(channels); i++) {
        vector[channels.begin + i] = (float)sums[i];
    }
}

static void conclude(const void *context, const Tile *tile, Moments sums)
{
    const Job *job = context;
    publish(launch_data(job->launch, job->gradient->bias_gradient), tile->channels, sums.sum);
    publish(launch_data(job->launch, job->gradient->weight_gradient), tile->channels, sums.squares);
}

static void finish_training(const Job *job, const Tile *tile, Moments sums,
                            const GradientFactors *factors, char *result)
{
    const NormTiling *tiling = job->tiling;
    const GradientKernels *kernels = &tiling->kernels->gradient;
    const double share = 1 / (double)tiling_set_size(tiling);
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        factors->mean_g[i] = (float)(sums.sum[i] * share);
        factors->mean_gh[i] = (float)(sums.squares[i] * share);
    }
    if (!tiling->layout.channels_last) {
        const Runs runs = tiling_runs(tiling, tile);
        const int64_t offset = tiling_tile_offset(tiling, tile);
        kernels->finish_runs(job->g + offset, job->x + offset, result + offset, &runs, factors);
        return;
    }
    tiling_unfold(tiling, tile, factors->mean_g);
    tiling_unfold(tiling, tile, factors->mean_gh);
    tiling_unfold(tiling, tile, factors->scale);
    Matrix matrices[2];
    for (int i = 0, count = tiling_matrices(tiling, tile, matrices); i < count; i++) {
        const int64_t offset = matrices[i].offset;
        kernels->finish_columns(job->g + offset, job->x + offset, result + offset,
                                &matrices[i].columns, factors);
    }
}

static void apply(const void *context, const Tile *tile, Moments sums, void *scratch)
{
    const Job *job = context;
    char *result = launch_data(job->launch, job->gradient->x_gradient);
    if (!result) {
        return;
    }
    const GradientFactors factors = load_statistics(job, tile, scratch);
    const LooseFloat *weight = launch_data(job->launch, job->gradient->weight);
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        factors.scale[i] =
            factors.reciprocal_root[i] * entry_or(weight, tile->channels.begin + i, 1);
        factors.mean_g[i] = 0;
    }
    if (job->gradient->training) {
        finish_training(job, tile, sums, &factors, result);
    } else {
        tiling_scale(job->tiling, tile, job->g, result,
                     (Affine){factors.mean_g, factors.scale, factors.mean_g}, NULL, NULL);
    }
}

static void run(const void *stored, const Launch *launch)
{
    static const Stages stages = {measure, conclude, apply};
    const Plan *plan = stored;
    const Job job = {.gradient = &plan->gradient,
                     .tiling = &plan->tiling,
                     .launch = launch,
                     .g = launch_data(launch, plan->gradient.y_gradient),
                     .x = launch_data(launch, plan->gradient.x)};
    tiling_run(&plan->tiling, &stages, &job, launch);
}

bool schedule_normalization_gradient(Call *call, const NormalizationGradient *gradient,
                                     Layout layout)
{
    const bool gives_sums = gradient->weight_gradient->present || gradient->bias_gradient->present;
    if (!gives_sums && !gradient->x_gradient->present) {
        return true;
    }
    Work work = {.run = run};
    const NormKernels *kernels = norm_kernels[call->executor->isa][gradient->x->view.dtype];
    const SetScope scope =
        gives_sums || gradient->training ? SETS_ACROSS_BATCH : SETS_ALREADY_MEASURED;
    Plan plan = {*gradient, tiling_plan(kernels, layout, scope, 1, &work)};
    const Packed operands[] = {
        packed(&plan.gradient.y_gradient, READ | ELEMENTWISE, layout.order),
        packed(&plan.gradient.x, READ, layout.order),
        packed_floats(&plan.gradient.weight, READ),
        packed_floats(&plan.gradient.mean, READ),
        packed_floats(&plan.gradient.spread, READ),
        packed(&plan.gradient.x_gradient, WRITTEN | ELEMENTWISE, layout.order),
        packed_floats(&plan.gradient.weight_gradient, WRITTEN),
        packed_floats(&plan.gradient.bias_gradient, WRITTEN),
    };
    return schedule_packed(call, work, &plan, sizeof plan, operands, COUNT_OF(operands));
}
