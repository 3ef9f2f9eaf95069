#pragma once

#include "core/operator.h"

/* Those that meson.build lists, and then null. */
extern const Operator *const all_operators[];
