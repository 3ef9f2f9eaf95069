/* Builds the window tables: each output's taps, and the divisors or weights. */
#include "compute/pooling/window_tables.h"

/* Vectors run on past the last factor. They find ones, as a stray subnormal would be slow. */
enum { SPARE_FACTORS = 32 };

__extension__ typedef __int128 Product;

/* floor((slope * i + offset) / divisor) for one i after another, without dividing for each. */
typedef struct {
    int64_t value;
    uint64_t remainder;
    int64_t whole_step;
    uint64_t part_step;
    uint64_t divisor;
} Line;

static Line line_from(int64_t i, int64_t slope, Product offset, int64_t divisor)
{
    const Product numerator = (Product)slope * i + offset;
    const Product value = numerator / divisor - (numerator % divisor < 0);
    return (Line){(int64_t)value, (uint64_t)(numerator - value * divisor), slope / divisor,
                  (uint64_t)(slope % divisor), (uint64_t)divisor};
}

static inline int64_t line_next(Line *line)
{
    const int64_t value = line->value;
    line->remainder += line->part_step;
    const bool carries = line->remainder >= line->divisor;
    line->remainder -= carries ? line->divisor : 0;
    line->value = (int64_t)((uint64_t)value + (uint64_t)line->whole_step + carries);
    return value;
}

/* Gives the taps of consecutive outputs, whose two ends each lie on a Line. */
typedef struct {
    Line begin;
    Line end;
    int64_t inputs;
} Walk;

static Walk walk_from(const AxisWindows *axis, bool backward, int64_t index)
{
    const Window window = axis->adaptive ? axis->window : window_trimmed(axis->window);
    const int64_t inputs = backward ? window.output : window.input;
    const int64_t outputs = backward ? window.input : window.output;
    if (axis->adaptive) {
        /* From floor(i * inputs / outputs) up to ceil((i + 1) * inputs / outputs), either way. */
        return (Walk){line_from(index, inputs, 0, outputs),
                      line_from(index, inputs, (Product)inputs + outputs - 1, outputs), inputs};
    }
    if (backward) {
        const Product offset = (Product)window.pad + window.stride;
        return (Walk){line_from(index, 1, offset - window.kernel, window.stride),
                      line_from(index, 1, offset, window.stride), inputs};
    }
    return (Walk){line_from(index, window.stride, -window.pad, 1),
                  line_from(index, window.stride, window.kernel - window.pad, 1), inputs};
}

static inline Taps walk_next(Walk *walk)
{
    const int64_t first = clamp64(line_next(&walk->begin), 0, walk->inputs);
    return (Taps){first, min64(line_next(&walk->end), walk->inputs) - first};
}

static Taps dilated_taps(const AxisWindows *axis, int64_t index)
{
    const Window *window = &axis->window;
    int64_t start = index * window->stride - window->pad;
    int64_t skipped = ceil_div(max64(-start, 0), axis->dilation);
    int64_t first = start + skipped * axis->dilation;
    int64_t count =
        min64(window->kernel - skipped, ceil_div(window->input - first, axis->dilation));
    return count > 0 ? (Taps){first, count} : (Taps){0, 0};
}

/* This axis's factor of the divisor of window `index`, which has `count` taps. */
static inline int64_t window_divisor(const WindowGeometry *geometry, int axis, int64_t index,
                                     int64_t count)
{
    const Window *window = &geometry->axes[axis].window;
    if (geometry->divisor != 0) {
        return axis == 0 ? geometry->divisor : 1;
    }
    if (!geometry->counts_padding) {
        return count;
    }
    const int64_t padded = window->pad + window->input + geometry->axes[axis].pad_after;
    return min64(window->kernel, padded - index * window->stride);
}

double whole_plane_divisor(const WindowGeometry *geometry)
{
    double divisor = 1;
    for (int axis = 0; axis < 2; axis++) {
        const Window *window = &geometry->axes[axis].window;
        if (window->output > 1 || !(geometry->axes[axis].adaptive ||
                                    span_length(window_span(window, 0)) == window->input)) {
            return 0;
        }
        divisor *= (double)window_divisor(geometry, axis, 0, window->input);
    }
    return divisor;
}

int64_t axis_inputs(const WindowGeometry *geometry, int axis)
{
    const Window *window = &geometry->axes[axis].window;
    return geometry->backward ? window->output : window->input;
}

int64_t axis_outputs(const WindowGeometry *geometry, int axis)
{
    const Window *window = &geometry->axes[axis].window;
    return geometry->backward ? window->input : window->output;
}

