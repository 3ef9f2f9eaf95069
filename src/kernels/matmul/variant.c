/* The kernels of matrix products for one instruction set. */
#include <math.h>

#include "kernels/matmul/kernels.h"
#include "simd/small_integers.h"

/* With BLOCK_ROWS, as many sums as fit in the registers beside their operands. */
enum { PANEL_VECTORS = VECTOR_BYTES == 64 ? 4 : 2, PANEL_COLUMNS = PANEL_VECTORS * FLOAT_LANES };

/* Where two NaNs meet, the order of the registers decides which one goes on. That differs within a
 * block, and the blocks depend on the number of threads. */
INLINE Floats with_canonical_nans(Floats sums)
{
    return select_floats(sums == sums, sums, splat_float(NAN));
}

#include "kernels/matmul/widen.inc"

#include "kernels/matmul/depthwise.inc"
#include "kernels/matmul/dot.inc"
#include "kernels/matmul/multiply.inc"

const MatmulKernels VARIANT = {
    .lanes = FLOAT_LANES,
    .panel_columns = PANEL_COLUMNS,
    .widen = widen_matrix,
    .dequantize = dequantize,
    .multiply = multiply,
    .dot = dot,
    .filter_row = filter_row,
};
