/* Runs the launch on copies, with the unwritten bytes set to different values, and compares the
 * results. So masks, strides and skipped cells need no knowledge of the operator, and a finding is
 * certain. */
#include "executor/probe.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "executor/execute.h"

/* A probe takes some nanoseconds a byte. Each operator may spend only so much on large ones that
 * find nothing, as those of a cache do at every step of a loop. */
enum { SMALL_PROBE = 64 << 10, BUDGET = 256 << 20, BUDGET_SLOTS = 4093 };

/* What the unwritten bytes hold in one run: `base`, with some of the bits of `noise` flipped. */
typedef struct {
    uint8_t base;
    uint8_t noise;
} Filler;

/* As any dtype: large and of either sign, zero, and uneven, since a softmax or a norm makes the
 * same of all even rows. None is a NaN or near overflowing, which would get through a mask. */
static const Filler fillers[] = {{0x6B, 0}, {0xEB, 0}, {0x00, 0}, {0x40, 0x83}};

static uint8_t filler_at(Filler filler, size_t offset)
{
    return filler.base ^ (filler.noise & (uint8_t)((uint16_t)(offset * 37) >> 3));
}

/* A byte's history: what the runs so far have shown of it. */
enum { VARIES = 1, CHANGED = 2 /* it is not an unwritten byte that was left alone */ };

/* A copy of an output or of an input with gaps. The arrays have a byte for each of its span. */
typedef struct {
    size_t size;
    uint8_t *data;
    uint8_t *unwritten;
    uint8_t *first_result;
    uint8_t *history;
} Shadow;

typedef struct {
    const Frame *frame;
    Shadow *shadows; /* one for each tensor; without data if the real one will do */
    Frame trial;
} Probe;

static bool needs_shadow(const CheckedTensor *tensor)
{
    return tensor->access->writes || tensor->before != WRITTEN_ALL;
}

/* False if memory runs out. */
static bool add_shadow(Probe *probe, const CheckedTensor *tensor, Shadow *shadow)
{
    const size_t size = region_size(tensor->access->claimed);
    uint8_t *memory = calloc(tensor->access->writes ? 4 : 2, size);
    if (!memory) {
        return false;
    }
    *shadow = (Shadow){.size = size, .data = memory, .unwritten = memory + size};
    if (tensor->access->writes) {
        shadow->first_result = memory + 2 * size;
        shadow->history = memory + 3 * size;
    }
    if (tensor->before != WRITTEN_ALL) {
        checker_get_unwritten(tensor->access->claimed, shadow->unwritten);
    }
    const Operand *operand = tensor->operand;
    probe->trial.bases[operand->index] =
        (char *)((uintptr_t)memory - (uintptr_t)operand->bytes.begin);
    return true;
}

static bool prepare(Probe *probe)
{
    const LaunchCheck *check = probe->frame->check;
    if (frame_set_operands(&probe->trial, probe->frame->bases)) {
        return false;
    }
    for (int i = 0; i < check->tensor_count; i++) {
        const CheckedTensor *tensor = &check->tensors[i];
        if (needs_shadow(tensor) && !add_shadow(probe, tensor, &probe->shadows[i])) {
            return false;
        }
    }
    return !frame_place(&probe->trial);
}

static void fill(const Shadow *shadow, const uint8_t *real, Filler filler)
{
    uint8_t *restrict data = shadow->data;
    const uint8_t *unwritten = shadow->unwritten;
    for (size_t i = 0, size = shadow->size; i < size; i++) {
        data[i] = unwritten[i] ? filler_at(filler, i) : real[i];
    }
}

/* Returns whether any byte was both changed and varies. */
static bool compare(const Shadow *shadow, Filler filler)
{
    uint8_t *restrict history = shadow->history;
    const Shadow from = *shadow;
    uint8_t any = 0;
    for (size_t i = 0; i < from.size; i++) {
        history[i] |= from.data[i] != from.first_result[i] ? VARIES : 0;
        history[i] |= from.data[i] != filler_at(filler, i) || !from.unwritten[i] ? CHANGED : 0;
        any |= history[i] == (VARIES | CHANGED);
    }
    return any;
}

