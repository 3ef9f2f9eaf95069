/* The gradient of max pooling as a scatter-add. For each window w and each channel:
 *
 *     result[indices[w]] += gradient[w]
 *
 * A tile sums only its own cells (pixels of the result). An index outside them is redirected to one
 * spare cell after the last, so the offsets vectorize and the additions need no branch. */
#include "kernels/element.h"
#include "kernels/pooling/window_table.h"

enum { SCATTER_CHUNK = 256 };

static void begin_scatter(const MaxBackward *scatter, void *sums)
{
    int64_t count = (span_length(scatter->cells) + 1) * scatter->channels;
    memset(sums, 0, (size_t)count * (scatter->in_double ? sizeof(double) : sizeof(float)));
}

/* Turns indices into offsets in the sums. Returns whether one is a stray: in the plane, but not in
 * `expected`. `channel_of` is null if there is only one channel. */
INLINE bool find_offsets(const MaxBackward scatter, Span expected, int64_t first, int64_t count,
                         const uint64_t *channel_of, int index_size, uint64_t *offsets)
{
    typedef int32_t LooseInt32 __attribute__((aligned(1)));
    typedef int64_t LooseInt64 __attribute__((aligned(1)));
    const uint64_t spare = (uint64_t)span_length(scatter.cells);
    uint64_t strays = 0;
    for (int64_t i = 0; i < count; i++) {
        const uint64_t index =
            (uint64_t)(index_size == 4 ? ((const LooseInt32 *)scatter.indices)[first + i]
                                       : ((const LooseInt64 *)scatter.indices)[first + i]);
        strays |= (index < (uint64_t)scatter.plane_pixels) &
                  (index - (uint64_t)expected.begin >= (uint64_t)span_length(expected));
        uint64_t cell = index - (uint64_t)scatter.cells.begin;
        cell = cell < spare ? cell : spare;
        offsets[i] = channel_of ? cell * (uint64_t)scatter.channels + channel_of[i] : cell;
    }
    return strays != 0;
}

INLINE bool add_chunk(const MaxBackward scatter, Span expected, int64_t first, int64_t count,
                      const uint64_t *channel_of, void *sums)
{
    uint64_t offsets[SCATTER_CHUNK];
    float gradients[SCATTER_CHUNK];
    for (int64_t line = 0; line < count * scatter.index_size; line += CACHE_LINE) {
        prefetch(scatter.indices, first * scatter.index_size + line + 2 * PREFETCH_BYTES);
    }
    const bool strays = scatter.index_size == 4
                            ? find_offsets(scatter, expected, first, count, channel_of, 4, offsets)
                            : find_offsets(scatter, expected, first, count, channel_of, 8, offsets);
    for (int64_t at = 0; at < count; at += FLOAT_LANES) {
        prefetch((const Element *)scatter.gradient + first + at, PREFETCH_BYTES);
        store_floats(gradients + at,
                     load_elements((const Element *)scatter.gradient + first + at, count - at),
                     FLOAT_LANES);
    }
    if (scatter.in_double) {
        for (int64_t i = 0; i < count; i++) {
            ((double *)sums)[offsets[i]] += gradients[i];
        }
        return strays;
    }
#pragma GCC unroll 4
    for (int64_t i = 0; i < count; i++) {
        ((float *)sums)[offsets[i]] += gradients[i];
    }
    return strays;
}

static bool add_scattered(const MaxBackward *shared, Span pixels, Span expected, void *sums)
{
    const MaxBackward scatter = *shared;
    const int64_t channels = scatter.channels;
    const int64_t sum_size = scatter.in_double ? sizeof(double) : sizeof(float);
    bool strays = false;
    if (channels == 1) {
        for (int64_t at = pixels.begin; at < pixels.end; at += SCATTER_CHUNK) {
            const int64_t count = min64(SCATTER_CHUNK, pixels.end - at);
            if (span_length(expected) == scatter.plane_pixels) {
                /* No index can be a stray. Ignoring the result compiles the test away. */
                add_chunk(scatter, expected, at, count, NULL, sums);
            } else {
                strays |= add_chunk(scatter, expected, at, count, NULL, sums);
            }
        }
        return strays;
    }
    /* A chunk is whole pixels, or a part of one. */
    const int64_t part = min64(channels, SCATTER_CHUNK);
    const int64_t together = min64(SCATTER_CHUNK / part, span_length(pixels));
    uint64_t channel_of[SCATTER_CHUNK];
    for (int64_t pixel = 0; pixel < together; pixel++) {
        for (int64_t channel = 0; channel < part; channel++) {
            channel_of[pixel * part + channel] = (uint64_t)channel;
        }
    }
    for (int64_t pixel = pixels.begin; pixel < pixels.end; pixel += together) {
        for (int64_t at = 0; at < channels; at += part) {
            const int64_t count = min64(together, pixels.end - pixel) * min64(part, channels - at);
            strays |= add_chunk(scatter, expected, pixel * channels + at, count, channel_of,
                                (char *)sums + at * sum_size);
        }
    }
    return strays;
}

static void finish_scatter(const MaxBackward *scatter, const void *sums)
{
    Element *result = (Element *)scatter->result + scatter->cells.begin * scatter->channels;
    const int64_t count = span_length(scatter->cells) * scatter->channels;
    const bool in_double = scatter->in_double;
    int64_t at = 0;
    for (; !in_double && at + LINE_ELEMENTS <= count; at += LINE_ELEMENTS) {
        prefetch(result + at, PREFETCH_BYTES);
        for (int i = 0; i < LINE_ELEMENTS; i += FLOAT_LANES) {
            store_elements(result + at + i, load_floats((const float *)sums + at + i, FLOAT_LANES),
                           FLOAT_LANES);
        }
    }
    for (; at < count; at += FLOAT_LANES) {
        Floats values = load_floats((const float *)sums + at, FLOAT_LANES);
        if (in_double) {
            WideFloats wide = load_wide((const double *)sums + at);
            values = floats_from_doubles(wide.low, wide.high);
        }
        prefetch(result + at, PREFETCH_BYTES);
        store_elements(result + at, values, count - at);
    }
}
