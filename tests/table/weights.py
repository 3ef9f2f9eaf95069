"""The rows of the operators for weights in a layout or a dtype of their own."""

import numpy as np

from support.chips import CHIPS
from support.dtypes import widened
from support.raw import RUNTIME_ERROR, Spec
from support.rules import (
    accepted,
    computes,
    dtype,
    no_op,
    only_in_cann,
    refused,
    shape,
    shapes,
    tag,
)
from table.products import A2, COLUMNS, INFERENCE, PRODUCT_TOLERANCE, ROWS_OF_OUT
from table.row import (
    DATA,
    OTHER,
    RECENT,
    RESULT,
    Near,
    Row,
    Tensor,
    W,
    mixing_row,
    one_of,
    optional,
    output,
    recent_and,
    updated,
)

ASCEND_950 = CHIPS["Ascend 950"]
SCALES = "antiquantScale antiquantOffsetOptional"


def dequantized_product(a):
    k = a.weight.shape[0]
    scale, offset = (
        0 if each is None else np.atleast_2d(widened(each)).repeat(a.antiquantGroupSize or k, 0)[:k]
        for each in (a.antiquantScale, a.antiquantOffsetOptional)
    )
    x, weight = widened(a.x), (a.weight.astype(float) + offset) * scale
    bias = 0 if a.biasOptional is None else widened(a.biasOptional)
    return Near(x @ weight + bias, np.abs(x) @ np.abs(weight) + np.abs(bias), PRODUCT_TOLERANCE)


def quantized(m, k, n, group=0, scales=None):
    """The changes that give a call these extents."""
    scales = scales or ((-(-k // group), n) if group else (n,))
    tensors = shapes(x=(m, k), weight=(k, n), y=(m, n)) | shape(SCALES, scales)
    return tensors | {"antiquantGroupSize": group}


def transposed(keys, rows, columns):
    return {key: {"shape": (rows, columns), "strides": (1, rows)} for key in keys.split()}


def with_bias(data, bias, *bias_shape):
    return dtype(f"x {SCALES} y", data) | {"biasOptional": Spec(bias_shape, bias)}


QUANTIZED_RULES = (
    computes(**quantized(3, 70, 5, 32)),
    computes(**quantized(3, 32, 5, 32)),
    *(computes(**quantized(3, 70, 5, scales=each)) for each in [(1,), (1, 1), (1, 5)]),
    computes(antiquantOffsetOptional=None),
    computes(**with_bias("FLOAT16", "FLOAT16", 11)),
    computes(**with_bias("BF16", "FLOAT", 1, 11)),
    accepted(on=ASCEND_950, **with_bias("BF16", "BF16", 11)),
    refused("biasOptional", on=A2, **with_bias("BF16", "BF16", 11)),
    refused("biasOptional", **with_bias("FLOAT16", "FLOAT", 11)),
    refused("biasOptional", **with_bias("FLOAT16", "FLOAT16", 48, 11)),
    *(refused("antiquantGroupSize", **quantized(3, 70, 5, bad, (2, 5))) for bad in (-32, 48, 96)),
    refused("antiquantScale", **quantized(3, 70, 5, 32, (2, 5))),
    refused("antiquantScale", shape(SCALES, (2, 11))),
    refused("antiquantOffsetOptional", shape("antiquantOffsetOptional", (1, 11))),
    refused("weight", shape("weight", (5, 11))),
    refused(("x", "empty"), **quantized(0, 6, 11)),
    refused(("weight", "empty"), **quantized(3, 6, 0)),
    refused(("weight", "contiguous"), weight={"strides": (12, 1), "storage": (72,)}),
    refused(("x", "contiguous"), x={"strides": (12, 2), "storage": (576,)}),
    accepted(transposed("x", 48, 6), on=A2),
    refused(("x", "transposed"), transposed("x", 48, 6), on=ASCEND_950),
    accepted(transposed("weight", 64, 5), on=A2, **quantized(3, 64, 5, 32)),
    refused(
        "antiquantScale", transposed("weight", 64, 5), on=ASCEND_950, **quantized(3, 64, 5, 32)
    ),
    accepted(transposed("weight", 6, 11), dtype("weight", "INT4")),
    refused(("weight", "even"), dtype("weight", "INT4")),
    refused("INT4", transposed("weight", 6, 11), dtype("weight", "INT4"), on=INFERENCE),
    accepted(on=A2, **quantized(1, 65535, 2)),
    refused("65535", on=A2, **quantized(1, 65536, 2)),
    refused("not have", on=CHIPS["Atlas training"], status=RUNTIME_ERROR),
    *(
        only_in_cann(key, **{key: Spec((1,))})
        for key in ("quantScaleOptional", "quantOffsetOptional")
    ),
    only_in_cann("y", dtype("y", "INT8")),
    only_in_cann("antiquantScale", dtype("antiquantScale", "UINT64")),
    only_in_cann("weight", dtype("weight", "INT32")),
    only_in_cann("weight", tag("weight", "FRACTAL_NZ")),
    only_in_cann("x", shapes(x=(2, 48, 6), y=(2, 48, 11))),
)
SCALE = Tensor((COLUMNS,), OTHER.usually("FLOAT16"))

ROWS = [
    Row(
        "aclnnTransMatmulWeight",
        {"mmWeightRef": updated(Tensor((ROWS_OF_OUT, W), DATA.usually("FLOAT16")))},
        lambda a: a.mmWeightRef,
        {"FLOAT16": recent_and("I"), "INT8": recent_and("I"), "BF16": RECENT, "UINT8": RECENT},
        streams=True,
        rules=(
            no_op(),
            no_op(shape("mmWeightRef", (0, 6))),
            accepted(dtype("mmWeightRef", "FLOAT")),
            refused("FLOAT", dtype("mmWeightRef", "FLOAT"), on=A2),
            refused("ND", tag("mmWeightRef", "FRACTAL_NZ")),
            *(refused("rank", shape("mmWeightRef", (2,) * rank)) for rank in (1, 7)),
            accepted(shape("mmWeightRef", (2,) * 6), on=A2),
            refused("rank", shape("mmWeightRef", (2,) * 3), on=ASCEND_950),
            accepted(shape("mmWeightRef", (2,) * 3), dtype("mmWeightRef", "INT8"), on=INFERENCE),
        ),
    ),
    mixing_row(
        "aclnnWeightQuantBatchMatmulV2",
        {
            "x": Tensor((ROWS_OF_OUT, W), DATA.usually("FLOAT16")),
            "weight": Tensor((W, COLUMNS), "INT8"),
            "antiquantScale": SCALE,
            "antiquantOffsetOptional": optional(SCALE),
            **dict.fromkeys(["quantScaleOptional", "quantOffsetOptional", "biasOptional"]),
            "antiquantGroupSize": 0,
            "y": output(Tensor((ROWS_OF_OUT, COLUMNS), RESULT.usually("FLOAT16"))),
        },
        dequantized_product,
        one_of({"FLOAT16", "BF16"}),
        "I",
        rules=QUANTIZED_RULES,
        edge_values=False,
        c_only=("quantScaleOptional", "quantOffsetOptional"),
        greatest_rank=2,
        packed_inputs=True,
        absent_status=RUNTIME_ERROR,
    ),
]
