/* The pieces of a matrix product, all in float: sums += alpha * left @ right.
 *
 * `depth` is the extent that is summed over. One call adds at most RUN_LENGTH terms one after
 * another, which bounds its rounding error. Only the FLOAT entry of the table is filled. */
#pragma once

#include "kernels/common.h"

enum { RUN_LENGTH = 256 };

/* Each lane of a dot product of floats takes this many runs in one call, since memory is slow to
 * deliver a column in pieces. */
enum { DOT_RUNS = 8 };

/* Quantized weights share a scale in groups whose size is a multiple of this. */
enum { GROUP_MULTIPLE = 32 };

/* Strides count elements, and may be 0 or negative. The dtype is FLOAT, FLOAT16, BF16, INT8 or
 * INT4. Integers have a stride of 1, along which INT4 has an even extent. */
typedef struct {
    const char *data;
    aclDataType dtype;
    int64_t rows;
    int64_t columns;
    int64_t row_stride;
    int64_t column_stride;
} Matrix;

static inline Matrix matrix_part(Matrix matrix, Span rows, Span columns)
{
    const int64_t first = rows.begin * matrix.row_stride + columns.begin * matrix.column_stride;
    matrix.data += matrix.dtype == ACL_INT4 ? first / 2 : first * dtype_size(matrix.dtype);
    matrix.rows = span_length(rows);
    matrix.columns = span_length(columns);
    return matrix;
}

static inline Matrix matrix_transposed(Matrix matrix)
{
    return (Matrix){.data = matrix.data,
                    .dtype = matrix.dtype,
                    .rows = matrix.columns,
                    .columns = matrix.rows,
                    .row_stride = matrix.column_stride,
                    .column_stride = matrix.row_stride};
}

/* Rows of floats in scratch, each packed. */
typedef struct {
    float *data;
    int64_t stride;
} FloatRows;

/* The weight is (integer + offset) * scale. The kernel says how the two arrays are indexed. */
typedef struct {
    FloatRows scales;
    FloatRows offsets; /* the data may be null */
    int64_t size;      /* of a group, in rows of the weights */
    int64_t skipped;   /* the rows of the first group that lie before the first row given */
} Groups;

/* A depthwise convolution's pixels, weights and sums each hold this many channels side by side. */
enum { FILTER_CHANNELS = MAX_FLOAT_LANES };

/* Distances count floats. */
typedef struct {
    int64_t taps; /* at most RUN_LENGTH */
    float (*weights)[FILTER_CHANNELS];
    const float *bias;
    const int64_t *offsets; /* of each tap's pixel */
    int64_t step;           /* between the pixels of neighbouring outputs */
} Filter;

/* The rows that `multiply` works on at once. The sums have room for a multiple of this. */
enum { BLOCK_ROWS = 6 };

typedef struct {
    int64_t lanes;
    /* A panel holds this many columns of `right`, as packed rows. */
    int64_t panel_columns;

    /* Copies a matrix with any strides. Nothing beyond its columns is written. */
    void (*widen)(FloatRows to, const Matrix *from);

    /* Scales the integers of a panel. The groups have a row each, as wide as the panel. */
    void (*dequantize)(float *panel, int64_t depth, const Groups *groups);

    /* For FLOAT rows of `left` that are packed, and consecutive panels. Columns are rounded up to
     * whole vectors. */
    void (*multiply)(FloatRows sums, float alpha, const Matrix *left, const float *panels,
                     int64_t columns);

    /* For one row of `left`, and columns of `right` that are packed, and are read in place. Each
     * lane takes at most DOT_RUNS runs, and of integers one. Those need groups, which have a row
     * for each column. */
    void (*dot)(float *sums, float alpha, const float *left, const Matrix *right,
                const Groups *groups);

    /* For `count` outputs of a depthwise convolution. */
    void (*filter_row)(float *sums, int64_t count, const float *pixels, const Filter *filter);
} MatmulKernels;

extern const MatmulKernels *const matmul_kernels[ISA_COUNT][ENUM_SET_LIMIT];
