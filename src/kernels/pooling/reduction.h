/* The three reductions of window_table.h, on a vector of outputs at a time. The Reduction is a
 * compile-time constant everywhere, and for DOUBLE it is always MAXIMUM.
 *
 * MAXIMUM matches this scan of a window in row-major order:
 *
 *     if (x[i] > best || isnan(x[i])) { best = x[i]; index = i; }
 *
 * So the first of equal maxima wins, but the last NaN. A window that misses the input gives -inf
 * and the index -1. */
#pragma once

#include "kernels/chains.h"
#include "kernels/pooling/window_table.h"

/* Marks a window without taps. Adding a column to it keeps the bit. */
#define NO_PLACE ((Place)1 << (8 * sizeof(Place) - 1))

/* The result of some of a window's taps. Sums have no place. */
typedef struct {
    Reals value;
    Places place;
} Partial;

/* An array of them in scratch. */
typedef struct {
    Real *values;
    Place *places;
} Partials;

INLINE Partials partials_from(Partials partials, int64_t at)
{
    return (Partials){partials.values + at, partials.places + at};
}

/* Where the taps come from: the input, or the partial results of an earlier pass. */
typedef struct {
    Reduction reduction;
    bool is_input; /* a compile-time constant too */
    const Element *x;
    Partials partials;
    int64_t ahead; /* for prefetching the input, or 0 */
} Source;

/* A window's taps along one axis: how far apart they are in the source, and in the plane. */
typedef struct {
    int64_t count;
    int64_t step;
    int64_t place;
    int64_t place_step;
    const float *weights;
} Run;

static const float UNIT_WEIGHT = 1;
#define SINGLE_TAP ((Run){.count = 1, .weights = &UNIT_WEIGHT})

/* Positions along the axis are `pitch` apart in the source, and `place_pitch` in the plane. */
INLINE Run run_of(Reduction reduction, const TableAxis *axis, Taps taps, int64_t pitch,
                  int64_t place_pitch)
{
    return (Run){
        .count = taps.count,
        .step = axis->step * pitch,
        .place = taps.first * place_pitch,
        .place_step = axis->step * place_pitch,
        .weights =
            reduction == WEIGHTED_SUM ? axis->factors + (taps.first - axis->inputs.begin) : NULL,
    };
}

INLINE Partial no_taps(Reduction reduction)
{
    return (Partial){(reduction == MAXIMUM ? -INFINITY : 0) - (Reals){0}, NO_PLACE + (Places){0}};
}

INLINE Partial select_partial(Bytes mask, Partial if_set, Partial otherwise)
{
    return (Partial){(Reals)select_bytes(mask, (Bytes)if_set.value, (Bytes)otherwise.value),
                     (Places)select_bytes(mask, (Bytes)if_set.place, (Bytes)otherwise.place)};
}

INLINE void split_partials(Partial low, Partial high, Partial *even, Partial *odd)
{
    const Pairs values = split_pairs((Bytes)low.value, (Bytes)high.value, sizeof(Real));
    const Pairs places = split_pairs((Bytes)low.place, (Bytes)high.place, sizeof(Real));
    *even = (Partial){(Reals)values.even, (Places)places.even};
    *odd = (Partial){(Reals)values.odd, (Places)places.odd};
}

/* For taps in any order: the places break the ties. */
INLINE Partial merge(Reduction reduction, Partial a, Partial b)
{
    if (reduction != MAXIMUM) {
        return (Partial){.value = a.value + b.value};
    }
    const Bytes earlier = (Bytes)(b.place < a.place);
    const Bytes as_number = (Bytes)(b.value > a.value) | ((Bytes)(b.value == a.value) & earlier);
    const Bytes as_nan = (Bytes)is_nan(b.value) & ~((Bytes)is_nan(a.value) & earlier);
    return select_partial(as_number | as_nan, b, a);
}

/* The same, but quicker where `next` follows all of `so_far` in row-major order. */
INLINE Partial extend(Source source, Partial so_far, Partial next)
{
    if (source.reduction != MAXIMUM || !source.is_input) {
        return merge(source.reduction, so_far, next);
    }
    return select_partial((Bytes)((next.value > so_far.value) | is_nan(next.value)), next, so_far);
}

INLINE Partial load_partial(Reduction reduction, Partials from, int64_t at)
{
    return (Partial){(Reals)load_bytes(from.values + at),
                     reduction == MAXIMUM ? (Places)load_bytes(from.places + at) : (Places){0}};
}

INLINE void store_partial(Reduction reduction, Partials to, int64_t at, Partial partial)
{
    store_bytes(to.values + at, (Bytes)partial.value);
    if (reduction == MAXIMUM) {
        store_bytes(to.places + at, (Bytes)partial.place);
    }
}

