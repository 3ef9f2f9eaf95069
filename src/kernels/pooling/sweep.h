/* Reduces a matrix along its first axis, by a table of taps, with vectors along the second. */
#pragma once

#include "kernels/pooling/reduction.h"

typedef struct {
    Source source;
    int64_t origin; /* the element at which position 0 starts, or would */
    int64_t pitch;
    int64_t place_pitch;
    int64_t width;
    const TableAxis *axis;
    Span outputs;
    Partials to; /* the first output's row. Rows are written in whole vectors. */
    int64_t to_pitch;
    int64_t matrices; /* the same is done for this many, these steps apart */
    int64_t from_step;
    int64_t to_step;
} Sweep;

/* `taps` equals run.count, but is a compile-time constant for the commonest windows. */
INLINE void reduce_row(Sweep sweep, int64_t in, int64_t out, Run run, int64_t taps)
{
    const Reduction reduction = sweep.source.reduction;
    Partial results[CHAINS];
    int64_t at = 0;
    run.count = taps;
    for (; taps > 3 && at + STEP <= sweep.width; at += STEP) {
        reduce_window(results, sweep.source, in + at, run, SINGLE_TAP, CHAINS, REAL_LANES);
        for (int64_t i = 0; i < CHAINS; i++) {
            store_partial(reduction, sweep.to, out + at + i * REAL_LANES, results[i]);
        }
    }
    for (; at + REAL_LANES <= sweep.width; at += REAL_LANES) {
        reduce_window(results, sweep.source, in + at, run, SINGLE_TAP, 1, REAL_LANES);
        store_partial(reduction, sweep.to, out + at, results[0]);
    }
    if (sweep.source.is_input && at < sweep.width) {
        reduce_window(results, sweep.source, in + at, run, SINGLE_TAP, 1, sweep.width - at);
        store_partial(reduction, sweep.to, out + at, results[0]);
    }
}

INLINE void reduce_each_output(Sweep sweep)
{
    int64_t out = 0;
    for (int64_t output = sweep.outputs.begin; output < sweep.outputs.end; output++) {
        const Taps taps = axis_taps(sweep.axis, output);
        const int64_t in = sweep.origin + taps.first * sweep.pitch;
        const Run run =
            run_of(sweep.source.reduction, sweep.axis, taps, sweep.pitch, sweep.place_pitch);
        if (taps.count == 3) {
            reduce_row(sweep, in, out, run, 3);
        } else if (taps.count == 2) {
            reduce_row(sweep, in, out, run, 2);
        } else if (taps.count == 1) {
            reduce_row(sweep, in, out, run, 1);
        } else {
            reduce_row(sweep, in, out, run, taps.count);
        }
        out += sweep.to_pitch;
    }
}

INLINE void add_position(Total *totals, Sweep sweep, int64_t position, int64_t at, int vectors)
{
    const Reduction reduction = sweep.source.reduction;
    const Run run = run_of(reduction, sweep.axis, (Taps){position, 1}, 0, sweep.place_pitch);
    for (int i = 0; i < vectors; i++) {
        const Partial tap = load_tap(sweep.source, sweep.origin + position * sweep.pitch + at, i,
                                     vectors > 1 ? REAL_LANES : sweep.width - at, run.place,
                                     reduction == WEIGHTED_SUM ? *run.weights : 1);
        totals[i] = add_to_total(reduction, totals[i], tap);
    }
}

/* The method of van Herk, Gil and Werman, as max_separable.h draws it. The windows from
 * `first` to `last` all hold the last tap of the first, and are cut after it. Nothing is ever
 * subtracted, so sums stay accurate, and a NaN stays in its own windows. */
INLINE void slide_group(Sweep sweep, int64_t first, int64_t last, int64_t cut, int64_t at,
                        int vectors)
{
    const Reduction reduction = sweep.source.reduction;
    const TableAxis *axis = sweep.axis;
    Total left[CHAINS];
    Total right[CHAINS];
    for (int i = 0; i < vectors; i++) {
        left[i] = right[i] = (Total){.maximum = no_taps(reduction)};
    }
    for (int64_t output = last, position = cut; output >= first; output -= axis->period) {
        for (const int64_t begin = axis_taps(axis, output).first; position > begin;) {
            position -= axis->step;
            add_position(left, sweep, position, at, vectors);
        }
        const int64_t out = (output - sweep.outputs.begin) * sweep.to_pitch + at;
        for (int64_t i = 0; i < vectors; i++) {
            store_partial(reduction, sweep.to, out + i * REAL_LANES,
                          round_total(reduction, left[i]));
        }
    }
    for (int64_t output = first + axis->period, position = cut; output <= last;
         output += axis->period) {
        const Taps taps = axis_taps(axis, output);
        for (; position < taps.first + taps.count * axis->step; position += axis->step) {
            add_position(right, sweep, position, at, vectors);
        }
        const int64_t out = (output - sweep.outputs.begin) * sweep.to_pitch + at;
        for (int64_t i = 0; i < vectors; i++) {
            store_partial(reduction, sweep.to, out + i * REAL_LANES,
                          merge(reduction, load_partial(reduction, sweep.to, out + i * REAL_LANES),
                                round_total(reduction, right[i])));
        }
    }
}

/* Takes the outputs from `first` on that are whole periods apart. */
INLINE void slide_from(Sweep sweep, int64_t first)
{
    enum { VECTORS = 2 };
    const TableAxis *axis = sweep.axis;
    for (int64_t next = first; first < sweep.outputs.end; first = next) {
        const Taps leader = axis_taps(axis, first);
        const int64_t cut = leader.first + leader.count * axis->step;
        do {
            next += axis->period;
        } while (next < sweep.outputs.end && axis_taps(axis, next).count > 0 &&
                 axis_taps(axis, next).first < cut);
        int64_t at = 0;
        for (; at + VECTORS * REAL_LANES <= sweep.width; at += VECTORS * REAL_LANES) {
            slide_group(sweep, first, next - axis->period, cut, at, VECTORS);
        }
        for (; at < sweep.width; at += REAL_LANES) {
            slide_group(sweep, first, next - axis->period, cut, at, 1);
        }
    }
}

INLINE void sweep_as(Reduction reduction, bool is_input, const Sweep *shared)
{
    Sweep sweep = *shared;
    const TableAxis axis = *sweep.axis;
    sweep.axis = &axis;
    sweep.source.reduction = reduction;
    sweep.source.is_input = is_input;
    sweep.source.ahead = PREFETCH_BYTES;
    for (int64_t matrix = 0; matrix < sweep.matrices; matrix++) {
        if (axis.period == 0) {
            reduce_each_output(sweep);
        }
        for (int64_t i = 0; i < min64(axis.period, span_length(sweep.outputs)); i++) {
            slide_from(sweep, sweep.outputs.begin + i);
        }
        sweep.origin += sweep.from_step;
        sweep.to = partials_from(sweep.to, sweep.to_step);
    }
}

INLINE void sweep_from(bool is_input, const Sweep *sweep)
{
    if (sizeof(Real) == sizeof(double) || sweep->source.reduction == MAXIMUM) {
        sweep_as(MAXIMUM, is_input, sweep);
    } else if (sweep->source.reduction == SUM) {
        sweep_as(SUM, is_input, sweep);
    } else {
        sweep_as(WEIGHTED_SUM, is_input, sweep);
    }
}

static void sweep_input(const Sweep *sweep)
{
    sweep_from(true, sweep);
}

/* The width must be whole vectors. */
static void sweep_partials(const Sweep *sweep)
{
    sweep_from(false, sweep);
}
