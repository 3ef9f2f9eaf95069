/* Runs a formula's kernel over operands that broadcast. Each block of each input goes to the kernel
 * where it is, if it is packed and of the kernel's dtype, and else through a buffer. So does the
 * result. */
#include "compute/pointwise/pointwise.h"

#include <string.h>

#include "executor/launch.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

/* A task's scratch is a row of buffers: block_load_via's, these two, and one for each input. */
enum { RESULT_BUFFER = BLOCK_VIA_BUFFERS, WRAPPED_BUFFER, FIRST_INPUT_BUFFER };

enum { REPEATED_ELEMENTS = 256 };

typedef struct {
    PointwiseKernel *kernel;
    aclDataType kernel_dtype;
    aclDataType via_dtype;  /* what the inputs pass through */
    aclDataType wrap_dtype; /* what the result must pass through to wrap, or UNDEFINED */
    bool chains;
    bool direct;  /* compute_directly serves */
    bool by_rows; /* a kernel takes one row of a block at a time, and not all at once */
    Isa isa;
    int tensor_count;
    const Operand **operands; /* the output, and then the inputs; so are the strides */
    Strides *strides;
    const void *scalars;
    int64_t buffer_bytes; /* 0 if no operand needs a buffer */
    Iterator iterator;
} Plan;

/* What an input's buffer holds. A broadcast input often needs the same block again. */
typedef struct {
    Block source;
    Block values;
} Loaded;

typedef struct {
    const Plan *plan;
    const Launch *launch;
    Loaded *loaded; /* for each buffer, within one item */
} Job;

static Block block_of(const Job *job, int operand, const Position *position)
{
    const Plan *plan = job->plan;
    return iterator_block(&plan->iterator, &plan->strides[operand],
                          launch_data(job->launch, plan->operands[operand]), position);
}

/* An input that is broadcast along a row fills a short buffer, which each call of the kernel
 * reuses. */
static void compute_directly(const void *context, const Position *position, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const Block out = block_of(job, 0, position);
    const int64_t count = out.rows * out.columns;
    const int64_t size = dtype_size(out.dtype);
    const int64_t length = plan->buffer_bytes ? min64(count, REPEATED_ELEMENTS) : count;
    const void *inputs[MOST_FORMULA_INPUTS] = {0};
    int64_t steps[MOST_FORMULA_INPUTS];
    for (int i = 0; i < plan->tensor_count; i++) {
        Block block = block_of(job, 1 + i, position);
        steps[i] = length * size;
        if (plan->buffer_bytes && block.column_step == 0) {
            char *room = (char *)scratch + (FIRST_INPUT_BUFFER + i) * plan->buffer_bytes;
            block_move(block_packed(room, block.dtype, 1, length), block);
            block.data = room;
            steps[i] = 0;
        }
        inputs[i] = block.data;
    }
    plan->kernel(out.data, inputs, plan->scalars, length);
    for (int64_t at = length; at < count; at += length) {
        for (int i = 0; i < plan->tensor_count; i++) {
            inputs[i] = (const char *)inputs[i] + steps[i];
        }
        plan->kernel(out.data + at * size, inputs, plan->scalars, min64(length, count - at));
    }
}

static bool suits_kernel(const Plan *plan, Block block)
{
    block.rows = plan->by_rows ? 1 : block.rows;
    return block_is_packed(&block, plan->kernel_dtype);
}

static void apply_kernel(const Plan *plan, const Block *out, const Block *inputs, int input_count)
{
    const int64_t calls = plan->by_rows ? out->rows : 1;
    const int64_t count = plan->by_rows ? out->columns : out->rows * out->columns;
    for (int64_t row = 0; row < calls; row++) {
        const void *tensors[MOST_FORMULA_INPUTS];
        for (int i = 0; i < input_count; i++) {
            tensors[i] = block_row(inputs[i], row).data;
        }
        plan->kernel(block_row(*out, row).data, tensors, plan->scalars, count);
    }
}

static Block load_input(const Job *job, int input, int buffer, const Position *position,
                        char *scratch)
{
    const Plan *plan = job->plan;
    const Block block = block_of(job, 1 + input, position);
    if (plan->via_dtype == plan->kernel_dtype && suits_kernel(plan, block)) {
        return block;
    }
    Loaded *loaded = &job->loaded[buffer];
    const bool is_held = block.data == loaded->source.data && block.rows <= loaded->source.rows &&
                         (block.rows == 1 ? block.columns <= loaded->source.columns
                                          : block.columns == loaded->source.columns);
    if (plan->chains || !is_held) {
        char *room = scratch + (FIRST_INPUT_BUFFER + buffer) * plan->buffer_bytes;
        const void *values =
            block_load_via(&block, plan->via_dtype, plan->kernel_dtype, room, plan->isa, scratch);
        loaded->source = block;
        loaded->values =
            block_packed((void *)values, plan->kernel_dtype, block.rows, block.columns);
    }
    return loaded->values;
}

