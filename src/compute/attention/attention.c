/* Attention in tiles, with an online softmax, so that no matrix of all the scores exists.
 *
 * An item is some positions of some query heads that share a key head. It walks that head's keys a
 * tile at a time, and reads only the part of a tile that is not masked. A few queries use that part
 * where it lies. For more, it is widened first. */
#include "compute/attention/attention.h"

#include <math.h>
#include <string.h>

#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/block.h"
#include "kernels/attention/kernels.h"
#include "kernels/cast/kernels.h"

/* Enough queries in an item that widening the keys and values costs little beside their use. */
enum { MOST_ROWS = 96, FEW_ROWS = 8 };

/* A tensor as a matrix for each sample and head. Steps are in bytes. */
typedef struct {
    const Operand *operand; /* null if absent */
    int64_t sample_step;
    int64_t head_step;
    Block matrix; /* without data */
} Heads;

typedef struct {
    Heads query, key, value, bias, out;
    Isa isa;
    float scale;
    int64_t key_heads;
    int64_t group; /* the query heads of each key head */
    int64_t item_heads;
    int64_t item_positions;
    int64_t items;
} Plan;

typedef struct {
    const Plan *plan;
    const Launch *launch;
} Job;

typedef struct {
    Queries queries;
    float *query_values;
    float *keys;
    float *values;
    float *bias;
    void *narrow; /* any one matrix, packed but not yet widened */
    int64_t bytes;
} Scratch;

typedef struct {
    int64_t sample;
    int64_t key_head;
    Span heads;
    Span positions;
} Item;

static void *take(Scratch *scratch, void *memory, int64_t count, int64_t size)
{
    void *part = (void *)((uintptr_t)memory + (uintptr_t)scratch->bytes);
    const int64_t lines = ceil_div(count, CACHE_LINE / size);
    scratch->bytes = saturating_add(scratch->bytes, saturating_mul(lines, CACHE_LINE));
    return part;
}

/* With null memory, this serves to measure it. */
static Scratch divide_scratch(const Plan *plan, void *memory)
{
    const int64_t depth = plan->query.matrix.columns;
    const int64_t padded_depth = round_up(depth, MAX_FLOAT_LANES);
    const int64_t rows = plan->item_heads * plan->item_positions;
    const int64_t padded_rows = round_up(rows, MAX_FLOAT_LANES);
    const int64_t per_row = saturating_mul(rows, padded_depth);
    const int64_t per_key = saturating_mul(TILE_KEYS, depth);
    Scratch s = {.queries = {.depth = depth, .padded_depth = padded_depth, .scale = plan->scale}};
    s.queries.queries = s.query_values = take(&s, memory, per_row, sizeof(float));
    s.queries.peaks = take(&s, memory, padded_rows, sizeof(float));
    s.queries.totals = take(&s, memory, padded_rows, sizeof(double));
    s.queries.sums = take(&s, memory, per_row, sizeof(double));
    s.queries.weights = take(&s, memory, rows * TILE_KEYS, sizeof(float));
    s.queries.decays = take(&s, memory, padded_rows, sizeof(float));
    s.queries.tile_sums = take(&s, memory, per_row, sizeof(float));
    s.keys = take(&s, memory, per_key, sizeof(float));
    s.values = take(&s, memory, per_key, sizeof(float));
    s.bias = take(&s, memory, rows * TILE_KEYS, sizeof(float));
    s.narrow = take(&s, memory, max64(max64(per_row, per_key), rows * TILE_KEYS), sizeof(int16_t));
    return s;
}

static Block rows_of(const Job *job, const Heads *heads, int64_t sample, int64_t head, Span rows)
{
    Block block = heads->matrix;
    block.data = (char *)launch_data(job->launch, heads->operand) + sample * heads->sample_step +
                 head * heads->head_step;
    return block_rows(block, rows);
}

