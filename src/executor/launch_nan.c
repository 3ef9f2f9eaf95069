/* Scans the outputs of each launch for NaN and infinity, and its inputs only if it finds one. If
 * the launch overwrites an input, the inputs are scanned beforehand. */
#include "executor/launch_nan.h"

#include "checker/checker.h"
#include "iterator/iterator.h"

static atomic_bool has_reported;

static bool is_wanted(void)
{
    return (settings()->check & CHECK_NAN) && !has_reported;
}

static unsigned scan_run(Region run, aclDataType dtype)
{
    enum { BATCH = 128 };
    double values[BATCH];
    double scratch[BATCH];
    const int64_t size = dtype_size(dtype);
    unsigned classes = 0;
    while (run.begin < run.end) {
        const int64_t count = min64((int64_t)region_size(run) / size, BATCH);
        dtype_convert(values, ACL_DOUBLE, (const void *)run.begin, dtype, count, scratch);
        for (int64_t i = 0; i < count; i++) {
            classes |= non_finite_class(values[i]);
        }
        run.begin += (uintptr_t)(count * size);
    }
    return classes;
}

static unsigned scan(const Frame *frame, const Operand *operand)
{
    const aclDataType dtype = dtype_of_parts(operand->view.dtype);
    if (!set_has(FLOAT_DTYPES, dtype)) {
        return 0;
    }
    const Footprint bytes = frame_footprint(frame, operand);
    unsigned classes = 0;
    for (Runs runs = runs_of(&bytes); runs_next(&runs);) {
        classes |= scan_run(runs.current, dtype);
    }
    return classes;
}

static bool has_access(const Operand *operand, unsigned access)
{
    return operand->tensor && (operand->usage.access & access);
}

static unsigned scan_all(const Frame *frame, unsigned access)
{
    unsigned classes = 0;
    for (const Operand *operand = frame->executor->operands; operand; operand = operand->next) {
        classes |= has_access(operand, access) ? scan(frame, operand) : 0;
    }
    return classes;
}

static bool is_overwritten(const Frame *frame, const Operand *input)
{
    for (const Operand *output = frame->executor->operands; output; output = output->next) {
        if (has_access(output, WRITTEN) &&
            regions_overlap(frame_region(frame, input), frame_region(frame, output))) {
            return true;
        }
    }
    return false;
}

void nan_check_begin(Frame *frame)
{
    if (!is_wanted()) {
        return;
    }
    frame->non_finite = frame->executor->non_finite;
    frame->overwrites_inputs = false;
    for (const Operand *input = frame->executor->operands; input; input = input->next) {
        frame->overwrites_inputs |= has_access(input, READ) && is_overwritten(frame, input);
    }
    if (frame->overwrites_inputs) {
        frame->non_finite |= scan_all(frame, READ);
    }
}

/* Names the first element of `output` that is of one of the classes, which some element is. */
static bool report(const Frame *frame, const Operand *output, unsigned classes)
{
    const View *view = &output->view;
    const char *data = launch_data(&(Launch){.bases = frame->bases}, output);
    Flat flat;
    flat_init(&flat, view);
    int64_t element = -1;
    unsigned found = 0;
    while (!found) {
        const Region bytes =
            region_at(data + flat_offset(&flat, ++element), (size_t)dtype_size(view->dtype));
        found = scan_run(bytes, dtype_of_parts(view->dtype)) & classes;
    }
    const bool is_nan = found & HAS_NAN;
    return checker_report_afterwards(frame->executor->op->name, FINDING_FIRST_NAN,
                                     phrase("%s%s is %s, but no input held %s", output->name,
                                            phrase_position(view, element).text,
                                            is_nan ? "NaN" : "infinite",
                                            is_nan ? "a NaN" : "an infinity"));
}

void nan_check_end(const Frame *frame)
{
    if (!is_wanted()) {
        return;
    }
    unsigned fresh = scan_all(frame, WRITTEN) & ~frame->non_finite;
    if (fresh && !frame->overwrites_inputs) {
        fresh &= ~scan_all(frame, READ);
    }
    for (const Operand *output = frame->executor->operands; fresh && output;
         output = output->next) {
        if (has_access(output, WRITTEN) && (scan(frame, output) & fresh)) {
            if (report(frame, output, fresh)) {
                has_reported = true;
            }
            return;
        }
    }
}
