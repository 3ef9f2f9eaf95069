/* Scalars. No operator takes one yet, so they can only be made and destroyed. */
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "aclnn/acl_meta.h"
#include "base/dtype.h"
#include "base/error.h"
#include "base/handle.h"

#define UNFIT_DTYPES (DTYPE(STRING) | DTYPE(INT4) | DTYPE(UINT1) | DTYPE(COMPLEX32))
#define SUB_BYTE_FLOATS \
    (DTYPE(FLOAT6_E3M2) | DTYPE(FLOAT6_E2M3) | DTYPE(FLOAT4_E2M1) | DTYPE(FLOAT4_E1M2))

typedef struct {
    Object object;
    aclDataType dtype;
    alignas(double) unsigned char value[2 * sizeof(double)];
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
        scalar->dtype = dataType;
        memcpy(scalar->value, value, set_has(SUB_BYTE_FLOATS, dataType) ? 1 : dtype_size(dataType));
    }
    return handle_open_or_fail(__func__, HANDLE_SCALAR, scalar, NULL);
}

aclnnStatus aclDestroyScalar(const aclScalar *scalar)
{
    return handle_destroy(ACLNN_ERR_PARAM_INVALID, __func__, "scalar", HANDLE_SCALAR, scalar);
}
