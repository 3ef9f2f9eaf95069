/* The rules of Convolution and of the graph type Conv2D. Views make each case one of NCHW. */
#include <inttypes.h>
#include <string.h>

#include "catalog/conv.h"
#include "compute/conv/convolution.h"
#include "executor/inference.h"
#include "executor/views.h"
#include "ops/cube_math.h"
#include "ops/image_format.h"

enum { MOST_GROUPS = 65535, MOST_EXTENT = 1000000, MOST_SMALL = 255, MOST_INFERENCE_SIDE = 4096 };

/* The call in two dimensions. A 1-D one has a height of 1. */
typedef struct {
    int64_t input[4];  /* N, C, H, W */
    int64_t weight[4]; /* as aclnnConvolution has it */
    int64_t output[4];
    ConvolutionAxis axes[2];
    int64_t padding_after[2];
    int64_t output_padding[2];
} Geometry;

/* Reorders an image or a filter as its tag says. */
static void as_nchw(View *view)
{
    if (view->rank == 3) {
        view_insert_axis(view, 2, 1);
    } else if (view->format == ACL_FORMAT_HWCN) {
        view_swap_axes(view, 0, 3);
        view_swap_axes(view, 1, 2);
        view_swap_axes(view, 2, 3);
    } else {
        move_channels_first(view);
    }
}

static void read_extents(int64_t *dims, const Operand *operand)
{
    View view;
    view_copy(&view, &operand->view);
    as_nchw(&view);
    memcpy(dims, view.dims, 4 * sizeof *dims);
}

static bool count_channels(Call *call, const ConvolutionArguments *a, Geometry *g)
{
    REQUIRE(check_between(call, "groups", a->groups, 1, MOST_GROUPS));
    const int64_t spread = saturating_mul(g->weight[1], a->groups);
    const int64_t expected = a->transposed ? g->weight[0] : spread;
    if (g->weight[0] % a->groups != 0) {
        return call_refuse(call,
                           "%s has shape %s, but groups, %" PRId64 ", must divide its %" PRId64
                           " %s channels",
                           a->weight->name, phrase_shape(&a->weight->view).text, a->groups,
                           g->weight[0], a->transposed ? "input" : "output");
    }
    if (g->input[1] != expected) {
        return call_refuse(call,
                           "%s has %" PRId64 " channels, but %s has shape %s, which with groups of "
                           "%" PRId64 " needs %" PRId64,
                           a->input->name, g->input[1], a->weight->name,
                           phrase_shape(&a->weight->view).text, a->groups, expected);
    }
    g->output[0] = g->input[0];
    g->output[1] = a->transposed ? spread : g->weight[0];
    return true;
}

static bool count_outputs(Call *call, const ConvolutionArguments *a, Geometry *g, int axis)
{
    const ConvolutionAxis along = g->axes[axis];
    const char *name = a->input->view.rank == 3 ? "L" : axis == 0 ? "H" : "W";
    const int64_t input = g->input[2 + axis];
    const int64_t pads = saturating_add(along.padding, g->padding_after[axis]);
    const int64_t span =
        saturating_add(saturating_mul(max64(g->weight[2 + axis] - 1, 0), along.dilation), 1);
    const int64_t spread = saturating_mul(max64(input - 1, 0), along.stride);
    const int64_t room = a->transposed
                             ? saturating_add(spread, saturating_add(span, g->output_padding[axis]))
                             : saturating_add(input, pads);
    if (room == INT64_MAX) {
        return call_refuse(call, "%s of %s is %" PRId64 ", which overflows 64 bits with this %s",
                           name, a->input->name, input,
                           a->transposed ? "stride and dilation" : "padding");
    }
    if (a->transposed && room <= pads) {
        return call_refuse(
            call, "padding takes %" PRId64 " from the output's %s, which has only %" PRId64, pads,
            name, room);
    }
    if (!a->transposed && room < span && input > 0) {
        return call_refuse(call,
                           "%s has shape %s, whose %s is %" PRId64
                           " with its padding, but the kernel spans %" PRId64,
                           a->input->name, phrase_shape(&a->input->view).text, name, room, span);
    }
    g->output[2 + axis] = input == 0      ? 0
                          : a->transposed ? room - pads
                                          : (room - span) / along.stride + 1;
    return true;
}

static bool check_at_most(Call *call, const char *what, const int64_t *values, int count,
                          int64_t most)
{
    for (int i = 0; i < count; i++) {
        if (values[i] > most) {
            return call_refuse(call, "%s is %" PRId64 ", but may be at most %" PRId64, what,
                               values[i], most);
        }
    }
    return true;
}

