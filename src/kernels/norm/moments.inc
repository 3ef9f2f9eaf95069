/* Mean and variance in one pass, by the shifted-data algorithm. With d = x - pivot:
 *
 *     mean = pivot + sum(d) / n        variance = sum(d * d) / n - (sum(d) / n)^2
 *
 * The subtraction cancels unless the pivot is near the mean. It is estimated from a few
 * elements, and the sums are made in float as in blocked_sum.h. If the sums show that the estimate
 * was poor, or that the squares overflowed or underflowed, the set is redone in double. */
#include "kernels/norm/column_sums.h"

/* The moments of one set. */
typedef struct {
    double pivot;
    double sum;
    double squares;
} Sums;

INLINE Sums sums_at(Moments moments, int64_t set)
{
    return (Sums){moments.pivot[set], moments.sum[set], moments.squares[set]};
}

INLINE void set_sums(Moments moments, int64_t set, Sums sums)
{
    moments.pivot[set] = sums.pivot;
    moments.sum[set] = sums.sum;
    moments.squares[set] = sums.squares;
}

/* A bit for each of the first `count` lanes whose sums in float are not accurate. The pivot must be
 * within a standard deviation of the mean, so that cancellation costs at most one bit, and the
 * squares must be in range. Tiny squares are fine if the pivot is not tiny: then they come from
 * equal elements, not from underflow. */
INLINE unsigned inaccurate_lanes(Floats pivot, Chain sums, float size, int64_t count)
{
    const Int32s in_range =
        (sums.second < INFINITY) & ((sums.second > 1e-30F * size) | (abs_floats(pivot) > 1e-7F));
    const Int32s centred = sums.first * (2 / size) * sums.first <= sums.second;
    return set_words((Bytes)(~(in_range & centred) & first_words(min64(count, FLOAT_LANES))));
}

/* The same moments about another pivot: sum((d + s)^2) = sum(d^2) + s * (2 * sum(d) + n * s). */
INLINE Sums move_pivot(Sums sums, double size, double pivot)
{
    double shift = sums.pivot - pivot;
    double growth = shift * (2 * sums.sum + size * shift);
    return (Sums){pivot, sums.sum + size * shift,
                  sums.squares + (sums.squares < INFINITY ? growth : 0)};
}

INLINE Sums merged(Sums into, Sums from, double from_size)
{
    from = move_pivot(from, from_size, into.pivot);
    return (Sums){into.pivot, into.sum + from.sum, into.squares + from.squares};
}

/* Moves the pivot to the mean. The pass in double pivots on the first element, which may be an
 * outlier, and merged sets inherit the pivot of their first part. */
INLINE Sums recentred(Sums sums, double size)
{
    return move_pivot(sums, size,
                      sums.squares < INFINITY ? (float)(sums.pivot + sums.sum / size) : 0);
}

INLINE Floats finite_or_zero(Floats value)
{
    return (Floats)((Int32s)value & (value * 0 == 0));
}

static Sums block_in_double(const Element *x, Block block)
{
    const Floats pivot = finite_or_zero(splat_float(read_element(x, block.at)));
    const WideSums sums = sum_block_in_double((Terms){.kind = TERMS_MOMENTS, .x = x}, pivot, block);
    return recentred((Sums){pivot[0], sum_wide(sums.first), sum_wide(sums.second)},
                     (double)(block.count * block.length));
}

/* For each of the blocks, the mean of four vectors from all over it. They may overlap. */
INLINE Floats guess_pivots(const Element *x, Block block, int64_t step, int64_t blocks)
{
    const int64_t count = min64(block.length, FLOAT_LANES);
    const int64_t last = (block.count - 1) * block.stride + block.length - count;
    const int64_t third = block.count / 3 * block.stride + (block.length - count) / 3;
    Floats sums[FLOAT_LANES];
    for (int64_t i = 0; i < FLOAT_LANES; i++) {
        const Element *from = x + block.at + min64(i, blocks - 1) * step;
        sums[i] = (load_elements(from, count) + load_elements(from + third, count)) +
                  (load_elements(from + last - third, count) + load_elements(from + last, count));
    }
    return sum_each_vector(sums) * (0.25F / (float)count);
}

/* The sets go a vector at a time, so that only their sums are made one by one. */
INLINE void measure_sets(Terms terms, Runs runs, Moments moments)
{
    for (int64_t first = 0; first < runs.sets; first += FLOAT_LANES) {
        const int64_t sets = min64(runs.sets - first, FLOAT_LANES);
        const Block block = block_of_set(runs, first);
        const Floats pivots = terms.kind == TERMS_SQUARES
                                  ? (Floats){0}
                                  : guess_pivots(terms.x, block, runs.set_stride, sets);
        const Chain sums = sum_blocks(terms, pivots, block, runs.set_stride, sets);
        store_wide(moments.pivot + first, widen(pivots));
        store_wide(moments.sum + first, widen(sums.first));
        store_wide(moments.squares + first, widen(sums.second));
        unsigned redo = inaccurate_lanes(pivots, sums, (float)(runs.count * runs.length), sets);
        for (int64_t set = first; redo; set++, redo >>= 1) {
            if (redo & 1) {
                set_sums(moments, set, block_in_double(terms.x, block_of_set(runs, set)));
            }
        }
    }
}

