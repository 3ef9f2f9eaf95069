/* The rules of TriangularSolve. Views turn every case into that of a lower triangle. */
#include "catalog/matmul.h"
#include "compute/copying.h"
#include "compute/matmul/substitution.h"
#include "executor/inference.h"
#include "executor/validate.h"
#include "executor/views.h"

/* Sets `shape` to that which the batch axes broadcast to. */
static bool broadcast_batches(Call *call, const TriangularSolveArguments *a, View *shape)
{
    const View *self = &a->self->view;
    const View *matrix = &a->a->view;
    View other;
    view_init(shape, self->dtype, self->rank - 2, self->dims);
    view_init(&other, self->dtype, matrix->rank - 2, matrix->dims);
    return view_broadcast_with(shape, &other) ||
           call_refuse(call, "A has shape %s, whose batch does not broadcast with that of self, %s",
                       phrase_shape(matrix).text, phrase_shape(self).text);
}

bool infer_triangular_solve(Call *call, const TriangularSolveArguments *a)
{
    const View *self = &a->self->view;
    const View *matrix = &a->a->view;
    REQUIRE(check_operands(call));
    if (a->unitriangular && self->dtype == ACL_DOUBLE) {
        return call_refuse(call, "self has dtype DOUBLE, but must be FLOAT with unitriangular");
    }
    REQUIRE(check_plain_operands(call));
    REQUIRE(check_rank(call, a->self, 2, MAX_OPERATOR_RANK));
    REQUIRE(check_rank(call, a->a, 2, MAX_OPERATOR_RANK));
    const int64_t n = self->dims[self->rank - 2];
    if (matrix->dims[matrix->rank - 2] != n || matrix->dims[matrix->rank - 1] != n) {
        return call_refuse(call,
                           "A has shape %s, but must be square, with as many rows as self, %s",
                           phrase_shape(matrix).text, phrase_shape(self).text);
    }
    View result;
    REQUIRE(broadcast_batches(call, a, &result));
    view_append(&result, n, 0);
    view_append(&result, n, 0);
    infer_as(a->m_out, &result);
    result.dims[result.rank - 1] = self->dims[self->rank - 1];
    infer_as(a->x_out, &result);
    return true;
}

/* Reversing the rows and the columns makes an upper triangle a lower one. */
static Operand *reversed_if(Call *call, Operand *operand, bool upper, uint32_t last_two,
                            unsigned access)
{
    return call_flip(call, operand, upper ? last_two << (operand->view.rank - 2) : 0, access);
}

bool plan_triangular_solve(Call *call, const TriangularSolveArguments *a)
{
    enum { ROWS = 1, COLUMNS = 2 };
    REQUIRE(check_inferred_shape(call, a->x_out, "self and A give"));
    REQUIRE(check_inferred_shape(call, a->m_out, "self and A give"));
    if (a->x_out->count == 0) {
        return true;
    }
    const bool upper = a->upper != a->transpose;
    Operand *lower = reversed_if(call, a->a, upper, ROWS | COLUMNS, READ);
    REQUIRE(lower);
    if (a->transpose) {
        view_swap_axes(&lower->view, lower->view.rank - 2, lower->view.rank - 1);
    }
    REQUIRE(schedule_substitution(call, reversed_if(call, a->x_out, upper, ROWS, WRITTEN), lower,
                                  reversed_if(call, a->self, upper, ROWS, READ), a->unitriangular));
    return schedule_copy(call, a->m_out, a->a);
}
