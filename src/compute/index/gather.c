/* Gathers by index. The iterator walks the output, so the cost does not depend on the table's
 * size. */
#include "compute/index/indexing.h"
#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/indexed.h"
#include "iterator/iterator.h"

enum { OUT, TABLE, INDEX, OPERAND_COUNT };

typedef struct {
    const Operand *operands[OPERAND_COUNT];
    Strides strides[OPERAND_COUNT];
    Iterator iterator;
    int64_t step;
    int64_t extent;
} Plan;

typedef struct {
    const Plan *plan;
    const Launch *launch;
} Job;

static Block block_of(const Job *job, int operand, const Position *position)
{
    const Plan *plan = job->plan;
    return iterator_block(&plan->iterator, &plan->strides[operand],
                          launch_data(job->launch, plan->operands[operand]), position);
}

static void gather_block(const void *context, const Position *position, void *scratch)
{
    (void)scratch;
    const Job *job = context;
    const Table table = {.block = block_of(job, TABLE, position),
                         .index = block_of(job, INDEX, position),
                         .step = job->plan->step,
                         .extent = job->plan->extent};
    const Block out = block_of(job, OUT, position);
    table_read(&table, &out);
}

static void run_item(const void *job, int64_t item, void *scratch)
{
    iterator_visit(&((const Job *)job)->plan->iterator, item, gather_block, job, scratch);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, plan->iterator.items, run_item, &(Job){plan, launch});
}

bool schedule_gather(Call *call, Operand *out, Operand *table, Operand *index, int64_t stride,
                     int64_t extent)
{
    REQUIRE(out && table && index);
    REQUIRE(call_use(call, table, READ));
    REQUIRE(call_use(call, index, READ));
    REQUIRE(call_use(call, out, WRITTEN));
    call->executor->table_use = (TableUse){.table = table,
                                           .index = index,
                                           .model = out,
                                           .scattered_axis = -1,
                                           .stride = stride,
                                           .extent = extent,
                                           .reads_table = true};
    Plan plan = {.operands = {[OUT] = out, [TABLE] = table, [INDEX] = index},
                 .step = extent > 1 ? stride * dtype_size(table->view.dtype) : 0,
                 .extent = extent};
    iterator_init(&plan.iterator, (const View *[]){&out->view, &table->view, &index->view},
                  plan.strides, OPERAND_COUNT);
    iterator_use_whole_tiles(&plan.iterator);
    return call_schedule(call, (Work){.run = run, .items = plan.iterator.items}, &plan,
                         sizeof plan);
}
