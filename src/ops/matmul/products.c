/* The rules of Mm, BatchMatMul, Matmul, Mv and Addmm, and of the graph types that multiply. */
#include <inttypes.h>

#include "catalog/matmul.h"
#include "compute/matmul/product.h"
#include "descriptors/promotion.h"
#include "executor/inference.h"
#include "executor/views.h"
#include "ops/cube_math.h"

enum { MAX_MATMUL_RANK = 6 };

/* A FRACTAL_NZ `mat2` is read through its view, as TransMatmulWeight leaves the data alone. */
static bool check_tags(Call *call, const Operand *right)
{
    for (const Operand *operand = call->executor->operands; operand; operand = operand->next) {
        const EnumSet tiled = operand == right && right->view.rank > 1 ? FORMAT(FRACTAL_NZ) : 0;
        REQUIRE(check_known_format(call, operand, PLAIN_FORMATS | tiled));
    }
    const Tensor *tensor = right->tensor;
    if (right->view.format == ACL_FORMAT_FRACTAL_NZ && tensor->storage_rank >= 4 &&
        !tensor->retagged) {
        return call_refuse(call,
                           "%s has format FRACTAL_NZ and storageDims %s, so it may hold tiles "
                           "arranged by hand. CANN accepts that, but this library does not; pass "
                           "the plain matrix through aclnnTransMatmulWeight instead",
                           right->name,
                           phrase_ints(tensor->storage_dims, (size_t)tensor->storage_rank).text);
    }
    return true;
}

static bool check_factors(Call *call, const ProductArguments *a, int least_rank, int most_rank)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_cube_math_type(call, a->cube_math_type, a->left, a->right));
    REQUIRE(check_tags(call, a->right));
    REQUIRE(check_rank(call, a->left, least_rank, most_rank));
    return check_rank(call, a->right, least_rank, most_rank);
}

/* Makes a factor's view one of matrices. A vector gains an axis at `new_axis`. */
static void as_matrices(View *view, int new_axis, bool transposed)
{
    if (view->rank == 1) {
        view_insert_axis(view, new_axis, 1);
    } else if (transposed) {
        view_swap_axes(view, view->rank - 2, view->rank - 1);
    }
}

static bool infer_product(Call *call, const ProductArguments *a)
{
    View left;
    View right;
    view_copy(&left, &a->left->view);
    view_copy(&right, &a->right->view);
    as_matrices(&left, 0, a->transpose_left);
    as_matrices(&right, 1, a->transpose_right);
    const int64_t *m_k = &left.dims[left.rank - 2];
    const int64_t *k_n = &right.dims[right.rank - 2];
    if (m_k[1] != k_n[0]) {
        return call_refuse(call,
                           "%s has shape %s and %s has shape %s, but the extents to sum over, "
                           "%" PRId64 " and %" PRId64 ", must be equal",
                           a->left->name, phrase_shape(&a->left->view).text, a->right->name,
                           phrase_shape(&a->right->view).text, m_k[1], k_n[0]);
    }
    View result;
    view_init(&result, promote_tensors(left.dtype, right.dtype), left.rank - 2, left.dims);
    right.rank -= 2;
    if (!view_broadcast_with(&result, &right)) {
        return call_refuse(call,
                           "%s has shape %s, whose batch does not broadcast with that of %s, %s",
                           a->right->name, phrase_shape(&a->right->view).text, a->left->name,
                           phrase_shape(&a->left->view).text);
    }
    if (a->left->view.rank > 1) {
        view_append(&result, m_k[0], 0);
    }
    if (a->right->view.rank > 1) {
        view_append(&result, k_n[1], 0);
    }
    infer_as(a->out, &result);
    return true;
}

bool infer_mm(Call *call, const ProductArguments *a)
{
    REQUIRE(check_factors(call, a, 2, 2));
    return infer_product(call, a);
}

bool infer_batch_mat_mul(Call *call, const ProductArguments *a)
{
    const View *right = &a->right->view;
    REQUIRE(check_factors(call, a, 3, 3));
    if (right->format == ACL_FORMAT_FRACTAL_NZ && (right->dims[1] == 1 || right->dims[2] == 1)) {
        return call_refuse(call,
                           "mat2 has shape %s, but with format FRACTAL_NZ its matrices must have "
                           "more than one row and column",
                           phrase_shape(right).text);
    }
    return infer_product(call, a);
}

