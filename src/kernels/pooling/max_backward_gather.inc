/* The gradient of max pooling as a gather, for small windows with the channels last. For each cell
 * (a pixel of the result) and each channel:
 *
 *     result[cell] = sum of gradient[w] over the windows w that contain cell
 *                    and have indices[w] == cell
 *
 * That vectorizes across the channels, which a scatter cannot. The terms and their order are those
 * of max_backward_scatter.inc, so the bits are too. A stray index, one that is in the plane but
 * outside its own window, would be missed: the kernel reports it, and the caller scatters. */
#include "kernels/blocked_sum.h"
#include "kernels/pooling/window_table.h"

/* One vector of a window's channels: the cell where each had its maximum, and its gradient. */
typedef struct {
    Uint32s cell;
    Floats gradient;
} Choice;

/* Loads indices as 32 bits. Lanes from `count` on, and indices that do not fit, become UINT32_MAX,
 * which matches no cell. */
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

/* A window's cells: `width` from the start of each row. A clipped window repeats a row. */
typedef struct {
    uint32_t starts[GATHERED_SIDE];
    uint32_t width;
} WindowCells;

/* Fills in `choice`, and returns a mask of the lanes whose index is a stray. */
INLINE Int32s read_choice(const MaxBackward *backward, int64_t first, int64_t count,
                          WindowCells window, Choice *choice)
{
    const char *indices = (const char *)backward->indices + first * backward->index_size;
    const Element *gradient = (const Element *)backward->gradient + first;
    for (int line = 0; line < 2 * VECTOR_BYTES; line += CACHE_LINE) {
        prefetch(indices, 2 * PREFETCH_BYTES + line);
    }
    prefetch(gradient, PREFETCH_BYTES);
    const Uint32s cell = load_cells(indices, backward->index_size, count);
    *choice = (Choice){cell, load_elements(gradient, count)};
    Int32s strays = cell < (uint32_t)backward->plane_pixels;
    for (int i = 0; i < GATHERED_SIDE; i++) {
        strays &= cell - window.starts[i] >= window.width;
    }
    return strays;
}

/* Decodes one row of windows. Returns whether it has a stray index. */
static bool read_choices(const MaxBackward *shared, const GatherWindows *gather, int64_t row,
                         Choice *choices)
{
    const MaxBackward backward = *shared;
    const Window columns = gather->windows[1];
    const Offsets down = window_offsets(&gather->windows[0], row, columns.input);
    Int32s strays = {0};
    for (int64_t column = 0; column < columns.output; column++) {
        const Span across = window_span(&columns, column);
        const WindowCells window = {{(uint32_t)(down.first + across.begin),
                                     (uint32_t)(down.middle + across.begin),
                                     (uint32_t)(down.last + across.begin)},
                                    (uint32_t)span_length(across)};
        const int64_t first = (row * columns.output + column) * backward.channels;
        int64_t at = 0;
        for (; at + FLOAT_LANES <= backward.channels; at += FLOAT_LANES) {
            strays |= read_choice(&backward, first + at, FLOAT_LANES, window, choices++);
        }
        if (at < backward.channels) {
            strays |= read_choice(&backward, first + at, backward.channels - at, window, choices++);
        }
    }
    return any_set((Bytes)strays);
}

/* The decoded rows of the windows that contain one row of cells. */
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

static void gather_row(const MaxBackward *backward, TableAxis columns, int64_t row, ChoiceRows down)
{
    const int64_t channels = backward->channels;
    Element *result = (Element *)backward->result + row * columns.output * channels;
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

static bool gather_rows(const MaxBackward *backward, const GatherWindows *gather, Span rows,
                        void *scratch)
{
    const int64_t pitch = ceil_div(backward->channels, FLOAT_LANES);
    /* Scratch is a ring buffer of decoded rows of windows, so that each is decoded once. */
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
                if (read_choices(backward, gather, window, choices)) {
                    return true;
                }
                unread = window + 1;
            }
            down.rows[i] = choices;
        }
        gather_row(backward, gather->tables.columns, row, down);
    }
    return false;
}