static bool check_product_limits(Call *call, const ConvolutionArguments *a, const Geometry *g)
{
    if (family_like_950(call->family)) {
        return true;
    }
    REQUIRE(check_at_most(call, "an extent of the input", g->input, 4, MOST_EXTENT));
    REQUIRE(check_at_most(call, "an extent of the weight", g->weight, 4, MOST_EXTENT));
    REQUIRE(check_at_most(call, "an extent of the output", g->output, 4, MOST_EXTENT));
    if (call->family == FAMILY_200I && (a->transposed || a->input->view.rank == 3)) {
        return call_refuse(call, "the convolution is %s, but must be a plain one in 2-D",
                           a->transposed ? "transposed" : "in 1-D");
    }
    if (call->family == FAMILY_INFERENCE) {
        REQUIRE(check_at_most(call, "a side of the input", &g->input[2], 2, MOST_INFERENCE_SIDE));
        return check_at_most(call, "a side of the kernel", &g->weight[2], 2, MOST_SMALL);
    }
    for (int axis = 0; axis < 2 && call->family != FAMILY_200I; axis++) {
        const int64_t pads[] = {g->axes[axis].padding, g->padding_after[axis]};
        const int64_t kernel[] = {g->weight[2 + axis], g->axes[axis].dilation};
        REQUIRE(check_at_most(call, a->transposed ? "a side of the kernel or a dilation" : "a pad",
                              a->transposed ? kernel : pads, 2, MOST_SMALL));
    }
    return true;
}

/* Completes a geometry that has the attributes. */
static bool infer_geometry(Call *call, const ConvolutionArguments *a, Geometry *g)
{
    REQUIRE(check_entries_at_least(call, a->stride, 1));
    REQUIRE(check_entries_at_least(call, a->dilation, 1));
    REQUIRE(check_entries_at_least(call, a->padding, 0));
    REQUIRE(check_not_empty(call, a->input, 1));
    REQUIRE(check_not_empty(call, a->weight, 0));
    read_extents(g->input, a->input);
    read_extents(g->weight, a->weight);
    REQUIRE(count_channels(call, a, g));
    REQUIRE(count_outputs(call, a, g, 0));
    REQUIRE(count_outputs(call, a, g, 1));
    REQUIRE(check_product_limits(call, a, g));

    const int rank = a->input->view.rank;
    const bool like_image = !a->transposed && a->bias->view.rank == rank;
    const int64_t channels[] = {1, g->output[1], 1, 1};
    REQUIRE(check_shape(call, a->bias, like_image ? rank : 1, &channels[!like_image],
                        "the output's channels need"));

    const int64_t *y = g->output;
    const bool channels_last = a->input->view.format == ACL_FORMAT_NHWC;
    infer_packed(a->output, a->input->view.dtype, rank,
                 rank == 3       ? (int64_t[]){y[0], y[1], y[3]}
                 : channels_last ? (int64_t[]){y[0], y[2], y[3], y[1]}
                                 : y);
    return call_keep(call, g, sizeof *g);
}

static bool check_tag(Call *call, const Operand *operand, int rank)
{
    const EnumSet unimplemented = FORMAT(NHWC) | FORMAT(HWCN) | FORMAT(FRACTAL_Z);
    if (operand->present && set_has(unimplemented, operand->view.format)) {
        return refuse_not_implemented(call, "%s has format %s", operand->name,
                                      format_name(operand->view.format));
    }
    REQUIRE(check_rank(call, operand, rank, rank));
    return check_format(call, operand, SET_OF(format_for_rank(rank)));
}

static bool check_tensors(Call *call, const ConvolutionArguments *a)
{
    const View *input = &a->input->view;
    REQUIRE(check_dtype_implemented(call, a->input, DTYPE(HIFLOAT8) | DTYPE(FLOAT8_E4M3FN)));
    REQUIRE(check_operands(call));
    REQUIRE(!a->transposed || check_same_dtype(call, a->output, a->input));
    REQUIRE(check_cube_math_type(call, a->cube_math_type, a->input, a->weight));
    if (input->rank == 5) {
        return refuse_not_implemented(call, "input has shape %s, for a convolution in 3-D",
                                      phrase_shape(input).text);
    }
    REQUIRE(check_rank(call, a->input, 3, 4));
    REQUIRE(check_tag(call, a->input, input->rank));
    REQUIRE(check_tag(call, a->weight, input->rank));
    REQUIRE(check_tag(call, a->output, input->rank));
    return check_not_private(call, a->bias);
}

static bool read_output_padding(Call *call, const Ints *ints, int axes, Geometry *g)
{
    REQUIRE(check_array_given(call, ints));
    REQUIRE(check_entry_count(call, ints, SET_OF(axes)));
    REQUIRE(check_entries_at_least(call, ints, 0));
    for (int i = 0, axis = 2 - axes; i < axes; i++, axis++) {
        g->output_padding[axis] = ints->values[i];
        if (ints->values[i] >= max64(max64(g->axes[axis].stride, g->axes[axis].dilation), 1)) {
            return call_refuse(
                call,
                "outputPadding is %s, but each entry must be below the stride or the "
                "dilation of its axis",
                phrase_entries(ints).text);
        }
    }
    return true;
}

