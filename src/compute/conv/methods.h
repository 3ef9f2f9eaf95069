/* What the methods of convolution share. */
#pragma once

#include "compute/conv/convolution.h"
#include "executor/steps.h"

/* The axes of images, and those of the weight. */
enum { N, C, H, W };
enum { GROUP, OUT_CHANNEL, IN_CHANNEL, KERNEL_H, KERNEL_W };

static inline bool use_operands(Call *call, const Convolution *c)
{
    REQUIRE(call_use(call, c->input, READ));
    REQUIRE(call_use(call, c->weight, READ));
    REQUIRE(!c->bias || call_use(call, c->bias, READ));
    return call_use(call, c->output, WRITTEN);
}

bool suits_depthwise(const Convolution *convolution);
bool schedule_depthwise(Call *call, const Convolution *convolution);