static void measure_runs(const void *x, const Runs *runs, Spread spread, Moments moments)
{
    if (spread == SPREAD_MEAN_SQUARE) {
        measure_sets((Terms){.kind = TERMS_SQUARES, .x = x}, *runs, moments);
    } else {
        measure_sets((Terms){.kind = TERMS_MOMENTS, .x = x}, *runs, moments);
    }
}

/* Each column's pivot is the mean of a few evenly spaced rows. */
INLINE void guess_column_pivots(const Element *x, Columns columns, float *pivots)
{
    const int64_t samples = min64(columns.rows, CHAIN_LENGTH);
    const int64_t step = columns.rows / samples * columns.pitch;
    for (int64_t at = 0; at < columns.width; at += FLOAT_LANES) {
        Floats sum = {0};
        for (int64_t i = 0; i < samples; i++) {
            sum += load_elements(x + i * step + at, columns.width - at);
        }
        store_floats(pivots + at, sum * (1 / (float)samples), FLOAT_LANES);
    }
}

/* Replaces only the lanes in `redo`, so that no column's result depends on another's data. */
static void columns_in_double(const Element *x, Block block, unsigned redo, Moments moments)
{
    const Floats pivot = finite_or_zero(load_elements(x + block.at, block.length));
    const WideSums wide = sum_block_in_double((Terms){.kind = TERMS_MOMENTS, .x = x}, pivot, block);
    for (int lane = 0; lane < FLOAT_LANES; lane++) {
        if (redo >> lane & 1) {
            const Sums sums = {pivot[lane], wide_lane(wide.first, lane),
                               wide_lane(wide.second, lane)};
            set_sums(moments, lane, recentred(sums, (double)block.count));
        }
    }
}

static void measure_columns(const void *x, const Columns *shape, Moments moments, float *pivots)
{
    const Columns columns = *shape;
    guess_column_pivots(x, columns, pivots);
    sum_columns((Terms){.kind = TERMS_MOMENTS, .x = x}, pivots, columns, moments);
    for (int64_t at = 0; at < columns.width; at += FLOAT_LANES) {
        const Moments lanes = moments_from(moments, at);
        const Floats pivot = load_floats(pivots + at, FLOAT_LANES);
        const Chain sums = {narrow(load_wide(lanes.sum)), narrow(load_wide(lanes.squares))};
        const unsigned redo =
            inaccurate_lanes(pivot, sums, (float)columns.rows, columns.width - at);
        store_wide(lanes.pivot, widen(pivot));
        if (redo) {
            columns_in_double(x, block_of_columns(columns, at), redo, lanes);
        }
    }
}

static void merge_moments(Moments into, Moments from, int64_t from_size, int64_t sets)
{
    INDEPENDENT_ITERATIONS
    for (int64_t set = 0; set < sets; set++) {
        set_sums(into, set, merged(sums_at(into, set), sums_at(from, set), (double)from_size));
    }
}

static void merge_groups(Moments into, Moments from, int64_t from_size, int64_t sets, int64_t group)
{
    if (group == 1) {
        INDEPENDENT_ITERATIONS
        for (int64_t set = 0; set < sets; set++) {
            set_sums(into, set, sums_at(from, set));
        }
        return;
    }
    for (int64_t set = 0; set < sets; set++) {
        Sums sums = sums_at(from, set * group);
        for (int64_t member = 1; member < group; member++) {
            sums = merged(sums, sums_at(from, set * group + member), (double)from_size);
        }
        set_sums(into, set, sums);
    }
}

static void conclude_moments(Moments moments, int64_t size, int64_t sets, Spread spread)
{
    const Statistics statistics = statistics_in(moments);
    const double share = 1 / (double)size;
    INDEPENDENT_ITERATIONS
    for (int64_t set = 0; set < sets; set++) {
        Sums sums = sums_at(moments, set);
        if (spread == SPREAD_MEAN_SQUARE) {
            sums = (Sums){0, 0, move_pivot(sums, (double)size, 0).squares};
        }
        double offset = sums.sum * share;
        double variance = sums.squares * share - offset * offset;
        variance = variance < 0 ? 0 : variance;
        statistics.pivot[set] = sums.pivot;
        statistics.offset[set] = offset;
        statistics.variance[set] =
            ((spread != SPREAD_VARIANCE) & (sums.squares == INFINITY)) ? INFINITY : variance;
    }
}

static void store_statistic(LooseFloat *to, const SetStatistics *given, Statistic statistic)
{
    const SetStatistics sets = *given;
#pragma GCC unroll 4
    for (Statistic each = 0; each < STATISTIC_COUNT; each++) {
        /* A loop for each statistic, so that it vectorizes. */
        for (int64_t set = 0; each == statistic && set < sets.count; set++) {
            to[set] = (float)statistic_of(&sets, each, set);
        }
    }
}
