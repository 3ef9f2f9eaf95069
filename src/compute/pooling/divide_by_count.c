/* Divides each sum by the size of its window. It finds the runs of elements that share a divisor,
 * or lays the divisors out in a table. */
#include "compute/pooling/divide_by_count.h"

#include "base/half.h"
#include "compute/staging.h"
#include "kernels/pooling/kernels.h"

/* Runs of equal divisors are too short to be worth a call in rows below LONG_ROW elements, so those
 * get a table. To stay in the cache it is as short as can be: whole planes if they are small, and
 * otherwise one plane with only some of the rows that are all alike. */
enum { LONG_ROW = 1024, SHORTEST_TABLE = 2048, SMALL_TABLE = 4096, LEAST_USES = 48 };

typedef struct {
    const PoolingKernels *kernels;
    CountedAxis rows;
    CountedAxis columns;
    Span full_rows; /* those with the largest count */
    Span full_columns;
    int64_t pixel; /* elements */
    int64_t total;
    int64_t table_size; /* or 0 */
    int64_t cut;        /* the elements of a plane's full rows that the table leaves out */
    int64_t item_size;
    Operand *x;
    Operand *y;
    bool half;
} Plan;

typedef struct {
    const Plan *plan;
    const char *x;
    char *y;
    float *highs;
    float *lows;
} Job;

static int64_t cell_count(const CountedAxis *axis, int64_t index)
{
    const AxisRequest *window = &axis->request;
    int64_t from_start = index * window->stride + window->kernel - window->before;
    int64_t to_end = (axis->output - 1 - index) * window->stride + window->kernel - window->after;
    return max64(min64(min64(from_start, to_end), min64(window->kernel, axis->input)), 1);
}

static Span full_windows(const CountedAxis *axis)
{
    const AxisRequest *window = &axis->request;
    int64_t spare = window->kernel - min64(window->kernel, axis->input);
    return (Span){ceil_div(max64(window->before - spare, 0), window->stride),
                  axis->output - ceil_div(max64(window->after - spare, 0), window->stride)};
}

static Divisor divisor_of(const Plan *plan, int64_t count)
{
    const float divisor = (float)count;
    if (!plan->half) {
        return (Divisor){divisor, 0};
    }
    /* FLOAT16 holds every count up to 2048. */
    return split_reciprocal(count > 2048 ? f16_to_float(f16_from_float(divisor)) : divisor);
}

/* Visits the elements in `range` in runs that share a divisor. `rows` stands for the plan's. */
static inline void for_each_run(const Job *job, const CountedAxis *rows, Span range,
                                void (*visit)(const Job *job, Span run, Divisor divisor))
{
    const Plan *plan = job->plan;
    const int64_t row_size = plan->columns.output * plan->pixel;
    int64_t row_start = range.begin / row_size * row_size;
    int64_t row = range.begin / row_size % rows->output;
    int64_t column = (range.begin - row_start) / plan->pixel;
    for (int64_t at = range.begin; at < range.end; row_start += row_size, column = 0) {
        const int64_t height = cell_count(rows, row);
        while (column < plan->columns.output && at < range.end) {
            const Divisor divisor = divisor_of(plan, height * cell_count(&plan->columns, column));
            bool full = column >= plan->full_columns.begin && column < plan->full_columns.end;
            column = full ? plan->full_columns.end : column + 1;
            Span run = {at, min64(row_start + column * plan->pixel, range.end)};
            visit(job, run, divisor);
            at = run.end;
        }
        row = row + 1 < rows->output ? row + 1 : 0;
    }
}

static void fill_table(const Job *job, Span run, Divisor divisor)
{
    for (int64_t at = run.begin; at < run.end; at++) {
        job->highs[at] = divisor.high;
        job->lows[at] = divisor.low;
    }
}

static void divide_run(const Job *job, Span run, Divisor divisor)
{
    int64_t start = run.begin * job->plan->kernels->element_size;
    job->plan->kernels->divide_by_one(job->x + start, job->y + start, span_length(run), divisor);
}

