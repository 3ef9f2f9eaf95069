/* out = x * cos + r * sin, where r has each pair (a, b) of x as (-b, a). Everything that a pair
 * needs is read before any of it is written. */
#include "kernels/attention/kernels.h"
#include "simd/vector.h"

INLINE LooseFloat *row_of(Rows rows, int64_t row)
{
    return (LooseFloat *)(rows.data + row * rows.step);
}

INLINE void rotate_halves(LooseFloat *out, const LooseFloat *x, const LooseFloat *cosines,
                          const LooseFloat *sines, int64_t half)
{
    for (int64_t i = 0, j = half; i < half; i += FLOAT_LANES, j += FLOAT_LANES) {
        const int64_t n = half - i;
        const Floats a = load_floats(x + i, n);
        const Floats b = load_floats(x + j, n);
        const Floats low = a * load_floats(cosines + i, n) - b * load_floats(sines + i, n);
        const Floats high = b * load_floats(cosines + j, n) + a * load_floats(sines + j, n);
        store_floats(out + i, low, n);
        store_floats(out + j, high, n);
    }
}

INLINE void rotate_neighbours(LooseFloat *out, const LooseFloat *x, const LooseFloat *cosines,
                              const LooseFloat *sines, int64_t depth)
{
    const uint64_t sign_of_first = UINT64_C(1) << 31;
    for (int64_t i = 0; i < depth; i += FLOAT_LANES) {
        const int64_t n = depth - i;
        const Uint64s pairs = (Uint64s)load_floats(x + i, n);
        const Floats r = (Floats)((pairs << 32 | pairs >> 32) ^ sign_of_first);
        store_floats(out + i,
                     (Floats)pairs * load_floats(cosines + i, n) + r * load_floats(sines + i, n),
                     n);
    }
}

static void rotate(const Rotation *rotation)
{
    const Rotation r = *rotation;
    for (int64_t row = 0; row < r.rows; row++) {
        LooseFloat *out = row_of(r.out, row);
        const LooseFloat *x = row_of(r.x, row);
        if (r.interleaved) {
            rotate_neighbours(out, x, row_of(r.cos, row), row_of(r.sin, row), r.depth);
        } else {
            rotate_halves(out, x, row_of(r.cos, row), row_of(r.sin, row), r.depth / 2);
        }
    }
}
