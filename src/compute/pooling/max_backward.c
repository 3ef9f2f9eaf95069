/* The gradient of max pooling, from its indices. An item computes a band of rows of the result,
 * from the rows of windows that reach into it. That misses indices that lie outside their windows,
 * which no forward pass gives. If an item sees one, everything is done again, with each band
 * looking at every index. */
#include "compute/pooling/max_backward.h"

#include <string.h>

#include "compute/pooling/tiling.h"
#include "compute/staging.h"
#include "kernels/pooling/kernels.h"

enum { BAND_BYTES = 128 * 1024, MOST_BANDS = 32, SHORTEST_GATHERED_ROW = 64 };

typedef struct {
    const PoolingKernels *kernels;
    WindowGeometry geometry; /* backward */
    Window rows;             /* its kernel is the extent that the taps span */
    MaxBackward shape;       /* without its pointers and cells */
    PoolTiling tiling;
    Operand *gradient;
    Operand *indices;
    Operand *result;
} Plan;

typedef struct {
    const Plan *plan;
    const char *gradient;
    const char *indices;
    char *result;
    const GatherWindows *gather; /* null to scatter */
    bool exhaustive;
    atomic_bool *found_strays;
} Job;

static Span times(Span span, int64_t factor)
{
    return (Span){span.begin * factor, span.end * factor};
}

/* The windows that hold some of these rows. */
static Span windows_over(const Window *window, Span rows)
{
    int64_t first = floor_div(rows.begin + window->pad - window->kernel, window->stride) + 1;
    return (Span){max64(first, 0),
                  min64((rows.end - 1 + window->pad) / window->stride + 1, window->output)};
}

static void add_band(const Job *job, const MaxBackward *scatter, Span band, double *sums)
{
    const Plan *plan = job->plan;
    const MaxBackwardKernels *kernels = &plan->kernels->max_backward;
    const Window *columns = &plan->geometry.axes[1].window;
    if (job->exhaustive || span_length(band) == plan->rows.input) {
        kernels->add(scatter, (Span){0, plan->rows.output * columns->output},
                     (Span){0, scatter->plane_pixels}, sums);
        return;
    }
    const Span windows = windows_over(&plan->rows, band);
    for (int64_t row = windows.begin, end = 0; row < windows.end; row = end) {
        /* Rows of windows that lie wholly in the band go together. */
        const Span rows = window_span(&plan->rows, row);
        end = row + 1;
        if (rows.begin >= band.begin) {
            end = clamp64(windows_over(&plan->rows, (Span){band.end, band.end + 1}).begin, end,
                          windows.end);
        }
        if (kernels->add(scatter, times((Span){row, end}, columns->output),
                         times(rows, columns->input), sums)) {
            *job->found_strays = true;
        }
    }
}

static void scatter_tile(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const MaxBackwardKernels *kernels = &plan->kernels->max_backward;
    const Window *columns = &plan->geometry.axes[1].window;
    const PoolTile tile = tiling_tile(&plan->tiling, item, job->gradient, job->result);
    MaxBackward scatter = plan->shape;
    scatter.cells = times(tile.rows, columns->input);
    if (!job->gather) {
        const int64_t count = span_length(scatter.cells) * scatter.channels;
        memset(scratch, 0, (size_t)round_up(count, MAX_FLOAT_LANES) * sizeof(double));
    }
    for (int64_t plane = tile.planes.begin; plane < tile.planes.end; plane++) {
        const int64_t first = plane * plan->rows.output * columns->output * scatter.channels;
        scatter.gradient = tile.x + first * plan->kernels->element_size;
        scatter.indices = job->indices + first * scatter.index_size;
        scatter.result = tile.y + plane * scatter.plane_pixels * plan->tiling.pixel_bytes;
        if (!job->gather) {
            add_band(job, &scatter, tile.rows, scratch);
            kernels->finish(&scatter, scratch);
        } else if (kernels->gather(&scatter, job->gather, tile.rows, scratch)) {
            *job->found_strays = true;
        }
    }
}

static bool suits_gathering(const Plan *plan)
{
    for (int i = 0; i < 2; i++) {
        const AxisWindows *axis = &plan->geometry.axes[i];
        if (axis->dilation > 1 || axis->window.kernel > GATHERED_SIDE) {
            return false;
        }
    }
    const Window *columns = &plan->geometry.axes[1].window;
    const int64_t channels = plan->shape.channels;
    const bool fills_vectors =
        channels == 1
            ? columns->stride == 2 && columns->pad <= 1 && columns->input >= SHORTEST_GATHERED_ROW
            : channels * (int64_t)sizeof(float) >= plan->kernels->vector_bytes;
    return fills_vectors && plan->shape.plane_pixels <= INT32_MAX / 2;
}

