/* Detects the best instruction set that the processor supports. */
#include "cpu/isa.h"

#include <stdatomic.h>

#ifdef __x86_64__
#include <cpuid.h>

static Isa best_isa(void)
{
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    __builtin_cpu_init();
    __get_cpuid(1, &eax, &ebx, &ecx, &edx);
    if (!(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && (ecx & bit_F16C))) {
        return ISA_BASELINE;
    }
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("bmi2")) {
        return ISA_AVX512;
    }
    return ISA_AVX2;
}
#else
static Isa best_isa(void)
{
    return ISA_BASELINE;
}
#endif

static _Atomic Isa chosen = ISA_COUNT;

void isa_set_cap(Isa cap)
{
    Isa best = best_isa();
    chosen = best < cap ? best : cap;
}

Isa isa_current(void)
{
    if (chosen == ISA_COUNT) {
        isa_set_cap(settings()->isa_cap);
    }
    return chosen;
}
