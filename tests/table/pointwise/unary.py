"""The rows of the pointwise operators of one tensor, other than activations."""

import numpy as np

from support.dtypes import ALL, F3, F4, INT, NUM, STD, U, wrapped
from support.raw import INNER_NULLPTR, INNER_TILING
from support.rules import dtype, refused
from table.pointwise.forms import ELEMENTARY, as_float, cast, floating, mask, pointwise, same
from table.row import DATA, IMAGE, RESULT, plus_on_950

LONG = {"INT32", "INT64"}
NAMED_INPUT = {"inputs": {"input": IMAGE}, "in_place": "inputRef"}
NULL_IS_LATE = {"null_status": INNER_NULLPTR}
TRUTHS = RESULT.usually("BOOL")
INTEGERS = {"inputs": {"self": IMAGE.but(dtype=DATA.usually("INT64"))}}


def integers_as_out(m):
    return "DOUBLE" if m.promoted not in F4 and m.out == "DOUBLE" else as_float(m)


def elementary(name, formula, old, dtypes=STD, accepts=floating, **options):
    options = {"computed": as_float, "within": ELEMENTARY} | options
    return pointwise(name, formula, dtypes, accepts, old, **options)


def predicate(name, formula, dtypes, old, **options):
    rules = (refused(("out", "FLOAT", "BOOL"), dtype("out", "FLOAT")),)
    options |= {"result": "BOOL", "in_place": None, "rules": rules}
    return pointwise(name, formula, dtypes, mask, old, **options)


def whole(rounding):
    return lambda x: rounding(x) if x.dtype.kind == "f" else x


def round_decimals(x, decimals):
    if x.dtype.kind != "f":
        return wrapped(np.frompyfunc(round, 2, 1)(x.astype(object), decimals))
    return np.round(x, decimals)


def sinc(x):
    """sin(pi * x) has the period 2, and is symmetric about 1/2."""
    turn = np.fmod(np.abs(x), 2)
    half = np.fmod(turn, 1)
    sine = np.sin(np.pi * np.minimum(half, 1 - half)) * np.where(turn < 1, 1, -1)
    return np.where(x == 0, 1, sine / (np.pi * np.abs(x)))


ROWS = [
    *pointwise("Abs", np.abs, STD, same, "IT", in_place=None, tagged=True),
    *pointwise("Neg", np.negative, F4 | LONG | {"INT8"}, cast, "2IT"),
    *pointwise(
        "Sign",
        lambda x: (x > 0) * 1 - (x < 0),
        F4 | LONG | {"BOOL"},
        same,
        "I",
        output="result",
        in_place=None,
    ),
    *pointwise("Signbit", np.signbit, ALL, mask, "T", result=TRUTHS, in_place=None),
    *pointwise("Ceil", np.ceil, F4, same, "IT"),
    *pointwise("Floor", whole(np.floor), NUM | U, same, "T"),
    *pointwise("Trunc", whole(np.trunc), plus_on_950(F3, {"INT8", "UINT8", "INT32"}), same, "IT"),
    *pointwise("Round", whole(np.rint), F4 | LONG, same, "T"),
    *pointwise(
        "RoundDecimals",
        round_decimals,
        F4 | LONG,
        same,
        "T",
        inputs={"self": IMAGE, "decimals": 1},
        attributes=lambda rng: {"decimals": int(rng.choice([-19, -10, -2, -1, 0, 1, 3]))},
        within=ELEMENTARY,
    ),
    *elementary("Reciprocal", np.reciprocal, "IT", within=None, tagged=True),
    *elementary(
        "Sqrt",
        np.sqrt,
        "IT",
        within=None,
        in_place="self",
        computed=lambda m: "DOUBLE" if m.self == "INT64" else as_float(m),
    ),
    *elementary("Exp", np.exp, "I", F4 | {"INT64", "BOOL"}),
    *elementary("Exp2", np.exp2, "2T"),
    *elementary("Expm1", np.expm1, "IT", F3 | {"INT64", "BOOL"}, lambda m: m.out in F4),
    *elementary("Log", np.log, "I"),
    *elementary("Log2", np.log2, ""),
    *elementary("Log10", np.log10, "", accepts=lambda m: m.out == as_float(m)),
    *elementary("Log1p", np.log1p, "IT", computed=integers_as_out),
    *elementary("Sin", np.sin, "2IT"),
    *elementary("Cos", np.cos, "2IT", **NAMED_INPUT),
    *elementary("Tan", np.tan, "IT"),
    *elementary("Asin", np.arcsin, "IT"),
    *elementary("Acos", np.arccos, "IT", **NAMED_INPUT),
    *elementary("Atan", np.arctan, "IT", **NAMED_INPUT),
    *elementary("Sinh", np.sinh, "IT", computed=integers_as_out),
    *elementary("Cosh", np.cosh, "IT"),
    *elementary("Asinh", np.arcsinh, "IT", **NAMED_INPUT),
    *elementary("Acosh", np.arccosh, "IT"),
    *elementary("Atanh", np.arctanh, "IT", **NAMED_INPUT),
    *elementary("Sinc", sinc, "T", fields=NULL_IS_LATE),
    *predicate("IsFinite", np.isfinite, STD, "T"),
    *predicate(
        "IsInf", np.isinf, STD, "I", inputs={"x": IMAGE}, fields={"rank_status": INNER_TILING}
    ),
    *predicate("IsPosInf", np.isposinf, STD - {"DOUBLE"}, "I"),
    *predicate("IsNegInf", np.isneginf, STD - {"DOUBLE"}, "I"),
    *pointwise(
        "NanToNum",
        lambda x, nan, posinf, neginf: np.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf),
        STD - {"DOUBLE"},
        same,
        "",
        inputs={"self": IMAGE, "nan": 0.5, "posinf": 1000.25, "neginf": -7.0},
    ),
    *pointwise("Real", np.real, {"FLOAT", "FLOAT16"}, same, "", in_place=None),
    *pointwise("LogicalNot", np.logical_not, STD, mask, "IT", result=TRUTHS),
    *pointwise(
        "BitwiseNot",
        np.invert,
        plus_on_950(INT | {"BOOL"}, U),
        same,
        "IT",
        **INTEGERS,
        result=RESULT.usually("INT64"),
        in_place=None,
        widen=lambda x, dtype: x,
        fields=NULL_IS_LATE,
    ),
]