/* In a chain, the result so far and the next tensor are the two inputs. */
static void load_chain(const Job *job, Block *inputs, const Position *position, char *scratch)
{
    const Plan *plan = job->plan;
    const Block so_far =
        block_packed(scratch + FIRST_INPUT_BUFFER * plan->buffer_bytes, plan->kernel_dtype,
                     span_length(position->rows), span_length(position->columns));
    inputs[0] = load_input(job, 0, 0, position, scratch);
    inputs[1] = load_input(job, 1, 1, position, scratch);
    for (int next = 2; next < plan->tensor_count; next++) {
        apply_kernel(plan, &so_far, inputs, 2);
        inputs[0] = so_far;
        inputs[1] = load_input(job, next, 1, position, scratch);
    }
}

static void compute_in_buffers(const void *context, const Position *position, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    char *buffers = scratch;
    Block inputs[MOST_FORMULA_INPUTS];
    const int input_count = plan->chains ? 2 : plan->tensor_count;
    if (plan->chains) {
        load_chain(job, inputs, position, scratch);
    } else {
        for (int i = 0; i < input_count; i++) {
            inputs[i] = load_input(job, i, i, position, scratch);
        }
    }

    const Block out = block_of(job, 0, position);
    const bool wraps = plan->wrap_dtype != ACL_DT_UNDEFINED;
    if (!wraps && suits_kernel(plan, out)) {
        apply_kernel(plan, &out, inputs, input_count);
        return;
    }
    Block result = block_packed(buffers + RESULT_BUFFER * plan->buffer_bytes, plan->kernel_dtype,
                                out.rows, out.columns);
    apply_kernel(plan, &result, inputs, input_count);
    if (wraps) {
        const Block wrapped = block_packed(buffers + WRAPPED_BUFFER * plan->buffer_bytes,
                                           plan->wrap_dtype, out.rows, out.columns);
        block_copy(&wrapped, &result, plan->isa, scratch);
        result = wrapped;
    }
    block_copy(&out, &result, plan->isa, scratch);
}

static void run_item(const void *context, int64_t item, void *scratch)
{
    Job job = *(const Job *)context;
    if (job.plan->direct) {
        iterator_visit(&job.plan->iterator, item, compute_directly, &job, scratch);
        return;
    }
    job.loaded = (Loaded[MOST_FORMULA_INPUTS]){0};
    iterator_visit(&job.plan->iterator, item, compute_in_buffers, &job, scratch);
}

static void run(const void *stored, const Launch *launch)
{
    const Plan *plan = stored;
    launch_for(launch, plan->iterator.items, run_item, &(Job){.plan = plan, .launch = launch});
}

static aclDataType kernel_dtype_for(aclDataType dtype)
{
    const EnumSet own = COMPLEX_DTYPES | DTYPE(INT32) | DTYPE(UINT64);
    return set_has(own, dtype) ? dtype : widened_dtype(dtype);
}

/* Whether a kernel takes the operands as the 16-bit floats that they all are. */
static bool has_narrow_kernel(const Pointwise *pointwise, Isa isa)
{
    const aclDataType dtype = pointwise->dtype;
    bool alike =
        set_has(DTYPE(FLOAT16) | DTYPE(BF16), dtype) && pointwise->out->view.dtype == dtype;
    for (int i = 0; i < pointwise->tensor_count; i++) {
        alike &= pointwise->tensors[i]->view.dtype == dtype;
    }
    return alike && pointwise_kernels[isa][dtype]->by_formula[pointwise->formula];
}

/* Whether the formula ignores some elements of its inputs. */
static bool selects(Formula formula)
{
    return formula == FORMULA_S_WHERE || formula == FORMULA_INPLACE_MASKED_FILL_SCALAR ||
           formula == FORMULA_INPLACE_MASKED_FILL_TENSOR;
}

