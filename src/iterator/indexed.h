/* Moves between two blocks of one dtype, where a block of indices displaces one side. */
#pragma once

#include <string.h>

#include "iterator/block.h"

/* `dtype` is INT32 or INT64. */
static inline int64_t read_index(const char *at, aclDataType dtype)
{
    int32_t narrow = 0;
    int64_t wide = 0;
    if (dtype == ACL_INT32) {
        memcpy(&narrow, at, sizeof narrow);
        return narrow;
    }
    memcpy(&wide, at, sizeof wide);
    return wide;
}

/* Element [r][c] of a table lies index[r][c] * step bytes beyond that of its block. A negative
 * index counts from `extent`. */
typedef struct {
    Block block;
    Block index;
    int64_t step;
    int64_t extent;
} Table;

/* The table whose rows are those of `lines`, and whose indices choose among their columns. */
static inline Table table_of_lines(Block lines, Block index)
{
    Table table = {lines, index, lines.column_step, lines.columns};
    table.block.column_step = 0;
    return table;
}

/* Both have the shape of `block`, and take each row's and each column's elements in order. An index
 * that is out of range reads as zero, and writes nothing. */
void table_read(const Table *table, const Block *block);
void table_write(const Table *table, const Block *block);
