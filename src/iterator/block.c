/* Strided moves within a dtype, and casts of packed elements. A strided cast is made of both. */
#include "iterator/block.h"

#include <string.h>

#include "kernels/cast/kernels.h"

/* `size` is a constant, so that each memcpy is one move. */
static inline void move_rows(Block to, Block from, int64_t size)
{
    for (int64_t row = 0; row < to.rows; row++) {
        char *target = to.data + row * to.row_step;
        const char *source = from.data + row * from.row_step;
        if (to.column_step == size && from.column_step == size) {
            memmove(target, source, (size_t)(to.columns * size));
        } else if (to.column_step == size && from.column_step == 0) {
            char value[sizeof(double _Complex)];
            memcpy(value, source, (size_t)size);
            for (int64_t i = 0; i < to.columns; i++) {
                memcpy(target + i * size, value, (size_t)size);
            }
        } else {
            for (int64_t i = 0; i < to.columns; i++) {
                memmove(target + i * to.column_step, source + i * from.column_step, (size_t)size);
            }
        }
    }
}

void block_move(Block to, Block from)
{
    if (to.columns < SHORT_ROW && to.rows > to.columns) {
        to = block_transposed(to);
        from = block_transposed(from);
    }
    switch (dtype_size(to.dtype)) {
    case 1:
        move_rows(to, from, 1);
        break;
    case 2:
        move_rows(to, from, 2);
        break;
    case 4:
        move_rows(to, from, 4);
        break;
    case 8:
        move_rows(to, from, 8);
        break;
    default:
        move_rows(to, from, 16);
    }
}

static void cast_packed(const Block *to, const Block *from, Isa isa, char *wide)
{
    const int64_t count = to->rows * to->columns;
    if (to->dtype == ACL_FLOAT && cast_kernels[isa][from->dtype]) {
        cast_kernels[isa][from->dtype]->to_float(to->data, from->data, count);
        return;
    }
    if (from->dtype == ACL_FLOAT && cast_kernels[isa][to->dtype] &&
        cast_kernels[isa][to->dtype]->from_float(to->data, from->data, count)) {
        return;
    }
    dtype_convert(to->data, to->dtype, from->data, from->dtype, count, wide);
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
