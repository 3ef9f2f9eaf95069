/* Cuts a pooling's output into tiles, by planes, rows, columns and channels. Each is one item of
 * work. */
#pragma once

#include "kernels/pooling/window.h"

enum { STRIP_BYTES = 4 * CACHE_LINE };

typedef struct {
    int64_t planes;
    int64_t rows;
    int64_t columns; /* 1 for kernels that take whole rows */
    int64_t pixel_bytes;
    int64_t tile_planes;
    int64_t tile_rows;
    int64_t tile_columns;
    int64_t tile_bytes;
} PoolTiling;

/* A single column lies in memory as a row does, and the kernels' vectors go along rows. So where
 * this holds, a plan swaps the two axes. */
static inline bool is_single_column(const Window *columns)
{
    return columns->input == 1 && columns->output == 1;
}

static inline PoolTiling tiling_whole(int64_t planes, int64_t rows, int64_t pixel_bytes)
{
    return (PoolTiling){
        .planes = planes,
        .rows = rows,
        .columns = 1,
        .pixel_bytes = pixel_bytes,
        .tile_planes = planes,
        .tile_rows = rows,
        .tile_columns = 1,
        .tile_bytes = pixel_bytes,
    };
}

/* Tiles of about `bytes`, where each output row takes `row_bytes`, in whole groups of rows. */
static inline void tiling_choose_rows(PoolTiling *tiling, int64_t bytes, int64_t row_bytes,
                                      int64_t group)
{
    int64_t rows = max64(bytes / row_bytes, 1);
    tiling->tile_planes = clamp64(rows / tiling->rows, 1, tiling->planes);
    tiling->tile_rows = min64(round_up(even_piece(tiling->rows, rows), group), tiling->rows);
}

static inline int64_t tiling_count(const PoolTiling *tiling)
{
    return ceil_div(tiling->planes, tiling->tile_planes) *
           ceil_div(tiling->rows, tiling->tile_rows) *
           ceil_div(tiling->columns, tiling->tile_columns) *
           ceil_div(tiling->pixel_bytes, tiling->tile_bytes);
}

/* If there are too few tiles to occupy the threads, splits the channels too. */
static inline void tiling_split_pixels(PoolTiling *tiling)
{
    enum { ENOUGH = 4 };
    if (tiling_count(tiling) < ENOUGH) {
        tiling->tile_bytes = round_up(ceil_div(tiling->pixel_bytes, ENOUGH), STRIP_BYTES);
    }
}

/* The piece of one extent that `item` stands for, which then counts only the extents before. */
static inline Span take_piece(int64_t *item, int64_t length, int64_t extent)
{
    if (length >= extent) {
        return (Span){0, extent};
    }
    const int64_t pieces = ceil_div(extent, length);
    const Span piece = span_piece(*item % pieces, length, extent);
    *item /= pieces;
    return piece;
}

static inline PoolTile tiling_tile(const PoolTiling *tiling, int64_t item, const void *x, void *y)
{
    PoolTile tile = {.x = x, .y = y};
    tile.bytes = take_piece(&item, tiling->tile_bytes, tiling->pixel_bytes);
    tile.columns = take_piece(&item, tiling->tile_columns, tiling->columns);
    tile.rows = take_piece(&item, tiling->tile_rows, tiling->rows);
    tile.planes = span_piece(item, tiling->tile_planes, tiling->planes);
    return tile;
}
