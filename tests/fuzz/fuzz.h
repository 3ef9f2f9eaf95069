/* A libFuzzer harness. Each part turns the input's bytes into calls, and ends the process if the
 * library breaks a rule that holds for all of them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void fuzz_operator(void);
void fuzz_by_name(void);
void fuzz_graph(void);
void fuzz_sequence(void);
void fuzz_json(void);

/* What is left of the input. Past its end, every draw is 0, which makes the plainest choice. */
typedef struct {
    const uint8_t *next;
    size_t size;
} Input;
extern Input input;

/* From 0 to bound - 1, for a bound of at most 256. */
int draw_below(int bound);
bool draw_rarely(void);
/* Near a power of two of either sign, or small. */
int64_t draw_extreme(void);
/* From `least` on, or rarely an extreme. */
int64_t draw_mostly_below(int least, int bound);

#define DRAW_FROM(array) ((array)[draw_below(sizeof(array) / sizeof((array)[0]))])
