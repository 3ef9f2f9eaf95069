/* Convolution as matrix products. Each group is one product: [Cout, taps] @ [taps, pixels], where a
 * tap is an input channel with a place in the kernel, and the pixels are those of all output
 * images. The weights are read in place, and the input is unfolded only into the panels of the tile
 * at hand. */
#include "compute/conv/convolution.h"

#include <string.h>

#include "compute/conv/methods.h"
#include "compute/copying.h"
#include "compute/matmul/tiles.h"
#include "executor/steps.h"
#include "iterator/iterator.h"

enum { TABLED_COLUMNS = 16 };

typedef struct {
    Convolution convolution;
    ProductTiling tiling;
    int64_t tap_stride; /* in the weights */
    Flat pixels;        /* of one output channel */
    /* outputs_inside for the kernel's first columns, which saves its divisions. */
    Span inside[TABLED_COLUMNS];
    bool padded;
} Plan;

typedef struct {
    const Plan *plan;
    Matrix weights;
    const char *input; /* the group's first channel */
} Group;

typedef struct {
    int64_t image;
    int64_t y;
    int64_t x;
} Pixel;

/* The outputs of one axis for which tap `t` meets the input. */
static Span outputs_inside(const Convolution *c, int axis, int64_t t)
{
    const ConvolutionAxis *a = &c->axes[axis];
    const int64_t origin = t * a->dilation - a->padding;
    const int64_t outputs = c->output->view.dims[H + axis];
    return (Span){clamp64(ceil_div(-origin, a->stride), 0, outputs),
                  clamp64(ceil_div(c->input->view.dims[H + axis] - origin, a->stride), 0, outputs)};
}

/* Copies what place (i, j) of the kernel sees from `count` pixels, a row of the output at a time.
 * `channels` has the input's channels as its rows, and no columns yet. */
static void unfold_place(const Plan *plan, FloatRows to, Matrix channels, int64_t i, int64_t j,
                         Pixel pixel, int64_t count)
{
    const Convolution *c = &plan->convolution;
    const View *input = &c->input->view;
    const View *output = &c->output->view;
    const int64_t top = i * c->axes[0].dilation - c->axes[0].padding;
    const int64_t left = j * c->axes[1].dilation - c->axes[1].padding;
    const Span inside = j < TABLED_COLUMNS ? plan->inside[j] : outputs_inside(c, 1, j);
    const char *origin = channels.data;
    for (int64_t done = 0; done < count;) {
        const int64_t length = min64(count - done, output->dims[W] - pixel.x);
        const int64_t y = pixel.y * c->axes[0].stride + top;
        const int64_t first = max64(pixel.x, inside.begin);
        channels.columns = min64(pixel.x + length, inside.end) - first;
        if (channels.columns > 0 && y >= 0 && y < input->dims[H]) {
            const int64_t offset = pixel.image * input->strides[N] + y * input->strides[H] +
                                   (first * c->axes[1].stride + left) * input->strides[W];
            channels.data = origin + offset * dtype_size(input->dtype);
            plan->tiling.kernels->widen((FloatRows){to.data + done + first - pixel.x, to.stride},
                                        &channels);
        }
        done += length;
        pixel = pixel.y + 1 < output->dims[H] ? (Pixel){pixel.image, pixel.y + 1, 0}
                                              : (Pixel){pixel.image + 1, 0, 0};
    }
}

static void unfold(const void *context, const ProductTile *tile, FloatRows panel, Span taps,
                   Span pixels)
{
    (void)tile;
    const Group *group = context;
    const Plan *plan = group->plan;
    const Convolution *c = &plan->convolution;
    const View *input = &c->input->view;
    const int64_t *output = c->output->view.dims;
    const int64_t *weight = c->weight->view.dims;
    const int64_t places = weight[KERNEL_H] * weight[KERNEL_W];
    const int64_t length = span_length(taps);
    if (plan->padded) {
        memset(panel.data, 0, (size_t)(length * panel.stride) * sizeof(float));
    }
    const int64_t output_row = pixels.begin / output[W];
    const Pixel first = {output_row / output[H], output_row % output[H], pixels.begin % output[W]};
    Matrix channels = {
        .dtype = input->dtype,
        .row_stride = view_stride(input, C),
        .column_stride = view_stride(input, W) * min64(c->axes[1].stride, input->dims[W]),
    };
    /* A place comes again every `places` rows, for the next channel. */
    int64_t channel = taps.begin / places;
    int64_t i = taps.begin % places / weight[KERNEL_W];
    int64_t j = taps.begin % weight[KERNEL_W];
    const int64_t whole = length / places;
    for (int64_t row = 0; row < min64(length, places); row++) {
        channels.data = group->input + channel * channels.row_stride * dtype_size(input->dtype);
        channels.rows = whole + (row < length - whole * places);
        unfold_place(plan, (FloatRows){panel.data + row * panel.stride, places * panel.stride},
                     channels, i, j, first, span_length(pixels));
        j = j + 1 < weight[KERNEL_W] ? j + 1 : 0;
        i = j > 0 ? i : i + 1 < weight[KERNEL_H] ? i + 1 : 0;
        channel += i == 0 && j == 0;
    }
}

