/* Nearest-neighbour resizing. A row of the output is gathered from one of the input, or copied from
 * the row above if that has the same source. An item is some rows of some channels of one image. */
#include "compute/shape/images.h"
#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/indexed.h"

enum { SAMPLE, CHANNEL, ROW, COLUMN };

typedef struct {
    const Operand *out;
    const Operand *x;
    int64_t item_channels;
    int64_t item_rows;
    int64_t items;
} Plan;

typedef struct {
    const Plan *plan;
    char *out;
    char *x;
} Job;

/* In float, as in PyTorch, where the rounding of the scale can choose the pixel before. */
static int64_t source_of(const Plan *plan, int axis, int64_t position)
{
    const int64_t extent = plan->x->view.dims[axis];
    const int64_t size = plan->out->view.dims[axis];
    if (size == extent || size - extent == extent) {
        return size == extent ? position : position / 2; /* also beyond float's integers */
    }
    const float source = (float)position * ((float)extent / (float)size);
    return source < (float)extent ? min64((int64_t)source, extent - 1) : extent - 1;
}

/* One row of an image, with some channels as the block's rows. */
static Block image_row(const View *view, char *data, int64_t sample, Span channels, int64_t row)
{
    return (Block){.data = data + sample * view_step(view, SAMPLE) +
                           channels.begin * view_step(view, CHANNEL) + row * view_step(view, ROW),
                   .dtype = view->dtype,
                   .rows = span_length(channels),
                   .columns = view->dims[COLUMN],
                   .row_step = view_step(view, CHANNEL),
                   .column_step = view_step(view, COLUMN)};
}

static void run_item(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const View *out = &plan->out->view;
    const int64_t bands = ceil_div(out->dims[ROW], plan->item_rows);
    const int64_t groups = ceil_div(out->dims[CHANNEL], plan->item_channels);
    const Span rows = span_piece(item % bands, plan->item_rows, out->dims[ROW]);
    const Span channels =
        span_piece(item / bands % groups, plan->item_channels, out->dims[CHANNEL]);
    const int64_t sample = item / bands / groups;

    int64_t *sources = scratch;
    const Block index = {.data = scratch, .dtype = ACL_INT64, .column_step = sizeof *sources};
    for (int64_t first = 0; first < out->dims[COLUMN]; first += BLOCK_ELEMENTS) {
        for (int64_t i = 0; i < min64(out->dims[COLUMN] - first, BLOCK_ELEMENTS); i++) {
            sources[i] = source_of(plan, COLUMN, first + i);
        }
        Block above = {0};
        for (int64_t row = rows.begin, last_source = -1; row < rows.end; row++) {
            const Block to = block_chunk(image_row(out, job->out, sample, channels, row), first);
            const int64_t source = source_of(plan, ROW, row);
            if (source == last_source) {
                block_move(to, above);
            } else {
                const Table table = table_of_lines(
                    image_row(&plan->x->view, job->x, sample, channels, source), index);
                table_read(&table, &to);
            }
            above = to;
            last_source = source;
        }
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, plan->items, run_item,
               &(Job){plan, launch_data(launch, plan->out), launch_data(launch, plan->x)});
}

bool schedule_resizing(Call *call, Operand *out, Operand *x)
{
    enum { LEAST_ROWS = 8 };
    REQUIRE(call_use(call, x, READ));
    REQUIRE(call_use(call, out, WRITTEN));
    const View *view = &out->view;
    const int64_t *dims = view->dims;
    const bool channels_last = abs64(view_step(view, CHANNEL)) < abs64(view_step(view, COLUMN));
    const int64_t channels =
        channels_last ? dims[CHANNEL] : ITEM_ELEMENTS / dims[ROW] / dims[COLUMN];
    Plan plan = {.out = out, .x = x, .item_channels = clamp64(channels, 1, dims[CHANNEL])};
    plan.item_rows = max64(ITEM_ELEMENTS / plan.item_channels / dims[COLUMN], LEAST_ROWS);
    plan.items = dims[SAMPLE] * ceil_div(dims[CHANNEL], plan.item_channels) *
                 ceil_div(dims[ROW], plan.item_rows);
    const Work work = {
        .run = run, .items = plan.items, .task_bytes = sizeof(BlockBuffer), .streams = true};
    return call_schedule(call, work, &plan, sizeof plan);
}
