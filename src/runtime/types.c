/* aclDataTypeSize and the aclFloat16 conversions. A quirk of CANN's: these know no infinity or NaN.
 * Narrowing saturates at 65504, and widening reads exponent 31 as an ordinary one. */
#include "base/dtype.h"
#include "base/half.h"

enum { F16_SIGN = 0x8000, F16_EXPONENT = 0x7C00, F16_EXPONENT_STEP = 0x400, F16_LARGEST = 0x7BFF };

size_t aclDataTypeSize(aclDataType dataType)
{
    /* A quirk of CANN's: unknown values, and floats of under a byte, have size 8. */
    const DtypeInfo *info = dtype_info(dataType);
    const bool unknown = !info->name && dataType != ACL_DT_UNDEFINED;
    if (unknown || (info->dtype_class == CLASS_FLOAT && info->bits < 8)) {
        return 8;
    }
    return (size_t)dtype_size(dataType);
}

aclFloat16 aclFloatToFloat16(float value)
{
    aclFloat16 half = f16_from_float(value);
    return (half & F16_EXPONENT) == F16_EXPONENT ? (half & F16_SIGN) | F16_LARGEST : half;
}

float aclFloat16ToFloat(aclFloat16 value)
{
    return (value & F16_EXPONENT) == F16_EXPONENT ? 2 * f16_to_float(value - F16_EXPONENT_STEP)
                                                  : f16_to_float(value);
}