static void add_taps(const void *context, const ProductTile *tile, Span taps)
{
    const Group *group = context;
    tile_multiply(tile, taps, 1, &group->weights, unfold, group);
}

/* The address of this index on one axis. */
static char *data_at(const Launch *launch, const Operand *operand, int axis, int64_t index)
{
    const View *view = &operand->view;
    return (char *)launch_data(launch, operand) +
           index * view->strides[axis] * dtype_size(view->dtype);
}

static void run_tile(const void *context, const ProductTile *tile)
{
    const Plan *plan = context;
    const Convolution *c = &plan->convolution;
    const View *weight = &c->weight->view;
    const View *output = &c->output->view;
    const int64_t first_channel = tile->batch * weight->dims[OUT_CHANNEL];
    const Group group = {
        .plan = plan,
        .weights = {.data = data_at(tile->launch, c->weight, GROUP, tile->batch),
                    .dtype = weight->dtype,
                    .row_stride = view_stride(weight, OUT_CHANNEL),
                    .column_stride = plan->tap_stride},
        .input = data_at(tile->launch, c->input, C, tile->batch * weight->dims[IN_CHANNEL]),
    };
    const Matrix *bias = !c->bias
                             ? NULL
                             : &(Matrix){.data = data_at(tile->launch, c->bias, 0, first_channel),
                                         .dtype = c->bias->view.dtype,
                                         .row_stride = view_stride(&c->bias->view, 0)};
    tile_start(tile, bias, 1);
    tile_sum_chunks(tile, add_taps, &group);

    char *channel = data_at(tile->launch, c->output, C, first_channel + tile->rows.begin);
    for (int64_t pixel = tile->columns.begin; pixel < tile->columns.end;) {
        Block out = flat_run(&plan->pixels, channel, pixel);
        out.rows = span_length(tile->rows);
        out.row_step = view_step(output, C);
        out.columns = min64(out.columns, tile->columns.end - pixel);
        tile_store(tile, pixel - tile->columns.begin, out);
        pixel += out.columns;
    }
}

static void run(const void *context, const Launch *launch)
{
    const Plan *plan = context;
    for_each_product_tile(&plan->tiling, launch, run_tile, plan);
}

/* The taps must lie at equal steps, or else the weights are packed first. */
static bool place_taps(Call *call, Plan *plan)
{
    Operand *weight = plan->convolution.weight;
    View taps;
    Flat flat;
    view_copy(&taps, &weight->view);
    taps.dims[GROUP] = taps.dims[OUT_CHANNEL] = 1;
    flat_init(&flat, &taps);
    if (axes_count(&flat.axes, 1) == 1) {
        plan->tap_stride = flat.strides.steps[0] / dtype_size(taps.dtype);
        return true;
    }
    plan->tap_stride = 1;
    plan->convolution.weight = call_temporary(call, weight, ACL_FLOAT, ROW_MAJOR);
    return plan->convolution.weight && schedule_copy(call, plan->convolution.weight, weight);
}

static void find_padding(Plan *plan)
{
    const Convolution *c = &plan->convolution;
    const int64_t *kernel = &c->weight->view.dims[KERNEL_H];
    for (int64_t j = 0; j < min64(kernel[1], TABLED_COLUMNS); j++) {
        plan->inside[j] = outputs_inside(c, 1, j);
    }
    for (int axis = 0; axis < 2; axis++) {
        const int64_t always = min64(span_length(outputs_inside(c, axis, 0)),
                                     span_length(outputs_inside(c, axis, kernel[axis] - 1)));
        plan->padded |= always < c->output->view.dims[H + axis];
    }
}

bool schedule_convolution(Call *call, const Convolution *convolution)
{
    if (suits_depthwise(convolution)) {
        return schedule_depthwise(call, convolution);
    }
    const int64_t *weight = convolution->weight->view.dims;
    View channel;
    view_copy(&channel, &convolution->output->view);
    channel.dims[C] = 1;
    Plan plan = {.convolution = *convolution,
                 .tiling = {.isa = call->executor->isa,
                            .batches = weight[GROUP],
                            .rows = weight[OUT_CHANNEL],
                            .columns = view_count(&channel),
                            .depth = weight[IN_CHANNEL] * weight[KERNEL_H] * weight[KERNEL_W]}};
    flat_init(&plan.pixels, &channel);
    REQUIRE(place_taps(call, &plan));
    find_padding(&plan);
    REQUIRE(use_operands(call, &plan.convolution));
    Work work = product_tiling_finish(&plan.tiling);
    work.run = run;
    return call_schedule(call, work, &plan, sizeof plan);
}
