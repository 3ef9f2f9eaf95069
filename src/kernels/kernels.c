#include "kernels/kernels.h"

#include "base/dtype.h"

/* meson.build compiles variant.c once for each of these. */
#define DECLARE_VARIANTS(isa)                                                             \
    extern const Kernels kernels_##isa##_f32, kernels_##isa##_f16, kernels_##isa##_bf16,  \
        kernels_##isa##_f64, kernels_##isa##_i8, kernels_##isa##_u8, kernels_##isa##_i16, \
        kernels_##isa##_u16, kernels_##isa##_i32, kernels_##isa##_i64

#define VARIANTS(isa)                                                              \
    {                                                                              \
        [ACL_FLOAT] = &kernels_##isa##_f32,  [ACL_FLOAT16] = &kernels_##isa##_f16, \
        [ACL_BF16] = &kernels_##isa##_bf16,  [ACL_DOUBLE] = &kernels_##isa##_f64,  \
        [ACL_INT8] = &kernels_##isa##_i8,    [ACL_QINT8] = &kernels_##isa##_i8,    \
        [ACL_UINT8] = &kernels_##isa##_u8,   [ACL_INT16] = &kernels_##isa##_i16,   \
        [ACL_UINT16] = &kernels_##isa##_u16, [ACL_INT32] = &kernels_##isa##_i32,   \
        [ACL_INT64] = &kernels_##isa##_i64,                                        \
    }

DECLARE_VARIANTS(baseline);
#ifdef __x86_64__
DECLARE_VARIANTS(avx2);
DECLARE_VARIANTS(avx512);
#endif

const Kernels *kernels_for(Isa isa, aclDataType dtype)
{
    static const Kernels *const variants[ISA_COUNT][ENUM_SET_LIMIT] = {
        [ISA_BASELINE] = VARIANTS(baseline),
#ifdef __x86_64__
        [ISA_AVX2] = VARIANTS(avx2),
        [ISA_AVX512] = VARIANTS(avx512),
#endif
    };
    return variants[isa][dtype];
}
