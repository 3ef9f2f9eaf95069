/* Prints tensors and device memory, for a user to call from a debugger. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>

#include "aclnn_lite.h"
#include "base/arith.h"
#include "checker/checker.h"
#include "descriptors/scalar.h"
#include "descriptors/tensor.h"

enum { MOST_VALUES = 256, MOST_BYTES = 4096, LINE_BYTES = 16 };

typedef enum { READABLE, UNWRITTEN, UNREADABLE } Reading;

/* Through /proc/self/mem, where a wild address is an error, and a watched page is no fault. */
static Reading peek(int memory, uintptr_t address, size_t size, void *bytes)
{
    const Footprint wanted = footprint_dense(region_at((void *)address, size));
    const void *data = checking() ? checker_translate(wanted.span) : (void *)address;
    if (!data || pread(memory, bytes, size, (off_t)(uintptr_t)data) != (ssize_t)size) {
        return UNREADABLE;
    }
    return checking() && checker_written(&wanted) != WRITTEN_ALL ? UNWRITTEN : READABLE;
}

static int open_memory(void)
{
    return open("/proc/self/mem", O_RDONLY | O_CLOEXEC);
}

void aclnnLitePrintMemory(const void *address, size_t size)
{
    const int memory = open_memory();
    fprintf(stderr, "%zu bytes at %p", size, address);
    for (size_t offset = 0; offset < size && offset < MOST_BYTES; offset++) {
        if (offset % LINE_BYTES == 0) {
            fprintf(stderr, "\n  %04zx:", offset);
        }
        uint8_t byte = 0;
        const Reading reading = peek(memory, (uintptr_t)address + offset, 1, &byte);
        fputs(reading == READABLE    ? phrase(" %02x", byte).text
              : reading == UNWRITTEN ? " ??"
                                     : " !!",
              stderr);
    }
    fputs(size > MOST_BYTES ? "\n  ...\n" : "\n", stderr);
    close(memory);
}

/* Elements that are no plain numbers are shown as their bytes. */
static Phrase phrase_value(Number number)
{
    const aclDataType dtype = number.dtype;
    if (set_has(FLOAT_DTYPES, dtype)) {
        return phrase("%.*g", dtype == ACL_DOUBLE ? 17 : 7, number_as_double(number));
    }
    if (set_has(NUMBER_DTYPES, dtype)) {
        const int64_t integer = number_as_int64(number);
        return dtype == ACL_UINT64 ? phrase("%" PRIu64, (uint64_t)integer)
                                   : phrase("%" PRId64, integer);
    }
    Phrase text = phrase("0x");
    for (int64_t i = 0; i < dtype_size(dtype); i++) {
        phrase_append(&text, "%02x", number.bytes[i]);
    }
    return text;
}

static Phrase phrase_element(int memory, const Tensor *tensor, int64_t element)
{
    const View *view = &tensor->view;
    uint64_t place = (uint64_t)view->offset; /* unsigned, as nothing has checked the strides */
    for (int axis = view->rank - 1; axis >= 0; axis--) {
        place += (uint64_t)(element % view->dims[axis]) * (uint64_t)view->strides[axis];
        element /= view->dims[axis];
    }
    Number number = {.dtype = view->dtype};
    const size_t size = (size_t)dtype_size(view->dtype);
    const Reading reading =
        peek(memory, (uintptr_t)tensor->data + place * size, size, number.bytes);
    return reading == READABLE ? phrase_value(number)
                               : phrase("%s", reading == UNWRITTEN ? "??" : "!!");
}

static void print_values(const Tensor *tensor)
{
    const View *view = &tensor->view;
    const int memory = open_memory();
    for (int64_t element = 0; element < min64(tensor->count, MOST_VALUES); element++) {
        if (element % view_extent(view, view->rank - 1) == 0) {
            fprintf(stderr, "\n  %s:", phrase_position(view, element).text);
        }
        fprintf(stderr, " %s", phrase_element(memory, tensor, element).text);
    }
    fputs(tensor->count > MOST_VALUES ? " ..." : "", stderr);
    close(memory);
}

void aclnnLitePrintTensor(const aclTensor *tensor)
{
    Tensor *found = handle_acquire(HANDLE_TENSOR, tensor);
    if (!found) {
        fprintf(stderr, "%p is no live aclTensor\n", (const void *)tensor);
        return;
    }
    const View *view = &found->view;
    fprintf(stderr, "%s%s, format %s, strides %s, offset %" PRId64 ", storage %s, data %p",
            phrase_dtype(view->dtype).text, phrase_shape(view).text,
            phrase_format(view->format).text, phrase_ints(view->strides, (size_t)view->rank).text,
            view->offset, phrase_ints(found->storage_dims, (size_t)found->storage_rank).text,
            (void *)found->data);
    if (found->data && dtype_info(view->dtype)->bits >= 8) {
        print_values(found);
    }
    fputs("\n", stderr);
    object_release(found);
}
