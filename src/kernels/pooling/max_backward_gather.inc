/* The gradient of max pooling over small windows, with vectors across the channels: each cell asks
 * the windows that hold it whether they chose it. The sums are scatter.inc's, in the same order. */
#include "kernels/blocked_sum.h"
#include "kernels/pooling/window_table.h"

/* A vector of one window's channels, in the form that is quickest to ask. */
typedef struct {
    Uint32s cell;
    Floats gradient;
} Choice;

/* Lanes from `count` on, and indices beyond 32 bits, become UINT32_MAX, which is in no plane. */
INLINE Uint32s load_cells(const char *indices, int64_t index_size, int64_t count)
{
    const int64_t bytes = count * index_size;
    Bytes cells = load_within(indices, bytes);
    if (index_size == sizeof(int64_t)) {
        const Bytes more = bytes > VECTOR_BYTES
                               ? load_within(indices + VECTOR_BYTES, bytes - VECTOR_BYTES)
                               : (Bytes){0};
        const Pairs words = split_pairs(cells, more, sizeof(uint32_t));
        cells = words.even | (Bytes)((Uint32s)words.odd != 0);
    }
    return ~(Uint32s)first_floats((Floats)~cells, count);
}

/* The cells of a window: `width` from each start. A clipped window repeats one. */
typedef struct {
    uint32_t starts[GATHERED_SIDE];
    uint32_t width;
} WindowCells;

/* Returns a mask of the strays: cells that are in the plane but not in the window. */
INLINE Int32s read_choice(const MaxBackward *scatter, int64_t first, int64_t count,
                          WindowCells window, Choice *choice)
{
    const char *indices = (const char *)scatter->indices + first * scatter->index_size;
    const Element *gradient = (const Element *)scatter->gradient + first;
    for (int line = 0; line < 2 * VECTOR_BYTES; line += CACHE_LINE) {
        prefetch(indices, 2 * PREFETCH_BYTES + line);
    }
    prefetch(gradient, PREFETCH_BYTES);
    const Uint32s cell = load_cells(indices, scatter->index_size, count);
    *choice = (Choice){cell, load_elements(gradient, count)};
    Int32s strays = cell < (uint32_t)scatter->plane_pixels;
    for (int i = 0; i < GATHERED_SIDE; i++) {
        strays &= cell - window.starts[i] >= window.width;
    }
    return strays;
}

/* Returns whether this row of windows has a stray. */
static bool read_choices(const MaxBackward *shared, const GatherWindows *gather, int64_t row,
                         Choice *choices)
{
    const MaxBackward scatter = *shared;
    const Window columns = gather->windows[1];
    const Offsets down = window_offsets(&gather->windows[0], row, columns.input);
    Int32s strays = {0};
    for (int64_t column = 0; column < columns.output; column++) {
        const Span across = window_span(&columns, column);
        const WindowCells window = {{(uint32_t)(down.first + across.begin),
                                     (uint32_t)(down.middle + across.begin),
                                     (uint32_t)(down.last + across.begin)},
                                    (uint32_t)span_length(across)};
        const int64_t first = (row * columns.output + column) * scatter.channels;
        int64_t at = 0;
        for (; at + FLOAT_LANES <= scatter.channels; at += FLOAT_LANES) {
            strays |= read_choice(&scatter, first + at, FLOAT_LANES, window, choices++);
        }
        if (at < scatter.channels) {
            strays |= read_choice(&scatter, first + at, scatter.channels - at, window, choices++);
        }
    }
    return any_set((Bytes)strays);
}

/* The rows of windows that hold a row of cells. */
typedef struct {
    const Choice *rows[GATHERED_SIDE];
    int64_t count;
    int64_t pitch; /* from one window to the next */
} ChoiceRows;

/* Writes `vectors` vectors of a cell from vector `first`, with `count` lanes in each. */
INLINE void gather_strip(Element *result, const ChoiceRows *down, Taps across, uint32_t cell,
                         int64_t first, int vectors, int64_t count)
{
    Floats sums[CHAINS] = {0};
    for (int64_t row = 0; row < down->count; row++) {
        const Choice *choices = down->rows[row] + across.first * down->pitch + first;
        for (int64_t column = 0; column < across.count; column++, choices += down->pitch) {
            for (int i = 0; i < vectors; i++) {
                sums[i] += (Floats)((Int32s)choices[i].gradient & (choices[i].cell == cell));
            }
        }
    }
    for (int line = 0; line < vectors * FLOAT_LANES * ELEMENT_SIZE; line += CACHE_LINE) {
        prefetch(result + first * FLOAT_LANES, PREFETCH_BYTES + line);
    }
    for (int i = 0; i < vectors; i++) {
        store_elements(result + (first + i) * FLOAT_LANES, sums[i], count);
    }
}

static void gather_row(const MaxBackward *scatter, TableAxis columns, int64_t row, ChoiceRows down)
{
    const int64_t channels = scatter->channels;
    Element *result = (Element *)scatter->result + row * columns.output * channels;
    for (int64_t column = 0; column < columns.output; column++, result += channels) {
        const Taps across = columns.taps[column];
        const uint32_t cell = (uint32_t)(row * columns.output + column);
        int64_t at = 0;
        for (; (at + CHAINS) * FLOAT_LANES <= channels; at += CHAINS) {
            gather_strip(result, &down, across, cell, at, CHAINS, FLOAT_LANES);
        }
        for (; at < down.pitch; at++) {
            gather_strip(result, &down, across, cell, at, 1, channels - at * FLOAT_LANES);
        }
    }
}

static bool gather_rows(const MaxBackward *scatter, const GatherWindows *gather, Span rows,
                        void *scratch)
{
    const int64_t pitch = ceil_div(scatter->channels, FLOAT_LANES);
    const int64_t kept_rows = window_overlap(&gather->windows[0]);
    int64_t unread = 0;
    for (int64_t row = rows.begin; row < rows.end; row++) {
        const Taps windows = gather->tables.rows.taps[row];
        ChoiceRows down = {.count = windows.count, .pitch = pitch};
        for (int64_t i = 0; i < windows.count; i++) {
            const int64_t window = windows.first + i;
            Choice *choices =
                (Choice *)scratch + window % kept_rows * gather->windows[1].output * pitch;
            if (window >= unread) {
                if (read_choices(scatter, gather, window, choices)) {
                    return true;
                }
                unread = window + 1;
            }
            down.rows[i] = choices;
        }
        gather_row(scatter, gather->tables.columns, row, down);
    }
    return false;
}
