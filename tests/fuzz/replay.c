/* Runs the harness on seeded random inputs, in builds without libFuzzer. */
#include "../c/guarded.h"
#include "../c/trial.h"
#include "fuzz.h"

enum { INPUTS_PER_OPERATOR = 225, INPUT_SIZE = 256 };

int main(void)
{
    for (int i = 0; i < INPUTS_PER_OPERATOR * trial_operator_count; i++) {
        uint8_t data[INPUT_SIZE];
        for (int at = 0; at < INPUT_SIZE; at++) {
            data[at] = (uint8_t)random_below(256);
        }
        LLVMFuzzerTestOneInput(data, INPUT_SIZE);
    }
    return 0;
}