/* Vector `i` of one tap, with `count` lanes. `place` adds to any that the source has. */
INLINE Partial load_tap(Source source, int64_t at, int64_t i, int64_t count, int64_t place,
                        float weight)
{
    at += i * REAL_LANES;
    if (source.is_input && source.ahead != 0 && i * REAL_LANES % LINE_ELEMENTS == 0) {
        prefetch(source.x + at, source.ahead);
    }
    const Partial tap = source.is_input ? (Partial){.value = load_elements(source.x + at, count)}
                                        : load_partial(source.reduction, source.partials, at);
    return (Partial){tap.value * weight, tap.place + (Place)place};
}

/* A reduction of any length, for which sums need doubles. */
typedef struct {
    Partial maximum;
    WideFloats sum;
} Total;

INLINE Total add_to_total(Reduction reduction, Total total, Partial partial)
{
    return (Total){merge(reduction, total.maximum, partial),
                   add_wide(total.sum, widen((Floats)partial.value))};
}

INLINE Partial round_total(Reduction reduction, Total total)
{
    return reduction == MAXIMUM ? total.maximum : (Partial){.value = (Reals)narrow(total.sum)};
}

INLINE void scan_window(Partial *results, Source source, int64_t at, Run down, Run across,
                        int vectors, int64_t count, bool in_double)
{
    const Reduction reduction = source.reduction;
    Total totals[CHAINS] = {0};
    uint64_t terms = 0;
    for (int i = 0; i < vectors; i++) {
        results[i] = no_taps(reduction);
        if (source.is_input && down.count > 0 && across.count > 0) {
            results[i].place = (Place)(down.place + across.place) + (Places){0};
        }
    }
    for (int64_t row = 0; row < down.count; row++) {
        for (int64_t column = 0; column < across.count; column++) {
            const int64_t tap = at + row * down.step + column * across.step;
            const int64_t place =
                down.place + row * down.place_step + across.place + column * across.place_step;
            const float weight =
                reduction == WEIGHTED_SUM ? down.weights[row] * across.weights[column] : 1;
            for (int i = 0; i < vectors; i++) {
                const Partial next = load_tap(source, tap, i, count, place, weight);
                /* Where the loops are unrolled, the first tap needs no comparison or addition. */
                const bool starts = __builtin_constant_p(row + column) && row + column == 0;
                results[i] = starts ? next : extend(source, results[i], next);
            }
            if (in_double && ++terms % CHAIN_LENGTH == 0) {
                for (int i = 0; i < vectors; i++) {
                    totals[i] = add_to_total(reduction, totals[i], results[i]);
                    results[i] = no_taps(reduction);
                }
            }
        }
    }
    for (int i = 0; in_double && i < vectors; i++) {
        results[i] = round_total(reduction, add_to_total(reduction, totals[i], results[i]));
    }
}

/* Reduces a window whose first tap is at `at`: `vectors` vectors side by side, of `count` lanes. */
INLINE void reduce_window(Partial *results, Source source, int64_t at, Run down, Run across,
                          int vectors, int64_t count)
{
    if (source.reduction != MAXIMUM && down.count * across.count > CHAIN_LENGTH) {
        scan_window(results, source, at, down, across, vectors, count, true);
    } else {
        scan_window(results, source, at, down, across, vectors, count, false);
    }
}

/* Writes `count` outputs from element `at`, or a vector of them if that is fewer. */
INLINE void store_result(Reduction reduction, const WindowTable *pool, Element *y, int64_t at,
                         Partial result, Reals divisors, int64_t count)
{
    store_elements(y + at, reduction == SUM ? result.value / divisors : result.value, count);
    if (reduction != MAXIMUM) {
        return;
    }
    const Bytes index = (Bytes)result.place | (Bytes)((result.place & NO_PLACE) != 0);
    char *to = (char *)pool->indices + at * pool->index_size;
    const int64_t bytes = min64(count, REAL_LANES) * pool->index_size;
    if (pool->index_size == sizeof(Place)) {
        store_within(to, index, bytes);
        return;
    }
    /* DOUBLE has only INT64 indices, so these are the 32-bit places of the other floats. */
    store_within(to, (Bytes)low_int64s((Int32s)index), bytes);
    if (bytes > VECTOR_BYTES) {
        store_within(to + VECTOR_BYTES, (Bytes)high_int64s((Int32s)index), bytes - VECTOR_BYTES);
    }
}

INLINE float divisor_of(Reduction reduction, const TableAxis *axis, int64_t output)
{
    return reduction == SUM ? axis->factors[output - axis->outputs.begin] : 1;
}
