/* The three stages of the gradient: sums of g and g * (x - mean), the vector gradients, and that of
 * x. */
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

static double entry_or(const Job *job, const Operand *vector, int64_t channel, double otherwise)
{
    return vector ? ((const LooseFloat *)launch_data(job->launch, vector))[channel] : otherwise;
}

static double reciprocal_root(const Job *job, int64_t channel)
{
    const NormalizationGradient *gradient = job->gradient;
    const double spread = entry_or(job, gradient->spread, channel, 1);
    return gradient->spread_is_variance ? 1 / sqrt(spread + gradient->epsilon) : spread;
}

static void sum_columns(const void *context, int64_t offset, const Columns *columns, Moments sums,
                        float *means)
{
    const Job *job = context;
    job->tiling->kernels->gradient.sum_columns(job->g + offset, job->x + offset, columns, means,
                                               sums);
}

static void measure(const void *context, const Tile *tile, Moments sums, void *scratch)
{
    const Job *job = context;
    if (job->tiling->scope == SETS_ALREADY_MEASURED) {
        return;
    }
    float *means = scratch;
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        means[i] = (float)entry_or(job, job->gradient->mean, tile->channels.begin + i, 0);
    }
    if (job->tiling->layout.channels_last) {
        tiling_unfold(job->tiling, tile, means);
        tiling_measure_columns(job->tiling, tile, sum_columns, job, sums, scratch);
    } else {
        const Runs runs = tiling_runs(job->tiling, tile);
        const int64_t offset = tiling_tile_offset(job->tiling, tile);
        job->tiling->kernels->gradient.sum_runs(job->g + offset, job->x + offset, &runs, means,
                                                sums);
    }
}

static void publish(LooseFloat *vector, Span channels, const double *sums)
{
    for (int64_t i = 0; vector && i < span_length(channels); i++) {
        vector[channels.begin + i] = (float)sums[i];
    }
}

/* Leaves sum(g * h) in `squares`. */
static void conclude(const void *context, const Tile *tile, Moments sums)
{
    const Job *job = context;
    if (job->tiling->scope == SETS_ALREADY_MEASURED) {
        return;
    }
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        sums.squares[i] *= reciprocal_root(job, tile->channels.begin + i);
    }
    publish(launch_data(job->launch, job->gradient->bias_gradient), tile->channels, sums.sum);
    publish(launch_data(job->launch, job->gradient->weight_gradient), tile->channels, sums.squares);
}

/* One channel's GradientFactors, before they are rounded. */
typedef struct {
    double mean;
    double reciprocal_root;
    double mean_g;
    double mean_gh;
    double scale;
} ExactFactors;

static ExactFactors exact_factors(const Job *job, const Tile *tile, Moments sums, int64_t i)
{
    const int64_t channel = tile->channels.begin + i;
    const double root = reciprocal_root(job, channel);
    ExactFactors factors = {.scale = root * entry_or(job, job->gradient->weight, channel, 1)};
    if (job->gradient->training) {
        const double share = 1 / (double)tiling_set_size(job->tiling);
        factors.mean = entry_or(job, job->gradient->mean, channel, 0);
        factors.reciprocal_root = root;
        factors.mean_g = sums.sum[i] * share;
        factors.mean_gh = sums.squares[i] * share;
    }
    return factors;
}

/* As x and its mean are at most 1e30, neither h nor h * mean_gh can then overflow. Sums that are
 * infinite already, as when a loss is scaled too far, have no accuracy to lose. */
static bool float_suffices(ExactFactors factors)
{
    const bool beyond = fabs(factors.reciprocal_root) * (fabs(factors.mean_gh) + 1) > 1e8 ||
                        is_beyond_float(factors.reciprocal_root) ||
                        is_beyond_float(factors.mean_g) || is_beyond_float(factors.mean_gh) ||
                        is_beyond_float(factors.scale);
    return !beyond || !isfinite(factors.mean_g + factors.mean_gh);
}

/* Only the channels that need it, so that no channel's result depends on another's data. */
static void finish_in_double(const Job *job, const Tile *tile, Moments sums, char *result)
{
    const NormKernels *kernels = job->tiling->kernels;
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        const ExactFactors factors = exact_factors(job, tile, sums, i);
        if (float_suffices(factors)) {
            continue;
        }
        for (int64_t sample = tile->samples.begin; sample < tile->samples.end; sample++) {
            for (int64_t at = tile->positions.begin; at < tile->positions.end; at++) {
                const int64_t index =
                    tiling_index(job->tiling, sample, tile->channels.begin + i, at);
                const double x = job->gradient->training ? kernels->read(job->x, index) : 0;
                const double h = (x - factors.mean) * factors.reciprocal_root;
                const double g = kernels->read(job->g, index);
                kernels->write(result, index,
                               (float)((g - factors.mean_g - h * factors.mean_gh) * factors.scale));
            }
        }
    }
}

static void finish_training(const Job *job, const Tile *tile, const GradientFactors *factors,
                            char *result)
{
    const NormTiling *tiling = job->tiling;
    const GradientKernels *kernels = &tiling->kernels->gradient;
    if (!tiling->layout.channels_last) {
        const Runs runs = tiling_runs(tiling, tile);
        const int64_t offset = tiling_tile_offset(tiling, tile);
        kernels->finish_runs(job->g + offset, job->x + offset, result + offset, &runs, factors);
        return;
    }
    tiling_unfold(tiling, tile, factors->mean);
    tiling_unfold(tiling, tile, factors->reciprocal_root);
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
    float *arrays = scratch;
    const int64_t width = tiling_width(job->tiling);
    const GradientFactors factors = {arrays, arrays + width, arrays + 2 * width, arrays + 3 * width,
                                     arrays + 4 * width};
    bool in_float = true;
    for (int64_t i = 0; i < span_length(tile->channels); i++) {
        ExactFactors exact = exact_factors(job, tile, sums, i);
        if (!float_suffices(exact)) {
            in_float = false;
            exact = (ExactFactors){.scale = 1};
        }
        factors.mean[i] = (float)exact.mean;
        factors.reciprocal_root[i] = (float)exact.reciprocal_root;
        factors.mean_g[i] = (float)exact.mean_g;
        factors.mean_gh[i] = (float)exact.mean_gh;
        factors.scale[i] = (float)exact.scale;
    }
    /* The kernels only copy g for the channels that need double. In place, those must be done
     * first, and otherwise last. */
    if (!in_float && result == job->g) {
        finish_in_double(job, tile, sums, result);
    }
    if (job->gradient->training) {
        finish_training(job, tile, &factors, result);
    } else {
        tiling_scale(job->tiling, tile, job->g, result,
                     (Affine){factors.mean, factors.scale, factors.mean_g}, NULL, NULL);
    }
    if (!in_float && result != job->g) {
        finish_in_double(job, tile, sums, result);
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
