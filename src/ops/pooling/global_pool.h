/* The rules of the two global poolings, whose operands are `self` and `out`. */
#pragma once

#include "executor/validate.h"

#define GLOBAL_POOL_FORMATS (FORMAT(ND) | FORMAT(NCHW) | FORMAT(NCDHW))

bool check_global_pool(Call *call);

/* For a tensor without positions, whose result is the same throughout. */
bool schedule_constant_pool(Call *call, float value);
