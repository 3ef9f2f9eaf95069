"""How one pointwise row becomes its tensor, scalar and in-place entry points."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from catalog.schema import (
    NO_FLAGS,
    PROMOTES,
    Entry,
    Out,
    Parameter,
    PointwiseRules,
    Result,
    Row,
    output,
    scalar,
    snake_case,
    tensor,
    updated,
)
from catalog.support import Names, Product, recent_and


class Form(NamedTuple):
    """An entry point: its name, the older products that have it, and the dtypes of its output."""

    name: str
    older: str
    out: Out
    out_on_950: Out | None = None

    def out_rules(self) -> dict[Product, Out]:
        on_950 = self.out_on_950 or self.out
        lenient = max(self.out, on_950, key=lambda rule: rule.value)
        exceptions = {Product.FAMILY_ANY: lenient, Product.FAMILY_950: on_950}
        return dict.fromkeys(Product, self.out) | exceptions


def pointwise(
    form: Form,
    summary: str,
    dtypes: Names,
    inputs: Sequence[Parameter] = (),
    *,
    scalar_form: Form | None = None,
    result: Result = Result.PROMOTED,
    in_place: Literal["plain", "const", None] = "plain",
    const_out: bool = False,
    umbrella: str = "",
) -> Row:
    """`inputs` follow `self`. The scalar form takes `other` as a scalar. `in_place` says whether
    each form has an aclnnInplace twin, and how that declares its first parameter."""
    formula = snake_case(form.name)
    out = output("out", NO_FLAGS, const=const_out)

    def entries(form: Form, inputs: Sequence[Parameter], note: str) -> list[Entry]:
        rules = PointwiseRules(formula, snake_case(form.name), result, form.out_rules())
        support = recent_and(form.older, dtypes)
        plain = Entry(form.name, [tensor("self"), *inputs, out], support, note, rules)
        twin = replace(
            plain,
            name=f"Inplace{form.name}",
            parameters=[updated("selfRef", const=in_place == "const"), *inputs],
            note=f"As aclnn{form.name}, with the result in `selfRef`.",
        )
        return [plain, twin] if in_place else [plain]

    tensor_entries = entries(form, inputs, "")
    scalar_entries = []
    if scalar_form:
        other = scalar("other", flags=PROMOTES)
        with_scalar = [other if each.name == "other" else each for each in inputs]
        scalar_entries = entries(scalar_form, with_scalar, "With a scalar as `other`.")
    return Row(
        [*tensor_entries, *scalar_entries],
        header=formula,
        summary=summary,
        scalar_form=next(iter(scalar_entries), None),
        umbrella=umbrella,
    )
