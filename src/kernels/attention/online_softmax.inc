/* Adds one tile of keys to the online softmax of some queries. For each query:
 *
 *     s = scale * query @ keys + bias
 *     decay = exp(peak - max(peak, s))         and the peak then becomes that maximum
 *     w = exp(s - peak)
 *     total = decay * total + sum(w)
 *     sums = decay * sums + w @ values
 *
 * A tile is summed in float, and the tiles in double. */
#include "kernels/attention/kernels.h"
#include "kernels/attention/products.inc"
#include "kernels/exponential.h"

/* The lanes from `count` on are masked. */
INLINE Floats load_bias(const float *bias, int64_t at, int64_t count)
{
    const Floats values = bias ? load_floats(bias + at, count - at) : (Floats){0};
    if (count - at >= FLOAT_LANES) {
        return values;
    }
    return select_floats(first_words(count - at), values, splat_float(-INFINITY));
}

#ifdef ELEMENT_FLOAT
static Span find_unmasked(const Bias *bias, int64_t count)
{
    uint64_t keys = 0;
    _Static_assert(TILE_KEYS <= 64, "a bit for each key");
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        Int32s unmasked = {0};
        for (int64_t row = 0; row < bias->rows; row++) {
            unmasked |= load_bias(bias->data + row * bias->stride, at, count) != -INFINITY;
        }
        keys |= (uint64_t)set_words((Bytes)unmasked) << at;
    }
    return keys ? (Span){__builtin_ctzll(keys), 64 - __builtin_clzll(keys)} : (Span){0, 0};
}
#endif

/* Turns a row's products into scores, and returns the greatest in each lane. */
INLINE Floats score(float *row, int64_t count, float scale, const float *bias)
{
    Floats peaks = splat_float(-INFINITY);
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        const Floats shift = load_bias(bias, at, count);
        const Floats shifted =
            fma_floats(load_floats(row + at, FLOAT_LANES), splat_float(scale), shift);
        const Floats scores = select_floats(shift == -INFINITY, shift, shifted);
        store_floats(row + at, scores, FLOAT_LANES);
        peaks = greater_floats(scores, peaks);
    }
    return peaks;
}

/* Turns a row's scores into weights, and returns their sum in each lane. */
INLINE Floats weigh(float *row, int64_t count, float peak)
{
    Floats total = {0};
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        const Floats scores = load_floats(row + at, FLOAT_LANES);
        const Floats weights =
            select_floats(scores == -INFINITY, splat_float(MASKED), shifted_exp(scores - peak, 0));
        store_floats(row + at, weights, FLOAT_LANES);
        total += weights;
    }
    return total;
}

/* Takes a vector's worth of rows from `first` on, and gives each a lane. */
static void update_softmax(Queries q, int64_t first, int64_t count, Bias bias)
{
    const int64_t rows = min64(q.rows - first, FLOAT_LANES);
    float *weights = q.weights + first * TILE_KEYS;
    Floats lanes[FLOAT_LANES];
    for (int64_t i = 0, bias_row = bias.data ? first % bias.rows : 0; i < FLOAT_LANES; i++) {
        const float *shifts = bias.data ? bias.data + bias_row * bias.stride : NULL;
        bias_row = bias_row + 1 < bias.rows ? bias_row + 1 : 0;
        lanes[i] = i < rows ? score(weights + i * TILE_KEYS, count, q.scale, shifts) : (Floats){0};
    }
    const Floats old = load_floats(q.peaks + first, FLOAT_LANES);
    const Floats peaks = greater_floats(fold(lanes, FLOAT_LANES, true), old);
    const Floats decays = select_floats(peaks > old, shifted_exp(old - peaks, 0), splat_float(1));
    store_floats(q.peaks + first, peaks, FLOAT_LANES);
    store_floats(q.decays + first, decays, FLOAT_LANES);

    for (int64_t i = 0; i < FLOAT_LANES; i++) {
        lanes[i] =
            i < rows ? weigh(weights + i * TILE_KEYS, count, q.peaks[first + i]) : (Floats){0};
    }
    const WideFloats added = widen(fold(lanes, FLOAT_LANES, false));
    store_wide(q.totals + first, fma_wide(load_wide(q.totals + first), widen(decays), added));
}

static bool tile_sums_are_finite(const Queries *q)
{
    Int32s others = {0};
    for (int64_t row = 0; row < q->rows; row++) {
        const float *sums = q->tile_sums + row * q->padded_depth;
        for (int64_t at = 0; at < q->depth; at += FLOAT_LANES) {
            others |= ~(abs_floats(load_floats(sums + at, FLOAT_LANES)) < INFINITY);
        }
    }
    return !any_set((Bytes)others);
}

static void update_sums(Queries q)
{
    for (int64_t row = 0; row < q.rows; row++) {
        const Doubles decay = splat_double(q.decays[row]);
        const int64_t first = row * q.padded_depth;
        for (int64_t at = first; at < first + q.depth; at += FLOAT_LANES) {
            const WideFloats added = widen(load_floats(q.tile_sums + at, FLOAT_LANES));
            store_wide(q.sums + at,
                       fma_wide(load_wide(q.sums + at), (WideFloats){decay, decay}, added));
        }
    }
}

static void attend(const Queries *q, const KeyTile *tile)
{
    multiply_keys(q, tile);
    for (int64_t first = 0; first < q->rows; first += FLOAT_LANES) {
        update_softmax(*q, first, tile->count, tile->bias);
    }
    const Product sums = {.a = q->weights,
                          .a_stride = TILE_KEYS,
                          .b = tile->values,
                          .c = q->tile_sums,
                          .c_stride = q->padded_depth,
                          .inner = tile->count,
                          .columns = q->depth};
    multiply(sums, q->rows);
    if (!tile_sums_are_finite(q)) {
        multiply_unmasked(sums, q->rows);
    }
    update_sums(*q);
}
