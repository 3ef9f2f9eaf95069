/* Attention's two matrix products: queries with keys, and weights with values. */
#include "kernels/attention/kernels.h"
#include "kernels/element.h"

enum { BLOCK_ROWS = 4, BLOCK_VECTORS = VECTOR_BYTES == 64 ? 4 : 2 };

/* The weight of a masked key. Its sign tells it from one that has underflowed. */
#define MASKED (-0.0F)

/* c = a @ b, for a `b` of [inner, columns]. The rows of c are written in whole vectors. */
typedef struct {
    const float *a;
    int64_t a_stride;
    Rows b;
    float *c;
    int64_t c_stride;
    int64_t inner;
    int64_t columns;
} Product;

INLINE const Element *elements_of(Rows rows, int64_t row)
{
    return (const Element *)(rows.data + row * rows.step);
}

/* `rows`, `vectors` and `skips_masked` are constants. Only a lone vector may be partial. */
INLINE void multiply_block(const Product *p, int64_t row, int rows, int64_t column, int vectors,
                           bool skips_masked)
{
    const int64_t count = vectors == 1 ? p->columns - column : FLOAT_LANES;
    Floats sums[BLOCK_ROWS][BLOCK_VECTORS] = {0};
    for (int64_t k = 0; k < p->inner; k++) {
        Floats b[BLOCK_VECTORS];
        for (int64_t j = 0; j < vectors; j++) {
            b[j] = load_elements(elements_of(p->b, k) + column + j * FLOAT_LANES, count);
        }
        for (int i = 0; i < rows; i++) {
            const float a = p->a[(row + i) * p->a_stride + k];
            if (skips_masked && a == 0 && signbit(a)) {
                continue;
            }
            for (int j = 0; j < vectors; j++) {
                sums[i][j] = fma_floats(splat_float(a), b[j], sums[i][j]);
            }
        }
    }
    for (int i = 0; i < rows; i++) {
        for (int64_t j = 0; j < vectors; j++) {
            store_floats(p->c + (row + i) * p->c_stride + column + j * FLOAT_LANES, sums[i][j],
                         FLOAT_LANES);
        }
    }
}

INLINE void multiply_rows(const Product *p, int64_t row, int rows, bool skips_masked)
{
    enum { BLOCK_COLUMNS = BLOCK_VECTORS * FLOAT_LANES };
    int64_t column = 0;
    for (; column + BLOCK_COLUMNS <= p->columns; column += BLOCK_COLUMNS) {
        multiply_block(p, row, rows, column, BLOCK_VECTORS, skips_masked);
    }
    for (; column < p->columns; column += FLOAT_LANES) {
        multiply_block(p, row, rows, column, 1, skips_masked);
    }
}

static void multiply(Product p, int64_t rows)
{
    for (int64_t row = 0; row < rows; row += BLOCK_ROWS) {
        switch (rows - row) {
        case 1:
            multiply_rows(&p, row, 1, false);
            break;
        case 2:
            multiply_rows(&p, row, 2, false);
            break;
        case 3:
            multiply_rows(&p, row, 3, false);
            break;
        default:
            multiply_rows(&p, row, BLOCK_ROWS, false);
        }
    }
}

/* Slower, but a masked key's values may be infinite or NaN. */
static void multiply_unmasked(Product p, int64_t rows)
{
    for (int64_t row = 0; row < rows; row++) {
        multiply_rows(&p, row, 1, true);
    }
}

/* The sums of neighbouring lanes of `low`, and then those of `high`; or their maxima. */
INLINE Floats fold_pair(Floats low, Floats high, bool maxima)
{
    const Pairs pairs = split_pairs((Bytes)low, (Bytes)high, sizeof(float));
    return maxima ? greater_floats((Floats)pairs.even, (Floats)pairs.odd)
                  : (Floats)pairs.even + (Floats)pairs.odd;
}

/* Folds a power of 2 of vectors into one, in which each has an equal share of the lanes. With
 * FLOAT_LANES of them, lane i is the sum or maximum of vector i. It overwrites them. */
INLINE Floats fold(Floats *vectors, int count, bool maxima)
{
    /* They are a circular queue, which gives up two and gains one in each step. */
#pragma GCC unroll 16
    for (int i = 0; i < count - 1; i++) {
        vectors[i] = fold_pair(vectors[2 * i % count], vectors[(2 * i + 1) % count], maxima);
    }
    return vectors[count - 2];
}

