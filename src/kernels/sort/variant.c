/* From values to sort keys, for the instruction set and the ELEMENT_* dtype being compiled. */
#include "kernels/sort/kernels.h"

#include "kernels/element.h"

/* A signed integer as wide as an element. */
#ifdef ELEMENT_FLOAT
typedef int32_t Key;
#define INFINITY_KEY 0x7F800000
#define MAGNITUDE_BITS INT32_MAX
#else
typedef int64_t Key;
#define INFINITY_KEY 0x7FF0000000000000
#define MAGNITUDE_BITS INT64_MAX
#endif

/* Keys are in the order of their values. */
INLINE Key key_at(const Element *x)
{
    Key bits = 0;
    memcpy(&bits, x, sizeof bits);
#if defined(ELEMENT_IS_REAL)
    const Key magnitude = bits & MAGNITUDE_BITS;
    return magnitude > INFINITY_KEY ? MAGNITUDE_BITS : bits < 0 ? -magnitude : magnitude;
#elif defined(ELEMENT_UINT64)
    return bits ^ INT64_MIN;
#else
    return bits;
#endif
}

/* The values that one vectorized test passes over. */
enum { GROUP = 64 };

static void offer(Ranking *ranking, const void *values, int64_t count, int64_t position,
                  bool descending)
{
    const Key flip = descending ? ~(Key)0 : 0;
    for (int64_t at = 0; at < count; at += GROUP) {
        const Element *x = (const Element *)values + at;
        const int64_t length = min64(count - at, GROUP);
        if (ranking->settled && length == GROUP) {
            Key least = MAGNITUDE_BITS;
            for (int i = 0; i < GROUP; i++) {
                const Key key = key_at(x + i) ^ flip;
                least = key < least ? key : least;
            }
            if (least >= ranking->bound) {
                continue;
            }
        }
        for (int64_t i = 0; i < length; i++) {
            ranking_offer(ranking, key_at(x + i) ^ flip, position + at + i);
        }
    }
}

extern const SortKernels VARIANT;

const SortKernels VARIANT = {.offer = offer};
