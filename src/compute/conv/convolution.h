/* Convolutions of images, with no unfolded copy of the input. */
#pragma once

#include "executor/call.h"

/* Tap t of output i meets input i * stride - padding + t * dilation. If the convolution is
 * transposed, input and output change places there. */
typedef struct {
    int64_t stride;
    int64_t padding;
    int64_t dilation;
} ConvolutionAxis;

/* The operands are non-empty, of FLOAT, FLOAT16 or BF16, and have any strides. */
typedef struct {
    Operand *output; /* [N, Cout, H, W] */
    Operand *input;  /* [N, Cin, H, W] */
    Operand *weight; /* [groups, Cout / groups, Cin / groups, H, W] */
    Operand *bias;   /* [Cout, 1, 1], or null */
    ConvolutionAxis axes[2];
} Convolution;

/* A padding or a dilation may be negative. */
bool schedule_convolution(Call *call, const Convolution *convolution);

bool schedule_transposed_convolution(Call *call, const Convolution *convolution);
