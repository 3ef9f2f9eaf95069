/* Fills a tensor with an arithmetic sequence. The terms are computed in a buffer, in double or
 * INT64, and cast to the output. */
#include "compute/shape/positional.h"
#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

typedef struct {
    const Operand *out;
    Flat elements;
    Sequence sequence;
    Isa isa;
} Plan;

typedef struct {
    const Plan *plan;
    void *out;
} Job;

typedef struct {
    BlockScratch block_scratch;
    union {
        double reals[BLOCK_ELEMENTS];
        uint64_t integers[BLOCK_ELEMENTS];
    };
} Scratch;

static void run_item(const void *context, int64_t item, void *memory)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const Number start = plan->sequence.start;
    const Number step = plan->sequence.step;
    Scratch *scratch = memory;
    const Span span = span_piece(item, ITEM_ELEMENTS, plan->out->count);
    for (int64_t k = span.begin; k < span.end;) {
        Block out = block_chunk(flat_run(&plan->elements, job->out, k), 0);
        out.columns = min64(out.columns, span.end - k);
        for (int64_t i = 0; i < out.columns; i++, k++) {
            if (start.dtype == ACL_DOUBLE) {
                /* With an infinite step, 0 * step would make the first term NaN. */
                scratch->reals[i] = start.as_double + (k > 0 ? (double)k * step.as_double : 0);
            } else {
                scratch->integers[i] = start.as_int64 + (uint64_t)k * step.as_int64;
            }
        }
        block_store(&out, scratch->reals, start.dtype, plan->isa, scratch->block_scratch);
    }
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, ceil_div(plan->out->count, ITEM_ELEMENTS), run_item,
               &(Job){plan, launch_data(launch, plan->out)});
}

bool schedule_sequence(Call *call, Operand *out, Sequence sequence)
{
    REQUIRE(out);
    if (out->count == 0) {
        return true;
    }
    REQUIRE(call_use(call, out, WRITTEN));
    Plan plan = {.out = out, .sequence = sequence, .isa = call->executor->isa};
    flat_init(&plan.elements, &out->view);
    const Work work = {.run = run,
                       .items = ceil_div(out->count, ITEM_ELEMENTS),
                       .task_bytes = sizeof(Scratch),
                       .streams = true};
    return call_schedule(call, work, &plan, sizeof plan);
}
