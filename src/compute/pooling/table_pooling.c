/* Pooling with the kernels that read their windows from tables. */
#include "compute/pooling/table_pooling.h"

#include "compute/pooling/tiling.h"
#include "compute/staging.h"
#include "kernels/pooling/kernels.h"

enum { SCRATCH_TILE_BYTES = 24 * 1024, TILE_BYTES = 64 * 1024 };

typedef struct {
    WindowGeometry geometry;
    PoolTiling tiling;
    const PoolingKernels *kernels;
    TableKernel *kernel;     /* null to average whole planes */
    aclDataType index_dtype; /* as the kernel writes them */
    Operand *x;
    Operand *y;
    Operand *indices; /* null for averages */
} Plan;

typedef struct {
    const Plan *plan;
    const char *x;
    char *y;
    WindowTable pool;
} Job;

static void pool_tile(const void *context, int64_t item, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const PoolTile tile = tiling_tile(&plan->tiling, item, job->x, job->y);
    if (plan->kernel) {
        plan->kernel(&job->pool, &tile, scratch);
        return;
    }
    const WindowGeometry *geometry = &plan->geometry;
    const int64_t size = geometry->axes[0].window.input * geometry->axes[1].window.input;
    const int64_t first = tile.planes.begin * plan->kernels->element_size;
    plan->kernels->average_planes(job->x + first * size, job->y + first, span_length(tile.planes),
                                  size,
                                  window_divisor(geometry, 0, 0) * window_divisor(geometry, 1, 0));
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    Job job = {plan,
               launch_data(launch, plan->x),
               launch_data(launch, plan->y),
               {.channels = plan->tiling.pixel_bytes / plan->kernels->element_size,
                .indices = launch_data(launch, plan->indices),
                .index_size = dtype_size(plan->index_dtype)}};
    if (plan->kernel) {
        window_tables_build(&plan->geometry, launch->shared, &job.pool);
    }
    launch_for(launch, tiling_count(&plan->tiling), pool_tile, &job);
}

static bool is_planar(Layout layout)
{
    return !layout.channels_last || layout.channels == 1;
}

static aclDataType working_dtype(const Operand *x, const Operand *y)
{
    return x->view.dtype == y->view.dtype ? x->view.dtype : ACL_FLOAT;
}

static bool schedule(Call *call, Plan *plan, Layout layout, bool picks)
{
    const Operand *x = plan->x;
    const Operand *y = plan->y;
    if (y->count == 0) {
        return true;
    }
    WindowGeometry *geometry = &plan->geometry;
    const Window *rows = &geometry->axes[0].window;
    const Window *columns = &geometry->axes[1].window;
    const int64_t size = plan->kernels->element_size;
    const int64_t channels = is_planar(layout) ? 1 : layout.channels;
    PoolTiling *tiling = &plan->tiling;
    *tiling = tiling_whole(layout.samples * layout.channels / channels,
                           geometry->backward ? rows->input : rows->output, channels * size);

    Work work = {.run = run};
    /* The bytes read and written for each output row. */
    int64_t row_bytes = saturating_add(x->count, y->count) / tiling->planes / tiling->rows;
    row_bytes = saturating_mul(max64(row_bytes, 1), size);
    if (picks) {
        geometry->words_per_lane = size == sizeof(double) ? 2 : 1;
        geometry->lanes = plan->kernels->vector_bytes / 4 / geometry->words_per_lane;
        int64_t scratch = taps_row_bytes(geometry->backward ? columns->output : columns->input,
                                         4 * geometry->words_per_lane);
        tiling_choose_rows(tiling, SCRATCH_TILE_BYTES,
                           max64(scratch, row_bytes / (TILE_BYTES / SCRATCH_TILE_BYTES)), 1);
        work.task_bytes = saturating_mul(tiling->tile_planes * tiling->tile_rows + 1, scratch);
    } else {
        tiling_choose_rows(tiling, TILE_BYTES, row_bytes, 1);
        if (row_bytes > TILE_BYTES) {
            tiling_split_pixels(tiling);
        }
    }
    work.items = tiling_count(tiling);
    work.shared_bytes = plan->kernel ? window_tables_size(geometry) : 0;
    work.cost = saturating_mul(max64(x->count, y->count), 8);
    const aclDataType dtype = working_dtype(x, y);
    const Packed operands[] = {
        {&plan->x, READ, layout.order, dtype},
        {&plan->y, WRITTEN, layout.order, dtype},
        {&plan->indices, WRITTEN, layout.order, plan->index_dtype},
    };
    return schedule_packed(call, work, plan, sizeof *plan, operands, COUNT_OF(operands));
}

static bool covers_axis(const AxisWindows *axis)
{
    return axis->window.output == 1 && window_taps(axis, 0).count == axis->window.input;
}

bool schedule_averaging(Call *call, Operand *y, Operand *x, Layout layout,
                        const WindowGeometry *geometry)
{
    const PoolingKernels *kernels = pooling_kernels[call->executor->isa][working_dtype(x, y)];
    Plan plan = {
        .geometry = *geometry, .kernels = kernels, .kernel = kernels->sum_pixels, .x = x, .y = y};
    if (is_planar(layout)) {
        bool whole_planes = !geometry->backward && covers_axis(&geometry->axes[0]) &&
                            covers_axis(&geometry->axes[1]);
        plan.kernel = whole_planes ? NULL : kernels->sum_planar;
    }
    return schedule(call, &plan, layout, is_planar(layout) && plan.kernel);
}

bool schedule_max_with_indices(Call *call, Operand *y, Operand *indices, Operand *x, Layout layout,
                               const WindowGeometry *geometry)
{
    const PoolingKernels *kernels = pooling_kernels[call->executor->isa][x->view.dtype];
    Plan plan = {
        .geometry = *geometry,
        .kernels = kernels,
        .kernel =
            is_planar(layout) ? kernels->max_with_indices_planar : kernels->max_with_indices_pixels,
        .index_dtype = x->view.dtype == ACL_DOUBLE ? ACL_INT64 : indices->view.dtype,
        .x = x,
        .y = y,
        .indices = indices,
    };
    plan.kernel = layout.positions > INT32_MAX ? kernels->max_with_indices_any_size : plan.kernel;
    return schedule(call, &plan, layout, plan.kernel == kernels->max_with_indices_planar);
}