static bool add_operands(Call *call, const Pointwise *pointwise, Plan *plan)
{
    const size_t count = 1 + (size_t)pointwise->tensor_count;
    plan->operands = call_allocate(call, count * sizeof(Operand *));
    REQUIRE(plan->operands);
    plan->strides = call_allocate(call, count * sizeof *plan->strides);
    REQUIRE(plan->strides);
    const View **views = call_allocate(call, count * sizeof(View *));
    REQUIRE(views);

    Operand *out = pointwise->out;
    views[0] = &out->view;
    bool flat = out->row_major;
    const unsigned extent = selects(pointwise->formula) ? 0 : EVERY_ELEMENT;
    for (int i = 0; i < pointwise->tensor_count; i++) {
        Operand *input = pointwise->tensors[i];
        REQUIRE(call_use(call, input, READ | ELEMENTWISE | extent));
        plan->operands[1 + i] = input;
        views[1 + i] = &input->view;
        flat &= input->row_major && input->count == out->count;
    }
    REQUIRE(call_use(call, out, WRITTEN | ELEMENTWISE));
    plan->operands[0] = out;
    if (flat) {
        iterator_init_flat(&plan->iterator, views, plan->strides, (int)count, out->count);
    } else {
        iterator_init(&plan->iterator, views, plan->strides, (int)count);
    }
    return true;
}

static bool add_scalars(Call *call, const Pointwise *pointwise, Plan *plan)
{
    const aclDataType dtype = kernel_dtype_for(pointwise->dtype);
    const size_t size = (size_t)dtype_size(dtype);
    char *scalars = call_allocate(call, (size_t)pointwise->scalar_count * size);
    REQUIRE(scalars);
    for (int i = 0; i < pointwise->scalar_count; i++) {
        Number number = pointwise->scalars[i];
        if (pointwise->converts_inputs ||
            set_has(NUMBER_DTYPES & ~FLOAT_DTYPES, pointwise->dtype)) {
            number = number_cast(number, pointwise->dtype);
        }
        /* The bytes after the real part are zeros. */
        number = number_cast(number, dtype_of_parts(dtype));
        memcpy(scalars + (size_t)i * size, number.bytes, size);
    }
    plan->scalars = scalars;
    return true;
}

static void choose_buffers(Plan *plan)
{
    Iterator *iterator = &plan->iterator;
    bool repeats = false;
    plan->direct = !plan->chains && plan->via_dtype == plan->kernel_dtype &&
                   plan->wrap_dtype == ACL_DT_UNDEFINED;
    for (int i = 0; i <= plan->tensor_count && plan->direct; i++) {
        const Strides *strides = &plan->strides[i];
        if (!iterator_is_packed(iterator, strides, plan->kernel_dtype)) {
            repeats = true;
            plan->direct = iterator->block_rows == 1 && strides->steps[0] == 0 &&
                           strides->dtype == plan->kernel_dtype;
        }
    }
    const int64_t words = plan->kernel_dtype == ACL_COMPLEX128 ? 2 : 1;
    plan->buffer_bytes = plan->direct && !repeats ? 0 : iterator_buffer_bytes(iterator) * words;
    plan->by_rows = iterator->block_columns >= LONG_ROW;
    if (plan->direct) {
        iterator_widen_blocks(iterator);
    }
}

bool schedule_pointwise(Call *call, const Pointwise *pointwise)
{
    if (pointwise->out->count == 0) {
        return true;
    }
    const aclDataType dtype = pointwise->dtype;
    const Isa isa = call->executor->isa;
    const bool chains = pointwise->chains && pointwise->tensor_count > 2;
    const aclDataType kernel_dtype =
        !chains && has_narrow_kernel(pointwise, isa) ? dtype : kernel_dtype_for(dtype);
    const bool wraps =
        !dtype_is_float(dtype) && dtype != kernel_dtype && dtype != pointwise->out->view.dtype;
    Plan plan; /* not zeroed: the iterator's unused axes are most of it */
    plan.kernel = pointwise_kernels[isa][kernel_dtype]->by_formula[pointwise->formula];
    plan.kernel_dtype = kernel_dtype;
    plan.via_dtype = pointwise->converts_inputs ? dtype : kernel_dtype;
    plan.wrap_dtype = wraps ? dtype : ACL_DT_UNDEFINED;
    plan.chains = chains;
    plan.isa = isa;
    plan.tensor_count = pointwise->tensor_count;
    REQUIRE(add_operands(call, pointwise, &plan));
    REQUIRE(add_scalars(call, pointwise, &plan));
    choose_buffers(&plan);
    const Work work = {.run = run,
                       .items = plan.iterator.items,
                       .task_bytes = (FIRST_INPUT_BUFFER + MOST_FORMULA_INPUTS) * plan.buffer_bytes,
                       .streams = true};
    return call_schedule(call, work, &plan, sizeof plan);
}

bool schedule_binary(Call *call, Formula formula, aclDataType dtype, Operand *out, Operand *self,
                     Operand *other)
{
    const Number alpha = number_of_double(1);
    return schedule_pointwise(call, &(Pointwise){.formula = formula,
                                                 .dtype = dtype,
                                                 .out = out,
                                                 .tensors = (Operand *[]){self, other},
                                                 .tensor_count = 2,
                                                 .scalars = &alpha,
                                                 .scalar_count = 1});
}