int64_t axis_most_inputs(const WindowGeometry *geometry, int axis, int64_t outputs)
{
    const AxisWindows *windows = &geometry->axes[axis];
    const Window *window = &windows->window;
    const int64_t inputs = axis_inputs(geometry, axis);
    Product most = 0;
    if (windows->adaptive) {
        const int64_t all = axis_outputs(geometry, axis);
        most = (Product)outputs * inputs / all + (inputs % all == 0 ? 0 : 2);
    } else if (geometry->backward) {
        most = ((Product)outputs + window->kernel - 2) / window->stride + 1;
    } else {
        most = (Product)(outputs - 1) * window->stride +
               (Product)(window->kernel - 1) * windows->dilation + 1;
    }
    return most < inputs ? (int64_t)most : inputs;
}

int64_t axis_most_taps(const WindowGeometry *geometry, int axis)
{
    return ceil_div(axis_most_inputs(geometry, axis, 1), geometry->axes[axis].dilation);
}

Span axis_regular_outputs(const WindowGeometry *geometry, int axis)
{
    Window window = geometry->axes[axis].window;
    window.kernel = (window.kernel - 1) * geometry->axes[axis].dilation + 1;
    const Span windows = window_unclipped(&window);
    if (!geometry->backward || span_length(windows) <= 0) {
        return windows;
    }
    /* From the end of the first such window to the start of the last. */
    return (Span){window_span(&window, windows.begin).end,
                  window_span(&window, windows.end - 1).begin};
}

int64_t axis_period(const WindowGeometry *geometry, int axis)
{
    /* Sliding reads each input twice, and its steps cost about two plain ones. */
    enum { SLIDING_COST = 4 };
    const AxisWindows *windows = &geometry->axes[axis];
    if (windows->adaptive || axis_outputs(geometry, axis) <= SLIDING_COST) {
        return 0;
    }
    const int64_t common = gcd(windows->window.stride, windows->dilation);
    const int64_t new_taps = geometry->backward ? 1 : windows->window.stride / common;
    return (axis_most_taps(geometry, axis) - 1) / SLIDING_COST > new_taps
               ? windows->dilation / common
               : 0;
}

int64_t axis_table_size(const WindowGeometry *geometry, int axis, int64_t outputs, int64_t repeats)
{
    const int64_t factors = geometry->backward ? axis_most_inputs(geometry, axis, outputs)
                                               : saturating_mul(outputs, repeats);
    const int64_t bytes = saturating_add(saturating_mul(outputs, sizeof(Taps)),
                                         saturating_mul(factors, sizeof(float)));
    return saturating_mul(
        bytes / CACHE_LINE + 1 + SPARE_FACTORS * (int64_t)sizeof(float) / CACHE_LINE, CACHE_LINE);
}

TableAxis axis_table(const WindowGeometry *geometry, int axis, Span outputs, int64_t repeats,
                     void *memory)
{
    const WindowGeometry own = *geometry; /* which the stores below cannot change */
    const AxisWindows *windows = &own.axes[axis];
    const int64_t count = span_length(outputs);
    Taps *taps = memory;
    float *factors = (float *)(taps + count);
    TableAxis table = {
        .input = axis_inputs(geometry, axis),
        .output = axis_outputs(geometry, axis),
        .step = min64(windows->dilation, windows->window.input),
        .period = axis_period(geometry, axis),
        .outputs = outputs,
        .taps = taps,
        .factors = factors,
    };
    if (windows->dilation > 1) {
        for (int64_t i = 0; i < count; i++) {
            taps[i] = dilated_taps(windows, outputs.begin + i);
        }
        table.inputs = inputs_read(&table, outputs);
        return table;
    }

    Walk walk = walk_from(windows, own.backward, outputs.begin);
    for (int64_t i = 0; i < count; i++) {
        taps[i] = walk_next(&walk);
    }
    table.inputs = (Span){taps[0].first, taps[count - 1].first + taps[count - 1].count};
    if (own.backward) {
        walk = walk_from(windows, false, table.inputs.begin);
        for (int64_t i = table.inputs.begin; i < table.inputs.end; i++) {
            *factors++ = 1 / (float)window_divisor(&own, axis, i, walk_next(&walk).count);
        }
    } else {
        for (int64_t repeat = 0; repeat < repeats; repeat++) {
            for (int64_t i = 0; i < count; i++) {
                factors[i * repeats + repeat] =
                    (float)window_divisor(&own, axis, outputs.begin + i, taps[i].count);
            }
        }
        factors += count * repeats;
    }
    for (int i = 0; i < SPARE_FACTORS; i++) {
        factors[i] = 1;
    }
    return table;
}
