/* The product of rows and panels. A block of sums stays in registers while the depth goes by:
 *
 *     for each k:  sum[row][vector] += left[row][k] (broadcast) * panel[k][vector]
 *
 * So `left` needs no packing, and each sum takes its terms in order, whatever the block's shape. */

/* `rows` and `vectors` are constants. Rows that `left` lacks repeat its last one. */
INLINE void multiply_block(FloatRows sums, float alpha, const Matrix *left, const float *panel,
                           int rows, int vectors)
{
    enum { LINE_FLOATS = CACHE_LINE / sizeof(float), STEPS_AHEAD = 8 };
    const int64_t depth = left->columns;
    const int64_t next_block = rows * left->row_stride * (int64_t)sizeof(float);
    const LooseFloat *row_of[BLOCK_ROWS];
    Floats sum[BLOCK_ROWS][PANEL_VECTORS] = {0};
    for (int i = 0; i < rows; i++) {
        row_of[i] = (const LooseFloat *)left->data + min64(i, left->rows - 1) * left->row_stride;
    }
    for (int64_t line = 0; line < depth; line += LINE_FLOATS) {
        for (int i = 0; i < rows; i++) {
            prefetch(row_of[i] + line, next_block);
        }
        for (int64_t k = line, end = min64(line + LINE_FLOATS, depth); k < end; k++) {
            const float *step = panel + k * PANEL_COLUMNS;
            Floats right[PANEL_VECTORS];
#pragma GCC unroll 4
            for (ptrdiff_t j = 0; j < vectors; j++) {
                if (j * FLOAT_LANES % LINE_FLOATS == 0) {
                    prefetch(step + j * FLOAT_LANES, STEPS_AHEAD * sizeof(float[PANEL_COLUMNS]));
                }
                right[j] = (Floats)load_bytes(step + j * FLOAT_LANES);
            }
#pragma GCC unroll 6
            for (int i = 0; i < rows; i++) {
                const Floats factor = splat_float(row_of[i][k]);
#pragma GCC unroll 4
                for (int j = 0; j < vectors; j++) {
                    sum[i][j] = fma_floats(factor, right[j], sum[i][j]);
                }
            }
        }
    }
#pragma GCC unroll 6
    for (int i = 0; i < rows; i++) {
#pragma GCC unroll 4
        for (ptrdiff_t j = 0; j < vectors; j++) {
            float *place = sums.data + i * sums.stride + j * FLOAT_LANES;
            const Floats total =
                fma_floats(sum[i][j], splat_float(alpha), (Floats)load_bytes(place));
            store_bytes(place, (Bytes)with_canonical_nans(total));
        }
    }
}

/* Inlined, this would share its registers with its caller's constants, and spill an operand. */
__attribute__((noinline)) static void multiply_whole_block(FloatRows sums, float alpha,
                                                           const Matrix *left, const float *panel)
{
    multiply_block(sums, alpha, left, panel, BLOCK_ROWS, PANEL_VECTORS);
}

INLINE void multiply_rows(FloatRows sums, float alpha, const Matrix *left, const float *panels,
                          int64_t columns, int rows)
{
    for (int64_t at = 0; at < columns; at += PANEL_COLUMNS) {
        const FloatRows block = {sums.data + at, sums.stride};
        const float *panel = panels + at * left->columns;
        const int64_t vectors = ceil_div(columns - at, FLOAT_LANES);
        if (vectors >= PANEL_VECTORS && rows == BLOCK_ROWS) {
            multiply_whole_block(block, alpha, left, panel);
        } else if (vectors >= PANEL_VECTORS) {
            multiply_block(block, alpha, left, panel, rows, PANEL_VECTORS);
        } else if (vectors == 1) {
            multiply_block(block, alpha, left, panel, rows, 1);
        } else if (vectors == 2) {
            multiply_block(block, alpha, left, panel, rows, 2);
        } else {
            multiply_block(block, alpha, left, panel, rows, PANEL_VECTORS - 1);
        }
    }
}

static void multiply(FloatRows sums, float alpha, const Matrix *left, const float *panels,
                     int64_t columns)
{
    for (int64_t row = 0; row < left->rows;) {
        const Matrix rest = matrix_part(*left, (Span){row, left->rows}, (Span){0, left->columns});
        const FloatRows block = {sums.data + row * sums.stride, sums.stride};
        /* A single row takes a third of the time of a whole block. */
        if (rest.rows > BLOCK_ROWS / 3) {
            multiply_rows(block, alpha, &rest, panels, columns, BLOCK_ROWS);
            row += BLOCK_ROWS;
        } else {
            multiply_rows(block, alpha, &rest, panels, columns, 1);
            row++;
        }
    }
}
