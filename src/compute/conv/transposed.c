/* A transposed convolution as several plain ones, with no products of inserted zeros.
 *
 * Outputs that are a stride apart meet the same taps, and make up a phase. With stride 2 and taps
 * a, b and c, the even outputs are a plain convolution with c and a, and the odd ones one with b.
 */
#include "compute/conv/convolution.h"

#include "compute/conv/methods.h"
#include "compute/copying.h"
#include "executor/views.h"

/* Taps this far apart belong to one phase. */
static int64_t tap_period(ConvolutionAxis axis)
{
    return axis.stride / gcd(axis.stride, axis.dilation);
}

/* Keeps every `step`th index of an axis, from `first` on. That may be none. */
static void thin_out(Operand *operand, int axis, int64_t first, int64_t step)
{
    View *view = &operand->view;
    view->dims[axis] = max64(ceil_div(view->dims[axis] - first, step), 0);
    view->offset += view->dims[axis] > 0 ? first * view->strides[axis] : 0;
    view->strides[axis] *= view->dims[axis] > 1 ? step : 0;
    operand->count = view_count(view);
}

/* The phase that has these first taps. */
static bool schedule_phase(Call *call, const Convolution *whole, const int64_t *taps)
{
    Convolution phase = *whole;
    phase.output = call_view(call, whole->output, WRITTEN);
    phase.weight = call_view(call, whole->weight, READ);
    REQUIRE(phase.output && phase.weight);
    for (int axis = 0; axis < 2; axis++) {
        const ConvolutionAxis a = whole->axes[axis];
        const int64_t origin = taps[axis] * a.dilation - a.padding; /* where input 0 lands */
        const int64_t remainder = origin % a.stride;
        thin_out(phase.output, H + axis, remainder + (remainder < 0) * a.stride, a.stride);
        thin_out(phase.weight, KERNEL_H + axis, taps[axis], tap_period(a));
        phase.axes[axis] = (ConvolutionAxis){.stride = 1,
                                             .padding = floor_div(origin, a.stride),
                                             .dilation = -a.dilation / gcd(a.stride, a.dilation)};
    }
    return phase.output->count == 0 || schedule_convolution(call, &phase);
}

bool schedule_transposed_convolution(Call *call, const Convolution *c)
{
    const int64_t *kernel = &c->weight->view.dims[KERNEL_H];
    const int64_t phases[2] = {min64(kernel[0], tap_period(c->axes[0])),
                               min64(kernel[1], tap_period(c->axes[1]))};
    /* Some outputs then meet no tap. */
    if (phases[0] < c->axes[0].stride || phases[1] < c->axes[1].stride) {
        REQUIRE(c->bias ? schedule_copy(call, c->output, c->bias)
                        : schedule_fill(call, c->output, number_of_double(0)));
    }
    for (int64_t i = 0; i < phases[0]; i++) {
        for (int64_t j = 0; j < phases[1]; j++) {
            REQUIRE(schedule_phase(call, c, (int64_t[]){i, j}));
        }
    }
    return true;
}
