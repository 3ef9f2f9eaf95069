"""The pointwise operators. Their formulas are in kernels/pointwise/.

Atlas inference gets some operators that CANN's manual denies it, because programs for that chip
call them.
"""

from catalog.pointwise import activations, arithmetic, comparisons, unary

ROWS = (*unary.ROWS, *activations.ROWS, *arithmetic.ROWS, *comparisons.ROWS)