bool infer_matmul(Call *call, const ProductArguments *a)
{
    REQUIRE(check_factors(call, a, 1, MAX_MATMUL_RANK));
    const EnumSet dtypes = SET_OF(a->left->view.dtype) | SET_OF(a->right->view.dtype);
    if (a->right->view.format == ACL_FORMAT_FRACTAL_NZ &&
        dtypes == (DTYPE(FLOAT16) | DTYPE(BF16))) {
        return call_refuse(call,
                           "mat2 has format FRACTAL_NZ, so it cannot be %s beside a self of %s",
                           dtype_name(a->right->view.dtype), dtype_name(a->left->view.dtype));
    }
    return infer_product(call, a);
}

bool infer_mv(Call *call, const ProductArguments *a)
{
    REQUIRE(check_factors(call, a, 1, 2));
    REQUIRE(check_rank(call, a->left, 2, 2));
    REQUIRE(check_rank(call, a->right, 1, 1));
    return infer_product(call, a);
}

/* `addend` broadcasts to the product's shape, or has it if it is also the output. */
static bool check_addend(Call *call, const ProductArguments *a)
{
    if (a->addend == a->out) {
        const int64_t dims[] = {a->left->view.dims[0], a->right->view.dims[1]};
        return check_shape(call, a->out, 2, dims, "the product has");
    }
    Operand product = {.name = "the product"};
    view_copy(&product.view, a->out->inferred);
    return !a->addend->present || check_broadcasts_to(call, a->addend, &product);
}

bool infer_addmm(Call *call, const ProductArguments *a)
{
    const EnumSet numbers = NUMBER_DTYPES & ~DTYPE(BOOL);
    REQUIRE(infer_mm(call, a));
    if (family_is_older(call->family)) {
        REQUIRE(check_between(call, "cubeMathType", a->cube_math_type, 0, USE_HF32));
    }
    REQUIRE(check_scalar_dtype(call, a->beta, numbers));
    REQUIRE(check_scalar_dtype(call, a->alpha, numbers));
    if (a->out->inferred) {
        a->out->inferred->dtype = promote_tensors(a->out->inferred->dtype, a->addend->view.dtype);
    }
    return check_addend(call, a);
}

/* The bias is a row. The offsets belong to INT8, which is not among the dtypes. */
static bool infer_graph_product(Call *call, const ProductArguments *a, int most_rank)
{
    REQUIRE(check_operands(call));
    REQUIRE(check_no_int8_offsets(call, a->offset_w, a->offset_x));
    REQUIRE(check_rank(call, a->left, 2, most_rank));
    REQUIRE(check_rank(call, a->right, 2, most_rank));
    REQUIRE(infer_product(call, a));
    View *y = a->out->inferred;
    y->dtype = a->left->view.dtype;
    return check_shape(call, a->addend, 1, &y->dims[y->rank - 1], "a row of the product has");
}

bool infer_graph_mat_mul_v2(Call *call, const ProductArguments *a)
{
    return infer_graph_product(call, a, 2);
}

bool infer_graph_batch_mat_mul_v2(Call *call, const ProductArguments *a)
{
    return infer_graph_product(call, a, MAX_OPERATOR_RANK);
}

static float factor_of(const ScalarArgument *scalar)
{
    return scalar ? (float)number_as_double(scalar->number) : 1;
}

/* A view of the factor as matrices, if it is not one already. */
static Operand *matrices_of(Call *call, Operand *factor, int new_axis, bool transposed)
{
    if (factor->view.rank > 1 && !transposed) {
        return factor;
    }
    Operand *matrices = call_view(call, factor, READ);
    if (matrices) {
        as_matrices(&matrices->view, new_axis, transposed);
    }
    return matrices;
}

bool plan_product(Call *call, const ProductArguments *a)
{
    REQUIRE(!a->out->inferred || check_inferred_shape_loosely(call, a->out, "the product has"));
    if (a->out->count == 0) {
        return true;
    }
    Product product = {.out = a->out, .alpha = factor_of(a->alpha), .beta = factor_of(a->beta)};
    if (a->addend && a->addend->present && product.beta != 0) {
        product.addend = a->addend;
    }
    if (a->left->count > 0 && product.alpha != 0) {
        product.left = matrices_of(call, a->left, 0, a->transpose_left);
        product.right = matrices_of(call, a->right, 1, a->transpose_right);
        REQUIRE(product.left && product.right);
    }
    if (a->left->view.rank == 1 || a->right->view.rank == 1) {
        product.out = call_view(call, a->out, WRITTEN);
        REQUIRE(product.out);
        View *out = &product.out->view;
        if (a->right->view.rank == 1) {
            view_append(out, 1, 0);
        }
        if (a->left->view.rank == 1) {
            view_insert_axis(out, out->rank - 1, 1);
        }
    }
    return schedule_product(call, &product);
}
