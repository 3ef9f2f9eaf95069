/* The rules of aclnnMaxPool, which is CANN's way into MaxPoolV3 with CALCULATED padding. */
#include <inttypes.h>

#include "catalog/pooling.h"
#include "compute/pooling/max_pooling.h"
#include "ops/pooling/windows.h"

static bool check_image(Call *call, const Operand *operand)
{
    if (operand->view.format == ACL_FORMAT_NHWC) {
        return call_refuse(call,
                           "%s has format NHWC, but must be %s; use aclnnMaxPoolV3, or describe "
                           "the same memory as an NCHW view with permuted strides",
                           operand->name, phrase_set(call->support->formats, format_name).text);
    }
    REQUIRE(check_format(call, operand, call->support->formats));
    return check_rank(call, operand, 3, 4);
}

static bool check_dilations(Call *call, const Ints *dilations)
{
    REQUIRE(check_entry_count(call, dilations, SET_OF(0) | SET_OF(1) | SET_OF(2) | SET_OF(4)));
    for (size_t i = 0; i < dilations->size; i++) {
        if (dilations->values[i] != 1) {
            return call_refuse(call, "dilations is %s, but each entry must be 1",
                               phrase_entries(dilations).text);
        }
    }
    return true;
}

static bool read_window(Call *call, const MaxPoolArguments *a, WindowRequest *request)
{
    REQUIRE(check_entry_count(call, a->kernel_shape, SET_OF(1) | SET_OF(2)));
    REQUIRE(check_entries_at_least(call, a->kernel_shape, 1));
    REQUIRE(check_entry_count(call, a->strides, SET_OF(0) | SET_OF(1) | SET_OF(2)));
    REQUIRE(check_entries_at_least(call, a->strides, 1));
    REQUIRE(check_entry_count(call, a->pads, SET_OF(0) | SET_OF(1) | SET_OF(2) | SET_OF(4)));
    REQUIRE(check_entries_at_least(call, a->pads, 0));
    *request = (WindowRequest){.ceil_mode = a->ceil_mode != 0};
    for (int axis = 0; axis < 2; axis++) {
        const int64_t extent = entry_for_axis(a->kernel_shape, axis, 0);
        const int64_t before = entry_for_axis(a->pads, axis, 0);
        const int64_t after = a->pads->size == 4 ? a->pads->values[2 + axis] : before;
        if (before >= extent || after >= extent || before > extent - after) {
            return call_refuse(
                call,
                "pads is %s, but with kernelShape %s each pad must be below its axis's extent, and "
                "an axis's two must add up to at most that extent",
                phrase_entries(a->pads).text, phrase_entries(a->kernel_shape).text);
        }
        request->axes[axis] = (AxisRequest){.kernel = extent,
                                            .stride = entry_for_axis(a->strides, axis, 1),
                                            .before = before,
                                            .after = after};
    }
    return true;
}

bool infer_max_pool(Call *call, const MaxPoolArguments *a)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_image(call, a->self));
    REQUIRE(check_image(call, a->out));
    REQUIRE(check_same_format(call, a->out, a->self));
    Pooling pooling;
    REQUIRE(read_window(call, a, &pooling.request));
    REQUIRE(check_dilations(call, a->dilations));
    if (a->auto_pad != 0) {
        return call_refuse(call, "autoPad is %" PRId64 ", but must be 0", a->auto_pad);
    }
    const int channel_axis = a->self->view.rank - 3;
    REQUIRE(check_not_empty(call, a->self, channel_axis));
    REQUIRE(fit_windows(call, a->self, channel_axis, &pooling));
    infer_pooled(a->out, a->self->view.dtype, a->self, &pooling);
    return call_keep(call, &pooling, sizeof pooling);
}

bool plan_max_pool(Call *call, const MaxPoolArguments *a)
{
    const Pooling *pooling = call->kept;
    REQUIRE(check_pooled_shape(call, a->out, a->self, pooling));
    return schedule_max_pooling(call, a->out, a->self, pooling->layout, pooling->windows);
}
