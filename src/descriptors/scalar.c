/* Creating, reading and converting scalars. */
#include "descriptors/scalar.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/handle.h"
#include "cpu/float_mode.h"

#define UNFIT_DTYPES (DTYPE(STRING) | DTYPE(INT4) | DTYPE(UINT1) | DTYPE(COMPLEX32))

typedef struct {
    Object object;
    Number number;
} Scalar;

aclScalar *aclCreateScalar(void *value, aclDataType dataType)
{
    if (!value) {
        fail_null(ACLNN_ERR_PARAM_NULLPTR, __func__, "value");
        return NULL;
    }
    if (!dtype_name(dataType) || set_has(UNFIT_DTYPES, dataType)) {
        fail(ACLNN_ERR_PARAM_INVALID, __func__, "dataType is %s, which a scalar cannot have",
             phrase_dtype(dataType).text);
        return NULL;
    }
    Scalar *scalar = malloc(sizeof *scalar);
    if (scalar) {
        scalar->number = (Number){.dtype = dataType};
        memcpy(scalar->number.bytes, value, (size_t)dtype_size(dataType));
    }
    return handle_open_or_fail(__func__, HANDLE_SCALAR, scalar, NULL);
}

aclnnStatus aclDestroyScalar(const aclScalar *scalar)
{
    return handle_destroy(ACLNN_ERR_PARAM_INVALID, __func__, "scalar", HANDLE_SCALAR, scalar);
}

bool scalar_read(const aclScalar *handle, Number *number)
{
    Scalar *scalar = handle_acquire(HANDLE_SCALAR, handle);
    if (!scalar) {
        return false;
    }
    *number = scalar->number;
    object_release(scalar);
    return true;
}

static Number convert(Number number, aclDataType dtype)
{
    Number result = {.dtype = dtype};
    uint64_t wide = 0;
    dtype_convert(result.bytes, dtype, number.bytes, number.dtype, 1, &wide);
    return result;
}

Number number_cast(Number number, aclDataType dtype)
{
    if (number.dtype == dtype) {
        return number;
    }
    /* This runs in phase 1, where the caller's rounding mode and traps are in force. */
    const FloatMode callers_mode = float_mode_exchange(FLOAT_MODE_DEFAULT);
    if (dtype == ACL_BOOL && dtype_class(number.dtype) == CLASS_FLOAT) {
        const double value = convert(number, ACL_DOUBLE).as_double;
        number = number_of_double(isgreaterequal(fabs(value), FLT_EPSILON));
    }
    const Number result = convert(number, dtype);
    float_mode_exchange(callers_mode);
    return result;
}

Phrase phrase_number(Number number)
{
    const char *name = dtype_name(number.dtype);
    if (dtype_class(number.dtype) == CLASS_FLOAT) {
        return phrase("%s %g", name, number_as_double(number));
    }
    const int64_t value = number_as_int64(number);
    return number.dtype == ACL_UINT64 ? phrase("%s %" PRIu64, name, (uint64_t)value)
                                      : phrase("%s %" PRId64, name, value);
}
