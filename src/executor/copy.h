/* Copying between views, which is how operands are staged. */
#pragma once

#include "descriptors/view.h"

/* The views have one shape, which is not empty, and one dtype, unless both are among FLOAT,
 * FLOAT16 and BF16. Bytes between the elements of `to` are left alone. */
void copy_view(const View *to, void *to_base, const View *from, const void *from_base);
