/* The loop of elementwise kernels on a matrix that has coefficients for each column. A few rows go
 * together, and so share the loads of the coefficients. */
#pragma once

#include "kernels/element.h"
#include "kernels/norm/normalize.h"

/* As a MapFunction, for the elements from `at`, which are in the columns from `column`. */
typedef Floats ColumnFunction(const void *context, int64_t at, int64_t column, int64_t count);

typedef struct {
    Element *y;
    Columns columns;
    const void *context;
} ColumnMap;

/* More rows of floats would compete for the same places in the cache, and gain nothing. */
enum { SHARING_ROWS = 8 / ELEMENT_SIZE };

INLINE void map_strip(ColumnMap map, ColumnFunction *compute, int64_t first, int rows,
                      int64_t column, int64_t count)
{
    Floats results[SHARING_ROWS];
    for (int row = 0; row < rows; row++) {
        results[row] =
            compute(map.context, first + row * map.columns.pitch + column, column, count);
    }
    for (int row = 0; row < rows; row++) {
        store_elements(map.y + first + row * map.columns.pitch + column, results[row], count);
    }
}

INLINE void map_rows(ColumnMap map, ColumnFunction *compute, int64_t first, int rows)
{
    int64_t column = 0;
    for (; column + LINE_ELEMENTS <= map.columns.width; column += LINE_ELEMENTS) {
        for (int i = 0; i < LINE_ELEMENTS; i += FLOAT_LANES) {
            map_strip(map, compute, first, rows, column + i, FLOAT_LANES);
        }
    }
    for (; column < map.columns.width; column += FLOAT_LANES) {
        map_strip(map, compute, first, rows, column, map.columns.width - column);
    }
}

/* `compute` must be a compile-time constant, to inline. */
INLINE void map_columns(ColumnMap map, ColumnFunction *compute)
{
    int64_t row = 0;
    for (; row + SHARING_ROWS <= map.columns.rows; row += SHARING_ROWS) {
        map_rows(map, compute, row * map.columns.pitch, SHARING_ROWS);
    }
    for (; row < map.columns.rows; row++) {
        map_rows(map, compute, row * map.columns.pitch, 1);
    }
}
