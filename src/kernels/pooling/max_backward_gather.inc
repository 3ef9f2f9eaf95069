/* The gradient of max pooling as a gather, for small windows. For each cell (a pixel of the result)
 * and each channel:
 *
 *     result[cell] = sum of gradient[w] over the windows w that contain cell
 *                    and have indices[w] == cell
 *
 * That vectorizes, which a scatter cannot: across the channels, or along a row at stride 2. A stray
 * index, one that is in the plane but outside its own window, would be missed: the kernel reports
 * it, and the caller scatters. */
#include "kernels/chains.h"
#include "kernels/pooling/max_backward.h"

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
    return count >= FLOAT_LANES ? (Uint32s)cells : (Uint32s)cells | (Uint32s)~first_words(count);
}

/* The cells of each lane's window: `width` from column `left` of each row. A clipped window repeats
 * a row. */
typedef struct {
    Offsets rows;
    Uint32s left;
    Uint32s width;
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
    const Uint32s shifted = cell - window.left;
    return (cell < (uint32_t)backward->plane_pixels) &
           (shifted - (uint32_t)window.rows.first >= window.width) &
           (shifted - (uint32_t)window.rows.middle >= window.width) &
           (shifted - (uint32_t)window.rows.last >= window.width);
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
        const WindowCells window = {down, (uint32_t)across.begin + (Uint32s){0},
                                    (uint32_t)span_length(across) + (Uint32s){0}};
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

/* With one channel, a decoded row is an array of cells and one of gradients, `half` words apart.
 * Each has a vector of windows that match nothing before it, and more after it. */
INLINE Int32s read_planar_choice(const MaxBackward *backward, int64_t first, int64_t count,
                                 WindowCells window, uint32_t *words, int64_t half)
{
    Choice choice;
    const Int32s strays = read_choice(backward, first, count, window, &choice);
    store_bytes(words + FLOAT_LANES, (Bytes)choice.cell);
    store_bytes(words + FLOAT_LANES + half, (Bytes)choice.gradient);
    return strays;
}

static bool read_planar_choices(const MaxBackward *shared, const GatherWindows *gather, int64_t row,
                                uint32_t *words, int64_t half)
{
    const MaxBackward backward = *shared;
    const Window columns = gather->windows[1];
    const int64_t first = row * columns.output;
    const int64_t last = (columns.output - 1) / FLOAT_LANES * FLOAT_LANES;
    /* Only the first window is clipped on the left, and only the last on the right. */
    const Uint32s starts = 2 * (Uint32s)lane_numbers(4) - (uint32_t)columns.pad;
    const Uint32s kernel = (uint32_t)columns.kernel + (Uint32s){0};
    const Uint32s padding = {(uint32_t)columns.pad};
    WindowCells window = {window_offsets(&gather->windows[0], row, columns.input), starts + padding,
                          kernel - padding};
    Int32s strays = {0};
    for (int64_t at = 0; at < last; at += FLOAT_LANES) {
        strays |= read_planar_choice(&backward, first + at, FLOAT_LANES, window, words + at, half);
        window.left = starts + (uint32_t)(2 * (at + FLOAT_LANES));
        window.width = kernel;
    }
    const Uint32s room = (uint32_t)columns.input - window.left;
    window.width =
        (Uint32s)select_bytes((Bytes)(room < window.width), (Bytes)room, (Bytes)window.width);
    strays |= read_planar_choice(&backward, first + last, columns.output - last, window,
                                 words + last, half);
    return any_set((Bytes)strays);
}

INLINE Floats matching_terms(const uint32_t *words, int64_t half, Uint32s cells)
{
    return (Floats)((Int32s)load_bytes(words + half) & ((Uint32s)load_bytes(words) == cells));
}

/* Window j may hold cells 2j and 2j + 1. With padding, the next may hold the second of them too;
 * without, the one before may hold the first. The last vectors may run on to the end of the tile.
 */
INLINE void gather_planar_row(const MaxBackward *backward, Window columns, int64_t row,
                              const ChoiceRows *down, int64_t count, int64_t half)
{
    Element *result = (Element *)backward->result;
    const int64_t end = backward->cells.end;
    Uint32s even_cells = (uint32_t)(row * columns.input) + 2 * (Uint32s)lane_numbers(4);
    for (int64_t j = 0; 2 * j < columns.input; j += FLOAT_LANES, even_cells += 2 * FLOAT_LANES) {
        Floats even = {0};
        Floats odd = {0};
        for (int64_t i = 0; i < count; i++) {
            const uint32_t *words = (const uint32_t *)down->rows[i] + FLOAT_LANES + j;
            even += matching_terms(words, half, even_cells);
            odd += matching_terms(words, half, even_cells + 1);
            if (columns.pad == 1) {
                odd += matching_terms(words + 1, half, even_cells + 1);
            } else if (columns.kernel == 3) {
                even += matching_terms(words - 1, half, even_cells);
            }
        }
        const TwoFloats cells = interleave(even, odd);
        const int64_t at = row * columns.input + 2 * j;
        for (int line = 0; line < 2 * FLOAT_LANES; line += LINE_ELEMENTS) {
            prefetch(result + at + line, PREFETCH_BYTES);
        }
        store_elements(result + at, cells.low, end - at);
        if (at + FLOAT_LANES < end) {
            store_elements(result + at + FLOAT_LANES, cells.high, end - at - FLOAT_LANES);
        }
    }
}

static bool gather_rows(const MaxBackward *backward, const GatherWindows *gather, Span rows,
                        void *scratch)
{
    const bool is_planar = backward->channels == 1;
    const int64_t pitch = ceil_div(backward->channels, FLOAT_LANES);
    const int64_t row_size =
        decoded_row_size(&gather->windows[1], backward->channels, FLOAT_LANES) / FLOAT_LANES;
    /* Scratch is a ring buffer of decoded rows of windows, so that each is decoded once. */
    const int64_t kept_rows = decoded_rows(&gather->windows[0]);
    if (is_planar) {
        memset(scratch, 0xFF, (size_t)(kept_rows * row_size) * sizeof(Choice));
    }
    int64_t unread = 0;
    for (int64_t row = rows.begin; row < rows.end; row++) {
        const Taps windows = gather->rows.taps[row];
        ChoiceRows down = {.count = windows.count, .pitch = pitch};
        for (int64_t i = 0; i < windows.count; i++) {
            const int64_t window = windows.first + i;
            Choice *choices = (Choice *)scratch + (window & (kept_rows - 1)) * row_size;
            if (window >= unread) {
                if (is_planar ? read_planar_choices(backward, gather, window, (uint32_t *)choices,
                                                    row_size * FLOAT_LANES)
                              : read_choices(backward, gather, window, choices)) {
                    return true;
                }
                unread = window + 1;
            }
            down.rows[i] = choices;
        }
        if (!is_planar) {
            gather_row(backward, gather->columns, row, down);
        } else if (down.count == 1) {
            gather_planar_row(backward, gather->windows[1], row, &down, 1, row_size * FLOAT_LANES);
        } else {
            gather_planar_row(backward, gather->windows[1], row, &down, down.count,
                              row_size * FLOAT_LANES);
        }
    }
    return false;
}
