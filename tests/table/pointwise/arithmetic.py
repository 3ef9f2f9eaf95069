"""The rows of the arithmetic operators."""

import numpy as np

from support import raw
from support.chips import A2, CHIPS
from support.dtypes import ALL, F3, F4, INT, NUM, STD, U, casts_to, promote
from support.rules import accepted, dtype, refused, tag
from table.pointwise.forms import ELEMENTARY, as_float, cast, listed, listed_cast, pointwise
from table.row import ASCEND_950, BROADCAST, IMAGE, OTHER, RECENT, RESULT, Scalar, plus_on_950

ON_950 = CHIPS[ASCEND_950]
ALPHA = {"alpha": Scalar(2, "INT64")}  # a power of two, so that only the sum rounds
TENSORS = {"self": IMAGE, "other": BROADCAST}
WITH_SCALAR = {"self": IMAGE, "other": Scalar(2.5, OTHER)}
INTEGERS = {
    "inputs": {key: t.but(dtype=t.dtype.usually("INT64")) for key, t in TENSORS.items()},
    "result": RESULT.usually("INT64"),
}
BITS = INT | {"BOOL"}
REMAINDER_DTYPES = F4 | {"INT32", "INT64"}

# Where floats are further apart than 1, a quotient may be off by one of their steps.
LAST_BIT = {"FLOAT": 2.0**-23, "DOUBLE": 2.0**-52}


def binary(name, formula, dtypes, accepts, old, scalar_old=None, more=None, **options):
    """With `scalar_old`, the old families of the form that adds an s and takes a scalar."""
    common = formula, dtypes, accepts
    yield from pointwise(name, *common, old, **{"inputs": TENSORS | (more or {})} | options)
    if scalar_old:
        options |= {"inputs": WITH_SCALAR | (more or {}), "function": name, "rules": ()}
        yield from pointwise(f"{name}s", *common, scalar_old, **options)


def reversed_difference(m):
    """Even a scalar's dtype must be in the set."""
    other = m.given["other"]
    return cast(m) and other in m.listed and (other != "BF16" or m.family in RECENT)


def product(m):
    """Ascend 950 has the cast test only with a scalar, and the others only with a tensor."""
    return listed(m) and (cast(m) or (m.family == ASCEND_950) != m.with_scalar)


def rounded_quotient(m):
    tested = m.self if m.with_scalar and m.family != ASCEND_950 else m.promoted
    return casts_to(tested, m.out)


def quotient(m):
    return m.out in F4 if m.family == ASCEND_950 else rounded_quotient(m)


def floor_quotient(m):
    """Outside Ascend 950 there is no cast test, and a scalar promotes as a tensor would."""
    return cast(m) if m.family == ASCEND_950 else bool(promote(*m.given.values()))


def promoted_is_listed(rule):
    return lambda m: m.promoted in m.listed and rule(m)


def in_out_dtype(m):
    """Outside Ascend 950 the computation is in out's dtype, to which the tensor must cast."""
    return listed(m) and casts_to(m.promoted if m.family == ASCEND_950 else m.self, m.out)


def promoted_or_out(m):
    return m.promoted if cast(m) else m.out


def power_accepts(m):
    return cast(m) and m.promoted != "BOOL"


def gcd_dtypes(family):
    if family == ASCEND_950:
        return INT
    return {"INT32"} if family == "Atlas training" else {"INT16", "INT32", "INT64"}


def all_bits_if_by_zero(result, divisor):
    return np.where(divisor == 0, ~np.zeros_like(result), result)


def whole_quotient(exact, x, y):
    """The result of a formula, whose size counts only where floats cannot hold each integer."""
    is_double = (x.astype(np.float32) != x) | (y.astype(np.float32) != y)
    beyond = np.abs(exact) > np.where(is_double, 2**53, 2**24)
    return exact.astype(np.float64), np.where(beyond, np.abs(exact), 0).astype(np.float64)


