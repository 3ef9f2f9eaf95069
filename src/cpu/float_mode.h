/* Gets and sets the floating-point control register. Kernels need IEEE's defaults: rounding to
 * nearest, subnormals kept, no traps. Callers may run in another mode, as every program linked with
 * -ffast-math does. */
#pragma once

#include <stdint.h>

typedef uint64_t FloatMode;

#if defined(__x86_64__)
#include <xmmintrin.h>

enum { FLOAT_MODE_DEFAULT = 0x1F80, MXCSR_EXCEPTION_FLAGS = 0x3F };

static inline FloatMode float_mode_get(void)
{
    return _mm_getcsr() & ~(unsigned)MXCSR_EXCEPTION_FLAGS;
}

static inline void float_mode_set(FloatMode mode)
{
    _mm_setcsr((unsigned)mode);
}
#elif defined(__aarch64__)
enum { FLOAT_MODE_DEFAULT = 0 };

static inline FloatMode float_mode_get(void)
{
    FloatMode mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static inline void float_mode_set(FloatMode mode)
{
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}
#else
#error "aclnn_lite builds for x86-64 and AArch64"
#endif

/* Returns the mode that was in force. */
static inline FloatMode float_mode_exchange(FloatMode mode)
{
    FloatMode previous = float_mode_get();
    if (previous != mode) {
        float_mode_set(mode);
    }
    return previous;
}