#ifdef ELEMENT_FLOAT

/* Vectors run across the keys. */
static void multiply_keys(const Queries *q, const KeyTile *tile)
{
    const Product scores = {.a = q->queries,
                            .a_stride = q->depth,
                            .b = tile->keys,
                            .c = q->weights,
                            .c_stride = TILE_KEYS,
                            .inner = q->depth,
                            .columns = tile->count};
    multiply(scores, q->rows);
}

#else

enum { BLOCK_KEYS = VECTOR_BYTES == 64 ? 4 : 2, KEY_BLOCKS = FLOAT_LANES / BLOCK_KEYS };

typedef Floats Dots[BLOCK_ROWS][BLOCK_KEYS];

INLINE void add_to_dots(Dots dots, const float *queries, int rows, const Element *const *keys,
                        int64_t depth, int64_t at, int64_t count)
{
    Floats parts[BLOCK_KEYS];
    for (int j = 0; j < BLOCK_KEYS; j++) {
        parts[j] = load_elements(keys[j] + at, count);
    }
    for (int i = 0; i < rows; i++) {
        const Floats query = load_floats(queries + i * depth + at, count);
        for (int j = 0; j < BLOCK_KEYS; j++) {
            dots[i][j] = fma_floats(query, parts[j], dots[i][j]);
        }
    }
}

/* The rows of one head lie far apart in a cache, where the processor's own prefetcher loses them.
 * This asks for later keys, and for the values that go with the present ones. */
INLINE void prefetch_block(const KeyTile *tile, int64_t first, int64_t depth)
{
    enum { KEYS_AHEAD = 32 };
    for (int64_t at = 0; at < depth * ELEMENT_SIZE; at += CACHE_LINE) {
        for (int64_t key = first; key < first + BLOCK_KEYS; key++) {
            prefetch(tile->keys.data + at, (key + KEYS_AHEAD) * tile->keys.step);
            prefetch(tile->values.data + at, key * tile->values.step);
        }
    }
}

/* For a vector's worth of keys. Beyond the tile's end, the last key stands in. */
INLINE void dot_block(const Queries *q, const KeyTile *tile, int64_t row, int rows, int64_t first)
{
    const int64_t depth = q->depth;
    const float *queries = q->queries + row * depth;
    Floats folded[BLOCK_ROWS][KEY_BLOCKS];
    for (int64_t block = 0; block < KEY_BLOCKS; block++) {
        const Element *keys[BLOCK_KEYS];
        for (int j = 0; j < BLOCK_KEYS; j++) {
            const int64_t key = min64(first + block * BLOCK_KEYS + j, tile->count - 1);
            keys[j] = elements_of(tile->keys, key);
        }
        if (row == 0) {
            prefetch_block(tile, first + block * BLOCK_KEYS, depth);
        }
        Dots dots;
#pragma GCC unroll 16
        for (int i = 0; i < rows * BLOCK_KEYS; i++) {
            dots[i / BLOCK_KEYS][i % BLOCK_KEYS] = (Floats){0};
        }
        int64_t at = 0;
        for (; at + FLOAT_LANES <= depth; at += FLOAT_LANES) {
            add_to_dots(dots, queries, rows, keys, depth, at, FLOAT_LANES);
        }
        if (at < depth) {
            add_to_dots(dots, queries, rows, keys, depth, at, depth - at);
        }
#pragma GCC unroll 4
        for (int i = 0; i < rows; i++) {
            folded[i][block] = fold(dots[i], BLOCK_KEYS, false);
        }
    }
    for (int i = 0; i < rows; i++) {
        store_floats(q->weights + (row + i) * TILE_KEYS + first, fold(folded[i], KEY_BLOCKS, false),
                     FLOAT_LANES);
    }
}

/* Vectors run along the depth. */
static void multiply_keys(const Queries *q, const KeyTile *tile)
{
    for (int64_t first = 0; first < tile->count; first += FLOAT_LANES) {
        for (int64_t row = 0; row < q->rows; row += BLOCK_ROWS) {
            switch (q->rows - row) {
            case 1:
                dot_block(q, tile, row, 1, first);
                break;
            case 2:
                dot_block(q, tile, row, 2, first);
                break;
            case 3:
                dot_block(q, tile, row, 3, first);
                break;
            default:
                dot_block(q, tile, row, BLOCK_ROWS, first);
            }
        }
    }
}

#endif
