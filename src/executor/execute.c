/* Runs the steps of a frame, once nothing can fail. */
#include "executor/execute.h"

#include "base/clock.h"
#include "cpu/float_mode.h"
#include "cpu/thread_pool.h"
#include "executor/launch_log.h"
#include "iterator/copy.h"

/* Below this cost, the work ends before a sleeping worker could join it. */
enum { BRIEF_COST = 1024 * 1024 };

enum { MOST_BUFFER_BYTES = 512 * 1024 };

typedef struct {
    const Launch *launch;
    ItemFunction *run;
    const void *context;
} Loop;

static void run_item(const void *context, int64_t item, int task)
{
    const Loop *loop = context;
    const Launch *launch = loop->launch;
    char *scratch = launch->task_bytes ? launch->task_scratch + task * launch->task_bytes : NULL;
    /* Kernels prefetch past the ends of buffers, which is slow on a page that was never touched. */
    for (int64_t at = 0; scratch && at < launch->buffer_bytes; at += PAGE_BYTES) {
        scratch[at] = 0;
    }
    loop->run(loop->context, item, scratch);
}

void launch_for(const Launch *launch, int64_t items, ItemFunction *run, const void *context)
{
    const Loop loop = {launch, run, context};
    thread_pool_run(&(ThreadJob){.run = run_item,
                                 .context = &loop,
                                 .items = items,
                                 .max_tasks = launch->tasks,
                                 .brief = launch->brief});
}

static void run_step(const Frame *frame, const Step *step)
{
    const Work *work = &step->work;
    char *scratch = work->streams ? frame->streaming_scratch : frame->scratch;
    const Launch launch = {
        .bases = frame->bases,
        .shared = scratch,
        .task_scratch = work->task_bytes ? scratch + work->shared_bytes : NULL,
        .task_bytes = work->task_bytes,
        .buffer_bytes =
            work->streams && work->task_bytes <= MOST_BUFFER_BYTES ? work->task_bytes : 0,
        .tasks = step->tasks,
        .brief = work->cost < BRIEF_COST,
    };
    work->run(step->plan, &launch);
}

/* Copies the elements to the stand-in if `inward`, and else from it. */
static void copy_detour(const Frame *frame, const Detour *detour, bool inward)
{
    const Operand *operand = detour->operand;
    const Launch launch = {.bases = frame->bases, .tasks = frame->executor->tasks, .brief = true};
    char *stand_in = launch_data(&launch, operand);
    char *callers = (char *)((uintptr_t)stand_in - (uintptr_t)frame->bases[operand->index] +
                             (uintptr_t)detour->callers_base);
    Copy copy;
    copy_init(&copy, &operand->view, &operand->view, frame->executor->isa);
    const CopyJob job = {&copy, inward ? stand_in : callers, inward ? callers : stand_in};
    launch_for(&launch, copy.iterator.items, copy_item, &job);
}

void frame_run_steps(const Frame *frame)
{
    const FloatMode callers_mode = float_mode_exchange(FLOAT_MODE_DEFAULT);
    for (const Detour *detour = frame->detours; detour; detour = detour->next) {
        if (detour->operand->usage.access & READ) {
            copy_detour(frame, detour, true);
        }
    }
    for (const Step *step = frame->executor->steps; step; step = step->next) {
        run_step(frame, step);
    }
    for (const Detour *detour = frame->detours; detour; detour = detour->next) {
        copy_detour(frame, detour, false);
    }
    float_mode_exchange(callers_mode);
}

void frame_execute(const Frame *frame)
{
    const bool logged = settings()->log >= LOG_LEVEL_TRACE;
    const int64_t start = logged ? clock_nanoseconds() : 0;
    frame_run_steps(frame);
    if (logged) {
        launch_log(frame->executor, clock_nanoseconds() - start);
    }
}
