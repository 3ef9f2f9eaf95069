/* The loops over the formulas, for the instruction set and the ELEMENT_* dtype being compiled. The
 * catalogue writes a line for each form of each row, such as
 *
 *     KERNEL(adds_kernel, 1, 2, add_formula(x[0][i], s[0], s[1]))
 *     VECTOR_KERNEL(adds_kernel, 1, 2, add_vectors(x[0], s[0], s[1]))
 *
 * Local copies tell the compiler that storing to `out` changes no pointer or scalar. */
#include "kernels/pointwise/kernels.h"

#include "kernels/element.h"

#if !defined(ELEMENT_FLOAT16) && !defined(ELEMENT_BF16)
#include "kernels/pointwise/formulas.h"
#endif

/* A plain loop, which the compiler vectorizes. */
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

#ifdef ELEMENT_WIDENS_TO_FLOAT

#include "kernels/map.h"
#include "kernels/pointwise/vector_formulas.h"

typedef struct {
    const Element *tensors[MOST_FORMULA_INPUTS];
    Floats scalars[MOST_FORMULA_INPUTS];
} Inputs;

INLINE Inputs gather_inputs(const void *const *tensors, int tensor_count, const float *scalars,
                            int scalar_count)
{
    Inputs inputs;
    for (int i = 0; i < tensor_count; i++) {
        inputs.tensors[i] = tensors[i];
    }
    for (int i = 0; i < scalar_count; i++) {
        inputs.scalars[i] = splat_float(scalars[i]);
    }
    return inputs;
}

#define VECTOR_KERNEL(name, tensor_count, scalar_count, result)                                 \
    INLINE Floats name##_at(const void *context, int64_t at, int64_t count)                     \
    {                                                                                           \
        const Inputs *inputs = context;                                                         \
        const Floats *s __attribute__((unused)) = inputs->scalars;                              \
        Floats x[tensor_count];                                                                 \
        for (int i = 0; i < (tensor_count); i++) {                                              \
            x[i] = stream_elements(inputs->tensors[i] + at, count);                             \
        }                                                                                       \
        return (result);                                                                        \
    }                                                                                           \
    static void name(void *out, const void *const *tensors, const void *scalars, int64_t count) \
    {                                                                                           \
        const Inputs inputs = gather_inputs(tensors, tensor_count, scalars, scalar_count);      \
        map_stream(out, count, name##_at, &inputs);                                             \
    }

#endif

#include "catalog/formula_kernels.inc"

extern const PointwiseKernels VARIANT;

const PointwiseKernels VARIANT = {.by_formula = {FORMULA_KERNELS}};
