"""How a pointwise operator becomes its tensor, scalar and in-place entry points."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from catalog.schema import (
    NO_FLAGS,
    PROMOTES,
    SELF_REF,
    Entry,
    Kind,
    Out,
    Parameter,
    PointwiseRules,
    Result,
    Row,
    in_place_twin,
    output,
    scalar,
    snake_case,
    tensor,
)
from catalog.support import Product, Supports

SELF, OTHER = tensor("self"), tensor("other")
OUT = output("out", NO_FLAGS)
CONST_OUT = replace(OUT, const=True)
SCALAR_OTHER = scalar("other", flags=PROMOTES)


@dataclass(frozen=True)
class Form:
    """An entry point, and its twin in place if it has one."""

    name: str
    summary: str
    support: Supports
    out: Out
    inputs: Sequence[Parameter] = (SELF,)
    output: Parameter | None = OUT  # none, if the first input is updated
    in_place: Parameter | None = SELF_REF  # how the twin declares its first parameter
    result: Result = Result.PROMOTED
    out_on_950: Out | None = None
    converts_inputs: bool = False
    refine: str = ""  # refine_REFINE, in ops/pointwise/refinements.c
    formula: str = ""  # if not the name, less any Tensor or Scalar at its end
    header: str = ""  # if not the name

    def but(self, name: str, **changes: Any) -> "Form":
        """Another entry point with the same formula."""
        changes.setdefault("formula", self.rules().formula)
        return replace(self, name=name, **changes)

    def with_scalar(self, name: str, other: Parameter = SCALAR_OTHER, **changes: Any) -> "Form":
        """The same, but the second input is a scalar."""
        return self.but(name, inputs=(self.inputs[0], other, *self.inputs[2:]), **changes)

    def rules(self) -> PointwiseRules:
        on_950 = self.out_on_950 or self.out
        lenient = max(self.out, on_950, key=lambda rule: rule.value)
        exceptions = {Product.FAMILY_ANY: lenient, Product.FAMILY_950: on_950}
        return PointwiseRules(
            formula=self.formula or snake_case(re.sub("(Tensor|Scalar)+$", "", self.name)),
            kernel=snake_case(self.name),
            result=self.result,
            out=dict.fromkeys(Product, self.out) | exceptions,
            converts_inputs=self.converts_inputs,
            refine=self.refine,
        )

    def entries(self, note: str = "") -> list[Entry]:
        parameters = [*self.inputs, *filter(None, [self.output])]
        plain = Entry(self.name, parameters, self.support, note, self.rules())
        return [plain, in_place_twin(plain, self.in_place)] if self.in_place else [plain]

    def row(self, scalar_form: "Form | None" = None) -> Row:
        """The Python function calls `scalar_form` when it gets a number. That form belongs to this
        row if its name only adds an s, and else needs a row of its own."""
        entries = self.entries()
        header = self.header or snake_case(self.name)
        if not scalar_form:
            return Row(entries, header, self.summary)
        scalar_entries = scalar_form.entries("With a scalar as `other`.")
        assert scalar_form.inputs[1].kind is Kind.SCALAR
        entries += scalar_entries if scalar_form.name == f"{self.name}s" else []
        return Row(entries, header, self.summary, scalar_form=scalar_entries[0])


def pointwise(name: str, summary: str, support: Supports, out: Out, **options: Any) -> Row:
    """The row of an operator without a scalar form. The options are the fields of Form."""
    return Form(name, summary, support, out, **options).row()