/* Returns the end of the packed floats. */
static float *widen_block(const Plan *plan, const Scratch *scratch, float *to, Block from)
{
    const void *packed = block_load(&from, from.dtype, scratch->narrow, plan->isa, NULL);
    cast_kernels[plan->isa][from.dtype]->to_float(to, packed, from.rows * from.columns);
    return to + from.rows * from.columns;
}

static void start(const Job *job, const Item *item, Scratch *scratch)
{
    Queries *q = &scratch->queries;
    float *to = scratch->query_values;
    for (int64_t head = item->heads.begin; head < item->heads.end; head++) {
        to = widen_block(job->plan, scratch, to,
                         rows_of(job, &job->plan->query, item->sample, head, item->positions));
    }
    q->rows = span_length(item->heads) * span_length(item->positions);
    for (int64_t row = 0; row < round_up(q->rows, MAX_FLOAT_LANES); row++) {
        q->peaks[row] = -INFINITY;
        q->totals[row] = 0;
    }
    memset(q->sums, 0, (size_t)(q->rows * q->padded_depth) * sizeof *q->sums);
}

static Bias load_bias(const Job *job, const Item *item, const Scratch *scratch, Span keys)
{
    const Heads *bias = &job->plan->bias;
    const int64_t heads = bias->head_step == 0 ? 1 : span_length(item->heads);
    float *to = scratch->bias;
    for (int64_t i = 0; i < heads; i++) {
        const Block rows = rows_of(job, bias, item->sample, item->heads.begin + i, item->positions);
        to = widen_block(job->plan, scratch, to, block_columns(rows, keys));
    }
    return (Bias){.data = scratch->bias,
                  .rows = heads * span_length(item->positions),
                  .stride = span_length(keys)};
}

static Rows widened_rows(const Plan *plan, const Scratch *scratch, float *buffer, Block from)
{
    widen_block(plan, scratch, buffer, from);
    return (Rows){(char *)buffer, from.columns * (int64_t)sizeof(float)};
}

/* Copies them to the buffer only if they have gaps within. */
static Rows narrow_rows(float *buffer, Block from)
{
    if (from.column_step == dtype_size(from.dtype)) {
        return (Rows){from.data, from.row_step};
    }
    const Block packed = block_packed(buffer, from.dtype, from.rows, from.columns);
    block_move(packed, from);
    return (Rows){packed.data, packed.row_step};
}

static void add_tile(const Job *job, const Item *item, const Scratch *scratch, Span keys)
{
    const Plan *plan = job->plan;
    const AttentionKernels *kernels = attention_kernels[plan->isa][ACL_FLOAT];
    KeyTile tile = {0};
    if (plan->bias.operand) {
        tile.bias = load_bias(job, item, scratch, keys);
        const Span unmasked = kernels->find_unmasked(&tile.bias, span_length(keys));
        tile.bias.data += unmasked.begin;
        keys = (Span){keys.begin + unmasked.begin, keys.begin + unmasked.end};
    }
    tile.count = span_length(keys);
    if (tile.count == 0) {
        return;
    }
    const Block key = rows_of(job, &plan->key, item->sample, item->key_head, keys);
    const Block value = rows_of(job, &plan->value, item->sample, item->key_head, keys);
    if (scratch->queries.rows <= FEW_ROWS) {
        kernels = attention_kernels[plan->isa][key.dtype];
        tile.keys = narrow_rows(scratch->keys, key);
        tile.values = narrow_rows(scratch->values, value);
    } else {
        tile.keys = widened_rows(plan, scratch, scratch->keys, block_transposed(key));
        tile.values = widened_rows(plan, scratch, scratch->values, value);
    }
    kernels->attend(&scratch->queries, &tile);
}