static int64_t table_size(const Plan *plan, int axis)
{
    const bool is_needed = axis == 0 || plan->shape.channels > 1;
    return is_needed
               ? axis_table_size(&plan->geometry, axis, axis_outputs(&plan->geometry, axis), 1)
               : 0;
}

static TableAxis whole_table(const Plan *plan, int axis, void *memory)
{
    const Span all = {0, axis_outputs(&plan->geometry, axis)};
    return axis_table(&plan->geometry, axis, all, 1, memory);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    const AxisWindows *axes = plan->geometry.axes;
    GatherWindows gather = {.windows = {axes[0].window, axes[1].window}};
    const bool gathers = suits_gathering(plan);
    if (gathers) {
        gather.rows = whole_table(plan, 0, launch->shared);
    }
    if (gathers && plan->shape.channels > 1) {
        gather.columns = whole_table(plan, 1, (char *)launch->shared + table_size(plan, 0));
    }
    atomic_bool found_strays = false;
    Job job = {.plan = plan,
               .gradient = launch_data(launch, plan->gradient),
               .indices = launch_data(launch, plan->indices),
               .result = launch_data(launch, plan->result),
               .gather = gathers ? &gather : NULL,
               .found_strays = &found_strays};
    launch_for(launch, tiling_count(&plan->tiling), scatter_tile, &job);
    if (found_strays) {
        job.gather = NULL;
        job.exhaustive = true;
        launch_for(launch, tiling_count(&plan->tiling), scatter_tile, &job);
    }
}

/* The scratch for scattering stays, in case of strays. */
static void add_gathering_scratch(const Plan *plan, Work *work)
{
    const AxisWindows *axes = plan->geometry.axes;
    const int64_t row_size =
        decoded_row_size(&axes[1].window, plan->shape.channels, MAX_FLOAT_LANES);
    work->shared_bytes = saturating_add(table_size(plan, 0), table_size(plan, 1));
    work->task_bytes =
        max64(work->task_bytes, saturating_mul(row_size, 8 * decoded_rows(&axes[0].window)));
}

bool schedule_max_backward(Call *call, Operand *result, Operand *gradient, Operand *indices,
                           Layout layout, const WindowGeometry *geometry)
{
    if (result->count == 0) {
        return true;
    }
    const AxisWindows *axes = geometry->axes;
    const int64_t channels = layout.channels_last ? layout.channels : 1;
    Plan plan = {
        .kernels = pooling_kernels[call->executor->isa][gradient->view.dtype],
        .geometry = *geometry,
        .rows = axes[0].window,
        .shape =
            {
                .index_size = dtype_size(indices->view.dtype),
                .channels = channels,
                .plane_pixels = axes[0].window.input * axes[1].window.input,
            },
        .gradient = gradient,
        .indices = indices,
        .result = result,
    };
    plan.geometry.backward = true;
    plan.rows.kernel = (plan.rows.kernel - 1) * axes[0].dilation + 1;
    plan.tiling = tiling_whole(layout.samples * layout.channels / channels, plan.rows.input,
                               channels * plan.kernels->element_size);

    /* Rows of windows that straddle two bands are read twice, so a band is several windows high. */
    const int64_t sum_size = sizeof(double);
    const int64_t row_sums = axes[1].window.input * channels;
    const int64_t least_rows =
        max64(min64(saturating_mul(plan.rows.kernel - 1, 4), plan.rows.input),
              ceil_div(plan.rows.input, MOST_BANDS));
    tiling_choose_rows(&plan.tiling, max64(BAND_BYTES / sum_size, least_rows * row_sums), row_sums,
                       1);
    Work work = {
        .run = run,
        .items = tiling_count(&plan.tiling),
        .task_bytes = saturating_mul(
            saturating_add(plan.tiling.tile_rows * row_sums, MAX_FLOAT_LANES), sum_size),
        .cost = saturating_mul(gradient->count, 32),
    };
    if (suits_gathering(&plan)) {
        add_gathering_scratch(&plan, &work);
    }
    const Packed operands[] = {
        packed(&plan.gradient, READ, layout.order),
        packed(&plan.indices, READ, layout.order),
        packed(&plan.result, WRITTEN, layout.order),
    };
    return schedule_packed(call, work, &plan, sizeof plan, operands, COUNT_OF(operands));
}
