/* Cutting a product into tiles and chunks, and the work on one tile. */
#include "compute/matmul/tiles.h"

#include <string.h>

enum {
    /* The sums and the panels together fit the L2 cache. */
    MOST_ROWS = 86 * BLOCK_ROWS,
    MOST_COLUMNS = 256,
    /* Memory delivers a few long pieces of rows more quickly than many short ones. */
    STREAMED_ROWS = GROUP_MULTIPLE,
    STREAMED_COLUMNS = BLOCK_ELEMENTS,
    /* Rows of `left` that are widened together. Fewer do not repay the making of panels either. */
    STRIP_ROWS = 8 * BLOCK_ROWS,
    /* The sums move on to doubles after this many chunks, so that no depth loses accuracy. */
    CHUNKS_IN_FLOAT = 64,
    /* About as many multiply-adds take as long as streaming a byte. */
    TERMS_PER_BYTE = 4,
};

/* The parts of a task's scratch, in floats. Each is a whole number of cache lines. */
typedef struct {
    int64_t sums, left_buffer, panels, group_buffer, totals, block_scratch;
} Room;

static int64_t sums_stride(const ProductTiling *tiling)
{
    return round_up(tiling->most_columns, MAX_FLOAT_LANES);
}

static Room room_for(const ProductTiling *t)
{
    const int64_t sums = round_up(t->most_rows, BLOCK_ROWS) * sums_stride(t);
    const int64_t panel_columns = round_up(sums_stride(t), t->kernels->panel_columns);
    return (Room){
        .sums = sums,
        .left_buffer = min64(t->most_rows, STRIP_ROWS) * t->chunk,
        .panels = t->by_dots ? 0 : panel_columns * t->chunk,
        .group_buffer = t->quantized ? panel_columns * (t->chunk / GROUP_MULTIPLE) : 0,
        .totals = t->depth > CHUNKS_IN_FLOAT * t->chunk ? 2 * sums : 0,
        .block_scratch = store_scratch_bytes(sums_stride(t)) / (int64_t)sizeof(float),
    };
}

Work product_tiling_finish(ProductTiling *t)
{
    t->kernels = matmul_kernels[t->isa][ACL_FLOAT];
    const int64_t dot_runs = t->quantized ? 1 : DOT_RUNS;
    const int64_t longest = t->by_dots   ? dot_runs * RUN_LENGTH * t->kernels->lanes
                            : t->by_rows ? STREAMED_ROWS
                                         : RUN_LENGTH;
    t->chunk = round_up(even_piece(max64(t->depth, 1), longest), GROUP_MULTIPLE);
    t->most_rows = min64(t->rows, MOST_ROWS);
    t->most_columns = min64(t->columns, t->by_rows || t->by_dots ? STREAMED_COLUMNS : MOST_COLUMNS);

    const Room room = room_for(t);
    const int64_t floats = room.sums + room.left_buffer + room.panels + 2 * room.group_buffer +
                           room.totals + room.block_scratch;
    const int64_t outputs = t->batches * t->rows * t->columns;
    return (Work){
        .items = t->batches * ceil_div(t->rows, STRIP_ROWS) * ceil_div(t->columns, MAX_FLOAT_LANES),
        .task_bytes = floats * (int64_t)sizeof(float),
        .streams = true,
        .cost = saturating_mul(outputs, t->depth) / TERMS_PER_BYTE,
    };
}

typedef struct {
    const ProductTiling *tiling;
    const Launch *launch;
    int64_t row_tiles;
    int64_t column_tiles;
    TileFunction *run;
    const void *context;
} TileJob;

/* Piece `index` of `count` that differ by a unit at most. */
static Span balanced_piece(int64_t index, int64_t count, int64_t extent, int64_t unit)
{
    const int64_t units = ceil_div(extent, unit);
    const int64_t begin = index * (units / count) + min64(index, units % count);
    const int64_t end = begin + units / count + (index < units % count);
    return (Span){begin * unit, min64(end * unit, extent)};
}

static void run_tile(const void *context, int64_t item, void *scratch)
{
    const TileJob *job = context;
    const ProductTiling *t = job->tiling;
    const Room room = room_for(t);
    const int64_t band = item / job->column_tiles;
    ProductTile tile = {
        .tiling = t,
        .launch = job->launch,
        .batch = band / job->row_tiles,
        .rows = balanced_piece(band % job->row_tiles, job->row_tiles, t->rows, BLOCK_ROWS),
        .columns = balanced_piece(item % job->column_tiles, job->column_tiles, t->columns,
                                  MAX_FLOAT_LANES),
        .sums.data = scratch,
    };
    tile.sums.stride = round_up(span_length(tile.columns), MAX_FLOAT_LANES);
    tile.panels = tile.sums.data + room.sums;
    tile.left_buffer = tile.panels + room.panels;
    tile.group_buffers[0] = tile.left_buffer + room.left_buffer;
    tile.group_buffers[1] = tile.group_buffers[0] + room.group_buffer;
    tile.block_scratch = (char *)(tile.group_buffers[1] + room.group_buffer);
    tile.totals = (double *)(tile.group_buffers[1] + room.group_buffer + room.block_scratch);
    job->run(job->context, &tile);
}

