/* The rules of SoftmaxCrossEntropyWithLogits. */
#include "catalog/reduce.h"
#include "compute/reduce/reduction.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

bool infer_cross_entropy(Call *call, const CrossEntropyArguments *a)
{
    const View *features = &a->features->view;
    REQUIRE(check_operands(call));
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->features, 2, 2));
    REQUIRE(check_same_shape(call, a->labels, a->features));
    infer_packed(a->loss, features->dtype, 1, features->dims);
    infer_like(a->backprop, a->features, ROW_MAJOR);
    return true;
}

bool plan_cross_entropy(Call *call, const CrossEntropyArguments *a)
{
    REQUIRE(check_inferred_shape(call, a->loss, "must have an entry for each row of features,"));
    REQUIRE(check_same_shape(call, a->backprop, a->features));
    if (a->features->count == 0) {
        return true;
    }
    Operand *column = call_view(call, a->loss, WRITTEN);
    REQUIRE(column);
    view_append(&column->view, 1, 0);
    return schedule_cross_entropy(call, column, a->backprop, a->features, a->labels);
}
