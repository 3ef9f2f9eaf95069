/* Runs the harness on seeded random inputs, in builds without libFuzzer. */
#include "../c/guarded.h"
#include "fuzz.h"

enum { INPUTS = 3000, INPUT_SIZE = 256 };

int main(void)
{
    for (int i = 0; i < INPUTS; i++) {
        uint8_t data[INPUT_SIZE];
        for (int at = 0; at < INPUT_SIZE; at++) {
            data[at] = (uint8_t)random_below(256);
        }
        LLVMFuzzerTestOneInput(data, INPUT_SIZE);
    }
    return 0;
}