def floor_divide(x, y):
    if x.dtype.kind != "f":
        return all_bits_if_by_zero(x // y, y)
    return whole_quotient(x.astype(np.longdouble) // y, x, y)


def trunc_divide(x, y):
    if x.dtype.kind != "f":
        return all_bits_if_by_zero(x // y + ((x % y != 0) & ((x < 0) != (y < 0))), y)
    size = np.where(np.isinf(x), np.abs(x / y), np.abs(x).astype(np.longdouble) // np.abs(y))
    return whole_quotient(np.copysign(size, x / y), x, y)


def div_mod(x, y, mode):
    return (x / y, np.zeros(())) if mode == 0 else [trunc_divide, floor_divide][mode - 1](x, y)


def fmod(x, y):
    return np.fmod(x, y) if x.dtype.kind == "f" else all_bits_if_by_zero(np.fmod(x, y), y)


def remainder(x, y):
    return x % y if x.dtype.kind == "f" else np.where(y == 0, x, x % y)


def power(x, y):
    """An integer's negative power is truncated, so it is 0 unless the base is 1 or -1."""
    if x.dtype.kind == "f":
        return x**y
    return np.where(y < 0, np.where(np.abs(x) == 1, x ** (y % 2), 0), x ** np.maximum(y, 0))


def power_by_scalar(x, y):
    """As in PyTorch, the powers of one half are roots, also of -0 and of minus infinity."""
    return np.sqrt(x) ** (2 * y) if abs(y) == 0.5 else power(x, y)


def addcdiv(x, numerator, denominator, value):
    if x.dtype.kind != "f":
        return x + trunc_divide(value * numerator, denominator)
    term = value * numerator / denominator
    return x + term, np.abs(x) + np.abs(term)


def remainder_of_tensor(kind, inputs, old):
    common = remainder, REMAINDER_DTYPES, promoted_is_listed(cast), old
    return pointwise(f"RemainderTensor{kind}", *common, inputs=inputs, any_inputs=True)


def pow_form(kinds, formula, base, exponent, **options):
    inputs = {"self": base, "exponent": exponent}
    options = {"inputs": inputs, "in_place": "self", "within": ELEMENTARY} | options
    return pointwise(f"Pow{kinds}", formula, STD, power_accepts, "2IT", **options)


def extreme(name, formula):
    options = {"in_place": None, "converts": True, "rank_0_yields": True}
    return binary(name, formula, STD, listed_cast, "IT", **options)


def log_add_exp(name, formula):
    return binary(
        name,
        formula,
        ALL,
        lambda m: m.out in F3,
        "IT",
        in_place=None,
        apart=("other",),
        computed=lambda m: m.out,
        converts=True,
        within=ELEMENTARY,
        rules=(refused(("other", "NHWC"), tag("other", "NHWC"), on=ON_950),),
    )


def exponent(value, name, tensors="INT8"):
    return dtype("self out", tensors) | {"exponent": raw.Scalar(value, name)}


REFUSED_ON_950 = [exponent(-1, "INT64"), exponent(128, "INT64"), exponent(1e5, "FLOAT", "FLOAT16")]

ROWS = [
    *binary("Add", lambda x, y, a: x + a * y, STD, cast, "IT", "IT", ALPHA),
    *binary("Sub", lambda x, y, a: x - a * y, STD, cast, "2IT", "IT", ALPHA),
    *binary(
        "Rsub",
        lambda x, y, a: y - a * x,
        NUM,
        reversed_difference,
        "T",
        "IT",
        ALPHA,
        in_place=None,
    ),
    *binary("Mul", np.multiply, STD, product, "IT", "IT"),
    *binary("Div", np.divide, STD, quotient, "2IT", "IT", computed=as_float),
    *binary(
        "DivMod",
        div_mod,
        STD,
        rounded_quotient,
        "T",
        "T",
        {"mode": 2},
        attributes=lambda rng: {"mode": int(rng.integers(3))},
        computed=lambda m: as_float(m) if m.arguments["mode"] == 0 else m.promoted,
        within=LAST_BIT,
        rules=(
            *(refused(("mode", str(mode)), mode=mode) for mode in (-1, 3)),
            refused("INT32", dtype("self other out", "INT32"), mode=0, on=ON_950),
            accepted(dtype("out", "INT32"), mode=1, on=ON_950),
            refused("INT32", dtype("out", "INT32"), mode=1, on=A2),
        ),
    ),
    *binary(
        "FloorDivide",
        floor_divide,
        STD,
        floor_quotient,
        "IT",
        "T",
        computed=lambda m: "FLOAT" if m.promoted == "BOOL" else m.promoted,
        within=LAST_BIT,
        fields={"pooled": lambda self, other, *out: other in U},
    ),
    *binary("FmodTensor", fmod, NUM - {"INT16"}, promoted_is_listed(listed), "IT"),
    *remainder_of_tensor("Tensor", TENSORS, "IT"),
    *remainder_of_tensor("Scalar", WITH_SCALAR, "T"),
    *pointwise(
        "RemainderScalarTensor",
        remainder,
        REMAINDER_DTYPES,
        in_out_dtype,
        "T",
        inputs={"self": Scalar(2.5, OTHER), "other": IMAGE},
        in_place=None,
        any_inputs=True,
        computed=promoted_or_out,
    ),
    *pow_form("TensorTensor", power, IMAGE, BROADCAST),
    *pow_form(
        "TensorScalar",
        power_by_scalar,
        IMAGE,
        Scalar(3.0, OTHER),
        rules=(
            *(refused("exponent", on=ON_950, **each) for each in REFUSED_ON_950),
            *(accepted(on=A2, **each) for each in REFUSED_ON_950),
        ),
    ),
    *pow_form("ScalarTensor", power, Scalar(2.5, OTHER), IMAGE, in_place=None),
    *extreme("Maximum", np.maximum),
    *extreme("Minimum", np.minimum),
    *binary("Atan2", np.arctan2, STD, listed, "IT", computed=as_float, within=ELEMENTARY),
    *log_add_exp("LogAddExp", np.logaddexp),
    *log_add_exp("LogAddExp2", np.logaddexp2),
    *binary(
        "Gcd",
        np.gcd,
        gcd_dtypes,
        promoted_is_listed(lambda m: m.out in INT | U),
        "IT",
        **INTEGERS,
        in_place=None,
        any_inputs=True,
    ),
    *pointwise(
        "Addcdiv",
        addcdiv,
        F4 | {"INT64"},
        cast,
        "T",
        inputs={
            "self": IMAGE,
            "tensor1": IMAGE,
            "tensor2": BROADCAST,
            "value": Scalar(3, "INT64"),
        },
        within=ELEMENTARY,
    ),
    *binary("BitwiseAndTensor", np.bitwise_and, BITS | {"UINT16"}, cast, "IT", **INTEGERS),
    *binary("BitwiseOrTensor", np.bitwise_or, BITS | U, cast, "IT", **INTEGERS),
    *binary("BitwiseXorTensor", np.bitwise_xor, plus_on_950(BITS, U), cast, "IT", **INTEGERS),
]