bool infer_convolution(Call *call, const ConvolutionArguments *a)
{
    REQUIRE(check_tensors(call, a));
    const int axes = a->input->view.rank - 2;
    const EnumSet uneven = axes == 2 || !a->transposed ? SET_OF(2 * axes) : 0;
    REQUIRE(check_entry_count(call, a->stride, SET_OF(axes)));
    REQUIRE(check_entry_count(call, a->dilation, SET_OF(axes)));
    REQUIRE(check_entry_count(call, a->padding, SET_OF(axes) | uneven));
    const int64_t sides = (int64_t)a->padding->size / axes;
    Geometry g = {.axes[0] = {.stride = 1, .dilation = 1}};
    for (int i = 0, axis = 2 - axes; i < axes; i++, axis++) {
        g.axes[axis] = (ConvolutionAxis){.stride = a->stride->values[i],
                                         .padding = a->padding->values[i * sides],
                                         .dilation = a->dilation->values[i]};
        g.padding_after[axis] = a->padding->values[(i + 1) * sides - 1];
    }
    REQUIRE(!a->transposed || read_output_padding(call, a->output_padding, axes, &g));
    return infer_geometry(call, a, &g);
}

/* Four entries in the order of x, of which those for N and C are 1. */
static bool read_spatial(Call *call, const Ints *ints, int row_axis, int64_t *h, int64_t *w)
{
    REQUIRE(check_entry_count(call, ints, SET_OF(4)));
    *h = ints->values[row_axis];
    *w = ints->values[row_axis + 1];
    return (ints->values[0] == 1 && ints->values[row_axis == 1 ? 3 : 1] == 1) ||
           call_refuse(call, "%s is %s, but its entries for N and C must be 1, and x is %s",
                       ints->name, phrase_entries(ints).text, row_axis == 1 ? "NHWC" : "NCHW");
}

bool infer_graph_conv2_d(Call *call, const ConvolutionArguments *a)
{
    int unused_axis = 0;
    REQUIRE(check_operands(call));
    REQUIRE(check_no_int8_offsets(call, a->offset_w, a->offset_x));
    REQUIRE(read_data_format(call, a->data_format, &unused_axis));
    REQUIRE(check_rank(call, a->input, 4, 4));
    REQUIRE(check_rank(call, a->weight, 4, 4));
    REQUIRE(check_format(call, a->input, FORMAT(NCHW) | FORMAT(NHWC)));
    REQUIRE(check_format(call, a->weight, FORMAT(NCHW) | FORMAT(HWCN)));
    const int row_axis = row_axis_of(&a->input->view, channel_axis_of(&a->input->view));
    Geometry g = {0};
    REQUIRE(read_spatial(call, a->stride, row_axis, &g.axes[0].stride, &g.axes[1].stride));
    REQUIRE(read_spatial(call, a->dilation, row_axis, &g.axes[0].dilation, &g.axes[1].dilation));
    REQUIRE(check_entry_count(call, a->padding, SET_OF(4)));
    for (ptrdiff_t axis = 0; axis < 2; axis++) {
        g.axes[axis].padding = a->padding->values[2 * axis];
        g.padding_after[axis] = a->padding->values[2 * axis + 1];
    }
    return infer_geometry(call, a, &g);
}

bool plan_convolution(Call *call, const ConvolutionArguments *a)
{
    const Geometry *g = call->kept;
    REQUIRE(check_inferred_shape(call, a->output, "the input and the kernel give"));
    if (a->output->count == 0) {
        return true;
    }
    Convolution c = {.output = call_view(call, a->output, WRITTEN),
                     .input = call_view(call, a->input, READ),
                     .weight = call_view(call, a->weight, READ),
                     .axes = {g->axes[0], g->axes[1]}};
    REQUIRE(c.output && c.input && c.weight);
    c.output->view.format = c.input->view.format;
    as_nchw(&c.output->view);
    as_nchw(&c.input->view);
    as_nchw(&c.weight->view);
    view_split_axis(&c.weight->view, 0, 2, (int64_t[]){a->groups, g->weight[0] / a->groups});
    if (a->bias->present) {
        c.bias = call_along_axis(call, a->bias, 0, 3);
        REQUIRE(c.bias);
        View *bias = &c.bias->view;
        if (a->bias->view.rank > 1) {
            view_swap_axes(bias, 0, 1);
            bias->rank = 3;
        }
    }
    if (a->transposed) {
        view_swap_axes(&c.weight->view, 1, 2);
        return schedule_transposed_convolution(call, &c);
    }
    return schedule_convolution(call, &c);
}
