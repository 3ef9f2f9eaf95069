/* Places tensors against unreadable pages, and steps through the trials. */
#include "guarded.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

#include "base/arith.h"
#include "base/dtype.h"
#include "cpu/isa.h"
#include "expect.h"

enum { SLOTS = 16, SLOT_BYTES = 16 << 20, GUARD_BYTES = 1 << 16, MARGIN = 256, DIRT = 0x7B };
typedef enum { AT_START, AT_END, MISALIGNED, PLACEMENTS } Placement;

static struct {
    char *memory;
    char *begin; /* of the part in use */
    char *end;
    aclTensor *tensor;
} slots[SLOTS];
static int slots_used;
static aclIntArray *arrays[SLOTS];
static int arrays_used;
static double *blocks[SLOTS];
static int blocks_used;

static int trial = -1;
static char case_name[200];

void name_case(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(case_name, sizeof case_name, format, arguments);
    va_end(arguments);
}

static void print_case(void)
{
    fprintf(stderr, "%s, %s, placement %d\n", case_name, isa_name(isa_current()),
            trial % PLACEMENTS);
}

static char *place(int64_t bytes, Placement placement)
{
    EXPECT(slots_used < SLOTS && bytes + 2 * MARGIN < SLOT_BYTES);
    char *memory = slots[slots_used].memory;
    if (!memory) {
        memory =
            mmap(NULL, SLOT_BYTES + 2 * GUARD_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        EXPECT(memory != MAP_FAILED);
        memory += GUARD_BYTES;
        EXPECT_OK(mprotect(memory, SLOT_BYTES, PROT_READ | PROT_WRITE));
    }
    int64_t offset = placement == AT_START ? 0
                     : placement == AT_END ? SLOT_BYTES - bytes
                                           : MARGIN + 1;
    int64_t first = max64(offset - MARGIN, 0);
    memset(memory + first, DIRT, (size_t)(min64(offset + bytes + MARGIN, SLOT_BYTES) - first));
    slots[slots_used].memory = memory;
    slots[slots_used].begin = memory + offset;
    slots[slots_used].end = memory + offset + bytes;
    slots[slots_used].tensor = NULL;
    return slots[slots_used++].begin;
}

static void release_all(void)
{
    char dirt[MARGIN];
    memset(dirt, DIRT, sizeof dirt);
    for (int i = 0; i < slots_used; i++) {
        size_t before = (size_t)min64(slots[i].begin - slots[i].memory, MARGIN);
        size_t after = (size_t)min64(slots[i].memory + SLOT_BYTES - slots[i].end, MARGIN);
        if (memcmp(slots[i].begin - before, dirt, before) != 0 ||
            memcmp(slots[i].end, dirt, after) != 0) {
            print_case();
            expect_fail(__FILE__, __LINE__, "nothing is written beside a tensor");
        }
        EXPECT_OK(aclDestroyTensor(slots[i].tensor));
    }
    for (int i = 0; i < arrays_used; i++) {
        EXPECT_OK(aclDestroyIntArray(arrays[i]));
    }
    for (int i = 0; i < blocks_used; i++) {
        free(blocks[i]);
    }
    slots_used = arrays_used = blocks_used = 0;
}

bool next_trial(void)
{
    release_all();
    Isa isa = (Isa)(++trial / PLACEMENTS);
    if (isa < ISA_COUNT) {
        isa_set_cap(isa);
    }
    trial = isa_current() == isa ? trial : -1;
    return trial >= 0;
}

static Image describe(Image image, int rank, const int64_t *dims, const int64_t *strides)
{
    image.data =
        place(image.count * (int64_t)dtype_size(image.dtype), (Placement)(trial % PLACEMENTS));
    image.tensor =
        aclCreateTensor(dims, (uint64_t)rank, image.dtype, strides, 0,
                        rank == 4 ? ACL_FORMAT_NCHW : ACL_FORMAT_ND, &image.count, 1, image.data);
    slots[slots_used - 1].tensor = image.tensor;
    return image;
}

Image image_new(aclDataType dtype, Shape shape, bool channels_last)
{
    const int64_t dims[] = {shape.n, shape.c, shape.h, shape.w};
    const int64_t permuted[] = {shape.h * shape.w * shape.c, 1, shape.w * shape.c, shape.c};
    Image image = {.dtype = dtype,
                   .shape = shape,
                   .channels_last = channels_last,
                   .count = shape.n * permuted[0]};
    return describe(image, 4, dims, channels_last ? permuted : NULL);
}

Image array_new(aclDataType dtype, int rank, const int64_t *dims)
{
    Image image = {.dtype = dtype, .count = 1};
    for (int axis = 0; axis < rank; axis++) {
        image.count *= dims[axis];
    }
    image.shape = (Shape){1, 1, 1, image.count};
    return describe(image, rank, dims, NULL);
}

Image vector_new(aclDataType dtype, int64_t count)
{
    return array_new(dtype, 1, &count);
}

aclIntArray *ints_new(int count, const int64_t *values)
{
    EXPECT(arrays_used < SLOTS);
    return arrays[arrays_used++] = aclCreateIntArray(values, (uint64_t)count);
}

static char *address_of(const Image *image, int64_t index)
{
    if (image->channels_last) {
        int64_t plane = image->shape.h * image->shape.w;
        int64_t channels = image->shape.c;
        index = (index / plane / channels * plane + index % plane) * channels +
                index / plane % channels;
    }
    return image->data + index * (int64_t)dtype_size(image->dtype);
}

/* The binary floats, worked out from their definition so as not to share the library's code. */
typedef struct {
    int fraction_bits;
    int bias;
} FloatFormat;

static FloatFormat format_of(aclDataType dtype)
{
    if (dtype == ACL_FLOAT16) {
        return (FloatFormat){10, 15};
    }
    return dtype == ACL_DOUBLE ? (FloatFormat){52, 1023}
                               : (FloatFormat){dtype == ACL_BF16 ? 7 : 23, 127};
}

/* The exponent of the last place of `value`. */
static int last_place(FloatFormat format, double value)
{
    return (value == 0 ? 1 - format.bias : (int)max64(ilogb(value), 1 - format.bias)) -
           format.fraction_bits;
}

static double decode_half(FloatFormat format, uint16_t bits)
{
    int exponent = (bits & 0x7FFF) >> format.fraction_bits;
    int fraction = bits & ((1 << format.fraction_bits) - 1);
    double size = ldexp(fraction + (exponent ? 1 << format.fraction_bits : 0),
                        (exponent ? exponent : 1) - format.bias - format.fraction_bits);
    size = exponent <= 2 * format.bias ? size : fraction ? NAN : INFINITY;
    return bits >> 15 ? -size : size;
}

static uint16_t encode_half(FloatFormat format, double value)
{
    int64_t infinity = (int64_t)(2 * format.bias + 1) << format.fraction_bits;
    int64_t bits = infinity + (isnan(value) ? 1 : 0);
    if (isfinite(value)) {
        int place = last_place(format, value);
        int64_t exponent = place + format.fraction_bits + format.bias - 1;
        bits = min64((exponent << format.fraction_bits) + llrint(ldexp(fabs(value), -place)),
                     infinity);
    }
    return (uint16_t)(bits | (signbit(value) ? 0x8000 : 0));
}

typedef union {
    float f32;
    double f64;
    int8_t i8;
    uint8_t u8;
    int16_t i16;
    uint16_t u16;
    int32_t i32;
    int64_t i64;
} Value;

static double decode(aclDataType dtype, Value value)
{
    switch (dtype) {
    case ACL_FLOAT:
        return value.f32;
    case ACL_DOUBLE:
        return value.f64;
    case ACL_FLOAT16:
    case ACL_BF16:
        return decode_half(format_of(dtype), value.u16);
    case ACL_UINT8:
        return value.u8;
    case ACL_INT16:
        return value.i16;
    case ACL_UINT16:
        return value.u16;
    case ACL_INT32:
        return value.i32;
    case ACL_INT64:
        return (double)value.i64;
    default:
        return value.i8;
    }
}

static Value encode(aclDataType dtype, double number)
{
    switch (dtype) {
    case ACL_FLOAT:
        return (Value){.f32 = (float)number};
    case ACL_DOUBLE:
        return (Value){.f64 = number};
    case ACL_FLOAT16:
    case ACL_BF16:
        return (Value){.u16 = encode_half(format_of(dtype), number)};
    default: /* both architectures are little-endian */
        return (Value){.i64 = (int64_t)number};
    }
}

double image_get(const Image *image, int64_t index)
{
    Value value = {.i64 = 0};
    memcpy(&value, address_of(image, index), dtype_size(image->dtype));
    return decode(image->dtype, value);
}

double *doubles_new(int64_t count)
{
    EXPECT(blocks_used < SLOTS);
    return blocks[blocks_used++] = calloc((size_t)count, sizeof(double));
}

const double *image_values(const Image *image)
{
    double *values = doubles_new(image->count);
    for (int64_t i = 0; i < image->count; i++) {
        values[i] = image_get(image, i);
    }
    return values;
}

void image_set(const Image *image, int64_t index, double number)
{
    Value value = encode(image->dtype, number);
    memcpy(address_of(image, index), &value, dtype_size(image->dtype));
}

int64_t random_below(int64_t bound)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int64_t)(state >> 24) % bound;
}

