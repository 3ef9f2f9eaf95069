/* Max pooling with indices. Every kernel matches this scan of a window in row-major order:
 *
 *     if (x[i] > best || isnan(x[i])) { best = x[i]; index = i; }
 *
 * So the first of equal maxima wins, but the last NaN. The scan starts from -inf and the window's
 * first index, or -1 if the window misses the input. */
#include "kernels/element.h"
#include "kernels/pooling/window_table.h"

enum { STRIP_VECTORS = 4, WORDS_PER_LANE = sizeof(Real) / sizeof(int32_t) };

/* For each lane, a maximum and its index in the plane. */
typedef struct {
    Reals value;
    Places place;
} Best;

INLINE Best no_best(void)
{
    return (Best){-INFINITY - (Reals){0}, ~(Places){0}};
}

INLINE Best select_best(Bytes mask, Best if_set, Best otherwise)
{
    return (Best){(Reals)select_bytes(mask, (Bytes)if_set.value, (Bytes)otherwise.value),
                  (Places)select_bytes(mask, (Bytes)if_set.place, (Bytes)otherwise.place)};
}

INLINE void store_best(const WindowTable *pool, Element *y, int64_t at, Best best, int64_t count)
{
    store_elements(y + at, best.value, count);
    char *to = (char *)pool->indices + at * pool->index_size;
    const int64_t bytes = min64(count, REAL_LANES) * pool->index_size;
    if (pool->index_size == sizeof(Place)) {
        store_within(to, (Bytes)best.place, bytes);
        return;
    }
    /* DOUBLE has only INT64 indices, so these are the 32-bit places of the other floats. */
    store_within(to, (Bytes)low_int64s((Int32s)best.place), bytes);
    if (bytes > VECTOR_BYTES) {
        store_within(to + VECTOR_BYTES, (Bytes)high_int64s((Int32s)best.place),
                     bytes - VECTOR_BYTES);
    }
}

/* Visits the taps in order, for `vectors` vectors side by side with `count` lanes in each. */
INLINE void search_window(Best *best, const Element *x, const WindowTable *pool, Taps down,
                          Taps across, int vectors, int64_t count)
{
    const int64_t width = pool->columns.input;
    const bool misses = down.count == 0 || across.count == 0;
    for (int i = 0; i < vectors; i++) {
        best[i] = (Best){no_best().value,
                         (Places){0} + (Place)(misses ? -1 : down.first * width + across.first)};
    }
    for (int64_t row = 0; row < down.count; row++) {
        int64_t place = (down.first + row * pool->rows.step) * width + across.first;
        for (int64_t column = 0; column < across.count; column++, place += pool->columns.step) {
            for (int64_t i = 0; i < vectors; i++) {
                const Element *from = x + place * pool->channels + i * REAL_LANES;
                if (i * REAL_LANES % LINE_ELEMENTS == 0) {
                    prefetch(from, vectors == 1 ? PREFETCH_BYTES : STRIP_PREFETCH_BYTES);
                }
                Reals value = load_elements(from, count);
                best[i] = select_best((Bytes)((value > best[i].value) | (value != value)),
                                      (Best){value, (Places){0} + (Place)place}, best[i]);
            }
        }
    }
}

static void max_with_indices_pixels(const WindowTable *shared, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    const WindowTable pool = *shared;
    const Span channels = {tile->bytes.begin / ELEMENT_SIZE, tile->bytes.end / ELEMENT_SIZE};
    Element *y = (Element *)tile->y;
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        const Element *x =
            (const Element *)tile->x + plane * pool.rows.input * pool.columns.input * pool.channels;
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            for (int64_t column = 0; column < pool.columns.output; column++) {
                const int64_t out =
                    ((plane * pool.rows.output + row) * pool.columns.output + column) *
                    pool.channels;
                const Taps down = pool.rows.taps[row];
                const Taps across = pool.columns.taps[column];
                Best best[STRIP_VECTORS];
                int64_t at = channels.begin;
                for (; at + STRIP_VECTORS * REAL_LANES <= channels.end;
                     at += STRIP_VECTORS * REAL_LANES) {
                    search_window(best, x + at, &pool, down, across, STRIP_VECTORS, REAL_LANES);
                    for (int64_t i = 0; i < STRIP_VECTORS; i++) {
                        store_best(&pool, y, out + at + i * REAL_LANES, best[i], REAL_LANES);
                    }
                }
                for (; at < channels.end; at += REAL_LANES) {
                    search_window(best, x + at, &pool, down, across, 1, channels.end - at);
                    store_best(&pool, y, out + at, best[0], channels.end - at);
                }
            }
        }
    }
}

/* The maximum of each column and its index, for each of a tile's output rows. */
typedef struct {
    Real *values;
    Place *places;
    int64_t pitch;
    int64_t count;
} SearchedRows;

INLINE void search_down(const WindowTable *pool, const PoolTile *tile, SearchedRows searched)
{
    const int64_t width = pool->columns.input;
    Places lanes;
    for (int lane = 0; lane < REAL_LANES; lane++) {
        lanes[lane] = (Place)lane;
    }
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        const Element *x = (const Element *)tile->x + plane * pool->rows.input * width;
        for (int64_t row = tile->rows.begin; row < tile->rows.end; row++) {
            const Taps down = pool->rows.taps[row];
            for (int64_t at = 0; at < width; at += REAL_LANES) {
                Best best;
                search_window(&best, x, pool, down, (Taps){at, 1}, 1, width - at);
                store_bytes(searched.values + at, (Bytes)best.value);
                store_bytes(searched.places + at,
                            (Bytes)(down.count ? best.place + lanes : best.place));
            }
            searched.values += searched.pitch;
            searched.places += searched.pitch;
        }
    }
}

