/* The gradient of max pooling as a scatter-add. For each window w and each channel:
 *
 *     result[indices[w]] += gradient[w]
 *
 * A tile sums only its own cells (pixels of the result). The sums are doubles, as any number of
 * indices may name one cell. */
#include "kernels/map.h"
#include "kernels/pooling/max_backward.h"

enum { SCATTER_CHUNK = 64 };

/* `channels` and `index_size` equal those of `scatter`, but may be compile-time constants. */
INLINE bool scatter_terms(const MaxBackward scatter, Span pixels, Span expected, double *sums,
                          int64_t channels, int64_t index_size)
{
    typedef int32_t LooseInt32 __attribute__((aligned(1)));
    typedef int64_t LooseInt64 __attribute__((aligned(1)));
    const uint64_t cells = (uint64_t)span_length(scatter.cells);
    const int64_t end = pixels.end * channels;
    bool strays = false;
    int64_t channel = 0;
    for (int64_t first = pixels.begin * channels; first < end; first += SCATTER_CHUNK) {
        const int64_t count = min64(SCATTER_CHUNK, end - first);
        double terms[SCATTER_CHUNK];
        for (int64_t at = 0; at < count; at += FLOAT_LANES) {
            const Element *gradient = (const Element *)scatter.gradient + first + at;
            store_wide(terms + at, widen(stream_elements(gradient, count - at)));
            prefetch(scatter.indices, (first + at) * index_size + PREFETCH_BYTES);
        }
#pragma GCC unroll 4
        for (int64_t i = 0; i < count; i++) {
            const int64_t index = index_size == 4
                                      ? ((const LooseInt32 *)scatter.indices)[first + i]
                                      : ((const LooseInt64 *)scatter.indices)[first + i];
            const uint64_t cell = (uint64_t)index - (uint64_t)scatter.cells.begin;
            if (__builtin_expect(cell < cells, 1)) {
                sums[(int64_t)cell * channels + channel] += terms[i];
            } else {
                strays |= index >= 0 && index < scatter.plane_pixels &&
                          (index < expected.begin || index >= expected.end);
            }
            channel = channels > 1 && channel + 1 < channels ? channel + 1 : 0;
        }
    }
    return strays;
}

static bool add_scattered(const MaxBackward *scatter, Span pixels, Span expected, double *sums)
{
    if (scatter->channels > 1) {
        return scatter_terms(*scatter, pixels, expected, sums, scatter->channels,
                             scatter->index_size);
    }
    return scatter->index_size == 4 ? scatter_terms(*scatter, pixels, expected, sums, 1, 4)
                                    : scatter_terms(*scatter, pixels, expected, sums, 1, 8);
}

INLINE Floats take_sums(const void *context, int64_t at, int64_t count)
{
    (void)count;
    double *sums = *(double *const *)context + at;
    const Floats rounded = narrow(load_wide(sums));
    store_wide(sums, (WideFloats){0});
    return rounded;
}

static void finish_scatter(const MaxBackward *scatter, double *sums)
{
    map_stream((Element *)scatter->result + scatter->cells.begin * scatter->channels,
               span_length(scatter->cells) * scatter->channels, take_sums, &sums);
}