/* The longest stretch of the table that serves the elements from `at` on. */
static Span entries_for(const Plan *plan, int64_t at)
{
    const int64_t row_size = plan->columns.output * plan->pixel;
    const int64_t top = plan->full_rows.begin * row_size;
    const int64_t place = at % (plan->table_size + plan->cut);
    if (plan->cut == 0 || place >= top + plan->cut) {
        return (Span){place - plan->cut, plan->table_size};
    }
    return (Span){place < top ? place : top + place % row_size,
                  plan->full_rows.end * row_size - plan->cut};
}

static void divide_item(const void *context, int64_t item, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const Plan *plan = job->plan;
    const Span range = span_piece(item, plan->item_size, plan->total);
    if (plan->table_size == 0) {
        for_each_run(job, &plan->rows, range, divide_run);
        return;
    }
    for (int64_t at = range.begin, count = 0; at < range.end; at += count) {
        const Span entries = entries_for(plan, at);
        const int64_t start = at * plan->kernels->element_size;
        count = min64(span_length(entries), range.end - at);
        plan->kernels->divide_by_each(job->x + start, job->y + start, count,
                                      job->highs + entries.begin, job->lows + entries.begin);
    }
}

static int64_t table_pitch(const Plan *plan)
{
    return round_up(plan->table_size, MAX_FLOAT_LANES);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    Job job = {.plan = plan, .x = launch_data(launch, plan->x), .y = launch_data(launch, plan->y)};
    if (plan->table_size > 0) {
        job.highs = launch->shared;
        job.lows = job.highs + table_pitch(plan);
        const int64_t row_size = plan->columns.output * plan->pixel;
        CountedAxis rows = plan->rows;
        rows.output -= plan->cut / row_size;
        const int64_t plane = rows.output * row_size;
        for_each_run(&job, &rows, (Span){0, plane}, fill_table);
        repeat_floats(job.highs, plane, plan->table_size);
        repeat_floats(job.lows, plane, plan->table_size);
    }
    launch_for(launch, ceil_div(plan->total, plan->item_size), divide_item, &job);
}

static void choose_table(Plan *plan)
{
    const int64_t row_size = plan->columns.output * plan->pixel;
    const int64_t plane = plan->rows.output * row_size;
    if (row_size >= LONG_ROW) {
        return;
    }
    const int64_t kept_rows = ceil_div(SHORTEST_TABLE / 2, row_size);
    if (plane > SHORTEST_TABLE) {
        plan->cut = max64(span_length(plan->full_rows) - kept_rows, 0) * row_size;
    }
    const int64_t size =
        plane * clamp64(SHORTEST_TABLE / plane, 1, plan->total / plane) - plan->cut;
    plan->table_size = size <= SMALL_TABLE || plan->total / size >= LEAST_USES ? size : 0;
}

bool schedule_division_by_counts(Call *call, Operand *y, Operand *x, Layout layout,
                                 const CountedAxis axes[2])
{
    Plan plan = {
        .kernels = pooling_kernels[call->executor->isa][x->view.dtype],
        .rows = axes[0],
        .columns = axes[1],
        .full_rows = full_windows(&axes[0]),
        .full_columns = full_windows(&axes[1]),
        .pixel = layout.channels_last ? layout.channels : 1,
        .total = x->count,
        .x = x,
        .y = y,
        .half = x->view.dtype == ACL_FLOAT16,
    };
    const int64_t size = plan.kernels->element_size;
    plan.item_size = round_up(item_bytes(plan.total * size), CACHE_LINE) / size;
    choose_table(&plan);
    Work work = {
        .run = run,
        .items = ceil_div(plan.total, plan.item_size),
        .shared_bytes = 2 * table_pitch(&plan) * (int64_t)sizeof(float),
    };
    const Packed operands[] = {
        packed(&plan.x, READ | ELEMENTWISE, layout.order),
        packed(&plan.y, WRITTEN | ELEMENTWISE, layout.order),
    };
    return schedule_packed(call, work, &plan, sizeof plan, operands, COUNT_OF(operands));
}
