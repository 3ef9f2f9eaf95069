/* The kernels of batch normalization's backward pass. gradient.h has the formulas. */
#include "kernels/map.h"
#include "kernels/norm/column_map.h"
#include "kernels/norm/column_sums.h"
#include "kernels/norm/gradient.h"

/* Products of g and d may overflow or underflow in float, where their sum times the reciprocal
 * root is in range. A sum that is neither infinite nor tiny has lost nothing that way. */
INLINE bool product_sum_is_safe(double sum)
{
    return (fabs(sum) < INFINITY) & (fabs(sum) > 1e-25);
}

static void sum_gradient_runs(const void *g, const void *x, const Runs *shape, const float *means,
                              Moments sums)
{
    const Runs runs = *shape;
    const Terms terms = {.kind = TERMS_GRADIENT, .x = x, .g = g};
    for (int64_t set = 0; set < runs.sets; set++) {
        const Block block = block_of_set(runs, set);
        WideSums lanes = sum_block(terms, splat_float(means[set]), block);
        if (!product_sum_is_safe(sum_wide(lanes.second))) {
            lanes = sum_block_in_double(terms, splat_float(means[set]), block);
        }
        sums.pivot[set] = 0;
        sums.sum[set] = sum_wide(lanes.first);
        sums.squares[set] = sum_wide(lanes.second);
    }
}

static void sum_gradient_columns(const void *g, const void *x, const Columns *shape,
                                 const float *means, Moments sums)
{
    const Columns columns = *shape;
    const Terms terms = {.kind = TERMS_GRADIENT, .x = x, .g = g};
    sum_columns(terms, means, columns, sums);
    for (int64_t at = 0; at < columns.width; at += FLOAT_LANES) {
        const Block block = block_of_columns(columns, at);
        store_wide(sums.pivot + at, (WideFloats){0});
        bool safe = true;
        for (int lane = 0; lane < block.length; lane++) {
            safe &= product_sum_is_safe(sums.squares[at + lane]);
        }
        if (safe) {
            continue;
        }
        const WideSums wide =
            sum_block_in_double(terms, load_floats(means + at, FLOAT_LANES), block);
        for (int lane = 0; lane < block.length; lane++) {
            if (!product_sum_is_safe(sums.squares[at + lane])) {
                sums.squares[at + lane] = wide_lane(wide.second, lane);
            }
        }
    }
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

INLINE Floats gradient_in_row(const void *context, int64_t at, int64_t column, int64_t count)
{
    const GradientFactors *factors = &((const GradientInputs *)context)->of_row;
    const FactorLanes lanes = {
        .mean = load_floats(factors->mean + column, FLOAT_LANES),
        .reciprocal_root = load_floats(factors->reciprocal_root + column, FLOAT_LANES),
        .mean_g = load_floats(factors->mean_g + column, FLOAT_LANES),
        .mean_gh = load_floats(factors->mean_gh + column, FLOAT_LANES),
        .scale = load_floats(factors->scale + column, FLOAT_LANES),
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
                    runs_ahead(runs.count, runs.length), gradient_in_run, &data);
        }
    }
}

static void finish_gradient_columns(const void *g, const void *x, void *result,
                                    const Columns *columns, const GradientFactors *factors)
{
    const GradientInputs data = {.g = g, .x = x, .of_row = *factors};
    map_columns((ColumnMap){result, *columns, &data}, gradient_in_row);
}
