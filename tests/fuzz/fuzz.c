#include "fuzz.h"

Input input;

int draw_below(int bound)
{
    if (input.size == 0) {
        return 0;
    }
    input.size--;
    return *input.next++ % bound;
}

bool draw_rarely(void)
{
    return draw_below(32) == 31;
}

int64_t draw_extreme(void)
{
    const uint64_t power = UINT64_C(1) << draw_below(64);
    const uint64_t near = power + (uint64_t)draw_below(5) - 2;
    return (int64_t)(draw_below(8) == 7 ? -near : near);
}

int64_t draw_mostly_below(int least, int bound)
{
    return draw_rarely() ? draw_extreme() : least + draw_below(bound - least);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const parts[])(void) = {
        fuzz_operator, fuzz_operator, fuzz_operator, fuzz_operator, fuzz_operator, fuzz_by_name,
        fuzz_sequence, fuzz_json,     fuzz_graph,    fuzz_graph,    fuzz_graph,    fuzz_graph};
    input = (Input){data, size};
    DRAW_FROM(parts)();
    return 0;
}
