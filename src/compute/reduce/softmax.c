/* Softmax takes some lines at a time through three passes, in tiles that fit the cache. Vectors run
 * along each line, or across neighbouring ones if those are interleaved or short. A tile that is
 * not FLOAT with packed rows goes through a buffer. DOUBLE has a plain loop. */
#include <math.h>

#include "compute/reduce/log_sum_exp.h"
#include "compute/reduce/reduction.h"
#include "executor/steps.h"
#include "kernels/softmax/kernels.h"

enum { X, OUT };
enum { TILE_ELEMENTS = 4096, SHORT_LINE = 32 };

typedef struct {
    SoftmaxTotals totals;
    float buffer[TILE_ELEMENTS];
    char casts[]; /* for block_copy, if an operand is not FLOAT */
} Scratch;

/* Some lines, as the rows of two blocks. */
typedef struct {
    Block x;
    Block out;
    bool logarithm;
    bool across;         /* the kernels get the lines as columns */
    int64_t tile_length; /* along the lines */
    Isa isa;
    Scratch *scratch;
} Group;

/* The part of `lines` from position `at` on, as the kernels see it. */
static Block tile_of(const Group *group, Block lines, int64_t at)
{
    const Block part =
        block_columns(lines, (Span){at, min64(at + group->tile_length, lines.columns)});
    return group->across ? block_transposed(part) : part;
}

static bool suits_kernels(Block tile)
{
    tile.rows = 1;
    return block_is_packed(&tile, ACL_FLOAT);
}

/* The tile itself, or else the buffer in its shape. */
static Block place_of(const Group *group, Block tile)
{
    return suits_kernels(tile)
               ? tile
               : block_packed(group->scratch->buffer, ACL_FLOAT, tile.rows, tile.columns);
}

static SoftmaxTile find_tile(const Group *group, int64_t at, bool loads)
{
    const Block source = tile_of(group, group->x, at);
    const Block x = place_of(group, source);
    const Block y = place_of(group, tile_of(group, group->out, at));
    if (loads && x.data != source.data) {
        block_copy(&x, &source, group->isa, group->scratch->casts);
    }
    return (SoftmaxTile){.x = x.data,
                         .y = y.data,
                         .rows = x.rows,
                         .columns = x.columns,
                         .x_step = x.row_step,
                         .y_step = y.row_step};
}

static void compute_group(const Group *group)
{
    const SoftmaxPasses *kernels =
        &softmax_kernels[group->isa][ACL_FLOAT]->passes[group->logarithm][group->across];
    SoftmaxTotals *totals = &group->scratch->totals;
    const int64_t length = group->x.columns;
    /* With a single tile, each pass finds the buffer as the one before left it. */
    const bool several = length > group->tile_length;
    kernels->start(totals, group->x.rows);
    for (int64_t at = 0; at < length; at += group->tile_length) {
        const SoftmaxTile tile = find_tile(group, at, true);
        kernels->find_peaks(totals, &tile);
    }
    for (int64_t at = 0; at < length; at += group->tile_length) {
        const SoftmaxTile tile = find_tile(group, at, several);
        kernels->add_terms(totals, &tile);
    }
    kernels->conclude(totals, group->x.rows);
    for (int64_t at = 0; at < length; at += group->tile_length) {
        const Block out = tile_of(group, group->out, at);
        const bool buffered = !suits_kernels(out);
        const bool lost_exponentials = several && buffered && !group->logarithm;
        const SoftmaxTile tile =
            find_tile(group, at, lost_exponentials || (several && group->logarithm));
        if (lost_exponentials) {
            kernels->add_terms(totals, &tile);
        }
        kernels->finish(totals, &tile);
        if (buffered) {
            block_store(&out, tile.y, ACL_FLOAT, group->isa, group->scratch->casts);
        }
    }
}

static void compute_in_float(const Lines *lines)
{
    const Block x = lines->blocks[X];
    Group group = {.logarithm = *(const bool *)lines->options,
                   .across = x.columns < SHORT_LINE || block_favours_columns(&x),
                   .isa = lines->isa,
                   .scratch = lines->scratch};
    const int64_t count = group.across ? x.rows : clamp64(TILE_ELEMENTS / x.columns, 1, x.rows);
    group.tile_length = TILE_ELEMENTS / count;
    for (int64_t first = 0; first < x.rows; first += count) {
        const Span rows = {first, min64(first + count, x.rows)};
        group.x = block_rows(x, rows);
        group.out = block_rows(lines->blocks[OUT], rows);
        compute_group(&group);
    }
}

static void compute_in_double(const Lines *lines)
{
    const bool logarithm = *(const bool *)lines->options;
    const Block x = lines->blocks[X];
    const LogSumExp total = log_sum_exp(lines, x);
    double *values = lines->scratch;
    for (int64_t at = 0; at < x.columns; at += BLOCK_ELEMENTS) {
        const Block chunk = block_chunk(x, at);
        const Block buffer = block_packed(values, ACL_DOUBLE, 1, chunk.columns);
        block_copy(&buffer, &chunk, lines->isa, lines->block_scratch);
        for (int64_t i = 0; i < chunk.columns; i++) {
            const double log_softmax = log_softmax_of(values[i], total);
            values[i] = logarithm ? log_softmax : exp(log_softmax);
        }
        const Block out = block_chunk(lines->blocks[OUT], at);
        block_copy(&out, &buffer, lines->isa, lines->block_scratch);
    }
}

bool schedule_softmax(Call *call, Operand *out, Operand *x, int axis, bool logarithm)
{
    const EnumSet dtypes = SET_OF(x->view.dtype) | SET_OF(out->view.dtype);
    LineWork work = {
        .model = x,
        .axis = axis,
        .operands = {[X] = {x, READ | ELEMENTWISE}, [OUT] = {out, WRITTEN | ELEMENTWISE}},
        .options = &logarithm,
        .options_size = sizeof logarithm,
        .streams = true,
    };
    if (set_has(dtypes, ACL_DOUBLE)) {
        work.function = compute_in_double;
        work.scratch_bytes = sizeof(BlockBuffer);
        work.element_cost = 128;
    } else {
        const int64_t cast = dtypes == DTYPE(FLOAT) ? 0 : min64(x->count, TILE_ELEMENTS);
        work.function = compute_in_float;
        work.most_rows = SOFTMAX_LINES;
        work.scratch_bytes =
            (int64_t)sizeof(Scratch) + BLOCK_COPY_BUFFERS * block_buffer_bytes(cast);
        work.element_cost = 8;
    }
    return schedule_lines(call, &work);
}
