/* Running sums and products. The totals are wider than the FLOAT results. */

typedef Total Combine(Total a, Total b);

INLINE void scan_run(Total *total, Element *y, const Element *x, int64_t count, Combine *combine)
{
    Total running = *total;
    for (int64_t i = 0; i < count; i++) {
        running = combine(running, x[i]);
        y[i] = (Scalar)running;
    }
    *total = running;
}

INLINE void scan_each(Total *totals, Element *y, const Element *x, int64_t count, Combine *combine)
{
    INDEPENDENT_ITERATIONS
    for (int64_t i = 0; i < count; i++) {
        totals[i] = combine(totals[i], x[i]);
        y[i] = (Scalar)totals[i];
    }
}

static void cumsum_run(void *total, void *out, const void *terms, int64_t count)
{
    Element *y = out;
    const Element *x = terms;
    int64_t at = 0;
#ifdef ELEMENT_FLOAT
    /* Sums within a group of four do not wait for the running total. In double, they cannot
     * overflow. */
    Total running = *(Total *)total;
    for (; at + 4 <= count; at += 4) {
        const Total first = x[at];
        const Total second = first + x[at + 1];
        const Total third = second + x[at + 2];
        const Total fourth = third + x[at + 3];
        y[at] = (Scalar)(running + first);
        y[at + 1] = (Scalar)(running + second);
        y[at + 2] = (Scalar)(running + third);
        running += fourth;
        y[at + 3] = (Scalar)running;
    }
    *(Total *)total = running;
#endif
    scan_run(total, y + at, x + at, count - at, plus);
}

static void cumsum_each(void *totals, void *out, const void *terms, int64_t count)
{
    scan_each(totals, out, terms, count, plus);
}

static void cumprod_run(void *total, void *out, const void *terms, int64_t count)
{
    scan_run(total, out, terms, count, times);
}

static void cumprod_each(void *totals, void *out, const void *terms, int64_t count)
{
    scan_each(totals, out, terms, count, times);
}
