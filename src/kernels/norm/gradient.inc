/* The kernels of batch normalization's backward pass. gradient.h has the formulas. */
#include "kernels/map.h"
#include "kernels/norm/column_sums.h"
#include "kernels/norm/gradient.h"

static void sum_gradient_runs(const void *g, const void *x, const Runs *shape,
                              const GradientFactors *factors, Moments sums)
{
    const Runs runs = *shape;
    for (int64_t set = 0; set < runs.sets; set++) {
        Terms terms = {.x = (const Element *)x + set * runs.set_stride,
                       .gradient = (const Element *)g + set * runs.set_stride,
                       .has_gradient = true};
        Centring centring = {splat_float(factors->mean[set]),
                             splat_float(factors->reciprocal_root[set])};
        WideSums lanes = sum_runs(terms, centring, runs.count, runs.stride, runs.length);
        sums.pivot[set] = 0;
        sums.sum[set] = sum_wide(lanes.first);
        sums.squares[set] = sum_wide(lanes.second);
    }
}

static void sum_gradient_columns(const void *g, const void *x, const Columns *columns,
                                 const GradientFactors *factors, Moments sums)
{
    sum_columns((Terms){x, g, true}, factors->mean, factors->reciprocal_root, *columns, sums);
}

typedef struct {
    Floats mean;
    Floats reciprocal_root;
    Floats mean_g;
    Floats mean_gh;
    Floats scale;
} FactorLanes;

/* A run uses the same factors throughout; a channels-last row has different ones in each column. */
typedef struct {
    const Element *g;
    const Element *x;
    FactorLanes of_run;
    GradientFactors of_row;
} GradientInputs;

INLINE Floats input_gradient(const GradientInputs *data, int64_t at, int64_t count,
                             FactorLanes lanes)
{
    Floats h = (load_elements(data->x + at, count) - lanes.mean) * lanes.reciprocal_root;
    return fma_floats(-h, lanes.mean_gh, load_elements(data->g + at, count) - lanes.mean_g) *
           lanes.scale;
}

INLINE Floats gradient_in_run(const void *context, int64_t at, int64_t count)
{
    return input_gradient(context, at, count, ((const GradientInputs *)context)->of_run);
}

INLINE Floats gradient_in_row(const void *context, int64_t at, int64_t count)
{
    const GradientFactors *factors = &((const GradientInputs *)context)->of_row;
    const FactorLanes lanes = {
        .mean = load_floats(factors->mean + at, FLOAT_LANES),
        .reciprocal_root = load_floats(factors->reciprocal_root + at, FLOAT_LANES),
        .mean_g = load_floats(factors->mean_g + at, FLOAT_LANES),
        .mean_gh = load_floats(factors->mean_gh + at, FLOAT_LANES),
        .scale = load_floats(factors->scale + at, FLOAT_LANES),
    };
    return input_gradient(context, at, count, lanes);
}

static void finish_gradient_runs(const void *g, const void *x, void *result, const Runs *shape,
                                 const GradientFactors *factors)
{
    const Runs runs = *shape;
    for (int64_t run = 0; run < runs.count; run++) {
        for (int64_t set = 0; set < runs.sets; set++) {
            const int64_t first = run * runs.stride + set * runs.set_stride;
            const FactorLanes lanes = {
                .mean = splat_float(factors->mean[set]),
                .reciprocal_root = splat_float(factors->reciprocal_root[set]),
                .mean_g = splat_float(factors->mean_g[set]),
                .mean_gh = splat_float(factors->mean_gh[set]),
                .scale = splat_float(factors->scale[set]),
            };
            const GradientInputs data = {
                .g = (const Element *)g + first, .x = (const Element *)x + first, .of_run = lanes};
            map_run((Element *)result + first, (uint64_t)(runs.origin + first), runs.length,
                    gradient_in_run, &data);
        }
    }
}

static void finish_gradient_columns(const void *g, const void *x, void *result,
                                    const Columns *shape, const GradientFactors *shared)
{
    const GradientFactors factors = *shared;
    const Columns columns = *shape;
    for (int64_t row = 0; row < columns.rows; row++) {
        const int64_t first = row * columns.pitch;
        const GradientInputs data = {
            .g = (const Element *)g + first, .x = (const Element *)x + first, .of_row = factors};
        map_span((Element *)result + first, 0, columns.width, gradient_in_row, &data);
    }
}
