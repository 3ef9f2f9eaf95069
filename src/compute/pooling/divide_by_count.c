/* Finds the runs of elements that share a divisor, or lays the divisors out in a table. */
#include "compute/pooling/divide_by_count.h"

#include "base/half.h"
#include "compute/staging.h"
#include "kernels/pooling/kernels.h"

/* Runs of equal divisors are too short to be worth a call in rows below LONG_ROW elements. A table
 * of one plane's divisors then serves all planes, if it is small or they are many. */
enum { LONG_ROW = 1024, SMALL_TABLE = 4096, MANY_PLANES = 48, SHORTEST_TABLE = 2048 };
/* Calls start at multiples of this, to keep the tensors' alignment; the table runs on as far. */
enum { STEP = 64 };

typedef struct {
    const PoolingKernels *kernels;
    CountedAxis rows;
    CountedAxis columns;
    Span full_columns; /* those with the largest count */
    int64_t pixel;     /* elements */
    int64_t total;
    int64_t table_size; /* whole planes, or 0 */
    int64_t item_size;
    Operand *x;
    Operand *y;
    bool half;
} Plan;

typedef struct {
    const Plan *plan;
    const char *x;
    char *y;
    float *table;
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

/* Visits the elements in `range` in runs that share a divisor. */
static inline void for_each_run(const Job *job, Span range,
                                void (*visit)(const Job *job, Span run, float divisor))
{
    const Plan *plan = job->plan;
    const int64_t row_size = plan->columns.output * plan->pixel;
    int64_t row_start = range.begin / row_size * row_size;
    int64_t row = range.begin / row_size % plan->rows.output;
    int64_t column = (range.begin - row_start) / plan->pixel;
    for (int64_t at = range.begin; at < range.end; row_start += row_size, column = 0) {
        const int64_t height = cell_count(&plan->rows, row);
        while (column < plan->columns.output && at < range.end) {
            float divisor = (float)(height * cell_count(&plan->columns, column));
            bool full = column >= plan->full_columns.begin && column < plan->full_columns.end;
            column = full ? plan->full_columns.end : column + 1;
            Span run = {at, min64(row_start + column * plan->pixel, range.end)};
            /* FLOAT16 holds every count up to 2048. */
            visit(job, run,
                  plan->half && divisor > 2048 ? f16_to_float(f16_from_float(divisor)) : divisor);
            at = run.end;
        }
        row = row + 1 < plan->rows.output ? row + 1 : 0;
    }
}

static void fill_table(const Job *job, Span run, float divisor)
{
    for (int64_t at = run.begin; at < run.end; at++) {
        job->table[at] = divisor;
    }
}

static void divide_run(const Job *job, Span run, float divisor)
{
    int64_t start = run.begin * job->plan->kernels->element_size;
    job->plan->kernels->divide_by_one(job->x + start, job->y + start, span_length(run), divisor);
}

static void divide_item(const void *context, int64_t item, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const Plan *plan = job->plan;
    const Span range = span_piece(item, plan->item_size, plan->total);
    if (plan->table_size == 0) {
        for_each_run(job, range, divide_run);
        return;
    }
    for (int64_t at = range.begin; at < range.end;) {
        int64_t entry = at % plan->table_size;
        int64_t count = min64(round_up(plan->table_size - entry, STEP), range.end - at);
        int64_t start = at * plan->kernels->element_size;
        plan->kernels->divide_by_each(job->x + start, job->y + start, count, job->table + entry);
        at += count;
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const Job job = {plan, launch_data(launch, plan->x), launch_data(launch, plan->y),
                     launch->shared};
    if (plan->table_size > 0) {
        int64_t plane = plan->rows.output * plan->columns.output * plan->pixel;
        for_each_run(&job, (Span){0, plane}, fill_table);
        const int64_t size = min64(plan->table_size + STEP, plan->total);
        for (int64_t at = plane; at < size; at *= 2) {
            memcpy(job.table + at, job.table, (size_t)min64(at, size - at) * sizeof *job.table);
        }
    }
    launch_for(launch, ceil_div(plan->total, plan->item_size), divide_item, &job);
}

bool schedule_division_by_counts(Call *call, Operand *y, Operand *x, Layout layout,
                                 const CountedAxis axes[2])
{
    Plan plan = {
        .kernels = pooling_kernels[call->executor->isa][x->view.dtype],
        .rows = axes[0],
        .columns = axes[1],
        .full_columns = full_windows(&axes[1]),
        .pixel = layout.channels_last ? layout.channels : 1,
        .total = x->count,
        .x = x,
        .y = y,
        .half = x->view.dtype == ACL_FLOAT16,
    };
    const int64_t size = plan.kernels->element_size;
    plan.item_size = round_up(item_bytes(plan.total * size) / size, STEP);
    const int64_t plane = layout.positions * plan.pixel;
    const int64_t planes = plan.total / plane;
    if (axes[1].output * plan.pixel < LONG_ROW && (plane <= SMALL_TABLE || planes >= MANY_PLANES)) {
        plan.table_size = plane * clamp64(SHORTEST_TABLE / plane, 1, planes);
    }
    Work work = {
        .run = run,
        .items = ceil_div(plan.total, plan.item_size),
        .shared_bytes = plan.table_size ? (plan.table_size + STEP) * (int64_t)sizeof(float) : 0,
    };
    const Packed operands[] = {
        packed(&plan.x, READ | ELEMENTWISE, layout.order),
        packed(&plan.y, WRITTEN | ELEMENTWISE, layout.order),
    };
    return schedule_packed(call, work, &plan, sizeof plan, operands, COUNT_OF(operands));
}
