/* CANN's rules of type promotion. */
#include "descriptors/promotion.h"

aclDataType promote_tensors(aclDataType a, aclDataType b)
{
    if (a == b) {
        return a;
    }
    if (!set_has(STANDARD_DTYPES, a) || !set_has(STANDARD_DTYPES, b)) {
        return ACL_DT_UNDEFINED;
    }
    if (dtype_class(a) != dtype_class(b)) {
        return dtype_class(a) > dtype_class(b) ? a : b;
    }
    if (dtype_size(a) != dtype_size(b)) {
        return dtype_size(a) > dtype_size(b) ? a : b;
    }
    /* FLOAT16 with BF16, or INT8 with UINT8: neither holds the other. */
    return dtype_class(a) == CLASS_FLOAT ? ACL_FLOAT : ACL_INT16;
}

aclDataType promote_with_scalar(aclDataType tensor, aclDataType scalar)
{
    if (dtype_class(scalar) <= dtype_class(tensor)) {
        return tensor;
    }
    if (dtype_class(scalar) == CLASS_INTEGER) {
        return scalar;
    }
    return set_has(WIDE_UNSIGNED_DTYPES, tensor) ? ACL_DT_UNDEFINED : ACL_FLOAT;
}

EnumSet dtype_cast_targets(aclDataType from)
{
    if (dtype_class(from) == CLASS_FLOAT) {
        return FLOAT_DTYPES;
    }
    return from == ACL_BOOL ? NUMBER_DTYPES : NUMBER_DTYPES & ~DTYPE(BOOL);
}
