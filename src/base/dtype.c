/* What is known of each dtype and format tag, and how messages name them. */
#include "base/dtype.h"

#include "base/arith.h"

const DtypeInfo dtype_table[ENUM_SET_LIMIT + 1] = {
    [ACL_FLOAT] = {"FLOAT", 32, CLASS_FLOAT, &converters_float},
    [ACL_FLOAT16] = {"FLOAT16", 16, CLASS_FLOAT, &converters_float16},
    [ACL_BF16] = {"BF16", 16, CLASS_FLOAT, &converters_bf16},
    [ACL_DOUBLE] = {"DOUBLE", 64, CLASS_FLOAT, &converters_double},
    [ACL_BOOL] = {"BOOL", 8, CLASS_BOOL, &converters_bool},
    [ACL_INT8] = {"INT8", 8, CLASS_INTEGER, &converters_int8},
    [ACL_INT16] = {"INT16", 16, CLASS_INTEGER, &converters_int16},
    [ACL_INT32] = {"INT32", 32, CLASS_INTEGER, &converters_int32},
    [ACL_INT64] = {"INT64", 64, CLASS_INTEGER, &converters_int64},
    [ACL_UINT8] = {"UINT8", 8, CLASS_INTEGER, &converters_uint8},
    [ACL_UINT16] = {"UINT16", 16, CLASS_INTEGER, &converters_uint16},
    [ACL_UINT32] = {"UINT32", 32, CLASS_INTEGER, &converters_uint32},
    [ACL_UINT64] = {"UINT64", 64, CLASS_INTEGER, &converters_uint64},
    [ACL_QINT8] = {"QINT8", 8, CLASS_INTEGER, NULL},
    [ACL_INT4] = {"INT4", 4, CLASS_INTEGER, NULL},
    [ACL_UINT1] = {"UINT1", 1, CLASS_INTEGER, NULL},
    [ACL_HIFLOAT8] = {"HIFLOAT8", 8, CLASS_FLOAT, NULL},
    [ACL_FLOAT8_E5M2] = {"FLOAT8_E5M2", 8, CLASS_FLOAT, NULL},
    [ACL_FLOAT8_E4M3FN] = {"FLOAT8_E4M3FN", 8, CLASS_FLOAT, NULL},
    [ACL_FLOAT8_E8M0] = {"FLOAT8_E8M0", 8, CLASS_FLOAT, NULL},
    [ACL_FLOAT6_E3M2] = {"FLOAT6_E3M2", 6, CLASS_FLOAT, NULL},
    [ACL_FLOAT6_E2M3] = {"FLOAT6_E2M3", 6, CLASS_FLOAT, NULL},
    [ACL_FLOAT4_E2M1] = {"FLOAT4_E2M1", 4, CLASS_FLOAT, NULL},
    [ACL_FLOAT4_E1M2] = {"FLOAT4_E1M2", 4, CLASS_FLOAT, NULL},
    [ACL_COMPLEX32] = {"COMPLEX32", 32, CLASS_OTHER, NULL},
    [ACL_COMPLEX64] = {"COMPLEX64", 64, CLASS_OTHER, NULL},
    [ACL_COMPLEX128] = {"COMPLEX128", 128, CLASS_OTHER, NULL},
    [ACL_STRING] = {"STRING", 0, CLASS_OTHER, NULL},
};

static const char *const formats[ENUM_SET_LIMIT] = {
    [ACL_FORMAT_NCHW] = "NCHW",
    [ACL_FORMAT_NHWC] = "NHWC",
    [ACL_FORMAT_ND] = "ND",
    [ACL_FORMAT_NC1HWC0] = "NC1HWC0",
    [ACL_FORMAT_FRACTAL_Z] = "FRACTAL_Z",
    [ACL_FORMAT_NC1HWC0_C04] = "NC1HWC0_C04",
    [ACL_FORMAT_HWCN] = "HWCN",
    [ACL_FORMAT_NDHWC] = "NDHWC",
    [ACL_FORMAT_FRACTAL_NZ] = "FRACTAL_NZ",
    [ACL_FORMAT_NCDHW] = "NCDHW",
    [ACL_FORMAT_NDC1HWC0] = "NDC1HWC0",
    [ACL_FRACTAL_Z_3D] = "FRACTAL_Z_3D",
    [ACL_FORMAT_NC] = "NC",
    [ACL_FORMAT_NCL] = "NCL",
    [ACL_FORMAT_FRACTAL_NZ_C0_16] = "FRACTAL_NZ_C0_16",
    [ACL_FORMAT_FRACTAL_NZ_C0_32] = "FRACTAL_NZ_C0_32",
    [ACL_FORMAT_FRACTAL_NZ_C0_2] = "FRACTAL_NZ_C0_2",
    [ACL_FORMAT_FRACTAL_NZ_C0_4] = "FRACTAL_NZ_C0_4",
    [ACL_FORMAT_FRACTAL_NZ_C0_8] = "FRACTAL_NZ_C0_8",
};

const char *dtype_name(int dtype)
{
    return dtype_info(dtype)->name;
}

const char *format_name(int format)
{
    return format >= 0 && format < ENUM_SET_LIMIT ? formats[format] : NULL;
}

aclFormat format_for_rank(int rank)
{
    switch (rank) {
    case 3:
        return ACL_FORMAT_NCL;
    case 4:
        return ACL_FORMAT_NCHW;
    case 5:
        return ACL_FORMAT_NCDHW;
    default:
        return ACL_FORMAT_ND;
    }
}

int64_t dtype_bytes(aclDataType dtype, int64_t count)
{
    const int64_t bits = dtype_info(dtype)->bits;
    return saturating_add(saturating_mul(count / 8, bits), ceil_div(count % 8 * bits, 8));
}

void dtype_convert(void *to, aclDataType to_dtype, const void *from, aclDataType from_dtype,
                   int64_t count, void *wide)
{
    const Converters *source = dtype_table[from_dtype].converters;
    if (source->widen) {
        source->widen(wide, from, count);
        from = wide;
    }
    dtype_table[to_dtype].converters->narrow[source->wide](to, from, count);
}

static Phrase phrase_enum(int value, const char *name)
{
    if (name) {
        return phrase("%s", name);
    }
    return value == -1 ? phrase("UNDEFINED") : phrase("%d (unknown)", value);
}

Phrase phrase_dtype(aclDataType dtype)
{
    return phrase_enum(dtype, dtype_name(dtype));
}

Phrase phrase_format(aclFormat format)
{
    return phrase_enum(format, format_name(format));
}

Phrase phrase_set(EnumSet set, const char *(*name_of)(int))
{
    const char *names[ENUM_SET_LIMIT];
    size_t count = 0;
    for (int value = 0; value < ENUM_SET_LIMIT; value++) {
        if (set_has(set, value) && name_of(value)) {
            names[count++] = name_of(value);
        }
    }
    return phrase_list(names, count, "or");
}