void image_randomize(const Image *image, double centre, double spread)
{
    for (int64_t i = 0; i < image->count; i++) {
        image_set(image, i, centre + spread * ((double)random_below(1 << 30) * 0x1p-29 - 1));
    }
}

void expect_element(const Image *image, int64_t index, double expected, double tolerance)
{
    double actual = image_get(image, index);
    if (actual == expected || (isnan(actual) && isnan(expected))) {
        return;
    }
    /* Rounding is monotonic, so the rounded bounds are the tightest that there are. */
    double low = decode(image->dtype, encode(image->dtype, expected - tolerance));
    double high = decode(image->dtype, encode(image->dtype, expected + tolerance));
    if (!(actual >= low && actual <= high)) {
        print_case();
        fprintf(stderr, "element %" PRId64 " is %.9g, not %.9g within %.3g\n", index, actual,
                expected, tolerance);
        expect_fail(__FILE__, __LINE__, "the kernel agrees with the reference");
    }
}

void launch_guarded(Phase2 *phase2, uint64_t size, aclOpExecutor *executor)
{
    char *workspace = place((int64_t)size, trial % PLACEMENTS == AT_START ? MISALIGNED : AT_END);
    /* Large in every dtype, or NaN in the floats. */
    memset(workspace, trial % 2 ? DIRT : 0xFF, size);
    EXPECT_OK(phase2(workspace, size, executor, NULL));
}
