#include "ops/pooling/global_pool.h"

#include "kernels/common.h"

enum { SELF, OUT };

bool check_global_pool(Call *call)
{
    const Operand *self = &call->operands[SELF];
    Operand *out = &call->operands[OUT];
    if (!(check_operands(call) && check_format(call, self, call->support->formats) &&
          check_same_format(call, out, self) && check_rank(call, self, 4, 8))) {
        return false;
    }
    const int64_t dims[] = {self->view.dims[0], self->view.dims[1], 1, 1, 1, 1, 1, 1};
    return check_shape(call, out, self->view.rank, dims,
                       "must have one entry for each sample and channel,");
}

typedef struct {
    int64_t count;
    float value;
    bool in_double;
} Plan;

static void fill(const void *stored, const Launch *launch)
{
    typedef double LooseDouble __attribute__((aligned(1)));
    const Plan *plan = stored;
    for (int64_t i = 0; i < plan->count; i++) {
        if (plan->in_double) {
            ((LooseDouble *)launch->data[OUT])[i] = plan->value;
        } else {
            ((LooseFloat *)launch->data[OUT])[i] = plan->value;
        }
    }
}

bool schedule_constant_pool(Call *call, float value)
{
    Operand *out = &call->operands[OUT];
    const Plan plan = {out->count, value, out->view.dtype == ACL_DOUBLE};
    out->kernel_dtype = plan.in_double ? ACL_DOUBLE : ACL_FLOAT;
    return call_schedule(call, (Work){.run = fill}, &plan, sizeof plan);
}
