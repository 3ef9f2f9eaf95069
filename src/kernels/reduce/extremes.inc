/* The greatest or least term of a run, and where it is. A least is found as the greatest of the
 * mirrored terms. */

#ifdef ELEMENT_IS_REAL
#define MIRRORED(x) (-(x))
#else
#define MIRRORED(x) (~(x))
#endif

/* NaN beats any number, and nothing beats NaN. */
INLINE bool beats(Scalar x, Scalar best, bool least)
{
    return !(is_nan(best) | (least ? x >= best : x <= best));
}

INLINE Elements greater_lanes(Elements a, Elements b)
{
#if defined(ELEMENT_FLOAT)
    return max_floats(a, b);
#elif defined(ELEMENT_DOUBLE)
    return max_doubles(a, b);
#else
    return (Elements)max_integers((Bytes)a, (Bytes)b, ELEMENT_SIZE, true);
#endif
}

INLINE Bytes nan_lanes(Elements lanes)
{
#ifdef ELEMENT_IS_REAL
    return (Bytes)(lanes != lanes);
#else
    (void)lanes;
    return (Bytes){0};
#endif
}

INLINE Elements load_oriented(const Element *x, bool least)
{
    const Elements lanes = (Elements)load_bytes(x);
    return least ? MIRRORED(lanes) : lanes;
}

INLINE Scalar extreme_of(const Element *x, int64_t count, bool least)
{
    enum { CHAINS = 4 }; /* to hide the latency of a comparison */
    Scalar best = x[0];
    if (count < ELEMENT_LANES) {
        for (int64_t i = 1; i < count; i++) {
            best = beats(x[i], best, least) ? x[i] : best;
        }
        return best;
    }
    /* The last vector may overlap the one before it. */
    Elements lanes = load_oriented(x + count - ELEMENT_LANES, least);
    Elements chains[CHAINS] = {lanes, lanes, lanes, lanes};
    int64_t at = 0;
    for (; at + CHAINS * ELEMENT_LANES <= count; at += CHAINS * ELEMENT_LANES) {
        for (int i = 0; i < CHAINS; i++) {
            chains[i] = greater_lanes(chains[i], load_oriented(x + at + i * ELEMENT_LANES, least));
        }
    }
    lanes = greater_lanes(greater_lanes(chains[0], chains[1]), greater_lanes(chains[2], chains[3]));
    for (; at + ELEMENT_LANES <= count; at += ELEMENT_LANES) {
        lanes = greater_lanes(lanes, load_oriented(x + at, least));
    }
    best = lanes[0];
    for (int i = 1; i < ELEMENT_LANES; i++) {
        best = best > lanes[i] ? best : lanes[i];
    }
    if (any_set(nan_lanes(lanes))) {
        for (int i = 0; i < ELEMENT_LANES; i++) {
            best = is_nan(lanes[i]) ? lanes[i] : best;
        }
    }
    return least ? MIRRORED(best) : best;
}

static Scalar greatest_of(const Element *x, int64_t count)
{
    return extreme_of(x, count, false);
}
static Scalar least_of(const Element *x, int64_t count)
{
    return extreme_of(x, count, true);
}

/* Of the first term that is `value` or NaN. There is one. */
static int64_t position_of(const Element *x, int64_t count, Scalar value)
{
    int64_t at = 0;
    for (; at + ELEMENT_LANES <= count; at += ELEMENT_LANES) {
        const Elements lanes = (Elements)load_bytes(x + at);
        if (any_set((Bytes)(lanes == value) | nan_lanes(lanes))) {
            break;
        }
    }
    while (x[at] != value && !is_nan(x[at])) {
        at++;
    }
    return at;
}

static void search_run(void *best, int64_t *best_position, const void *terms, int64_t count,
                       int64_t position, bool least)
{
    const Scalar extreme = least ? least_of(terms, count) : greatest_of(terms, count);
    if (position == 0 || beats(extreme, *(Scalar *)best, least)) {
        *(Scalar *)best = extreme;
        *best_position = position + position_of(terms, count, extreme);
    }
}

INLINE void keep_better(Scalar *restrict bests, int64_t *restrict positions,
                        const Element *restrict x, int64_t count, int64_t position, bool least)
{
    for (int64_t i = 0; i < count; i++) {
        const bool better = beats(x[i], bests[i], least);
        bests[i] = better ? x[i] : bests[i];
        positions[i] = better ? position : positions[i];
    }
}

static void search_each(void *bests, int64_t *best_positions, const void *terms, int64_t count,
                        int64_t position, bool least)
{
    if (position == 0) {
        memcpy(bests, terms, (size_t)count * ELEMENT_SIZE);
        memset(best_positions, 0, (size_t)count * sizeof *best_positions);
    } else if (least) {
        keep_better(bests, best_positions, terms, count, position, true);
    } else {
        keep_better(bests, best_positions, terms, count, position, false);
    }
}