/* A query whose keys are all masked gets zeros. */
static void finish(const Job *job, const Item *item, const Scratch *scratch)
{
    const Plan *plan = job->plan;
    const Queries *q = &scratch->queries;
    for (int64_t row = 0; row < q->rows; row++) {
        const double factor = q->totals[row] == 0 ? 0 : 1 / q->totals[row];
        for (int64_t i = 0; i < q->depth; i++) {
            q->tile_sums[row * q->depth + i] = (float)(q->sums[row * q->padded_depth + i] * factor);
        }
    }
    const float *results = q->tile_sums;
    for (int64_t head = item->heads.begin; head < item->heads.end; head++) {
        const Block out = rows_of(job, &plan->out, item->sample, head, item->positions);
        cast_kernels[plan->isa][out.dtype]->from_float(scratch->narrow, results,
                                                       out.rows * out.columns);
        block_move(out, block_packed(scratch->narrow, out.dtype, out.rows, out.columns));
        results += out.rows * out.columns;
    }
}

static Item find_item(const Plan *plan, int64_t number)
{
    const int64_t positions = plan->query.matrix.rows;
    const int64_t position_pieces = ceil_div(positions, plan->item_positions);
    const int64_t head_pieces = ceil_div(plan->group, plan->item_heads);
    const int64_t matrix = number / position_pieces / head_pieces;
    const int64_t key_head = matrix % plan->key_heads;
    const int64_t first = key_head * plan->group;
    const Span heads =
        span_piece(number / position_pieces % head_pieces, plan->item_heads, plan->group);
    return (Item){.sample = matrix / plan->key_heads,
                  .key_head = key_head,
                  .heads = {first + heads.begin, first + heads.end},
                  .positions =
                      span_piece(number % position_pieces, plan->item_positions, positions)};
}

static void run_item(const void *context, int64_t number, void *memory)
{
    const Job *job = context;
    const Item item = find_item(job->plan, number);
    const int64_t keys = job->plan->key.matrix.rows;
    Scratch scratch = divide_scratch(job->plan, memory);
    start(job, &item, &scratch);
    for (int64_t tile = 0; tile < ceil_div(keys, TILE_KEYS); tile++) {
        add_tile(job, &item, &scratch, span_piece(tile, TILE_KEYS, keys));
    }
    finish(job, &item, &scratch);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, plan->items, run_item, &(Job){plan, launch});
}

static bool use_heads(Call *call, Operand *operand, unsigned access, int head_axis, Heads *heads)
{
    REQUIRE(call_use(call, operand, access));
    const View *view = &operand->view;
    const int row_axis = 3 - head_axis;
    *heads = (Heads){.operand = operand,
                     .sample_step = view_step(view, 0),
                     .head_step = view_step(view, head_axis),
                     .matrix = {.dtype = view->dtype,
                                .rows = view->dims[row_axis],
                                .columns = view->dims[3],
                                .row_step = view_step(view, row_axis),
                                .column_step = view_step(view, 3)}};
    return true;
}

bool schedule_attention(Call *call, const Attention *a)
{
    Plan plan = {.isa = call->executor->isa, .scale = a->scale};
    REQUIRE(use_heads(call, a->query, READ, a->head_axis, &plan.query));
    REQUIRE(use_heads(call, a->key, READ, a->head_axis, &plan.key));
    REQUIRE(use_heads(call, a->value, READ, a->head_axis, &plan.value));
    REQUIRE(!a->bias->present || use_heads(call, a->bias, READ, 1, &plan.bias));
    REQUIRE(use_heads(call, a->out, WRITTEN, a->head_axis, &plan.out));

    const int64_t positions = plan.query.matrix.rows;
    plan.key_heads = a->key->view.dims[a->head_axis];
    plan.group = a->query->view.dims[a->head_axis] / plan.key_heads;
    plan.item_heads = even_piece(plan.group, MOST_ROWS);
    plan.item_positions = even_piece(positions, MOST_ROWS / plan.item_heads);
    plan.items = a->query->view.dims[0] * plan.key_heads * ceil_div(plan.group, plan.item_heads) *
                 ceil_div(positions, plan.item_positions);

    /* The two multiply-adds for each key and element of a query take as long as a byte's copy. */
    const Work work = {.run = run,
                       .items = plan.items,
                       .task_bytes = divide_scratch(&plan, NULL).bytes,
                       .cost = saturating_mul(a->query->count, plan.key.matrix.rows)};
    return call_schedule(call, work, &plan, sizeof plan);
}
