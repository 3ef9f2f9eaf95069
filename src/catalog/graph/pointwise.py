"""The pointwise types. Unlike their aclnn operators, some of them take complex numbers too."""

from dataclasses import replace

from catalog.graph.rows import ELEMENTWISE, attribute, entry_named, inputs
from catalog.pointwise import ROWS
from catalog.schema import (
    NO_FLAGS,
    OPTIONAL,
    GraphType,
    Kernel,
    Kind,
    Out,
    PointwiseRules,
    Result,
    Role,
    Rules,
    Tags,
    output,
    rules_named,
    tensor_list,
    value,
)
from catalog.support import COMPLEX, F3, F4, STD, Product, Supports

Y = output("y", NO_FLAGS)
ADD = entry_named(ROWS, "Add").support

# The loops that only rules in C name, or name in more dtypes than any row.
KERNELS = {
    "exp": Kernel("exp", [Kind.TENSOR], COMPLEX),
    "gated_gelu": Kernel("gated_gelu", [Kind.TENSOR] * 2, F3),
    "gated_gelu_erf": Kernel("gated_gelu_erf", [Kind.TENSOR] * 2, F3),
    "gated_silu": Kernel("gated_silu", [Kind.TENSOR] * 2, F3),
    "is_negative": Kernel("is_negative", [Kind.TENSOR], STD),
    "nan_to_least": Kernel("nan_to_least", [Kind.TENSOR], F4),
    "scaled_exp": Kernel("scaled_exp", [Kind.TENSOR, *[Kind.SCALAR] * 2], F4 | COMPLEX),
    "scaled_log": Kernel("scaled_log", [Kind.TENSOR, *[Kind.SCALAR] * 3], F4),
}


def with_complex(support: Supports) -> Supports:
    return {key: each._replace(dtypes=each.dtypes | COMPLEX) for key, each in support.items()}


def pointwise(
    name: str,
    ports: str,
    operator: str,
    *,
    formula: str = "",
    result: Result = Result.FIRST,
    takes_complex: bool = False,
    header: str = ELEMENTWISE,
) -> GraphType:
    """A type with the rules of an aclnn operator, and its formula unless another is named. `ports`
    rename its tensors in order, and its scalars keep their defaults."""
    entry = entry_named(ROWS, operator)
    assert isinstance(entry.rules, PointwiseRules)
    *names, y = ports.split()
    tensors = [
        replace(parameter, name=port, flags=parameter.flags & ~OPTIONAL)
        for port, parameter in zip(names, entry.parameters, strict=False)
    ]
    scalars = [replace(p, role=Role.FIXED) for p in entry.parameters if p.kind is Kind.SCALAR]
    rules = entry.rules._replace(result=result, out=dict.fromkeys(Product, Out.INFERRED))
    rules = rules._replace(formula=formula, kernel=formula) if formula else rules
    if result is Result.FIRST and rules.refine == "rank_0":
        rules = rules._replace(refine="")  # it would narrow a first input of rank 0
    support = with_complex(entry.support) if takes_complex else entry.support
    return GraphType(name, [*tensors, *scalars, replace(Y, name=y)], support, rules, header)


def scaled(name: str, support: Supports) -> GraphType:
    """A function of `scale * x + shift`, in a base."""
    attributes = attribute("base", -1.0), attribute("scale", 1.0), attribute("shift", 0.0)
    rules = Rules("Scaled", "scaled", f"scaled_{name.lower()}")
    return GraphType(name, [*inputs("x"), *attributes, Y], support, rules, ELEMENTWISE)


TYPES = (
    pointwise("Add", "x1 x2 y", "Add", takes_complex=True),
    pointwise("AddV2", "x1 x2 y", "Add", takes_complex=True),
    pointwise("Sub", "x1 x2 y", "Sub", takes_complex=True),
    pointwise("Mul", "x1 x2 y", "Mul", result=Result.PROMOTED, takes_complex=True),
    pointwise("RealDiv", "x1 x2 y", "Div", takes_complex=True),
    pointwise("Div", "x1 x2 y", "Div", takes_complex=True),
    pointwise("Pow", "x1 x2 y", "PowTensorTensor", result=Result.PROMOTED),
    pointwise("Maximum", "x1 x2 y", "Maximum"),
    pointwise("Minimum", "x1 x2 y", "Minimum"),
    pointwise("Equal", "x1 x2 y", "EqTensor", result=Result.MASK),
    pointwise("Greater", "x1 x2 y", "GtTensor", result=Result.MASK),
    pointwise("Less", "x1 x2 y", "LtTensor", result=Result.MASK),
    pointwise("SelectV2", "condition then else result", "SWhere", header=""),
    pointwise("ClipByValue", "x clip_value_min clip_value_max y", "ClampTensor"),
    pointwise("Neg", "x y", "Neg", takes_complex=True),
    pointwise("Abs", "x y", "Abs"),
    pointwise("Square", "x y", "Mul", formula="square", takes_complex=True),
    pointwise("Sqrt", "x y", "Sqrt", result=Result.FLOATING, takes_complex=True),
    pointwise("Rsqrt", "x y", "Sqrt", formula="rsqrt", result=Result.FLOATING),
    pointwise("Relu", "x y", "Relu", header=""),
    pointwise("Relu6", "x y", "Relu", formula="relu6", header="").where(
        support=entry_named(ROWS, "Clamp").support
    ),
    pointwise("Sigmoid", "x y", "Sigmoid", result=Result.FLOATING, header=""),
    pointwise("Tanh", "x y", "Tanh", result=Result.FLOATING, header=""),
    pointwise("Gelu", "x y", "Gelu", header=""),
    GraphType(
        "AddN",
        [tensor_list("x").known_as("tensors"), value("N", Kind.INT64), Y.known_as("out")],
        with_complex(ADD),
        rules_named("Sum"),
        ELEMENTWISE,
    ).overriding("plan"),
    GraphType(
        "BiasAdd",
        [*inputs("x bias"), attribute("data_format", "NHWC"), Y],
        with_complex(ADD),
        rules_named("BiasAdd"),
        ELEMENTWISE,
        Tags.KEPT,
    ),
    scaled("Exp", with_complex(entry_named(ROWS, "Exp").support)),
    scaled("Log", entry_named(ROWS, "Log").support),
)
