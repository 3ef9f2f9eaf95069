#include "base/dtype.h"

static const struct {
    const char *name;
    size_t size;
} dtypes[ENUM_SET_LIMIT] = {
    [ACL_FLOAT] = {"FLOAT", 4},
    [ACL_FLOAT16] = {"FLOAT16", 2},
    [ACL_INT8] = {"INT8", 1},
    [ACL_INT32] = {"INT32", 4},
    [ACL_UINT8] = {"UINT8", 1},
    [ACL_INT16] = {"INT16", 2},
    [ACL_UINT16] = {"UINT16", 2},
    [ACL_UINT32] = {"UINT32", 4},
    [ACL_INT64] = {"INT64", 8},
    [ACL_UINT64] = {"UINT64", 8},
    [ACL_DOUBLE] = {"DOUBLE", 8},
    [ACL_BOOL] = {"BOOL", 1},
    [ACL_STRING] = {"STRING", 0},
    [ACL_COMPLEX64] = {"COMPLEX64", 8},
    [ACL_COMPLEX128] = {"COMPLEX128", 16},
    [ACL_QINT8] = {"QINT8", 1},
    [ACL_BF16] = {"BF16", 2},
    [ACL_INT4] = {"INT4", 1},
    [ACL_UINT1] = {"UINT1", 1},
    [ACL_COMPLEX32] = {"COMPLEX32", 4},
    [ACL_HIFLOAT8] = {"HIFLOAT8", 1},
    [ACL_FLOAT8_E5M2] = {"FLOAT8_E5M2", 1},
    [ACL_FLOAT8_E4M3FN] = {"FLOAT8_E4M3FN", 1},
    [ACL_FLOAT8_E8M0] = {"FLOAT8_E8M0", 1},
    [ACL_FLOAT6_E3M2] = {"FLOAT6_E3M2", 8},
    [ACL_FLOAT6_E2M3] = {"FLOAT6_E2M3", 8},
    [ACL_FLOAT4_E2M1] = {"FLOAT4_E2M1", 8},
    [ACL_FLOAT4_E1M2] = {"FLOAT4_E1M2", 8},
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
    return dtype >= 0 && dtype < ENUM_SET_LIMIT ? dtypes[dtype].name : NULL;
}

const char *format_name(int format)
{
    return format >= 0 && format < ENUM_SET_LIMIT ? formats[format] : NULL;
}

size_t dtype_size(aclDataType dtype)
{
    if (dtype_name(dtype)) {
        return dtypes[dtype].size;
    }
    return dtype == ACL_DT_UNDEFINED ? 0 : 8;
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
