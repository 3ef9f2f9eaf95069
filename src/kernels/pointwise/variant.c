/* The loops over the formulas, for the instruction set and the ELEMENT_* dtype being compiled.
 * The compiler vectorizes them. */
#include "kernels/pointwise/kernels.h"

#include "kernels/pointwise/formulas.h"

/* The catalogue writes a line for each form of each row, such as
 *
 *     KERNEL(adds_kernel, 1, 2, add_formula(x[0][i], s[0], s[1]))
 *
 * The local copies tell the compiler that storing to `out` changes no pointer or scalar. */
#define KERNEL(name, tensor_count, scalar_count, result)                                        \
    static void name(void *out, const void *const *tensors, const void *scalars, int64_t count) \
    {                                                                                           \
        Element *y = out;                                                                       \
        const Element *x[tensor_count];                                                         \
        Scalar s[(scalar_count) + 1];                                                           \
        memcpy(x, tensors, sizeof x);                                                           \
        memcpy(s, scalars, (scalar_count) * sizeof *s);                                         \
        INDEPENDENT_ITERATIONS                                                                  \
        for (int64_t i = 0; i < count; i++) {                                                   \
            y[i] = (result);                                                                    \
        }                                                                                       \
    }

#include "catalog/formula_kernels.inc"

extern const PointwiseKernels VARIANT;

const PointwiseKernels VARIANT = {.by_formula = {FORMULA_KERNELS}};
