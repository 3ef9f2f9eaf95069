/* Mean and variance in one pass, by the shifted-data algorithm. With d = x - pivot:
 *
 *     mean = pivot + sum(d) / n        variance = sum(d * d) / n - (sum(d) / n)^2
 *
 * The subtraction cancels unless the pivot is near the mean. Each block estimates it from a few
 * elements, and sums in float as in blocked_sum.h. If the sums show that the estimate was poor, or
 * that the squares overflowed or underflowed, the block is redone in double. */
#include "kernels/norm/column_sums.h"

enum { BLOCK_ELEMENTS = 8192 };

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

/* Whether sums made in float are accurate. The pivot must be within a standard deviation of the
 * mean, so that cancellation costs at most one bit, and the squares must be in range. Tiny squares
 * are fine if the pivot is not tiny: then they come from equal elements, not from underflow. */
INLINE bool float_sufficed(Sums sums, double size)
{
    bool in_range =
        (sums.squares < INFINITY) & ((sums.squares > 1e-30 * size) | (fabs(sums.pivot) > 1e-7));
    return in_range & (2 * sums.sum * sums.sum <= sums.squares * size);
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
 * outlier, and merged sets inherit the pivot of their first block. */
INLINE Sums recentred(Sums sums, double size)
{
    return move_pivot(sums, size,
                      sums.squares < INFINITY ? (float)(sums.pivot + sums.sum / size) : 0);
}

INLINE Floats finite_or_zero(Floats value)
{
    return (Floats)((Int32s)value & (value * 0 == 0));
}

INLINE void add_in_double(WideSums *sums, const Element *x, int64_t count, Floats pivot)
{
    WideFloats d = add_wide(widen(load_elements(x, count)), widen(first_floats(-pivot, count)));
    sums->first = add_wide(sums->first, d);
    sums->second = fma_wide(d, d, sums->second);
}

static Sums block_in_double(const Element *x, int64_t runs, int64_t stride, int64_t length)
{
    Floats pivot = finite_or_zero(splat_float(read_element(x, 0)));
    WideSums sums = {0};
    for (int64_t run = 0; run < runs; run++) {
        for (int64_t at = 0; at < length; at += FLOAT_LANES) {
            add_in_double(&sums, x + run * stride + at, length - at, pivot);
        }
    }
    return recentred((Sums){pivot[0], sum_wide(sums.first), sum_wide(sums.second)},
                     (double)(runs * length));
}

/* The mean of the first elements. */
INLINE float guess_pivot(const Element *x, int64_t runs, int64_t stride, int64_t length)
{
    Floats sum = {0};
    int64_t taken = 0;
    for (int64_t run = 0; run < runs && taken < STEP / 2; run++) {
        for (int64_t at = 0; at < min64(length, STEP); at += FLOAT_LANES) {
            sum += load_elements(x + run * stride + at, length - at);
        }
        taken += min64(length, STEP);
    }
    return sum_floats(sum) * (1 / (float)taken);
}

INLINE Sums measure_block(const Element *x, int64_t runs, int64_t stride, int64_t length)
{
    const float pivot = guess_pivot(x, runs, stride, length);
    WideSums wide =
        sum_runs((Terms){.x = x}, (Centring){.pivot = splat_float(pivot)}, runs, stride, length);
    Sums sums = {pivot, sum_wide(wide.first), sum_wide(wide.second)};
    return float_sufficed(sums, (double)(runs * length)) ? sums
                                                         : block_in_double(x, runs, stride, length);
}

/* Sets that fit in registers take their true mean as the pivot, and need no blocked sum. */
INLINE void measure_short_sets(const Element *x, Runs runs, int vectors, Moments moments)
{
    const float share = 1 / (float)runs.length;
    const int64_t last = (int64_t)(vectors - 1) * FLOAT_LANES;
    for (int64_t set = 0; set < runs.sets; set++, x += runs.set_stride) {
        Floats values[CHAINS] = {0};
        for (int64_t i = 0; i < vectors; i++) {
            values[i] = load_elements(x + i * FLOAT_LANES,
                                      i == vectors - 1 ? runs.length - last : FLOAT_LANES);
        }
        const float pivot = sum_floats(vectors == 1 ? values[0] : sum_chains(values)) * share;
        Floats sum = first_floats(values[vectors - 1] - pivot, runs.length - last);
        Floats squares = sum * sum;
        for (int i = 0; i < vectors - 1; i++) {
            sum += values[i] - pivot;
            squares = fma_floats(values[i] - pivot, values[i] - pivot, squares);
        }
        Sums sums = {pivot, sum_floats(sum), sum_floats(squares)};
        set_sums(moments, set,
                 float_sufficed(sums, (double)runs.length) ? sums
                                                           : block_in_double(x, 1, 0, runs.length));
    }
}

static void measure_runs(const void *input, const Runs *shape, Moments moments)
{
    const Runs runs = *shape;
#pragma GCC unroll 4
    for (int vectors = 1; vectors <= CHAINS; vectors++) {
        if (runs.count == 1 && runs.length <= (int64_t)vectors * FLOAT_LANES) {
            measure_short_sets(input, runs, vectors, moments);
            return;
        }
    }
    const int64_t block_runs = max64(BLOCK_ELEMENTS / runs.length, 1);
    for (int64_t set = 0; set < runs.sets; set++) {
        const Element *x = (const Element *)input + set * runs.set_stride;
        Sums total = {0};
        for (int64_t run = 0; run < runs.count; run += block_runs) {
            for (int64_t at = 0; at < runs.length; at += BLOCK_ELEMENTS) {
                int64_t count = min64(block_runs, runs.count - run);
                int64_t length = min64(BLOCK_ELEMENTS, runs.length - at);
                Sums block = measure_block(x + run * runs.stride + at, count, runs.stride, length);
                total = run + at == 0 ? block : merged(total, block, (double)(count * length));
            }
        }
        set_sums(moments, set, total);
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

/* Replaces only the lanes that need it, so that no column's result depends on another's data. */
static void strip_in_double(const Element *x, Columns columns, int64_t count, Moments moments)
{
    Floats pivot = finite_or_zero(load_elements(x, count));
    WideSums wide = {0};
    for (int64_t row = 0; row < columns.rows; row++) {
        add_in_double(&wide, x + row * columns.pitch, count, pivot);
    }
    double sums[FLOAT_LANES];
    double squares[FLOAT_LANES];
    store_wide(sums, wide.first);
    store_wide(squares, wide.second);
    for (int64_t lane = 0; lane < FLOAT_LANES; lane++) {
        if (!float_sufficed(sums_at(moments, lane), (double)columns.rows)) {
            set_sums(
                moments, lane,
                recentred((Sums){pivot[lane], sums[lane], squares[lane]}, (double)columns.rows));
        }
    }
}

static void measure_columns(const void *input, const Columns *shape, Moments moments, float *pivots)
{
    const Columns columns = *shape;
    const Element *x = input;
    guess_column_pivots(x, columns, pivots);
    sum_columns((Terms){.x = x}, pivots, NULL, columns, moments);
    for (int64_t at = 0; at < columns.width; at += FLOAT_LANES) {
        Moments lanes = moments_from(moments, at);
        store_wide(lanes.pivot, widen(load_floats(pivots + at, FLOAT_LANES)));
        int64_t failures = 0;
        for (int64_t lane = 0; lane < FLOAT_LANES; lane++) {
            failures += (at + lane < columns.width) &
                        !float_sufficed(sums_at(lanes, lane), (double)columns.rows);
        }
        if (failures > 0) {
            strip_in_double(x + at, columns, columns.width - at, lanes);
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
    for (int64_t set = 0; set < sets; set++) {
        Sums sums = sums_at(from, set * group);
        for (int64_t member = 1; member < group; member++) {
            sums = merged(sums, sums_at(from, set * group + member), (double)from_size);
        }
        set_sums(into, set, sums);
    }
}

static Statistics conclude_moments(Moments moments, int64_t size, int64_t sets, Spread spread)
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
    return statistics;
}