/* Whether a result is computed from the gaps in `suspect`, or with null in any input. If none is,
 * the histories say where the gaps have gone. */
static bool depends(Probe *probe, const CheckedTensor *suspect)
{
    const LaunchCheck *check = probe->frame->check;
    bool dependent = false;
    for (size_t run = 0; run < COUNT_OF(fillers) && !dependent; run++) {
        for (int i = 0; i < check->tensor_count; i++) {
            const CheckedTensor *tensor = &check->tensors[i];
            const Filler filler = fillers[!suspect || suspect == tensor ? run : 0];
            if (probe->shadows[i].data && tensor->access->reads) {
                fill(&probe->shadows[i],
                     (uint8_t *)frame_region(probe->frame, tensor->operand).begin, filler);
            }
        }
        frame_run_steps(&probe->trial);
        for (int i = 0; i < check->tensor_count; i++) {
            const Shadow *shadow = &probe->shadows[i];
            if (!shadow->data || !shadow->history) {
                continue;
            }
            if (run == 0) {
                memcpy(shadow->first_result, shadow->data, shadow->size);
                memset(shadow->history, 0, shadow->size);
            }
            const bool differs = compare(shadow, fillers[run]);
            dependent |= differs && !probe->frame->executor->only_moves;
        }
    }
    return dependent;
}

/* The last input with gaps needs no test of its own. */
static const CheckedTensor *find_cause(Probe *probe)
{
    const LaunchCheck *check = probe->frame->check;
    const CheckedTensor *cause = NULL;
    for (int i = 0; i < check->tensor_count; i++) {
        const CheckedTensor *tensor = &check->tensors[i];
        if (tensor->before == WRITTEN_ALL) {
            continue;
        }
        if (cause && depends(probe, cause)) {
            break;
        }
        cause = tensor;
    }
    return cause;
}

/* Each mask takes over its shadow's memory. */
static void keep_masks(Probe *probe)
{
    LaunchCheck *check = probe->frame->check;
    for (int i = 0; i < check->tensor_count; i++) {
        Shadow *shadow = &probe->shadows[i];
        if (shadow->history) {
            for (size_t at = 0; at < shadow->size; at++) {
                shadow->data[at] = (shadow->history[at] & VARIES) != 0;
            }
            check->tensors[i].unwritten_after = shadow->data;
            shadow->data = NULL;
        }
    }
}

static const CheckedTensor *run_probe(const Frame *frame)
{
    const int count = frame->check->tensor_count;
    Probe probe = {.frame = frame, .shadows = calloc((size_t)count, sizeof(Shadow))};
    if (!probe.shadows) {
        return NULL;
    }
    frame_init(&probe.trial, frame->executor, NULL, 0);
    const CheckedTensor *cause = NULL;
    if (prepare(&probe)) {
        if (depends(&probe, NULL)) {
            cause = find_cause(&probe);
        } else {
            keep_masks(&probe);
        }
    }
    frame_release(&probe.trial);
    for (int i = 0; i < count; i++) {
        free(probe.shadows[i].data);
    }
    free(probe.shadows);
    return cause;
}

const CheckedTensor *probe_launch(const Frame *frame)
{
    static atomic_size_t spent_by_operator[BUDGET_SLOTS];
    atomic_size_t *spent =
        &spent_by_operator[hash_text(0, frame->executor->op->name) % BUDGET_SLOTS];
    size_t size = 0;
    for (int i = 0; i < frame->check->tensor_count; i++) {
        const CheckedTensor *tensor = &frame->check->tensors[i];
        size += needs_shadow(tensor) ? region_size(tensor->access->claimed) : 0;
    }
    const size_t price = size > SMALL_PROBE ? size : 0;
    if (price > 0 && *spent + price > BUDGET) {
        return NULL;
    }
    const CheckedTensor *cause = run_probe(frame);
    *spent += cause ? 0 : price;
    return cause;
}
