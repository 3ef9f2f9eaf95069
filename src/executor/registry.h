/* The list of operators, which the catalogue generates. */
#pragma once

#include "executor/operator.h"

/* In order of name, and then null. */
extern const Operator *const all_operators[];
