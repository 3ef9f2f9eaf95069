/* The dtype in which two inputs meet, and which casts lose no class. All among NUMBER_DTYPES. */
#pragma once

#include "base/dtype.h"

/* Of two tensors, as torch.promote_types. UNDEFINED if they differ and one is UINT16, UINT32,
 * UINT64 or outside NUMBER_DTYPES. */
aclDataType promote_tensors(aclDataType a, aclDataType b);

/* A scalar changes a tensor's dtype only if it is of a higher class. UNDEFINED for a floating
 * scalar beside UINT16, UINT32 or UINT64. */
aclDataType promote_with_scalar(aclDataType tensor, aclDataType scalar);

/* The dtypes that `from` casts to: floats do not cast to integers, and only BOOL casts to BOOL. */
EnumSet dtype_cast_targets(aclDataType from);
