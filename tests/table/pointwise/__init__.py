"""The rows of the pointwise operators. `forms.py` makes those of all an operator's entry points."""

from table.pointwise import activations, arithmetic, comparisons, unary

ROWS = [row for group in (unary, activations, arithmetic, comparisons) for row in group.ROWS]
