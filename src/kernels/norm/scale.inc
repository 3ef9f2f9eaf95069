/* The last step of normalization: y = (x - centre) * scale + shift. The centre is the mean rounded
 * to float, so the subtraction is exact or nearly so; its rounding error goes into the shift. */
#include "kernels/blocked_sum.h"
#include "kernels/map.h"
#include "kernels/norm/column_map.h"

/* Returns whether the entry is out of float's safe range. */
INLINE bool set_affine(Affine affine, int64_t entry, Statistics statistics, int64_t set,
                       double scale, double beta)
{
    float centre = (float)statistics_mean(statistics, set);
    double remainder = (statistics.pivot[set] - centre) + statistics.offset[set];
    bool beyond_float =
        is_beyond_float(scale) | (fabsf(centre) > 1e31F) | (statistics.variance[set] == INFINITY);
    affine.centre[entry] = centre;
    affine.scale[entry] = beyond_float ? INFINITY : (float)scale;
    affine.shift[entry] = (float)(beta - remainder * scale);
    return beyond_float;
}

static bool find_affine(Statistics statistics, int64_t group, double epsilon, int64_t count,
                        Affine affine)
{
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

INLINE Floats weighted(const void *context, int64_t at, int64_t count)
{
    const RunScaling *run = context;
    return scaled(context, at, count) * load_floats(run->weight + at, count);
}

INLINE Floats biased(const void *context, int64_t at, int64_t count)
{
    const RunScaling *run = context;
    return scaled(context, at, count) + load_floats(run->bias + at, count);
}

INLINE Floats weighted_and_biased(const void *context, int64_t at, int64_t count)
{
    const RunScaling *run = context;
    return fma_floats(scaled(context, at, count), load_floats(run->weight + at, count),
                      load_floats(run->bias + at, count));
}

INLINE void map_runs(RunScaling scaling, Element *y, Runs runs, Affine affine, MapFunction *compute)
{
    const Element *x = scaling.x;
    for (int64_t run = 0; run < runs.count; run++) {
        for (int64_t set = 0, at = run * runs.stride; set < runs.sets;
             set++, at += runs.set_stride) {
            scaling.x = x + at;
            scaling.centre = splat_float(affine.centre[set]);
            scaling.scale = splat_float(affine.scale[set]);
            scaling.shift = splat_float(affine.shift[set]);
            map_run(y + at, (uint64_t)(runs.origin + at), runs.length,
                    runs_ahead(runs.count, runs.length), compute, &scaling);
        }
    }
}

static void scale_runs(const void *x, void *y, const Runs *runs, Affine affine,
                       const LooseFloat *weight, const LooseFloat *bias)
{
    const RunScaling scaling = {.x = x, .weight = weight, .bias = bias};
    if (weight && bias) {
        map_runs(scaling, y, *runs, affine, weighted_and_biased);
    } else if (weight) {
        map_runs(scaling, y, *runs, affine, weighted);
    } else if (bias) {
        map_runs(scaling, y, *runs, affine, biased);
    } else if (runs->length <= 2 * FLOAT_LANES) {
        Runs tiny = *runs; /* with a bound that lets the compiler drop map_run's loops */
        tiny.length = min64(tiny.length, 2 * FLOAT_LANES);
        map_runs(scaling, y, tiny, affine, scaled);
    } else {
        map_runs(scaling, y, *runs, affine, scaled);
    }
}

typedef struct {
    const Element *x;
    Affine affine;
} ColumnScaling;

INLINE Floats scaled_by_column(const void *context, int64_t at, int64_t column, int64_t count)
{
    const ColumnScaling *matrix = context;
    return scaled(&(RunScaling){.x = matrix->x,
                                .centre = load_floats(matrix->affine.centre + column, FLOAT_LANES),
                                .scale = load_floats(matrix->affine.scale + column, FLOAT_LANES),
                                .shift = load_floats(matrix->affine.shift + column, FLOAT_LANES)},
                  at, count);
}

static void scale_columns(const void *x, void *y, const Columns *columns, Affine affine)
{
    const ColumnScaling matrix = {x, affine};
    map_columns((ColumnMap){y, *columns, &matrix}, scaled_by_column);
}