/* The scan's rule for candidates that come out of row-major order: indices break the ties. */
INLINE Bytes beats(Best candidate, Best best)
{
    Bytes earlier = (Bytes)(candidate.place < best.place);
    Bytes as_number =
        (Bytes)(candidate.value > best.value) | ((Bytes)(candidate.value == best.value) & earlier);
    return as_number | ((Bytes)(candidate.value != candidate.value) &
                        ((Bytes)(best.value == best.value) | ~earlier));
}

INLINE void search_picked(const WindowTable *pool, SearchedRows searched, Element *y, int64_t out,
                          int64_t column, Pick pick)
{
    const Int32s first = (Int32s)load_bytes(pool->first_words + column * WORDS_PER_LANE);
    const Int32s counts = (Int32s)load_bytes(pool->tap_counts + column * WORDS_PER_LANE);
    const int32_t step = (int32_t)min64(pool->columns.step, 2 * REAL_LANES) * WORDS_PER_LANE;
    for (int64_t row = 0; row < searched.count; row++) {
        const Real *values = searched.values + row * searched.pitch + pick.input;
        const Place *places = searched.places + row * searched.pitch + pick.input;
        Best best = no_best();
        for (int tap = 0; tap < pick.taps; tap++) {
            const Int32s which = first + tap * step;
            Best candidate = {
                (Reals)pick_words(load_bytes(values), load_bytes(values + REAL_LANES), which),
                (Places)pick_words(load_bytes(places), load_bytes(places + REAL_LANES), which)};
            Bytes present = (Bytes)(counts > tap);
            best =
                select_best(tap == 0 ? present : present & beats(candidate, best), candidate, best);
        }
        store_best(pool, y, out + row * pool->columns.output + column, best, pick.outputs);
    }
}

static void search_long_window(const WindowTable *pool, SearchedRows searched, Element *y,
                               int64_t out, int64_t column)
{
    const Taps taps = pool->columns.taps[column];
    for (int64_t row = 0; row < searched.count; row++) {
        Best best = no_best();
        for (int64_t tap = 0; tap < taps.count; tap++) {
            int64_t at = row * searched.pitch + taps.first + tap * pool->columns.step;
            if (!(searched.values[at] < best.value[0])) {
                Best candidate = {searched.values[at] - (Reals){0},
                                  searched.places[at] + (Places){0}};
                best = select_best(beats(candidate, best), candidate, best);
            }
        }
        store_best(pool, y, out + row * pool->columns.output + column, best, 1);
    }
}

static void max_with_indices_planar(const WindowTable *shared, const PoolTile *tile, char *scratch)
{
    WindowTable pool = *shared;
    pool.channels = 1; /* always so here; this makes it a compile-time constant */
    SearchedRows searched = {.values = (Real *)scratch,
                             .pitch = round_up(pool.columns.input, REAL_LANES),
                             .count = span_length(tile->planes) * span_length(tile->rows)};
    searched.places = (Place *)(searched.values + searched.count * searched.pitch);
    search_down(&pool, tile, searched);

    const int64_t out =
        (tile->planes.begin * pool.rows.output + tile->rows.begin) * pool.columns.output;
    const Pick *pick = pool.picks;
    for (int64_t column = 0; column < pool.columns.output; column += pick++->outputs) {
        if (pick->taps == LONG_WINDOW) {
            search_long_window(shared, searched, (Element *)tile->y, out, column);
        } else {
            search_picked(&pool, searched, (Element *)tile->y, out, column, *pick);
        }
    }
}

static int64_t search_one_window(const WindowTable *pool, const Element *x, Taps down, Taps across)
{
    int64_t best = -1;
    Real best_value = 0;
    for (int64_t row = 0; row < down.count; row++) {
        for (int64_t column = 0; column < across.count; column++) {
            int64_t place = (down.first + row * pool->rows.step) * pool->columns.input +
                            across.first + column * pool->columns.step;
            Real value = load_elements(x + place * pool->channels, 1)[0];
            if (best < 0 || value > best_value || isnan(value)) {
                best = place;
                best_value = value;
            }
        }
    }
    return best;
}

/* The scalar fallback, for planes whose indices do not fit 32-bit lanes. */
static void max_with_indices_any_size(const WindowTable *pool, const PoolTile *tile, char *scratch)
{
    (void)scratch;
    for (int64_t plane = tile->planes.begin; plane < tile->planes.end; plane++) {
        for (int64_t pixel = tile->rows.begin * pool->columns.output;
             pixel < tile->rows.end * pool->columns.output; pixel++) {
            for (int64_t channel = tile->bytes.begin / ELEMENT_SIZE;
                 channel < tile->bytes.end / ELEMENT_SIZE; channel++) {
                const Element *x = (const Element *)tile->x +
                                   plane * pool->rows.input * pool->columns.input * pool->channels +
                                   channel;
                const int64_t out =
                    (plane * pool->rows.output * pool->columns.output + pixel) * pool->channels +
                    channel;
                const int64_t best =
                    search_one_window(pool, x, pool->rows.taps[pixel / pool->columns.output],
                                      pool->columns.taps[pixel % pool->columns.output]);
                store_elements(
                    (Element *)tile->y + out,
                    best < 0 ? no_best().value : load_elements(x + best * pool->channels, 1), 1);
                memcpy((char *)pool->indices + out * (int64_t)sizeof best, &best, sizeof best);
            }
        }
    }
}
