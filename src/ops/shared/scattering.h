/* The work of max pooling's backward pass. */
#pragma once

#include "ops/shared/layout.h"
#include "ops/shared/tap_tables.h"

/* Adds the elements of operand 0, which has this layout, to their cells of `result`. */
bool schedule_scattering(Call *call, int indices, int result, Layout layout,
                         const TapGeometry *geometry);
