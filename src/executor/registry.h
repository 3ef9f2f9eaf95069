#pragma once

#include "executor/operator.h"

/* Those that meson.build lists, and then null. */
extern const Operator *const all_operators[];
