/* Convolutions in which each output channel sees one input channel. As products they would have a
 * single row, so here vectors run across the channels instead.
 *
 * An item is a rectangle of one output image, for FILTER_CHANNELS channels. The patch of the input
 * that it sees is first widened into scratch, with its padding and with the channels last. */
#include <stdlib.h>
#include <string.h>

#include "compute/conv/methods.h"
#include "compute/matmul/tiles.h"
#include "executor/steps.h"

enum { MOST_PATCH_PIXELS = BLOCK_ELEMENTS, LEAST_CHANNELS = 2 };

typedef float Pixel[FILTER_CHANNELS];

typedef struct {
    int64_t stride;  /* 0 if an item has a single output on this axis */
    int64_t origin;  /* the first input that output 0 sees */
    int64_t span;    /* of the kernel, with its dilation */
    int64_t outputs; /* of one item */
    int64_t items;
} PatchAxis;

typedef struct {
    Convolution convolution;
    Isa isa;
    PatchAxis axes[2];
    int64_t channel_blocks;
    int64_t patch_width;
    int64_t patch_pixels;
    int64_t taps;
    const int64_t *offsets;
} Plan;

typedef struct {
    const Plan *plan;
    const Launch *launch;
} Job;

typedef struct {
    const Plan *plan;
    const Launch *launch;
    const MatmulKernels *kernels;
    int64_t image;
    Span channels;
    Span outputs[2];
} Item;

static int64_t kernel_span(const Convolution *c, int axis)
{
    return llabs((c->weight->view.dims[KERNEL_H + axis] - 1) * c->axes[axis].dilation) + 1;
}

bool suits_depthwise(const Convolution *c)
{
    const int64_t *weight = c->weight->view.dims;
    return weight[GROUP] >= LEAST_CHANNELS && weight[OUT_CHANNEL] == 1 && weight[IN_CHANNEL] == 1 &&
           weight[KERNEL_H] * weight[KERNEL_W] <= RUN_LENGTH &&
           saturating_mul(kernel_span(c, 0), kernel_span(c, 1)) <= MOST_PATCH_PIXELS;
}

/* Part of one row of an image or a kernel, with a row for each pixel and a column for each channel.
 * `offset` leads to its first channel. The pixels are along the last axis. */
static Matrix pixels_of(const Item *item, const Operand *operand, int channel_axis, int64_t offset,
                        Span pixels)
{
    const View *view = &operand->view;
    const Matrix row = {.data = (char *)launch_data(item->launch, operand) +
                                offset * dtype_size(view->dtype),
                        .dtype = view->dtype,
                        .row_stride = view_stride(view, view->rank - 1),
                        .column_stride = view_stride(view, channel_axis)};
    return matrix_part(row, pixels, item->channels);
}

static void widen_pixels(const Item *item, Pixel *to, Matrix from)
{
    item->kernels->widen((FloatRows){*to, FILTER_CHANNELS}, &from);
}

/* The bias comes after the weights. */
static void load_filter(const Item *item, Pixel *weights)
{
    const Convolution *c = &item->plan->convolution;
    const View *view = &c->weight->view;
    const Span row = {0, view->dims[KERNEL_W]};
    for (int64_t i = 0; i < view->dims[KERNEL_H]; i++) {
        widen_pixels(item, weights + i * row.end,
                     pixels_of(item, c->weight, GROUP, i * view->strides[KERNEL_H], row));
    }
    if (c->bias) {
        widen_pixels(item, weights + item->plan->taps,
                     pixels_of(item, c->bias, 0, 0, (Span){0, 1}));
    }
}

static void load_patch(const Item *item, Pixel *patch)
{
    const Operand *input = item->plan->convolution.input;
    const View *view = &input->view;
    int64_t first[2];
    Span inside[2];
    for (int axis = 0; axis < 2; axis++) {
        const PatchAxis *a = &item->plan->axes[axis];
        const int64_t stride = item->plan->convolution.axes[axis].stride;
        const int64_t last = a->origin + (item->outputs[axis].end - 1) * stride;
        first[axis] = a->origin + item->outputs[axis].begin * stride;
        inside[axis] = (Span){max64(first[axis], 0), min64(last + a->span, view->dims[H + axis])};
    }
    for (int64_t y = inside[0].begin; y < inside[0].end && inside[1].begin < inside[1].end; y++) {
        const int64_t place = (y - first[0]) * item->plan->patch_width + inside[1].begin - first[1];
        const int64_t offset = item->image * view->strides[N] + y * view->strides[H];
        widen_pixels(item, patch + place, pixels_of(item, input, C, offset, inside[1]));
    }
}

/* `spare` has room for the sums once more, and then for store_sums' scratch. */
static void store_row(const Item *item, int64_t y, Pixel *sums, Pixel *spare)
{
    const Operand *output = item->plan->convolution.output;
    const int64_t offset = item->image * output->view.strides[N] + y * output->view.strides[H];
    Matrix out = pixels_of(item, output, C, offset, item->outputs[1]);
    const int64_t count = out.rows;
    FloatRows from = {*sums, FILTER_CHANNELS};
    if (out.row_stride == 1) {
        const Matrix channels = {.data = (char *)sums,
                                 .dtype = ACL_FLOAT,
                                 .rows = out.columns,
                                 .columns = count,
                                 .row_stride = 1,
                                 .column_stride = FILTER_CHANNELS};
        from = (FloatRows){*spare, count};
        item->kernels->widen(from, &channels);
        out = matrix_transposed(out);
    }
    store_sums(block_of_matrix(out), from, item->plan->isa, (char *)(spare + count));
}

