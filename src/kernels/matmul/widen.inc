/* From a matrix of any dtype and strides to rows of floats. `dtype` is a constant throughout. */

INLINE int64_t bytes_of(int64_t count, aclDataType dtype)
{
    return dtype == ACL_INT4 ? count / 2
                             : count * (dtype == ACL_FLOAT  ? 4
                                        : dtype == ACL_INT8 ? 1
                                                            : 2);
}

/* A vector of packed elements, or `count` and then zeros. */
INLINE Floats load_widened(const char *from, int64_t count, aclDataType dtype)
{
    if (dtype == ACL_FLOAT) {
        return load_floats(from, count);
    }
    Bytes part;
    if (count < FLOAT_LANES) {
        part = load_part(from, bytes_of(count, dtype));
        from = (const char *)&part;
    }
    if (dtype == ACL_INT8 || dtype == ACL_INT4) {
        return __builtin_convertvector(dtype == ACL_INT8 ? load_int8s(from) : load_int4s(from),
                                       Floats);
    }
    Halves halves;
    memcpy(&halves, from, sizeof halves);
    return dtype == ACL_FLOAT16 ? floats_from_f16(halves) : floats_from_bf16(halves);
}

/* For a column stride of 1 or 2, which is a constant too. */
INLINE void widen_rows(FloatRows to, Matrix from, int64_t stride, aclDataType dtype)
{
    enum { ROWS_AHEAD = 8 };
    const int64_t row_step = bytes_of(from.row_stride, dtype);
    for (int64_t row = 0; row < from.rows; row++) {
        float *target = to.data + row * to.stride;
        for (int64_t at = 0; at < from.columns; at += FLOAT_LANES) {
            const char *source = from.data + row * row_step + bytes_of(at * stride, dtype);
            const int64_t count = from.columns - at;
            const int64_t reach = (count - 1) * stride + 1;
            prefetch(source, ROWS_AHEAD * row_step);
            Floats values = load_widened(source, reach, dtype);
            if (stride == 2) {
                const Floats next = reach > FLOAT_LANES
                                        ? load_widened(source + bytes_of(FLOAT_LANES, dtype),
                                                       reach - FLOAT_LANES, dtype)
                                        : values;
                values = (Floats)split_pairs((Bytes)values, (Bytes)next, sizeof(float)).even;
            }
            store_floats(target + at, values, count);
        }
    }
}

/* Each round rotates the bits of an element's number, vector and lane, by one place, until the two
 * have changed places. */
INLINE void transpose_vectors(Floats *square)
{
#pragma GCC unroll 4
    for (int round = 1; round < FLOAT_LANES; round *= 2) {
        Pairs split[FLOAT_LANES / 2];
#pragma GCC unroll 8
        for (ptrdiff_t i = 0; i < FLOAT_LANES / 2; i++) {
            split[i] = split_pairs((Bytes)square[2 * i], (Bytes)square[2 * i + 1], sizeof(float));
        }
#pragma GCC unroll 8
        for (int i = 0; i < FLOAT_LANES / 2; i++) {
            square[i] = (Floats)split[i].even;
            square[FLOAT_LANES / 2 + i] = (Floats)split[i].odd;
        }
    }
}

/* Stores as many of the rows and columns of the transposed square as given. */
static void store_transposed(FloatRows to, const Floats *square, int64_t rows, int64_t columns)
{
    Floats values[FLOAT_LANES];
#pragma GCC unroll 16
    for (int i = 0; i < FLOAT_LANES; i++) {
        values[i] = square[i];
    }
    transpose_vectors(values);
#pragma GCC unroll 16
    for (int i = 0; i < FLOAT_LANES; i++) {
        if (i < rows) {
            store_floats(to.data + i * to.stride, values[i], columns);
        }
    }
}

