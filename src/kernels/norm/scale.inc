/* The last step of normalization: y = (x - centre) * scale + shift. The centre is the mean rounded
 * to float, so the subtraction is exact or nearly so; its rounding error goes into the shift. */
#include "kernels/map.h"
#include "kernels/norm/normalize.h"

/* Returns whether the entry is out of float's safe range. A NaN is not, as it propagates anyway. */
INLINE bool set_affine(Affine affine, int64_t entry, Statistics statistics, int64_t set,
                       double scale, double beta)
{
    float centre = (float)statistics_mean(statistics, set);
    double remainder = (statistics.pivot[set] - centre) + statistics.offset[set];
    bool beyond_float = (fabs(scale) > 1e37) | ((fabs(scale) < 1e-37) & (scale != 0)) |
                        (fabsf(centre) > 1e31F) | (statistics.variance[set] == INFINITY);
    affine.centre[entry] = centre;
    affine.scale[entry] = beyond_float ? INFINITY : (float)scale;
    affine.shift[entry] = (float)(beta - remainder * scale);
    return beyond_float;
}

INLINE void fill_or_copy(float *to, const LooseFloat *from, float otherwise, int64_t count)
{
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        store_floats(to + at, from ? load_floats(from + at, count - at) : splat_float(otherwise),
                     FLOAT_LANES);
    }
}

static bool find_affine(Statistics statistics, int64_t group, double epsilon,
                        const LooseFloat *gamma, const LooseFloat *beta, int64_t count,
                        Affine affine)
{
    fill_or_copy(affine.scale, gamma, 1, count);
    fill_or_copy(affine.shift, beta, 0, count);
    int64_t beyond_float = 0;
    if (group == 1) {
        INDEPENDENT_ITERATIONS
        for (int64_t i = 0; i < count; i++) {
            beyond_float += set_affine(affine, i, statistics, i,
                                       affine.scale[i] / sqrt(statistics.variance[i] + epsilon),
                                       affine.shift[i]);
        }
        return beyond_float == 0;
    }
    for (int64_t set = 0; set * group < count; set++) {
        const double reciprocal = 1 / sqrt(statistics.variance[set] + epsilon);
        const Span entries = span_piece(set, group, count);
        INDEPENDENT_ITERATIONS
        for (int64_t i = entries.begin; i < entries.end; i++) {
            beyond_float += set_affine(affine, i, statistics, set, affine.scale[i] * reciprocal,
                                       affine.shift[i]);
        }
    }
    return beyond_float == 0;
}

typedef struct {
    const Element *x;
    Floats centre;
    Floats scale;
    Floats shift;
    const LooseFloat *weight;
    const LooseFloat *bias;
} RunScaling;

INLINE Floats scaled(const void *context, int64_t at, int64_t count)
{
    const RunScaling *run = context;
    return fma_floats(load_elements(run->x + at, count) - run->centre, run->scale, run->shift);
}

INLINE Floats scaled_and_weighted(const void *context, int64_t at, int64_t count)
{
    const RunScaling *run = context;
    const Floats value = scaled(context, at, count);
    if (!run->bias) {
        return value * load_floats(run->weight + at, count);
    }
    const Floats bias = load_floats(run->bias + at, count);
    return run->weight ? fma_floats(value, load_floats(run->weight + at, count), bias)
                       : value + bias;
}

static void scale_runs(const void *x, void *y, const Runs *shape, Affine affine,
                       const LooseFloat *weight, const LooseFloat *bias)
{
    const Runs runs = *shape;
    for (int64_t set = 0; set < runs.sets; set++) {
        const RunScaling run = {
            .x = (const Element *)x + set * runs.set_stride,
            .centre = splat_float(affine.centre[set]),
            .scale = splat_float(affine.scale[set]),
            .shift = splat_float(affine.shift[set]),
            .weight = weight,
            .bias = bias,
        };
        Element *to = (Element *)y + set * runs.set_stride;
        const uint64_t origin = (uint64_t)(runs.origin + set * runs.set_stride);
        if (weight || bias) {
            map_run(to, origin, runs.length, scaled_and_weighted, &run);
        } else {
            map_run(to, origin, runs.length, scaled, &run);
        }
    }
}

typedef struct {
    const Element *x;
    Affine affine;
} RowScaling;

INLINE Floats scaled_by_column(const void *context, int64_t at, int64_t count)
{
    const RowScaling *row = context;
    return fma_floats(load_elements(row->x + at, count) -
                          load_floats(row->affine.centre + at, FLOAT_LANES),
                      load_floats(row->affine.scale + at, FLOAT_LANES),
                      load_floats(row->affine.shift + at, FLOAT_LANES));
}

/* Going row by row reloads the coefficients, but accesses x and y in order, which matters more. */
static void scale_columns(const void *x, void *y, const Columns *shape, Affine affine)
{
    const Columns columns = *shape;
    for (int64_t row = 0; row < columns.rows; row++) {
        const int64_t first = row * columns.pitch;
        map_span((Element *)y + first, 0, columns.width, scaled_by_column,
                 &(RowScaling){(const Element *)x + first, affine});
    }
}