static void run_item(const void *context, int64_t number, void *scratch)
{
    const Job *job = context;
    const Plan *plan = job->plan;
    const int64_t *dims = plan->convolution.output->view.dims;
    Item item = {
        .plan = plan, .launch = job->launch, .kernels = matmul_kernels[plan->isa][ACL_FLOAT]};
    for (int axis = 1; axis >= 0; axis--) {
        const PatchAxis *a = &plan->axes[axis];
        item.outputs[axis] = span_piece(number % a->items, a->outputs, dims[H + axis]);
        number /= a->items;
    }
    item.channels = span_piece(number % plan->channel_blocks, FILTER_CHANNELS, dims[C]);
    item.image = number / plan->channel_blocks;

    Pixel *weights = scratch;
    Pixel *patch = weights + plan->taps + 1;
    Pixel *sums = patch + plan->patch_pixels;
    memset(weights, 0, (size_t)(sums - weights) * sizeof(Pixel));
    load_filter(&item, weights);
    load_patch(&item, patch);

    const Filter filter = {.taps = plan->taps,
                           .weights = weights,
                           .bias = weights[plan->taps],
                           .offsets = plan->offsets,
                           .step = plan->axes[1].stride * FILTER_CHANNELS};
    const int64_t count = span_length(item.outputs[1]);
    for (int64_t y = item.outputs[0].begin; y < item.outputs[0].end; y++) {
        const int64_t row = (y - item.outputs[0].begin) * plan->axes[0].stride;
        item.kernels->filter_row(*sums, count, patch[row * plan->patch_width], &filter);
        store_row(&item, y, sums, sums + count);
    }
}

static int64_t item_count(const Plan *plan)
{
    return plan->convolution.output->view.dims[N] * plan->channel_blocks * plan->axes[0].items *
           plan->axes[1].items;
}

static void run(const void *context, const Launch *launch)
{
    const Plan *plan = context;
    launch_for(launch, item_count(plan), run_item, &(Job){plan, launch});
}

/* Gives an item as many outputs as a patch with this extent serves. Returns the extent used. */
static int64_t fit_axis(Plan *plan, int axis, int64_t room)
{
    const Convolution *c = &plan->convolution;
    const ConvolutionAxis along = c->axes[axis];
    const int64_t outputs = c->output->view.dims[H + axis];
    PatchAxis *a = &plan->axes[axis];
    a->span = kernel_span(c, axis);
    a->origin = (along.dilation < 0 ? 1 - a->span : 0) - along.padding;
    a->outputs = even_piece(outputs, (room - a->span) / along.stride + 1);
    a->items = ceil_div(outputs, a->outputs);
    a->stride = a->outputs > 1 ? along.stride : 0;
    return (a->outputs - 1) * a->stride + a->span;
}

/* In a patch, counted from where its first output's window starts. */
static int64_t tap_place(const Plan *plan, int axis, int64_t tap)
{
    const ConvolutionAxis along = plan->convolution.axes[axis];
    return tap * along.dilation - along.padding - plan->axes[axis].origin;
}

bool schedule_depthwise(Call *call, const Convolution *c)
{
    const int64_t *weight = c->weight->view.dims;
    Plan plan = {.convolution = *c,
                 .isa = call->executor->isa,
                 .channel_blocks = ceil_div(weight[GROUP], FILTER_CHANNELS),
                 .taps = weight[KERNEL_H] * weight[KERNEL_W]};
    plan.patch_width = fit_axis(&plan, 1, MOST_PATCH_PIXELS / kernel_span(c, 0));
    plan.patch_pixels = plan.patch_width * fit_axis(&plan, 0, MOST_PATCH_PIXELS / plan.patch_width);

    int64_t *offsets = call_allocate(call, (size_t)plan.taps * sizeof *offsets);
    REQUIRE(offsets);
    for (int64_t t = 0; t < plan.taps; t++) {
        const int64_t row = tap_place(&plan, 0, t / weight[KERNEL_W]);
        const int64_t column = tap_place(&plan, 1, t % weight[KERNEL_W]);
        offsets[t] = (row * plan.patch_width + column) * FILTER_CHANNELS;
    }
    plan.offsets = offsets;

    REQUIRE(use_operands(call, c));
    const int64_t width = plan.axes[1].outputs;
    const int64_t pixels = plan.taps + 1 + plan.patch_pixels + 2 * width;
    const Work work = {.run = run,
                       .items = item_count(&plan),
                       .task_bytes = pixels * (int64_t)sizeof(Pixel) +
                                     store_scratch_bytes(max64(width, FILTER_CHANNELS)),
                       .streams = true,
                       .cost = saturating_mul(c->output->count, plan.taps)};
    return call_schedule(call, work, &plan, sizeof plan);
}
