/* Unfolds the windows of images (im2col). For one tap of the kernel, the windows that find it
 * within the image make a rectangle. That is a strided copy of the image, and the frame around it
 * is zeros. */
#include "compute/shape/images.h"
#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/block.h"

/* The axes of the output. The input's first two are the same. */
enum { SAMPLE, CHANNEL, TAP_ROW, TAP_COLUMN, ROW, COLUMN };

typedef struct {
    const Operand *out;
    const Operand *x;
    AxisWindows axes[2];
    int64_t planes; /* of the output */
    int64_t item_planes;
} Plan;

typedef struct {
    const Plan *plan;
    char *out;
    char *x;
} Job;

/* Along one axis, the windows whose tap is no padding, and where those taps lie in bytes. */
typedef struct {
    Span windows;
    int64_t offset;
    int64_t step;
} TapRun;

static TapRun find_taps(const AxisWindows *axis, int64_t tap, int64_t input_step)
{
    const Window *window = &axis->window;
    const int64_t start = tap * axis->dilation - window->pad;
    const int64_t begin = max64(ceil_div(-start, window->stride), 0);
    const int64_t end = min64(ceil_div(window->input - start, window->stride), window->output);
    if (begin >= end) {
        return (TapRun){0};
    }
    return (TapRun){.windows = {begin, end},
                    .offset = (begin * window->stride + start) * input_step,
                    .step = end - begin > 1 ? window->stride * input_step : 0};
}

/* Zeros the columns on both sides of `kept`, and returns those. */
static Block zero_sides(Block block, Span kept)
{
    const Span sides[] = {{0, kept.begin}, {kept.end, block.columns}};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (span_length(sides[i]) > 0 && block.rows > 0) {
            const Block side = block_columns(block, sides[i]);
            block_zero(&side);
        }
    }
    return block_columns(block, kept);
}

static void unfold_plane(const Job *job, int64_t number)
{
    const View *out = &job->plan->out->view;
    const View *x = &job->plan->x->view;
    Block plane = {.data = job->out,
                   .dtype = out->dtype,
                   .rows = out->dims[ROW],
                   .columns = out->dims[COLUMN],
                   .row_step = view_step(out, ROW),
                   .column_step = view_step(out, COLUMN)};
    int64_t at[ROW];
    for (int axis = TAP_COLUMN; axis >= SAMPLE; number /= out->dims[axis--]) {
        at[axis] = number % out->dims[axis];
        plane.data += at[axis] * view_step(out, axis);
    }
    const TapRun rows = find_taps(&job->plan->axes[0], at[TAP_ROW], view_step(x, 2));
    const TapRun columns = find_taps(&job->plan->axes[1], at[TAP_COLUMN], view_step(x, 3));
    const Block band = block_transposed(zero_sides(block_transposed(plane), rows.windows));
    const Block inner = zero_sides(band, columns.windows);
    if (inner.rows > 0 && inner.columns > 0) {
        Block source = inner;
        source.data = job->x + at[SAMPLE] * view_step(x, SAMPLE) +
                      at[CHANNEL] * view_step(x, CHANNEL) + rows.offset + columns.offset;
        source.row_step = rows.step;
        source.column_step = columns.step;
        block_move(inner, source);
    }
}

static void run_item(const void *context, int64_t item, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const Span planes = span_piece(item, job->plan->item_planes, job->plan->planes);
    for (int64_t plane = planes.begin; plane < planes.end; plane++) {
        unfold_plane(job, plane);
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, ceil_div(plan->planes, plan->item_planes), run_item,
               &(Job){plan, launch_data(launch, plan->out), launch_data(launch, plan->x)});
}

bool schedule_unfolding(Call *call, Operand *out, Operand *x, const AxisWindows *axes)
{
    REQUIRE(call_use(call, x, READ));
    REQUIRE(call_use(call, out, WRITTEN));
    const int64_t windows = out->view.dims[ROW] * out->view.dims[COLUMN];
    const Plan plan = {.out = out,
                       .x = x,
                       .axes = {axes[0], axes[1]},
                       .planes = out->count / windows,
                       .item_planes = ceil_div(ITEM_ELEMENTS, windows)};
    const Work work = {.run = run, .items = ceil_div(plan.planes, plan.item_planes)};
    return call_schedule(call, work, &plan, sizeof plan);
}
