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

typedef Key Keys VECTOR;

/* Keys are in the order of their values. */
INLINE Keys keys_of(Keys bits)
{
#if defined(ELEMENT_IS_REAL)
    const Keys magnitude = bits & MAGNITUDE_BITS;
    const Keys negative = bits < 0;
    return (Keys)select_bytes((Bytes)(magnitude > INFINITY_KEY),
                              (Bytes)((Keys){0} + MAGNITUDE_BITS),
                              (Bytes)((magnitude ^ negative) - negative));
#elif defined(ELEMENT_UINT64)
    return bits ^ INT64_MIN;
#else
    return bits;
#endif
}

/* set_words gives this many bits for each key. */
enum { KEY_WORDS = FLOAT_LANES / ELEMENT_LANES, KEY_BITS = (1 << KEY_WORDS) - 1 };

/* The first place from `at` on that is not in a whole vector of keys of at least `bound`. */
INLINE int64_t skip_useless(const Element *x, int64_t at, int64_t count, Key flip, Key bound)
{
    for (; at + ELEMENT_LANES <= count; at += ELEMENT_LANES) {
        prefetch(x + at, PREFETCH_BYTES);
        if (any_set((Bytes)((keys_of((Keys)load_bytes(x + at)) ^ flip) < bound))) {
            break;
        }
    }
    return at;
}

static void offer(Ranking *ranking, const void *values, int64_t count, int64_t position,
                  bool descending)
{
    const Key flip = descending ? ~(Key)0 : 0;
    for (int64_t at = 0; at < count; at += ELEMENT_LANES) {
        if (ranking->settled) {
            at = skip_useless(values, at, count - 1, flip, (Key)ranking->bound);
        }
        const Element *x = (const Element *)values + at;
        const int64_t length = min64(count - at, ELEMENT_LANES);
        const Keys keys = keys_of((Keys)load_within(x, length * ELEMENT_SIZE)) ^ flip;
        unsigned useful = (1U << length * KEY_WORDS) - 1;
        if (ranking->settled) {
            useful &= set_words((Bytes)(keys < (Key)ranking->bound));
        }
        while (useful) {
            const int lane = __builtin_ctz(useful) / KEY_WORDS;
            useful &= ~((unsigned)KEY_BITS << lane * KEY_WORDS);
            ranking_offer(ranking, keys[lane], position + at + lane);
        }
    }
}

extern const SortKernels VARIANT;

const SortKernels VARIANT = {.offer = offer};