/* Columns are cut first: each cut across the rows makes every panel once more. */
void for_each_product_tile(const ProductTiling *t, const Launch *launch, TileFunction *run,
                           const void *context)
{
    /* Each tile of dot products has to start its streams from memory anew. */
    const int64_t tiles_per_task = t->by_dots ? 2 : 4;
    const int64_t wanted = launch->tasks > 1 ? launch->tasks * tiles_per_task : 1;
    const int64_t narrowest = max64(t->by_dots ? 0 : t->kernels->panel_columns, MAX_FLOAT_LANES);
    TileJob job = {.tiling = t, .launch = launch, .run = run, .context = context};
    job.row_tiles = ceil_div(t->rows, MOST_ROWS);
    job.column_tiles =
        clamp64(ceil_div(wanted, t->batches * job.row_tiles), ceil_div(t->columns, t->most_columns),
                ceil_div(t->columns, narrowest));
    int64_t items = t->batches * job.row_tiles * job.column_tiles;
    while (items < wanted && items % launch->tasks != 0 &&
           t->rows / (job.row_tiles + 1) >= STRIP_ROWS) {
        items = t->batches * ++job.row_tiles * job.column_tiles;
    }
    launch_for(launch, items, run_tile, &job);
}

static int64_t sum_count(const ProductTile *tile)
{
    return round_up(span_length(tile->rows), tile->tiling->by_dots ? 1 : BLOCK_ROWS) *
           tile->sums.stride;
}

void tile_start(const ProductTile *tile, const Matrix *start, float factor)
{
    const int64_t count = sum_count(tile);
    float *sums = tile->sums.data;
    memset(sums, 0, (size_t)count * sizeof *sums);
    if (start) {
        const Matrix part = matrix_part(*start, tile->rows, tile->columns);
        tile->tiling->kernels->widen(tile->sums, &part);
        for (int64_t i = 0; factor != 1 && i < count; i++) {
            sums[i] *= factor;
        }
    }
}

void tile_sum_chunks(const ProductTile *tile, ChunkFunction *add, const void *context)
{
    const ProductTiling *t = tile->tiling;
    const int64_t count = sum_count(tile);
    const int64_t chunks = ceil_div(t->depth, t->chunk);
    float *sums = tile->sums.data;
    for (int64_t chunk = 0; chunk < chunks; chunk++) {
        for (int64_t i = 0; chunk > 0 && chunk % CHUNKS_IN_FLOAT == 0 && i < count; i++) {
            tile->totals[i] = (chunk > CHUNKS_IN_FLOAT ? tile->totals[i] : 0) + sums[i];
            sums[i] = 0;
        }
        add(context, tile, span_piece(chunk, t->chunk, t->depth));
    }
    for (int64_t i = 0; chunks > CHUNKS_IN_FLOAT && i < count; i++) {
        sums[i] = (float)(tile->totals[i] + sums[i]);
    }
}

void tile_multiply(const ProductTile *tile, Span depth, float alpha, const Matrix *left,
                   PanelFunction *load, const void *context)
{
    const MatmulKernels *kernels = tile->tiling->kernels;
    const int64_t width = kernels->panel_columns;
    const int64_t length = span_length(depth);
    const int64_t columns = span_length(tile->columns);
    for (int64_t at = 0; at < columns; at += width) {
        const FloatRows panel = {tile->panels + at * length, width};
        const int64_t first = tile->columns.begin + at;
        if (columns - at < width) {
            /* The spare lanes are multiplied too, and stray subnormals would be slow. */
            memset(panel.data, 0, (size_t)(length * width) * sizeof(float));
        }
        load(context, tile, panel, depth, (Span){first, min64(first + width, tile->columns.end)});
    }

    const Matrix rows = matrix_part(*left, tile->rows, depth);
    if (rows.dtype == ACL_FLOAT && rows.column_stride == 1) {
        kernels->multiply(tile->sums, alpha, &rows, tile->panels, columns);
        return;
    }
    for (int64_t top = 0; top < rows.rows; top += STRIP_ROWS) {
        const Span strip = {top, min64(top + STRIP_ROWS, rows.rows)};
        const Matrix given = matrix_part(rows, strip, (Span){0, length});
        const Matrix widened = {
            (char *)tile->left_buffer, ACL_FLOAT, given.rows, length, length, 1};
        kernels->widen((FloatRows){tile->left_buffer, length}, &given);
        kernels->multiply((FloatRows){tile->sums.data + top * tile->sums.stride, tile->sums.stride},
                          alpha, &widened, tile->panels, columns);
    }
}

void store_sums(Block out, FloatRows sums, Isa isa, char *scratch)
{
    Block floats = block_packed(sums.data, ACL_FLOAT, out.rows, out.columns);
    floats.row_step = sums.stride * (int64_t)sizeof(float);
    if (out.dtype == ACL_FLOAT) {
        block_move(out, floats);
        return;
    }
    for (int64_t row = 0; row < out.rows; row++) {
        const Block to = block_row(out, row);
        const Block from = block_row(floats, row);
        block_copy(&to, &from, isa, scratch);
    }
}

void tile_store(const ProductTile *tile, int64_t first, Block out)
{
    store_sums(out, (FloatRows){tile->sums.data + first, tile->sums.stride}, tile->tiling->isa,
               tile->block_scratch);
}
