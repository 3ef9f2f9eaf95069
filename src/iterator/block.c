/* Strided moves within a dtype, and casts of packed elements. A strided cast is made of both. */
#include "iterator/block.h"

#include <string.h>

#include "iterator/run.h"
#include "kernels/cast/kernels.h"
#include "simd/transpose.h"

static void move_packed_rows(Block to, Block from, int64_t bytes)
{
    const int64_t rows_ahead = runs_ahead(bytes);
    const int64_t to_ahead = to.rows > 1 ? rows_ahead * to.row_step : bytes;
    const int64_t from_ahead = to.rows > 1 ? rows_ahead * from.row_step : bytes;
    for (int64_t row = 0; row < to.rows; row++) {
        move_run(to.data + row * to.row_step, from.data + row * from.row_step, bytes, to_ahead,
                 from_ahead);
    }
}

/* In these, `size` is a constant, so that each memcpy is one move. */
INLINE void move_elements(Block to, Block from, int64_t size)
{
    for (int64_t row = 0; row < to.rows; row++) {
        char *target = to.data + row * to.row_step;
        const char *source = from.data + row * from.row_step;
        for (int64_t i = 0; i < to.columns; i++) {
            move_piece(target + i * to.column_step, source + i * from.column_step, (size_t)size);
        }
    }
}

/* Each row of `to` is a run, and repeats one element. */
INLINE void fill_rows(Block to, Block from, int64_t size)
{
    const int64_t last = to.columns * size - LEAST_RUN_BYTES;
    for (int64_t row = 0; row < to.rows; row++) {
        char *target = to.data + row * to.row_step;
        char piece[LEAST_RUN_BYTES];
        for (int64_t at = 0; at < LEAST_RUN_BYTES; at += size) {
            memcpy(piece + at, from.data + row * from.row_step, (size_t)size);
        }
#pragma GCC unroll 4
        for (int64_t at = 0; at < last; at += LEAST_RUN_BYTES) {
            memcpy(target + at, piece, LEAST_RUN_BYTES);
        }
        memcpy(target + last, piece, LEAST_RUN_BYTES);
    }
}

/* The rows of `to` are packed, as are the columns of `from`. The last squares may overlap others.
 */
INLINE void move_squares(Block to, Block from, int64_t size)
{
    enum { COLUMNS_AHEAD = 32 };
    const int64_t side = SQUARE_ROW_BYTES / size;
    for (int64_t left = 0; left < to.columns; left += side) {
        const int64_t column = min64(left, to.columns - side);
        const char *source = from.data + column * from.column_step;
        for (int64_t top = 0; top < to.rows; top += side) {
            for (int64_t i = 0; i < side && top * size % CACHE_LINE == 0; i++) {
                prefetch(source + top * size, (COLUMNS_AHEAD + i) * from.column_step);
            }
            const int64_t row = min64(top, to.rows - side);
            transpose_square(to.data + row * to.row_step + column * size, to.row_step,
                             source + row * size, from.column_step, size);
        }
    }
}

INLINE void move_sized(Block to, Block from, int64_t size)
{
    const bool runs = to.column_step == size && to.columns * size >= LEAST_RUN_BYTES;
    if (runs && from.column_step == size) {
        move_packed_rows(to, from, to.columns * size);
    } else if (runs && from.column_step == 0) {
        fill_rows(to, from, size);
    } else if (runs && from.row_step == size && to.rows * size >= SQUARE_ROW_BYTES) {
        move_squares(to, from, size);
    } else if (to.columns < SHORT_ROW && to.rows > to.columns) {
        move_elements(block_transposed(to), block_transposed(from), size);
    } else {
        move_elements(to, from, size);
    }
}

void block_move(Block to, Block from)
{
    const int64_t size = dtype_size(to.dtype);
    if (to.rows > 1 && to.row_step == size && (to.column_step != size || to.columns == 1)) {
        to = block_transposed(to);
        from = block_transposed(from);
    }
    switch (size) {
    case 1:
        move_sized(to, from, 1);
        break;
    case 2:
        move_sized(to, from, 2);
        break;
    case 4:
        move_sized(to, from, 4);
        break;
    case 8:
        move_sized(to, from, 8);
        break;
    default:
        move_sized(to, from, 16);
    }
}

/* Whether a cast gives the same through FLOAT. From DOUBLE, that takes a step that rounds to odd.
 */
static bool passes_through_float(aclDataType to, aclDataType from)
{
    if (from == ACL_DOUBLE) {
        return to == ACL_FLOAT16 || to == ACL_BF16;
    }
    return from == ACL_FLOAT || dtype_size(from) <= 2;
}

static void cast_packed(const Block *to, const Block *from, Isa isa, char *wide)
{
    const int64_t count = to->rows * to->columns;
    const CastKernels *source = cast_kernels[isa][from->dtype];
    const CastKernels *target = cast_kernels[isa][to->dtype];
    if (source && to->dtype == ACL_FLOAT) {
        source->to_float(to->data, from->data, count);
        return;
    }
    int64_t done = 0;
    if (target && passes_through_float(to->dtype, from->dtype) &&
        (source || from->dtype == ACL_FLOAT)) {
        if (source) {
            source->toward_float(wide, from->data, count);
        }
        done = target->from_float(to->data, source ? wide : from->data, count);
    }
    if (done < count) {
        dtype_convert(to->data + done * dtype_size(to->dtype), to->dtype,
                      from->data + done * dtype_size(from->dtype), from->dtype, count - done, wide);
    }
}

void block_copy(const Block *to, const Block *from, Isa isa, char *scratch)
{
    if (to->dtype == from->dtype) {
        block_move(*to, *from);
        return;
    }
    const int64_t buffer_bytes = block_buffer_bytes(to->rows * to->columns);
    Block source = *from;
    if (!block_is_packed(from, from->dtype)) {
        source = block_packed(scratch + buffer_bytes, from->dtype, to->rows, to->columns);
        block_move(source, *from);
    }
    if (block_is_packed(to, to->dtype)) {
        cast_packed(to, &source, isa, scratch);
    } else {
        const Block result =
            block_packed(scratch + 2 * buffer_bytes, to->dtype, to->rows, to->columns);
        cast_packed(&result, &source, isa, scratch);
        block_move(*to, result);
    }
}

const void *block_load(const Block *block, aclDataType dtype, void *buffer, Isa isa, char *scratch)
{
    if (block_is_packed(block, dtype)) {
        return block->data;
    }
    const Block packed = block_packed(buffer, dtype, block->rows, block->columns);
    block_copy(&packed, block, isa, scratch);
    return buffer;
}

const void *block_load_via(const Block *block, aclDataType via, aclDataType dtype, void *buffer,
                           Isa isa, char *scratch)
{
    if (via == block->dtype || via == dtype) {
        return block_load(block, dtype, buffer, isa, scratch);
    }
    char *room = scratch + BLOCK_COPY_BUFFERS * block_buffer_bytes(block->rows * block->columns);
    const Block cast = block_packed(room, via, block->rows, block->columns);
    block_copy(&cast, block, isa, scratch);
    return block_load(&cast, dtype, buffer, isa, scratch);
}

void block_store(const Block *block, const void *values, aclDataType dtype, Isa isa, char *scratch)
{
    const Block packed = block_packed((void *)values, dtype, block->rows, block->columns);
    block_copy(block, &packed, isa, scratch);
}

void block_zero(const Block *block)
{
    static const char zeros[sizeof(double _Complex)];
    block_move(*block, (Block){.data = (char *)zeros, .dtype = block->dtype});
}