/* For a row stride of 1. */
INLINE void widen_columns(FloatRows to, Matrix from, aclDataType dtype)
{
    const int64_t column_step = bytes_of(from.column_stride, dtype);
    Floats square[FLOAT_LANES] = {0};
    for (int64_t left = 0; left < from.columns; left += FLOAT_LANES) {
        const int64_t columns = min64(from.columns - left, FLOAT_LANES);
        for (int64_t top = 0; top < from.rows; top += FLOAT_LANES) {
            for (int64_t i = 0; i < columns; i++) {
                const char *source = from.data + (left + i) * column_step + bytes_of(top, dtype);
                prefetch(source, FLOAT_LANES * column_step);
                square[i] = load_widened(source, from.rows - top, dtype);
            }
            store_transposed((FloatRows){to.data + top * to.stride + left, to.stride}, square,
                             from.rows - top, columns);
        }
    }
}

/* For any strides. The elements of a vector are first gathered as they are. */
INLINE void widen_elements(FloatRows to, Matrix from, aclDataType dtype)
{
    const int64_t size = bytes_of(1, dtype);
    char gathered[VECTOR_BYTES] = {0};
    for (int64_t row = 0; row < from.rows; row++) {
        const char *source = from.data + row * from.row_stride * size;
        for (int64_t at = 0; at < from.columns; at += FLOAT_LANES) {
            const int64_t count = min64(from.columns - at, FLOAT_LANES);
            for (int64_t i = 0; i < count; i++) {
                memcpy(gathered + i * size, source + (at + i) * from.column_stride * size,
                       (size_t)size);
            }
            store_floats(to.data + row * to.stride + at, load_widened(gathered, FLOAT_LANES, dtype),
                         count);
        }
    }
}

/* Rows that each repeat one element, as a bias of channels does. */
INLINE void widen_repeated(FloatRows to, Matrix from, aclDataType dtype)
{
    for (int64_t row = 0; row < from.rows; row++) {
        const char *source = from.data + bytes_of(row * from.row_stride, dtype);
        const Floats value = splat_float(load_widened(source, 1, dtype)[0]);
        for (int64_t at = 0; at < from.columns; at += FLOAT_LANES) {
            store_floats(to.data + row * to.stride + at, value, from.columns - at);
        }
    }
}

INLINE void widen_as(FloatRows to, Matrix from, aclDataType dtype)
{
    const bool is_integer = dtype == ACL_INT8 || dtype == ACL_INT4;
    if (from.column_stride == 1) {
        if (from.row_stride == from.columns && to.stride == from.columns) {
            from.columns *= from.rows;
            from.rows = 1;
        }
        widen_rows(to, from, 1, dtype);
    } else if (from.row_stride == 1 && (is_integer || from.column_stride != 0)) {
        widen_columns(to, from, dtype);
    } else if (is_integer) {
        __builtin_unreachable();
    } else if (from.column_stride == 2) {
        widen_rows(to, from, 2, dtype);
    } else if (from.column_stride == 0) {
        widen_repeated(to, from, dtype);
    } else {
        widen_elements(to, from, dtype);
    }
}

static void widen_matrix(FloatRows to, const Matrix *from)
{
    switch (from->dtype) {
    case ACL_FLOAT:
        widen_as(to, *from, ACL_FLOAT);
        break;
    case ACL_FLOAT16:
        widen_as(to, *from, ACL_FLOAT16);
        break;
    case ACL_BF16:
        widen_as(to, *from, ACL_BF16);
        break;
    case ACL_INT8:
        widen_as(to, *from, ACL_INT8);
        break;
    default:
        widen_as(to, *from, ACL_INT4);
    }
}

static void dequantize(float *panel, int64_t depth, const Groups *groups)
{
    const FloatRows scales = groups->scales;
    const FloatRows offsets = groups->offsets;
    for (int64_t row = 0, group = 0; row < depth; group++) {
        const int64_t end = min64(depth, (group + 1) * groups->size - groups->skipped);
        for (; row < end; row++) {
            for (int64_t at = 0; at < PANEL_COLUMNS; at += FLOAT_LANES) {
                float *place = panel + row * PANEL_COLUMNS + at;
                Floats value = (Floats)load_bytes(place);
                if (offsets.data) {
                    value += (Floats)load_bytes(offsets.data + group * offsets.stride + at);
                }
                value *= (Floats)load_bytes(scales.data + group * scales.stride + at);
                store_bytes(place, (Bytes)value);
            }
        }
    }
}
